//! Two devices of one player, each with results of its own to sync.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};

use super::{Trial, sleep_up_to};
use crate::server::Client;

#[derive(Default)]
struct Device {
    name: &'static str,
    sent: usize,
    received: u64,
    /// The ids of the results that it holds.
    results: BTreeSet<String>,
}

impl Device {
    /// Sends some new results, and says whether the server has more.
    fn exchange(&mut self, trial: &Trial, player: &mut Client, count: usize) -> bool {
        let (after, through) = (self.sent, self.sent + count);
        let ids = (after..through).map(|number| format!("{}{number}", self.name));
        self.results.extend(ids.clone());
        let part = json!({
            "device": self.name, "after": after, "through": through, "received": self.received,
            "facts": Vec::from_iter(ids.map(result)), "more": false,
        });
        let answer = trial.ask(player, "POST /api/me/sync", part, 200);
        // A real device would go back and mend such a loss, which would hide it.
        assert_eq!(answer["received"], through, "a part that was acknowledged is lost");
        assert_eq!(answer["after"], self.received);
        for fact in answer["facts"].as_array().unwrap() {
            let id = fact["result"]["result"]["id"].as_str();
            assert!(id.is_none_or(|id| self.results.insert(id.into())), "{fact} came twice");
        }
        (self.sent, self.received) = (through, answer["through"].as_u64().unwrap());
        trial.facts.fetch_add(count, Relaxed);
        answer["more"] == true
    }
}

fn result(id: String) -> Value {
    json!({"result": {"at": 1, "result": {
        "id": id, "game": "hunt", "ended_at": 1, "score": 8, "won": false, "words_found": 1,
        "words_possible": 9, "bonus_words": 0, "best_streak": 0, "longest_word": "find", "played_ms": 1,
    }}})
}

pub(super) fn sync(trial: &Trial, mut player: Client) {
    let player = &mut player;
    trial.ask(player, "GET /api/me", "", 200);
    let mut devices = ["phone", "laptop", "new"].map(|name| Device { name, ..Device::default() });
    while trial.goes_on() {
        devices[0].exchange(trial, player, 1);
        devices[1].exchange(trial, player, 3);
        sleep_up_to(10);
    }
    let count = devices[0].sent + devices[1].sent;
    for device in &mut devices {
        while device.exchange(trial, player, 0) {}
        assert_eq!(device.results.len(), count, "{}", device.name);
    }
    let totals = &trial.ask(player, "GET /api/me", "", 200)["stats"]["hunt"];
    assert_eq!((&totals["games"], &totals["total_score"]), (&json!(count), &json!(count * 8)));
}

//! A device as the page drives it, and a server for it to sync with.

mod syncing;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Device;
use crate::player::UnixMs;
use crate::store::RowKey;

const START: UnixMs = 1_800_000_000_000;
const DAY: &str = "2026-03-01";

/// Stands in for web/device/, with a map for IndexedDB.
struct Page {
    device: Device,
    rows: BTreeMap<RowKey, String>,
    rows_loaded: usize,
    now: UnixMs,
    /// With `now`, makes each request's entropy.
    number: u32,
}

impl Page {
    fn new(number: u32) -> Self {
        Self {
            device: Device::new(|| 0),
            rows: BTreeMap::new(),
            rows_loaded: 0,
            now: START,
            number,
        }
    }

    /// As after a reload: it has only what it stored.
    fn reopen(&mut self) {
        (self.device, self.rows_loaded) = (Device::new(|| 0), 0);
    }

    fn call(&mut self, call: &Value, file: &mut Vec<u8>) -> Value {
        serde_json::from_slice(&self.device.call(call.to_string().as_bytes(), file)).unwrap()
    }

    /// The answer with its file, or the refusal's code.
    fn send(&mut self, request: &Value, file: &[u8]) -> Result<(Value, Vec<u8>), String> {
        self.now += 1000;
        let entropy = [self.number, (self.now / 1000) as u32];
        let call = json!({"request": {"now": self.now, "entropy": entropy, "request": request}});
        for _ in 0..20 {
            let mut file = file.to_vec();
            let mut reply = self.call(&call, &mut file);
            if let Some(code) = reply["refused"]["code"].as_str() {
                return Err(code.into());
            }
            let Some(starts) = reply.get("needs_rows") else {
                let changes: Vec<(RowKey, Option<String>)> =
                    serde_json::from_value(reply["done"]["changes"].take()).unwrap();
                for (key, row) in changes {
                    self.rows.remove(&key);
                    self.rows.extend(row.map(|row| (key, row)));
                }
                return Ok((reply["done"]["answer"].take(), file));
            };
            let starts: Vec<RowKey> = serde_json::from_value(starts.clone()).unwrap();
            let under = |start: &RowKey| {
                let rows = self.rows.range(start.clone()..);
                rows.take_while(|row| row.0.starts_with(start)).collect::<Vec<_>>()
            };
            let rows: Vec<_> = starts.iter().flat_map(under).collect();
            self.rows_loaded += rows.len();
            let load = json!({"load_rows": {"starts": starts, "rows": rows}});
            assert_eq!(self.call(&load, &mut Vec::new())["done"]["answer"], 0);
        }
        panic!("{request} never had its rows");
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(&request, &[]).unwrap().0
    }

    fn play(&mut self, id: &Value, mut played: Value) -> Value {
        played["seq"] = json!(self.ask(json!({"view": id}))["seq"].as_u64().unwrap() + 1);
        self.ask(json!({"play": [id, played]}))
    }

    fn guess(&mut self, id: &Value, word: &str) -> Value {
        self.play(id, json!({"move": "guess", "word": word}))
    }

    fn start_bobcat(&mut self) -> Value {
        self.ask(json!({"startGame": {"game": "warp", "deal": ["bobcat"]}}))["id"].take()
    }

    fn finish_bobcat(&mut self, words: &[&str]) {
        let id = self.start_bobcat();
        words.iter().for_each(|word| drop(self.guess(&id, word)));
        self.play(&id, json!({"move": "quit"}));
    }

    fn found(&mut self, id: &Value) -> Vec<String> {
        let view = self.ask(json!({"view": id}));
        let found = view["found"].as_array().unwrap().iter();
        let mut words: Vec<String> = found.map(|it| it["word"].as_str().unwrap().into()).collect();
        words.sort();
        words
    }

    fn profile(&mut self) -> Value {
        serde_json::from_slice(&self.send(&json!("export"), &[]).unwrap().1).unwrap()
    }
}

fn assert_has_the_released_profile(page: &mut Page) {
    let released: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/3/device-profile.json"))
            .unwrap();
    let profile = page.profile();
    released
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(part, was)| assert_eq!(profile[part], *was, "{part}"));
}

#[test]
fn a_game_goes_on_from_the_stored_rows_alone() {
    let page = &mut Page::new(1);
    let id = page.start_bobcat();
    page.guess(&id, "boat");
    page.reopen();
    assert_eq!(page.ask(json!("me"))["games"][0]["id"], id);
    assert_eq!(page.guess(&id, "taco")["score"], 8);
    let stale = json!({"play": [id, {"seq": 1, "move": "shuffle"}]});
    assert_eq!(page.send(&stale, &[]), Err("game_moved_on".into()));
}

#[test]
fn opening_loads_no_more_rows_after_many_games_than_after_one() {
    let loaded = [1, 30].map(|games| {
        let page = &mut Page::new(1);
        (0..games).for_each(|_| page.finish_bobcat(&["boat"]));
        page.reopen();
        assert_eq!(page.ask(json!("me"))["stats"]["warp"]["games"], games);
        page.rows_loaded
    });
    assert_eq!(loaded[0], loaded[1]);
}

#[test]
fn sprint_is_ranked_only_where_the_device_has_the_boards() {
    let page = &mut Page::new(1);
    let sprint = json!({"startGame": {"game": "sprint"}});
    assert_eq!(page.ask(sprint.clone())["board"], Value::Null);
    page.call(&json!({"load_rows": {"starts": [[]], "rows": []}}), &mut Vec::new());
    let call =
        json!({"request": {"now": START, "entropy": [1, 2], "ranks": true, "request": sprint}});
    assert_eq!(
        page.call(&call, &mut Vec::new())["done"]["answer"]["board"],
        "wordscramble_random_60s"
    );
}

#[test]
fn a_released_profile_is_imported_whole() {
    let file = include_bytes!("../../../tests/fixtures/2/profile.json");
    let (page, released) = (&mut Page::new(1), serde_json::from_slice::<Value>(file).unwrap());
    let games = released["games"].as_array().unwrap().len();
    let [first, again] = [(); 2].map(|()| page.send(&json!("import"), file).unwrap().0);
    assert_eq!(
        (first, again),
        (json!({"games": games, "known": 0}), json!({"games": 0, "known": games}))
    );
    let profile = page.profile();
    for part in
        ["name", "settings", "results", "dailies", "cards", "corrections", "seen_racks", "lists"]
    {
        assert_eq!(profile[part], released[part], "{part}");
    }
}

#[test]
fn a_list_in_an_old_encoding_is_read_kept_and_dealt() {
    let (page, mut file) = (&mut Page::new(1), b"ni\xf1o\n42 7\n".to_vec());
    super::read_list(br#""es""#, &mut file);
    let list = page.send(&json!({"addList": "es"}), &file).unwrap().0;
    assert_eq!((&list["sample"], &list["language"]), (&json!(["niño"]), &json!("es")));
    page.reopen();
    let id =
        page.ask(json!({"startGame": {"game": "sprint", "deal_from": list["id"]}}))["id"].take();
    assert_eq!(page.guess(&id, "NIÑO")["outcome"], "correct");
}

#[test]
fn the_rows_of_the_first_format_open_whole() {
    let page = &mut Page::new(1);
    let rows = include_str!("../../../tests/fixtures/3/device-rows.jsonl").lines();
    page.rows = rows.map(|row| serde_json::from_str(row).unwrap()).collect();
    assert_has_the_released_profile(page);
    let me = page.ask(json!("me"));
    assert_eq!(me["stats"]["warp"]["longest_word"], "boat");
    assert_eq!(page.guess(&me["games"][0]["id"], "coat")["score"], 8);
}

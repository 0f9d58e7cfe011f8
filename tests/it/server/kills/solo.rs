//! Games that the server referees.

use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use super::Trial;
use crate::server::Client;

/// Each move, its word, and the score after it. A shuffle that was made twice would be paid twice.
const GAME: [(&str, &str, i64); 7] = [
    ("guess", "boat", 4),
    ("shuffle", "", -1),
    ("guess", "coat", 3),
    ("shuffle", "", -2),
    ("guess", "taco", 2),
    ("guess", "abbot", 7),
    ("quit", "", 7),
];

pub(super) fn play(trial: &Trial, mut player: Client) {
    let player = &mut player;
    trial.ask(player, "GET /api/me", "", 200);
    let mut endings = Vec::new();
    while trial.goes_on() {
        let new = json!({"game": "warp", "deal": ["bobcat"], "timer": "off"});
        let mut view = trial.ask(player, "POST /api/games", new, 201);
        let path = format!("/api/games/{}", view["id"].as_str().unwrap());
        for (seq, (name, word, score)) in (1..).zip(GAME) {
            let played = json!({"seq": seq, "move": name, "word": word});
            view = trial.ask(player, &format!("POST {path}/moves"), played, 200);
            assert_eq!((&view["seq"], &view["score"]), (&json!(seq), &json!(score)), "{view}");
        }
        endings.push((path, view));
        trial.games.fetch_add(1, Relaxed);
        trial.moves.fetch_add(GAME.len(), Relaxed);
    }
    for (path, ending) in &endings {
        let stored = trial.ask(player, &format!("GET {path}"), "", 200);
        for part in ["seq", "score", "phase", "found"] {
            assert_eq!(stored[part], ending[part], "{path}");
        }
    }
    let me = trial.ask(player, "GET /api/me", "", 200);
    assert_eq!(me["games"], json!([]), "a game was started twice");
    assert_eq!(me["stats"]["warp"]["games"], endings.len());
    assert_eq!(me["stats"]["warp"]["total_score"], endings.len() * 7);
}

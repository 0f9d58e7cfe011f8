//! The routes that a device syncs by. The merging itself is tested beside src/device/.

use serde_json::{Value, json};

use super::{Client, Server, bobcat};
use crate::support::Home;

fn part(device: &str, facts: Value) -> Value {
    let through = facts.as_array().unwrap().len();
    json!({"device": device, "after": 0, "through": through, "facts": facts, "received": 0, "more": false})
}

fn sync(player: &mut Client, device: &str, facts: Value) -> Value {
    player.send("POST /api/me/sync", part(device, facts)).expect(200)
}

fn facts_of<'a>(answer: &'a Value, kind: &str) -> Vec<&'a Value> {
    answer["facts"].as_array().unwrap().iter().filter_map(|fact| fact.get(kind)).collect()
}

#[test]
fn a_devices_facts_reach_the_routes_and_the_other_devices_and_no_other_player() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let game = ada.start(bobcat());
    let facts = json!([
        {"setting": {"at": 5, "key": "hunt.timer", "value": 240}},
        {"correction": {"at": 5, "word": "batco", "correction": "accept"}},
        {"day": {"date": "2026-01-01", "found": 2, "possible": 9}},
    ]);
    let answer = sync(&mut ada, "phone", facts.clone());
    assert_eq!((&answer["received"], &answer["facts"]), (&json!(3), &json!([])));
    assert_eq!(ada.get("/api/me").expect(200)["settings"]["hunt"]["timer"], 240);
    assert_eq!(ada.get("/api/daily?date=2026-01-01").expect(200)["streak"], 1);
    assert_eq!(ada.guess(&game, "batco").expect(200)["outcome"], "bonus");
    assert_eq!(sync(&mut ada, "laptop", json!([]))["facts"], facts);
    assert_eq!(sync(&mut server.player(), "phone", json!([]))["facts"], json!([]));
}

#[test]
fn what_the_routes_change_reaches_a_device_but_no_game_of_the_servers_does() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let game = ada.start(bobcat());
    let game = ada.guess(&game, "boat").expect(200);
    ada.make(&game, "quit").expect(200);
    ada.send("POST /api/me/settings", json!({"key": "tick_sound", "value": true})).expect(200);
    ada.send("DELETE /api/me/stats/hunt", "").expect(204);
    let answer = sync(&mut ada, "phone", json!([]));
    assert_eq!(facts_of(&answer, "result")[0]["result"]["score"], 4);
    assert_eq!(facts_of(&answer, "setting")[0]["key"], "tick_sound");
    assert_eq!(facts_of(&answer, "reset")[0]["game"], "hunt");
    assert_eq!((facts_of(&answer, "card").len(), facts_of(&answer, "game").len()), (4, 0));
}

#[test]
fn a_bad_part_or_setting_is_refused_with_its_code() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let facts = |count| Value::from(vec![json!({}); count]);
    sync(&mut ada, &"a".repeat(64), facts(200));
    for (route, body, code) in [
        ("sync", part("a", facts(201)), "bad_sync_part"),
        ("sync", part(&"a".repeat(65), facts(0)), "bad_sync_part"),
        ("sync", json!({}), "malformed_body"),
        ("settings", json!({"key": "hunt.colour", "value": 1}), "unknown_setting"),
        ("settings", json!({"key": "sprint.timer", "value": 7}), "no_such_timer"),
    ] {
        assert_eq!(ada.send(&format!("POST /api/me/{route}"), body).expect(400)["code"], code);
    }
}

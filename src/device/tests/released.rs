//! One device's data in each of its forms, with a row in every table and every kind of fact.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::syncing::Server;
use super::{Page, with_later_settings};

const ROWS: &str = include_str!("../../../tests/fixtures/full/device-rows.jsonl");
const PROFILE: &[u8] = include_bytes!("../../../tests/fixtures/full/device-profile.json");
/// The device's first, before it had heard of what its player did on the server.
const PART: &[u8] = include_bytes!("../../../tests/fixtures/full/sync-part.json");

fn assert_has(page: &mut Page, is_wanted: impl Fn(&str) -> bool) {
    let (profile, released) = (page.profile(), with_later_settings(PROFILE));
    for (part, was) in released.as_object().unwrap().iter().filter(|it| is_wanted(it.0)) {
        assert_eq!(profile[part], *was, "{part}");
    }
}

/// Its newest game is a strict one on a list with clues.
fn assert_plays_on(page: &mut Page) {
    let id = page.ask(json!("me"))["games"][0]["id"].take();
    let view = page.ask(json!({"view": id}));
    let word = match view["prompt"].as_str().unwrap() {
        "a cold sweet" => "ice cream",
        "a place for coffee" => "café",
        _ => "monkey",
    };
    assert_eq!(page.guess(&id, word)["outcome"], "correct");
    assert_eq!(page.ask(json!({"keptList": "week"}))["rows"].as_array().unwrap().len(), 3);
    assert_eq!(page.ask(json!("me"))["racks_due"], 3);
}

#[test]
fn the_rows_of_a_full_device_open_whole() {
    let page = &mut Page::with_rows(ROWS);
    assert_eq!(BTreeSet::from_iter(page.rows.keys().map(|key| &key[0])).len(), 22);
    assert_has(page, |_| true);
    let board = page.ask(json!({"board": "wordscramble_animals_30s"}));
    assert_eq!(board["scores"][0]["name"], "Bo");
    assert_plays_on(page);
}

#[test]
fn the_profile_of_a_full_device_imports_whole() {
    let page = &mut Page::new(1);
    page.send(&json!("import"), PROFILE).unwrap();
    // An imported game cannot be ranked, so its policy differs.
    assert_has(page, |part| part != "games");
    let records = |mut profile: Value| {
        Vec::from_iter(
            profile["games"].as_array_mut().unwrap().iter_mut().map(|it| it["record"].take()),
        )
    };
    assert_eq!(records(page.profile()), records(with_later_settings(PROFILE)));
    assert_plays_on(page);
}

#[test]
fn the_first_part_of_a_full_device_brings_all_that_was_done_on_it() {
    let (server, page) = (&mut Server::new(), &mut Page::new(1));
    server.answer(PART);
    server.sync(page);
    let with_the_servers =
        ["name", "results", "scores", "high_scores", "dailies", "cards", "seen_racks"];
    assert_has(page, |part| !with_the_servers.contains(&part));
    assert_plays_on(page);
}

use serde_json::{Value, json};

use super::Site;
use crate::player::Error;

/// "Ada: found 1000, missed 500 widnow", with each word's time on show and what was typed for it.
fn rows(report: &Value) -> Vec<String> {
    let cell = |it: &Value| {
        let typed = it["typed"].as_array().unwrap().iter();
        let parts = [&it["mark"], &it["ms"]].into_iter().chain(typed).filter(|it| !it.is_null());
        Vec::from_iter(parts.map(|it| it.to_string().replace('"', ""))).join(" ")
    };
    let row = |player: &Value| {
        let cells = Vec::from_iter(player["attempts"].as_array().unwrap().iter().map(cell));
        format!("{}: {}", player["name"].as_str().unwrap(), cells.join(", "))
    };
    report["players"].as_array().unwrap().iter().map(row).collect()
}

fn sprint() -> Value {
    json!({"game": "sprint", "timer": 30, "deal": ["garden", "window", "python"]})
}

#[test]
fn every_way_of_not_finding_a_word_has_its_mark() {
    let mut site = Site::with_room(sprint(), &["bo", "cy", "di", "ed"]);
    site.start();
    site.now += 1000;
    site.guess("ada", "danger");
    site.guess("bo", "gardne");
    site.play("cy", json!({"move": "quit"}));
    site.ask("di", json!({"type": "leave"})).unwrap();
    site.now += 2000;
    site.play("ada", json!({"move": "skip"}));
    site.guess("bo", "shit");
    site.ask("late", json!({"type": "join", "name": "late"})).unwrap();
    site.now += 60_000;
    let report = site.report(None).unwrap();
    assert_eq!(report["words"], json!(["garden", "window", "python"]));
    let expected = [
        "ada: found 1000 danger, given_up 800, stuck 27000",
        "bo: missed 1000 gardne, stuck 27800, not_reached",
        "cy: given_up 1000, not_reached, not_reached",
        "di: given_up 1000, not_reached, not_reached",
        "ed: stuck 30000, not_reached, not_reached",
        "late: stuck 27000, not_reached, not_reached",
    ];
    assert_eq!(rows(&report), expected);
    let marks = [0, 1, 4].map(|place| &report["players"][place]["marks"]);
    assert_eq!(json!(marks), json!([["found", "missed"], ["missed"], []]));
}

#[test]
fn nobody_is_stuck_in_a_race_that_was_ended_before_it_began() {
    let mut site = Site::with_room(sprint(), &["bo"]);
    site.ask("ada", json!({"type": "start"})).unwrap();
    site.end();
    assert_eq!(rows(&site.report(None).unwrap()), ["ada: not_reached 0", "bo: not_reached 0"]);
}

#[test]
fn a_rack_reports_the_guesses_that_are_not_words() {
    let mut site = Site::with_room(json!({"game": "warp", "deal": ["bobcat"]}), &["bo"]);
    site.start();
    ["baot", "boat", "baot", "garden", "shit", "", "tako"]
        .iter()
        .for_each(|it| site.guess("bo", it));
    site.end();
    let report = site.report(None).unwrap();
    assert_eq!(rows(&report)[0], "bo: missed, found, missed, missed, missed");
    assert_eq!(report["players"][0]["non_words"], json!(["baot", "tako"]));
}

#[test]
fn every_race_keeps_its_report_as_it_last_was() {
    let mut site = Site::with_room(sprint(), &["bo"]);
    let mut reports = Vec::new();
    for (race, guess) in (1..).zip(["one", "two", "three"]) {
        site.start();
        site.guess("bo", guess);
        assert!(matches!(site.report(Some(race)), Err(Error::Conflict(_))));
        for (earlier, report) in (1..).zip(&reports) {
            assert_eq!(&site.report(Some(earlier)).unwrap(), report);
        }
        site.end();
        reports.push(site.report(None).unwrap());
        assert!(reports.last().unwrap().to_string().contains(&format!("[\"{guess}\"]")));
    }
    site.ask("ada", json!({"type": "configure", "setup": {"game": "hunt"}})).unwrap();
    site.ask("ada", json!({"type": "remove", "seat": 1})).unwrap();
    assert_eq!([1, 2, 3].map(|race| site.report(Some(race)).unwrap()), *reports);
    for race in [0, 4] {
        assert!(matches!(site.report(Some(race)), Err(Error::NotFound(_))));
    }
}

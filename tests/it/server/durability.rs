use std::process::Command;
use std::{fs, thread};

use serde_json::json;

use super::{Server, bobcat};
use crate::support::Home;

#[test]
fn a_locked_database_is_503_until_it_is_free() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let opening = ada.start(bobcat());
    let other = rusqlite::Connection::open(home.path("wordtwirl.db")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    ada.guess(&opening, "boat").is_error(503, "locked");
    ada.get("/healthz").expect(200);
    drop(other);
    assert_eq!(ada.guess(&opening, "boat").expect(200)["score"], 4);
}

#[test]
fn a_database_that_has_gone_is_503_until_it_is_back() {
    let home = Home::new();
    let server = Server::start(&home, "--database data/games.db");
    let mut ada = server.player();
    let opening = ada.start(bobcat());
    fs::rename(home.path("data"), home.path("elsewhere")).unwrap();
    ada.guess(&opening, "boat").is_error(503, "moved or deleted");
    ada.get("/api/highscores?game=any").is_error(503, "database");
    fs::rename(home.path("elsewhere"), home.path("data")).unwrap();
    assert_eq!(ada.guess(&opening, "boat").expect(200)["score"], 4);
}

#[test]
fn a_full_disk_is_503_and_loses_no_acknowledged_move() {
    let home = Home::new();
    let mut cramped = Command::new("sh");
    let script =
        "trap '' XFSZ; ulimit -f 1000; exec \"$0\" serve --listen 127.0.0.1:0 --rate-limit off";
    cramped.args(["-c", script, env!("CARGO_BIN_EXE_wordtwirl")]);
    cramped.env("WORDTWIRL_HOME", home.path(""));
    let server = Server::spawn(cramped);
    let mut ada = server.player();
    let mut view = ada.start(bobcat());
    let refusal = loop {
        match ada.make(&view, "shuffle") {
            reply if reply.status == 200 => view = reply.expect(200),
            refusal => break refusal,
        }
    };
    refusal.is_error(503, "disk");
    assert_eq!(ada.fetch(&view).expect(200), view);
    drop(server);
    let server = Server::start(&home, "");
    ada.url.clone_from(&server.url);
    assert_eq!(ada.fetch(&view).expect(200), view);
}

#[test]
fn servers_that_start_together_migrate_once() {
    let home = Home::new();
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| Server::start(&home, "").player().start(bobcat()));
        }
    });
}

#[test]
fn a_game_left_for_a_month_has_gone_and_a_daily_has_not() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let game = ada.start(bobcat());
    let daily = ada.send("POST /api/daily", json!({"date": "2026-01-01"})).expect(201);
    drop(server);
    let database = rusqlite::Connection::open(home.path("wordtwirl.db")).unwrap();
    for cause in ["30 days", "no such game"] {
        let hours = if cause == "30 days" { 30 * 24 } else { 2 };
        database
            .execute("UPDATE games SET started_at = started_at - ?1 * 3600000", [hours])
            .unwrap();
        let server = Server::start(&home, "");
        ada.url.clone_from(&server.url);
        ada.fetch(&daily).expect(200);
        ada.fetch(&game).is_error(404, cause);
    }
}

#[test]
fn a_large_profile_is_imported_whole_in_many_commits() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut profile: serde_json::Value =
        serde_json::from_str(include_str!("../../fixtures/1/profile.json")).unwrap();
    let racks: Vec<_> = (1000..2000).map(|number| number.to_string()).collect();
    profile["seen_racks"] = json!({"hunt": racks, "warp": racks});
    let mut ada = server.player();
    ada.send("POST /api/me/import", &profile).expect(200);
    let exported = ada.get("/api/me/export").expect(200);
    for part in ["name", "seen_racks", "results", "cards", "dailies", "high_scores", "corrections"]
    {
        assert_eq!(exported[part], profile[part], "{part}");
    }
    let metrics = ada.get("/metrics").text;
    let commits =
        metrics.lines().find_map(|line| line.strip_prefix("wordtwirl_store_batch_size_count "));
    assert!(commits.unwrap().parse::<u32>().unwrap() >= 10);
}

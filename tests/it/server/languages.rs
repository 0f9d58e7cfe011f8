//! The built-in languages besides English, over HTTP.

use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::json;

use super::pruning::wait_days;
use super::{Client, Server, bobcat};
use crate::released::assert_holds;
use crate::support::Home;

#[test]
fn a_request_names_a_language_or_takes_the_players_and_pruning_takes_them_all() {
    let home = Home::new();
    let server = Server::start(&home, "--rate-limit off");
    let mut ada = server.player();
    let me = ada.get("/api/me").expect(200);
    assert_holds(&me, &json!({"language": "en", "is_new": true}), "me");
    let spanish = me["languages"].as_array().unwrap().iter().find(|it| it["code"] == "es");
    assert_holds(spanish.unwrap(), &json!({"first_daily": "2026-12-24", "suffix": "_es"}), "es");
    ada.get("/api/me?language=sv").is_error(400, "no built-in words");
    ada.send("POST /api/games", json!({"game": "warp", "language": "xx"})).is_error(400, "es");

    let game = ada.start(json!({"game": "warp", "deal": ["perros"], "language": "es"}));
    let game = ada.guess(&game, "perro").expect(200);
    let code = ada.make(&game, "quit").expect(200)["code"].take();
    assert_eq!(
        ada.get(&format!("/api/challenges/{}", code.as_str().unwrap())).expect(200)["language"],
        "es"
    );
    let games = |ada: &mut Client, query| {
        ada.get(&format!("/api/me{query}")).expect(200)["stats"]["warp"]["games"].take()
    };
    assert_eq!([games(&mut ada, ""), games(&mut ada, "?language=es")], [0, 1]);
    ada.send("POST /api/practice", "").expect(404);
    assert_eq!(ada.send("POST /api/practice?language=es", "").expect(201)["language"], "es");

    ada.send("POST /api/me/settings", json!({"key": "language", "value": "es"})).expect(200);
    // A program that knows no such setting does not undo it.
    assert_eq!(ada.send("PUT /api/me/settings", json!({})).expect(200)["language"], "es");
    assert_eq!(ada.start(json!({"game": "sprint"}))["board"], "wordscramble_random_60s_es");
    assert_eq!(ada.send("POST /api/journey", "").expect(201)["id"], "level-es-1-0");
    assert_eq!(
        ada.send("POST /api/journey", json!({"language": "en"})).expect(201)["id"],
        "level-en-1-0"
    );
    assert_eq!(ada.get("/api/journey").expect(200)["unfinished"], json!(["level-es-1-0"]));
    let daily = ada.send("POST /api/daily", json!({"date": "2026-12-24"})).expect(201);
    assert_eq!(daily["share_path"], "/daily?date=2026-12-24&language=es");
    ada.send("POST /api/me/corrections", json!({"word": "ñu", "verdict": "never"})).expect(200);

    assert_eq!(ada.get("/api/define?word=perro").expect(200)["accepted"], false);
    assert_eq!(ada.get("/api/define?word=perro&language=es").expect(200)["picture"], "🐕");
    let solved =
        ada.get("/api/solve?letters=corazon&language=es&exact=true&common=true").expect(200);
    assert_eq!(solved["words"][0]["spelling"], "corazón");

    let mut host = server.host(json!({"game": "warp", "language": "es", "claim": true}));
    host.succeed(
        json!({"type": "configure", "setup": {"game": "hunt", "claim": true, "deal": ["corazón"]}}),
    );
    server.onlooker(&host.code).fail(json!({"type": "join", "name": "Gilipollas"}), "name");
    assert_eq!(host.room["language"], "es");
    let _guest = server.guest(&host.code, "Begoña");
    host.order("start").reach("racing").guess("razon");
    host.until(|it| it.transcript.contains(r#""by":"Ada","spelling":"razón""#));

    drop(server);
    wait_days(&home, 401);
    home.output("prune --yes", "");
    let rows = home.rows();
    for table in ["results", "high_scores", "dailies", "cards", "corrections"] {
        assert_eq!(rows[table], [""; 0], "{table}");
    }
}

#[test]
fn indexing_a_language_holds_up_no_move_in_another() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let french = ada.start(json!({"game": "warp", "deal": ["maison"], "language": "fr"}));
    drop(server);
    fs::remove_dir_all(home.path("languages")).unwrap();

    let server = Server::start(&home, "--rate-limit off");
    ada.url.clone_from(&server.url);
    let mut bo = server.player();
    let (english, started) = (bo.start(bobcat()), Instant::now());
    let waiting = thread::spawn(move || ada.guess(&french, "maison").expect(200));
    let mut longest = Duration::ZERO;
    while !waiting.is_finished() {
        let asked = Instant::now();
        bo.fetch(&english).expect(200);
        longest = longest.max(asked.elapsed());
        thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(waiting.join().unwrap()["outcome"], "correct");
    assert!(longest < started.elapsed() / 2, "{longest:?} of {:?}", started.elapsed());
}

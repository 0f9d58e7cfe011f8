//! The journey, the daily's link and statistics over time, over HTTP.

use serde_json::{Value, json};

use super::pruning::wait_days;
use super::{Client, Server, bobcat};
use crate::levels::levels;
use crate::support::Home;

fn open(player: &mut Client, body: &str) -> Value {
    player.send("POST /api/journey", body).expect(201)
}

fn win_next(player: &mut Client) -> Value {
    let view = open(player, "");
    let level = levels().nth(view["journey"]["number"].as_u64().unwrap() as usize - 1).unwrap();
    level.words.iter().fold(view, |view, word| player.guess(&view, word).expect(200))
}

#[test]
fn a_won_level_is_on_the_map_and_opens_the_next() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let first = json!({"number": 1, "chapter": 1, "chapter_name": "Dew Meadow"});
    assert_eq!(ada.get("/api/me").expect(200)["journey"]["next"], first);
    assert_eq!(ada.get("/api/journey/words").expect(200)["levels"], json!([]));

    let won = win_next(&mut ada);
    assert_eq!(
        json!([won["stars"], won["code"], won["journey"]["best_before"]]),
        json!([3, null, 0])
    );
    let map = ada.get("/api/journey").expect(200);
    assert_eq!(
        json!([map["next"]["number"], map["stars"], map["words_learned"]]),
        json!([2, 3, 2])
    );
    let chapters = map["chapters"].as_array().unwrap();
    assert_eq!(
        json!([chapters.len() * 20, chapters[1]["first_level"]]),
        json!([map["levels"], 21])
    );
    assert!(chapters.iter().all(|it| !it["name"].as_str().unwrap().starts_with("Chapter")));
    assert_eq!(chapters[0]["stars"].as_array().unwrap()[..2], [3, 0]);
    let learned = ada.get("/api/journey/words?chapter=1").expect(200);
    assert_eq!(learned["levels"], json!([{"level": 1, "words": ["act", "cat"]}]));
    assert_eq!(open(&mut ada, "{}")["journey"]["number"], 2);
    assert_eq!(open(&mut ada, r#"{"level": 1}"#)["journey"]["best_before"], 3);
    assert_eq!(server.player().get("/api/journey").expect(200)["stars"], 0);
    assert_eq!(ada.get("/journey").status, 200);
}

#[test]
fn a_bad_level_or_span_is_refused_with_its_remedy() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    for (body, remedy) in [
        (r#"{"level": 2}"#, "your next is level 1"),
        (r#"{"level": 0}"#, "from 1 to"),
        (r#"{"level": 99999}"#, "from 1 to"),
        (r#"{"level": -1}"#, "-1"),
        (r#"{"levle": 1}"#, "levle"),
    ] {
        ada.send("POST /api/journey", body).is_error(400, remedy);
    }
    ada.get("/api/journey/words?chapter=9999").is_error(400, "no such chapter");
    for (query, remedy) in [
        ("days=3", "date"),
        ("date=today", "YYYY-MM-DD"),
        ("date=2026-01-01&days=367", "1 to 366"),
        ("date=2026-01-01&game=chess", "chess"),
        ("date=2026-01-01&offsets=60,", "in minutes"),
        ("date=2026-01-01&offsets=2147483647", "in minutes"),
    ] {
        ada.get(&format!("/api/me/activity?{query}")).is_error(400, remedy);
    }
    for date in ["9999-12-31", "0000-01-01", "-009999-01-01"] {
        ada.get(&format!("/api/me/activity?date={date}&days=366&offsets=-1500")).expect(200);
    }
}

#[test]
fn a_level_that_two_servers_open_at_once_is_one_game_and_waits_for_months() {
    let home = Home::new();
    let servers = [(); 2].map(|()| Server::start(&home, ""));
    let mut ada = servers[0].player();
    ada.get("/api/me");
    let views = std::thread::scope(|scope| {
        let tabs = [0, 1, 0, 1].map(|server| {
            let mut tab = ada.clone();
            tab.url.clone_from(&servers[server].url);
            scope.spawn(move || open(&mut tab, ""))
        });
        tabs.map(|tab| tab.join().unwrap())
    });
    assert!(views.iter().all(|view| *view == views[0]));
    ada.guess(&views[0], "act").expect(200);
    drop(servers);
    wait_days(&home, 100);

    let server = Server::start(&home, "");
    ada.url.clone_from(&server.url);
    let me = ada.get("/api/me").expect(200);
    assert_eq!(json!([me["games"], me["journey"]["unfinished"]]), json!([[], [views[0]["id"]]]));
    let view = open(&mut ada, "");
    assert_eq!(ada.guess(&view, "cat").expect(200)["result"], "won");
}

#[test]
fn an_export_has_the_stars_and_finds_but_no_answer_that_is_still_sought() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut bo) = (server.player(), server.player());
    win_next(&mut ada);
    let (view, mut words) = (open(&mut ada, ""), levels().nth(1).unwrap().words);
    let found = ada.guess(&view, &words.pop_first().unwrap()).expect(200)["found"].take();
    let profile = ada.get("/api/me/export").text;
    assert!(words.iter().all(|word| !profile.contains(&format!("\"{word}\""))), "{profile}");
    bo.send("POST /api/me/import", profile).expect(200);
    assert_eq!(bo.get("/api/journey").expect(200), ada.get("/api/journey").expect(200));
    assert_eq!(open(&mut bo, "")["found"], found);
}

#[test]
fn the_days_of_a_chart_add_up_to_the_totals() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    win_next(&mut ada);
    let warp = ada.start(bobcat());
    let warp = ada.guess(&warp, "boat").expect(200);
    ada.make(&warp, "quit").expect(200);
    let today = jiff::Timestamp::now().to_string()[..10].to_owned();
    for (game, expected) in [("", [2, 3, 10]), ("&game=weave", [1, 2, 6]), ("&game=hunt", [0; 3])] {
        let activity = ada.get(&format!("/api/me/activity?date={today}{game}")).expect(200);
        let days = activity["days"].as_array().unwrap();
        let sum = |field| days.iter().map(|day| day[field].as_i64().unwrap()).sum::<i64>();
        assert_eq!((days.len(), &days[29]["date"]), (30, &json!(today)));
        assert_eq!(["games", "words", "score"].map(sum), expected);
    }
}

#[test]
fn a_dailys_line_is_as_it_was_and_its_link_is_a_page() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let daily = ada.send("POST /api/daily", json!({"date": "2026-01-01"})).expect(201);
    assert_eq!(daily["share"], "Wordtwirl 2026-01-01: 0/5 words □□□□");
    assert_eq!(daily["share_path"], "/daily?date=2026-01-01");
    assert_eq!(ada.get(daily["share_path"].as_str().unwrap()).status, 200);
}

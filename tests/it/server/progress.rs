//! What a server does so that progress is neither lost nor doubled.

use serde_json::{Value, json};

use super::{Server, bobcat, solution};
use crate::support::Home;

#[test]
fn a_start_that_is_sent_again_after_a_crash_makes_one_game() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut bo) = (server.player(), server.player());
    let start = |player: &mut super::Client, route: &str, key: &str| {
        player.get("/api/me");
        let started = player.try_send(route, &[("Idempotency-Key", key)], bobcat().to_string());
        started.unwrap().expect(201)["id"].clone()
    };
    let routes = ["POST /api/games", "POST /api/challenges/1Q5E-YWSB-6XP"];
    let first = routes.map(|route| start(&mut ada, route, route));
    assert_ne!(start(&mut bo, routes[0], routes[0]), first[0]);
    drop(server);
    let server = Server::start(&home, "");
    ada.url.clone_from(&server.url);
    assert_eq!(routes.map(|route| start(&mut ada, route, route)), first);
    assert_eq!(ada.get("/api/me").expect(200)["games"].as_array().unwrap().len(), 2);
    assert_ne!(start(&mut ada, routes[0], "another"), first[0]);
}

#[test]
fn a_miss_is_a_card_at_once_and_an_unfinished_game_tells_its_deadline() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let sprint = ada.start(json!({"game": "sprint"}));
    let next = ada.make(&sprint, "skip").expect(200);
    ada.guess(&next, &solution(&next)).expect(200);
    let me = ada.get("/api/me").expect(200);
    let game = &me["games"][0];
    assert_eq!(game["deadline"], game["started_at"].as_i64().unwrap() + 60_000);
    assert_eq!(me["cards_due"], 1);
}

#[test]
fn an_unfinished_daily_travels_as_its_finds_and_a_large_profile_is_taken() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut bo) = (server.player(), server.player());
    let open = |player: &mut super::Client| -> Value {
        player.send("POST /api/daily", json!({"date": "2026-01-01"})).expect(201)
    };
    let daily = open(&mut ada);
    let found = ada.guess(&daily, &solution(&daily)).expect(200)["found"].clone();
    let profile = ada.get("/api/me/export").text;
    assert!(!profile.contains("answers"), "{profile}");
    open(&mut bo);
    // As long as an export of 10,000 games.
    bo.send("POST /api/me/import", profile + &" ".repeat(22 << 20)).expect(200);
    assert_eq!(open(&mut bo)["found"], found);
}

#[test]
fn games_on_a_long_list_all_get_their_turn() {
    let word = |n: u32| (0..5).map(|i| char::from(b'a' + (n / 20_u32.pow(i) % 20) as u8)).collect();
    let words: Vec<String> = (0..110_000).map(|n| word(n * 29)).collect();
    let home = Home::new();
    home.output("words add long -", words.join("\n"));
    let server = Server::start(&home, "");
    std::thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| {
                let mut player = server.player();
                let mut view =
                    player.start(json!({"game": "sprint", "words": "long", "timer": "off"}));
                for round in 2..6 {
                    view = player.make(&view, "skip").expect(200);
                    assert_eq!(view["round"], round);
                }
            });
        }
    });
}

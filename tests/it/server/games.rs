use std::collections::HashSet;
use std::thread;

use serde_json::{Value, json};

use super::{Server, bobcat, solution};
use crate::support::Home;

#[test]
fn a_repeated_move_counts_once_and_any_other_seq_conflicts() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let opening = ada.start(bobcat());
    assert_eq!((&opening["seq"], opening.get("seed")), (&json!(0), None));
    let first = ada.guess(&opening, "boat").expect(200);
    assert_eq!(ada.guess(&opening, "boat").expect(200), first);
    ada.guess(&opening, "coat").is_error(409, "seq 2");
    ada.guess(&json!({"id": first["id"], "seq": 7}), "coat").is_error(409, "seq 2");

    let refused = ada.make(&first, "skip").expect(200);
    assert_eq!((&refused["outcome"], &refused["seq"]), (&json!("refused"), &json!(2)));
    ada.guess(&opening, "boat").is_error(409, "seq 3");
    assert_eq!(ada.fetch(&opening).expect(200)["score"], 4);
}

#[test]
fn of_moves_that_race_through_two_servers_one_counts() {
    let home = Home::new();
    let servers =
        [Server::start(&home, "--rate-limit off"), Server::start(&home, "--rate-limit off")];
    let mut ada = servers[0].player();
    for _ in 0..10 {
        let opening = ada.start(bobcat());
        let mut statuses: Vec<u16> = thread::scope(|scope| {
            let racers = ["boat", "coat", "taco", "boca"].into_iter().zip(servers.iter().cycle());
            let racers = racers.map(|(word, server)| {
                let (mut tab, opening) = (ada.clone(), &opening);
                tab.url.clone_from(&server.url);
                scope.spawn(move || tab.guess(opening, word).status)
            });
            racers.collect::<Vec<_>>().into_iter().map(|racer| racer.join().unwrap()).collect()
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409, 409, 409]);
        assert_eq!(ada.fetch(&opening).expect(200)["seq"], 1);
    }
}

#[test]
fn another_players_game_does_not_exist() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut eve) = (server.player(), server.player());
    let opening = ada.start(bobcat());
    eve.fetch(&opening).is_error(404, "no such game");
    eve.start(bobcat());
    eve.guess(&opening, "boat").is_error(404, "no such game");
    assert_eq!(ada.fetch(&opening).expect(200), opening);
}

#[test]
fn a_client_sets_neither_time_nor_score_and_a_passed_deadline_is_stored() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let opening = ada.start(json!({"game": "hunt", "timer": 1}));
    thread::sleep(std::time::Duration::from_millis(1050));
    assert_eq!(ada.fetch(&opening).expect(200)["result"], "timeout");
    assert_eq!(ada.get("/api/me").expect(200)["stats"]["hunt"]["games"], 1);
    let forged = json!({"move": "guess", "word": solution(&opening), "at": 0, "score": 999});
    let late = ada.try_play(&opening, forged).unwrap().expect(200);
    assert_eq!((&late["outcome"], &late["score"]), (&json!("refused"), &json!(0)));
}

#[test]
fn racks_and_high_scores_follow_the_player_across_games_and_restarts() {
    let home = Home::new();
    let mut server = Server::start(&home, "--rate-limit off");
    let mut ada = server.player();
    let round = ada.start(json!({"game": "unscramble", "level": "advanced"}));
    assert_eq!(ada.guess(&round, &solution(&round)).expect(200)["high_score"], 4);

    let pool = home.output("words list --category space", "");
    let pool: HashSet<String> = pool.lines().map(crate::support::sorted).collect();
    let mut racks = HashSet::new();
    for number in 0..pool.len() - 5 {
        if number == 70 {
            server = Server::start(&home, "--rate-limit off");
            ada.url.clone_from(&server.url);
        }
        let view = ada.start(json!({"game": "sprint", "category": "space"}));
        assert!(racks.insert(crate::support::sorted(view["letters"].as_str().unwrap())));
    }
    (0..10).for_each(|_| drop(ada.start(json!({"game": "sprint", "category": "space"}))));
    assert_eq!(ada.start(json!({"game": "unscramble"}))["high_score"], 4);
    assert_eq!(server.player().start(json!({"game": "unscramble"}))["high_score"], Value::Null);
}

#[test]
fn statistics_add_up_and_can_be_reset_or_switched_off() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let mut play = |settings: Value| {
        ada.send("PUT /api/me/settings", settings).expect(200);
        let opening = ada.start(bobcat());
        let view = ada.guess(&opening, "abbot").expect(200);
        let end = ada.make(&view, "quit").expect(200);
        ada.make(&end, "quit").expect(200);
        ada.get("/api/me").expect(200)["stats"]["warp"].take()
    };
    play(json!({}));
    let totals = play(json!({}));
    let expected = [json!(2), json!(10), json!(5), json!("abbot")];
    assert_eq!(
        ["games", "total_score", "high_score", "longest_word"].map(|it| totals[it].clone()),
        expected
    );
    assert_eq!(play(json!({"statistics": false})), totals);
    ada.send("DELETE /api/me/stats/warp", "").expect(204);
    assert_eq!(ada.get("/api/me").expect(200)["stats"]["warp"]["games"], 0);
}

#[test]
fn bad_input_gets_a_sentence() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    for (route, body, status, cause) in [
        ("POST /api/games", "{", 400, "body"),
        ("POST /api/games", r#"["warp"]"#, 400, "JSON object"),
        ("POST /api/games", r#"{"game": "chess"}"#, 400, "chess"),
        ("POST /api/games", r#"{"game": "warp", "levle": 1}"#, 400, "levle"),
        ("POST /api/games", r#"{"game": "warp", "timer": 60}"#, 400, "no clock"),
        ("POST /api/games/x/moves", r#"{"move": "quit"}"#, 400, "seq"),
        ("PUT /api/me/settings", r#"{"hunt": {"length": 99}}"#, 400, "4 to 15"),
        ("GET /api/highscores", "", 400, "game"),
        ("GET /api/highscores?game=../x", "", 400, "board's name"),
        ("GET /api/highscores/check?game=a&score=many", "", 400, "score"),
        ("GET /api/wordsearch/random-words?count=0", "", 400, "1 to 500"),
        ("GET /api/wordsearch/random-words?count=501", "", 400, "1 to 500"),
        ("GET /assets/..%2fCargo.toml", "", 404, "nothing"),
        ("GET /api/nowhere", "", 404, "nothing"),
        ("DELETE /api/games", "", 405, "method"),
    ] {
        ada.send(route, body).is_error(status, cause);
    }
    let padded = |size: usize| format!("{:size$}", bobcat().to_string());
    ada.send("POST /api/games", padded(16 << 10)).expect(201);
    ada.send("POST /api/games", padded((16 << 10) + 1)).is_error(413, "16 KiB");
}

#[test]
fn random_words_are_distinct() {
    let home = Home::new();
    let server = Server::start(&home, "");
    for (query, count) in [("", 50), ("?count=1", 1), ("?count=500", 500)] {
        let reply = server.player().get(&format!("/api/wordsearch/random-words{query}"));
        let words: HashSet<String> =
            serde_json::from_value(reply.expect(200)["words"].take()).unwrap();
        assert_eq!(words.len(), count);
    }
}

#[test]
fn a_request_for_a_room_that_is_sent_again_makes_no_other() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut players = [(); 2].map(|()| server.player());
    let body = json!({"name": "Ada", "setup": {"game": "warp"}}).to_string();
    let [first, again, next, others] =
        [(0, "a"), (0, "a"), (0, "b"), (1, "a")].map(|(who, key)| {
            let reply =
                players[who].try_send("POST /api/rooms", &[("idempotency-key", key)], &body);
            reply.unwrap().expect(201)["code"].take()
        });
    assert!(first == again && first != next && first != others, "{first} {again} {next} {others}");
}

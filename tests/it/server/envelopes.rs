//! What a move may carry beside itself.

use serde_json::{Value, json};

use super::Server;
use crate::support::Home;

fn sprint() -> Value {
    json!({"game": "sprint", "timer": "off", "deal": ["lamp", "zebra", "tiger"]})
}

#[test]
fn a_move_for_an_earlier_round_is_not_made() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let first = ada.start(sprint());
    let skip = json!({"move": "skip", "round": 1});
    let second = ada.try_play(&first, skip.clone()).unwrap().expect(200);
    assert_eq!(ada.try_play(&first, skip.clone()).unwrap().expect(200), second);
    assert_eq!(ada.try_play(&second, skip).unwrap().expect(409)["code"], "round_has_passed");
    assert_eq!(ada.make(&second, "skip").expect(200)["round"], 3);

    let mut host = server.host(sprint());
    let _guest = server.guest(&host.code, "Bo");
    host.order("start").reach("racing");
    let skip = |seq| json!({"type": "move", "race": 1, "seq": seq, "round": 1, "move": "skip"});
    host.succeed(skip(1)).succeed(skip(1)).fail(skip(2), "earlier word");
    assert_eq!(host.make("skip")["round"], 3);
}

#[test]
fn the_next_round_takes_a_new_clock_and_a_restart_keeps_it() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let view = ada.start(json!({"game": "unscramble", "timer": 300, "deal": ["lamp", "fish"]}));
    let view = ada.guess(&view, "palm").expect(200);
    let next = |timer| json!({"move": "next", "options": {"game": "unscramble", "timer": timer}});
    ada.try_play(&view, next(json!(0))).unwrap().is_error(400, "at least 1 second");
    let view = ada.try_play(&view, next(json!("off"))).unwrap().expect(200);
    assert_eq!(view["total_ms"], Value::Null);

    drop(server);
    let server = Server::start(&home, "");
    ada.url.clone_from(&server.url);
    let view = ada.guess(&view, "fish").expect(200);
    assert_eq!(view["total_ms"], Value::Null);
    let view = ada.try_play(&view, next(Value::Null)).unwrap().expect(200);
    assert_eq!(view["total_ms"], 80_000);
    let history = &ada.make(&view, "quit").expect(200)["history"];
    assert_eq!(history[0], json!({"word": "lamp", "anagram": "palm", "right": true, "points": 1}));
    assert_eq!(history[1], json!({"word": "fish", "right": true, "points": 1}));
}

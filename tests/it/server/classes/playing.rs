//! How homework is judged.

use serde_json::{Value, json};

use super::{Class, Work, each, text};
use crate::released::assert_holds;
use crate::server::Server;
use crate::support::Home;

/// Runs a test on Ada's game at a list, and gives her attempts as her teacher then sees them.
fn play(list: &str, options: Value, test: impl FnOnce(&mut Work)) -> Value {
    let home = Home::new();
    let server = Server::start(&home, "--rate-limit off");
    let mut class = Class::new(&server, &["Ada"]);
    let assignment = class.assign(list, options);
    test(&mut Work::open(class.pupil(0), &assignment));
    class.report(&assignment)["pupils"][0]["attempts"].take()
}

#[track_caller]
fn shows(view: &Value, fields: Value) {
    assert_holds(view, &fields, "view");
}

#[test]
fn a_third_wrong_attempt_is_a_miss_that_a_later_success_does_not_erase() {
    let attempts = play("Wednesday\tcomes after Tuesday", json!({}), |ada| {
        shows(
            &ada.view,
            json!({"prompt": "comes after Tuesday", "remaining_ms": null, "rounds": 1}),
        );
        shows(ada.guess("Wensday"), json!({"outcome": "wrong", "homework": {"tries_left": 2}}));
        shows(ada.guess("wensday"), json!({"phase": "playing", "homework": {"tries_left": 1}}));
        let view = ada.guess("wendsday");
        shows(view, json!({"phase": "between", "result": "wrong", "rounds": 2}));
        assert!(text(&view["message"]).contains("“Wednesday”"), "{view}");
        shows(ada.guess("wednesday"), json!({"outcome": "refused", "homework": {"missed": 1}}));
        shows(ada.make("next"), json!({"homework": {"is_return": true, "tries_left": 3}}));
        ada.guess("wedensday");
        let done = json!({"status": "done", "found": 0, "helped": 0, "missed": 1});
        shows(ada.guess("wednesday"), json!({"result": "finished", "homework": done}));
    });
    let typed = ["wensday", "wendsday", "wedensday"];
    assert_eq!(
        attempts,
        json!([{"mark": "missed", "typed": typed, "ms": null, "corrected": true}])
    );
}

#[test]
fn missed_words_come_back_once_after_all_the_others() {
    play(&super::WORDS.join("\n"), json!({}), |ada| {
        let mut dealt = Vec::new();
        while ada.view["phase"] != "over" {
            dealt.push(ada.word());
            _ = if dealt.len() == 2 { ada.guess(dealt[1]) } else { ada.make("skip") };
            ada.make("next");
        }
        assert_eq!(dealt[3..], [dealt[0], dealt[2]]);
        assert_eq!(each(&ada.view["history"], "word"), json!(dealt));
    });
}

#[test]
fn a_word_without_a_clue_comes_with_its_meaning_and_neither_gives_it_away() {
    for (list, prompt) in [
        ("friend", json!("a person you know well and regard with affection and trust")),
        ("garden\tA garden has gardeners.", json!("A ___ has ___.")),
        ("we'll", Value::Null),
        ("zorblat", Value::Null),
    ] {
        play(list, json!({}), |ada| assert_eq!(ada.view["prompt"], prompt, "{list}"));
    }
}

#[test]
fn strict_homework_wants_the_word_itself_and_a_near_miss_is_seen_but_costs_no_try() {
    let attempts = play("quite", json!({}), |ada| {
        for _ in 0..4 {
            let near = json!({"outcome": "ignored", "seq": 1, "homework": {"tries_left": 3}});
            shows(ada.guess("quiet"), near);
        }
        ada.guess("QUITE ");
    });
    assert_eq!(attempts, json!([{"mark": "helped", "typed": ["quiet"], "ms": null}]));
    let attempts = play("café", json!({}), |ada| {
        shows(ada.guess("cafe"), json!({"outcome": "ignored"}));
        ada.guess("cafe\u{301}");
    });
    assert_eq!(attempts, json!([{"mark": "helped", "typed": ["cafe"], "ms": null}]));
    let attempts = play("quite", json!({"strict": false}), |ada| {
        shows(ada.guess("quiet"), json!({"outcome": "correct", "answers": ["quite"]}));
    });
    assert_eq!(attempts, json!([{"mark": "found", "typed": ["quiet"], "ms": null}]));
}

#[test]
fn no_other_move_changes_the_homework_and_only_attempts_are_stored() {
    let attempts = play("friend", json!({}), |ada| {
        let opening = ada.view.clone();
        assert_eq!(opening["allowed"], json!(["guess", "skip", "tick"]));
        for name in
            ["quit", "pause", "resume", "solve", "hint", "clue", "shuffle", "reveal", "next"]
        {
            shows(
                ada.make(name),
                json!({"outcome": "refused", "seq": 0, "homework": {"speak": null}}),
            );
        }
        ada.make("tick");
        for word in ["", "  ", "shit"] {
            let ignored = json!({"outcome": "ignored", "seq": 0, "homework": {"tries_left": 3}});
            shows(ada.guess(word), ignored);
        }
        assert_eq!(ada.device.fetch(&opening).expect(200), opening);

        ada.make("skip");
        let timed = json!({"game": "unscramble", "timer": 1});
        let next = json!({"move": "next", "level": "advanced", "options": timed});
        let view = ada.device.try_play(&ada.view, next).unwrap().expect(200);
        shows(&view, json!({"phase": "playing", "remaining_ms": null, "hints_left": 0}));
    });
    assert_eq!(attempts, json!([{"mark": "missed", "typed": [], "ms": null}]));
}

#[test]
fn only_the_start_of_an_endless_attempt_is_stored() {
    let attempts = play("friend", json!({}), |ada| {
        ada.guess(&"x".repeat(5000));
        ada.guess(&format!("freind{}", "\u{301}".repeat(5000)));
    });
    let typed = attempts[0]["typed"].as_array().unwrap().iter();
    assert_eq!(Vec::from_iter(typed.map(|it| text(it).chars().count() < 100)), [true, true]);
}

#[test]
fn hearing_the_word_is_help_and_only_while_the_teacher_allows_it() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Ada"]);
    let assignment = class.assign("ice cream", json!({"speech": true}));
    let mut ada = Work::open(class.pupil(0), &assignment);
    let opening = ada.view.clone();
    for _ in 0..2 {
        shows(ada.make("hint"), json!({"seq": 1, "homework": {"speak": "ice cream"}}));
    }
    assert_eq!(ada.device.make(&opening, "hint").expect(200), ada.view);
    assert!(!ada.device.fetch(&opening).text.contains("cream"));

    class.send(&format!("PATCH /assignments/{assignment}"), json!({"speech": false})).expect(200);
    assert!(!ada.device.make(&opening, "hint").text.contains("cream"));
    shows(ada.make("hint"), json!({"outcome": "refused", "homework": {"speak": null}}));
    ada.guess("ice cream");
    let attempt = json!({"mark": "helped", "typed": [], "ms": null, "heard": true});
    assert_eq!(class.report(&assignment)["pupils"][0]["attempts"][0], attempt);
}

#[test]
fn a_move_sent_again_counts_once_and_two_devices_share_one_game() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Ada"]);
    let assignment = class.assign_words();
    let [mut school, mut phone] = [(); 2].map(|()| Work::open(class.pupil(0), &assignment));
    assert_eq!(school.view, phone.view);
    school.guess("wrong");
    assert_eq!(school.device.guess(&phone.view, "wrong").expect(200), school.view);
    phone.device.make(&phone.view, "skip").has_code(409, "game_moved_on");
    assert_eq!(Work::open(phone.device.clone(), &assignment).view, school.view);

    school.make("skip");
    school.make("next");
    let late = json!({"move": "skip", "round": 1});
    school.device.try_play(&school.view, late).unwrap().has_code(409, "round_has_passed");
    school.finish(|_| vec![]);
    // It cannot be started afresh for a better mark.
    assert_eq!(Work::open(phone.device, &assignment).view, school.view);
}

#[test]
fn a_word_with_no_clue_gives_half_its_letters_as_a_help() {
    let attempts = play("Zorblat", json!({}), |ada| {
        shows(&ada.view, json!({"prompt": null, "picture": null, "hint": null}));
        for hint in ["z______", "zo_____", "zor____"] {
            shows(ada.make("reveal"), json!({"outcome": "ok", "hint": hint}));
        }
        shows(ada.make("reveal"), json!({"outcome": "refused"}));
        ada.guess("zorblat");
    });
    assert_eq!(attempts[0]["mark"], "helped");
    play("taco", json!({}), |ada| {
        shows(&ada.view, json!({"picture": "🌮"}));
        shows(ada.make("reveal"), json!({"outcome": "refused", "hint": null}));
    });
}

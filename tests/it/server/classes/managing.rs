//! A teacher's changes, and their limits.

use serde_json::{Value, json};

use super::{Class, FAR_OFF, Work, each, text};
use crate::released::assert_holds;
use crate::server::Server;
use crate::server::pruning::word;
use crate::support::Home;

#[test]
fn a_class_holds_200_pupils_and_500_assignments_of_200_words() {
    let home = Home::new();
    let server = Server::start(&home, "--rate-limit off");
    let name = "𠮷".repeat(40);
    let too_many = json!({"name": "4B", "pupils": vec![&name; 201]});
    server.player().send("POST /api/classes", too_many).has_code(409, "class_is_full");
    let mut class = Class::new(&server, &[&*name; 199]);
    class.send("POST /pupils", json!({"pupils": ["Ada", "Bo"]})).is_error(409, "would make 201");
    class.send("POST /pupils", json!({"pupils": ["Ada"]})).expect(201);
    class.send("POST /pupils", json!({"pupils": ["Bo"]})).has_code(409, "class_is_full");
    class.ask(&format!("DELETE {}", class.pupil_path(0))).expect(204);
    class.send("POST /pupils", json!({"pupils": ["Bo"]})).expect(201);

    let words = |count| Vec::from_iter((0..count).map(word)).join("\n");
    let long = json!({"list": class.upload(&words(201)), "due": FAR_OFF});
    class.send("POST /assignments", long).has_code(400, "assignment_too_long");
    let first = class.assign(&words(200), json!({}));
    assert_eq!(Work::open(class.pupil(1), &first).view["rounds"], 200);
    let short = json!({"list": class.upload("friend"), "due": FAR_OFF});
    (1..500).for_each(|_| drop(class.send("POST /assignments", short.clone()).expect(201)));
    class.send("POST /assignments", short.clone()).has_code(409, "too_many_assignments");
    class.ask(&format!("POST /assignments/{first}/copy")).has_code(409, "too_many_assignments");
    let report = class.report(&first);
    assert_eq!(report["pupils"][199]["name"], "Bo");
    assert_eq!(report["pupils"][199]["attempts"].as_array().unwrap().len(), 200);
    class.ask(&format!("DELETE /assignments/{first}")).expect(204);
    class.send("POST /assignments", short).expect(201);
    assert_eq!(class.ask("GET ").expect(200)["assignments"].as_array().unwrap().len(), 500);
}

#[test]
fn one_address_can_make_only_so_many_classes() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut client = server.player();
    let replies = (0..200).map(|_| client.send("POST /api/classes", json!({"name": "4B"})));
    let (made, refusal) = replies.enumerate().find(|(_, reply)| reply.status != 201).unwrap();
    assert!(made >= 100, "{made}");
    refusal.has_code(429, "too_many_classes");
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Ada"]);
    let (week, list) = (class.assign_words(), class.upload("friend"));
    let (rude, longest) = (class.upload("shit"), "x".repeat(60));
    Work::open(class.pupil(0), &week);
    let before = home.rows();
    let (rename, change) =
        (format!("PATCH {}", class.pupil_path(0)), format!("PATCH /assignments/{week}"));
    let set = |field: &str, value: Value| {
        let mut body = json!({"list": list, "due": FAR_OFF});
        body[field] = value;
        ("POST /assignments", body)
    };
    for ((route, body), status, code) in [
        (("PATCH ", json!({"name": " "})), 400, "bad_class_name"),
        (("PATCH ", json!({"name": format!("{longest}x")})), 400, "bad_class_name"),
        (("POST /pupils", json!({"pupils": ["Bo", "A\nB"]})), 400, "bad_pupil_name"),
        ((&rename, json!({"name": "\u{3164}"})), 400, "bad_pupil_name"),
        (("PATCH /pupils/%00", json!({"name": "Bo"})), 404, "no_such_pupil"),
        (set("due", json!("2027-02-30")), 400, "bad_due_date"),
        (set("due", json!("2027-01-08T09:00:00+13:00")), 400, "bad_due_date"),
        (set("due", json!("0027-01-08")), 400, "bad_due_date"),
        (set("due", json!("9999-12-31")), 400, "bad_due_date"),
        (set("zone", json!("Mars/Olympus")), 400, "no_such_zone"),
        (set("zone", json!("Etc/Unknown")), 400, "no_such_zone"),
        (set("title", json!(format!("{longest}x"))), 400, "bad_title"),
        (set("list", json!("lost")), 404, "no_such_list"),
        (set("list", rude), 400, "assignment_is_empty"),
        (set("stirct", json!(false)), 400, "malformed_body"),
        ((&change, json!({"title": "New", "strict": false})), 409, "assignment_begun"),
        ((&change, json!({"list": list})), 409, "assignment_begun"),
    ] {
        class.send(route, body).has_code(status, code);
    }
    assert_eq!(home.rows(), before);
    assert_eq!(class.send("PATCH ", json!({"name": longest})).expect(200)["name"], longest);
    // A form sends back what it has not changed.
    class.send(&change, json!({"title": longest, "strict": true})).expect(200);
}

#[test]
fn an_assignment_is_corrected_until_it_is_begun_and_copied_to_another_class() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut class, mut other) = (Class::new(&server, &["Ada"]), Class::new(&server, &["Bo"]));
    let week = class.assign("freind", json!({"title": "Week 1", "zone": "Asia/Tokyo"}));
    let change = json!({"list": class.upload("friend\nbecause"), "strict": false});
    class.send(&format!("PATCH /assignments/{week}"), change).expect(200);
    Work::open(class.pupil(0), &week).finish(|_| vec![]);

    let to = json!({"to": {"class": other.id, "teacher_key": other.key}});
    let copy = class.send(&format!("POST /assignments/{week}/copy"), to).expect(201);
    let same = json!({"title": "Week 1", "due": FAR_OFF, "zone": "Asia/Tokyo", "strict": false});
    assert_holds(&copy, &same, "copy");
    class.ask("DELETE ").expect(204);
    let report = other.report(text(&copy["id"]));
    assert_eq!(report["words"], json!(["because", "friend"]));
    assert_eq!(each(&report["pupils"], "status"), json!(["not_started"]));
}

#[test]
fn a_request_whose_answer_was_lost_can_be_sent_again() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let once = |key| [("idempotency-key", key)];
    let found = |name: &str| {
        let body = json!({"name": name, "pupils": ["Ada"]}).to_string();
        server.player().try_send("POST /api/classes", &once("make"), body).unwrap().expect(201)
    };
    let made = found("4B");
    assert_eq!(found("4B"), made);
    assert_ne!(found("5C")["id"], made["id"]);

    let (id, key) = (text(&made["id"]).into(), text(&made["teacher_key"]).into());
    let mut class = Class { client: server.player(), id, key, pupils: Value::Null };
    let set = json!({"list": class.upload("friend"), "due": FAR_OFF});
    let mut twice = |route: &str, key, body: Value, status| {
        let first = class.send_with(route, &once(key), body.clone()).expect(status);
        assert_eq!(class.send_with(route, &once(key), body).expect(status), first, "{route}");
        first
    };
    twice("POST /pupils", "add", json!({"pupils": ["Bo", "Bo"]}), 201);
    let week = twice("POST /assignments", "set", set, 201);
    twice(&format!("POST /assignments/{}/copy", text(&week["id"])), "copy", Value::Null, 201);
    let new = twice("POST /key", "replace", Value::Null, 200);

    class.ask("GET ").has_code(404, "no_such_class");
    class.send_with("POST /key", &once("other"), Value::Null).has_code(404, "no_such_class");
    assert_ne!(found("4B")["id"], made["id"], "the first key is not given out again");
    class.key = text(&new["teacher_key"]).into();
    assert_eq!(new["link"], format!("{}/classes/{}#{}", server.url, class.id, class.key));
    let now = class.ask("GET ").expect(200);
    assert_eq!(each(&now["pupils"], "name"), json!(["Ada", "Bo", "Bo"]));
    assert_eq!(each(&now["assignments"], "due"), json!(["2999-01-15", FAR_OFF]));
}

#[test]
fn words_given_with_an_assignment_go_with_the_class_and_those_with_no_clue_are_named() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Ada"]);
    let rows = [["friend", ""], ["Zorblat", ""], ["we'll", ""], ["Quixby", "our town"]];
    let set = class.send("POST /assignments", json!({"list": {"rows": rows}, "due": FAR_OFF}));
    let (set, bare) = (set.expect(201), json!(["Zorblat", "we'll"]));
    assert_eq!((&set["words"], &set["without_clue"]), (&json!(4), &bare));
    let path = format!("/assignments/{}", text(&set["id"]));
    for route in [format!("PATCH {path}"), format!("POST {path}/copy")] {
        let reply = class.send(&route, json!({"title": "Again"}));
        assert_eq!(reply.expect(reply.status)["without_clue"], bare, "{}", reply.text);
    }

    let mut work = Work::open(class.pupil(0), text(&set["id"]));
    assert!(!work.view.to_string().contains("Zorblat"));
    let mut with_letters = Vec::new();
    for _ in rows {
        let offers_letters = work.view["allowed"].to_string().contains("reveal");
        let shown = text(&work.make("skip")["message"]);
        let word = rows.iter().map(|row| row[0]).find(|word| shown.contains(word)).unwrap();
        with_letters.extend(offers_letters.then_some(word));
        work.make("next");
    }
    with_letters.sort_unstable();
    assert_eq!(json!(with_letters), bare);
    class.ask("DELETE ").expect(204);
    assert!(!format!("{:?}", home.rows()).contains("Zorblat"));
}

//! Who can reach what.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use serde_json::json;

use super::{Class, FAR_OFF, WORDS, Work, text};
use crate::server::{Client, Server, bobcat};
use crate::support::Home;

/// Each route of the description whose path starts so, as `GET /api/…`.
fn routes(client: &mut Client, start: &str) -> Vec<String> {
    let description = client.get("/api/openapi.json").expect(200);
    let paths = description["paths"].as_object().unwrap();
    let mut routes = Vec::new();
    for (path, methods) in paths.iter().filter(|(path, _)| path.starts_with(start)) {
        let methods = methods.as_object().unwrap().keys();
        routes.extend(methods.map(|method| format!("{} {path}", method.to_uppercase())));
    }
    routes
}

#[test]
fn every_route_of_a_class_is_the_same_404_for_each_wrong_party_and_works_for_its_teacher() {
    let home = Home::new();
    let server = Server::start(&home, "--rate-limit off");
    let (mut class, mut other) = (Class::new(&server, &["Ada"]), Class::new(&server, &["Bo"]));
    let (assignment, list) = (class.assign_words(), class.upload("friend"));
    let replaced = class.key.clone();
    class.key = text(&class.ask("POST /key").expect(200)["teacher_key"]).into();
    let pupil = Work::open(class.pupil(0), &assignment).device;
    let secret = pupil.cookie.clone().unwrap().split_once('=').unwrap().1.to_owned();

    let mut routes = routes(&mut server.player(), "/api/classes/{id}");
    assert!(routes.len() >= 16, "{routes:?}");
    routes.sort_by_key(|it| (it.starts_with("DELETE"), usize::MAX - it.len()));
    let (id, pupil_id) = (class.id.clone(), class.pupils[0]["id"].clone());
    let fill = |route: &str, id: &str| {
        let route = route.replace("{id}", id).replace("{assignment}", &assignment);
        route.replace("{pupil}", text(&pupil_id))
    };
    let body = |route: &str| match route.rsplit_once('/').unwrap().1 {
        "assignments" => json!({"list": list, "due": FAR_OFF}).to_string(),
        "pupils" => json!({"pupils": ["Cy"]}).to_string(),
        "{assignment}" if route.starts_with("PATCH") => json!({"title": "New"}).to_string(),
        _ if route.starts_with("PATCH") => json!({"name": "New"}).to_string(),
        _ => String::new(),
    };
    let send = |client: &Client, route: &str, id: &str, key: Option<&str>| {
        let bearer = key.map(|key| format!("Bearer {key}"));
        let headers = Vec::from_iter(bearer.iter().map(|it| ("authorization", &**it)));
        client.clone().try_send(&fill(route, id), &headers, body(route)).unwrap()
    };

    let (before, stranger) = (home.rows(), server.player());
    let unknown = send(&stranger, "GET /api/classes/{id}", &"0".repeat(32), Some(&class.key));
    unknown.has_code(404, "no_such_class");
    let code = text(&class.pupils[0]["code"]).to_owned();
    for route in &routes {
        let wrong_keys = ["", &"0".repeat(32), &replaced, &other.key, &id, &code, &secret];
        let parties = wrong_keys.map(|key| (&stranger, Some(key))).into_iter();
        // The last is the teacher's own browser, without the link.
        for (client, key) in parties.chain([&stranger, &pupil, &class.client].map(|it| (it, None)))
        {
            let reply = send(client, route, &id, key);
            assert_eq!((reply.status, &reply.text), (404, &unknown.text), "{route} {key:?}");
        }
        // Another teacher names this class's pupil or assignment under their own class.
        if route.matches('{').count() > 1 {
            assert_eq!(send(&stranger, route, &other.id, Some(&other.key)).status, 404, "{route}");
        }
    }
    assert_eq!(home.rows(), before);

    let theirs = format!("POST /assignments/{}/copy", other.assign_words());
    let to = json!({"to": {"class": id, "teacher_key": other.key}});
    other.send(&theirs, to).has_code(404, "no_such_other_class");
    for route in &routes {
        let reply = send(&stranger, route, &id, Some(&class.key));
        assert!((200..300).contains(&reply.status), "{route}: {}", reply.text);
        assert_eq!(reply.header("cache-control"), "no-store");
        if route.ends_with("/key") {
            class.key = text(&reply.expect(200)["teacher_key"]).into();
        }
    }
}

#[test]
fn a_pupils_game_is_nobody_elses() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut class, other) = (Class::new(&server, &["Ada", "Bo"]), Class::new(&server, &["Cy"]));
    let assignment = class.assign_words();
    let mut ada = Work::open(class.pupil(0), &assignment);
    let classmate = Work::open(class.pupil(1), &assignment).device;
    let mut signed_out = class.pupil(0);
    let kept_cookie = signed_out.clone();
    signed_out.send("DELETE /api/pupil", "").expect(204);
    // Signing in hands the tablet on too.
    let mut handed_on = class.pupil(0);
    let earlier_cookie = handed_on.clone();
    handed_on.send("POST /api/pupil", json!({"code": class.pupils[1]["code"]})).expect(200);

    let start = format!("POST /api/assignments/{assignment}/games");
    for mut party in
        [server.player(), class.client.clone(), signed_out, kept_cookie, earlier_cookie]
    {
        party.get("/api/pupil").has_code(404, "not_signed_in");
        party.send(&start, "").has_code(404, "not_signed_in");
        party.fetch(&ada.view).has_code(404, "not_signed_in");
        party.make(&ada.view, "skip").has_code(404, "not_signed_in");
    }
    for mut party in [classmate, handed_on, other.pupil(0)] {
        party.fetch(&ada.view).has_code(404, "no_such_game");
        party.make(&ada.view, "skip").has_code(404, "no_such_game");
    }
    other.pupil(0).send(&start, "").has_code(404, "no_such_assignment");
    assert_eq!(ada.device.fetch(&ada.view).expect(200), ada.view);

    let path = class.pupil_path(0);
    let new = class.ask(&format!("POST {path}/code")).expect(200);
    ada.device.fetch(&ada.view).has_code(404, "not_signed_in");
    let old = json!({"code": class.pupils[0]["code"]});
    ada.device.send("POST /api/pupil", old).has_code(404, "no_such_code");
    let typed = format!(" {} ", text(&new["code"]).to_lowercase().replace('-', " – "));
    let reply = ada.device.send("POST /api/pupil", json!({"code": typed}));
    assert!(reply.header("set-cookie").contains("HttpOnly"), "{reply:?}");
    assert_eq!(ada.device.fetch(&ada.view).expect(200), ada.view);
}

#[test]
fn a_pupil_is_told_nothing_of_the_list_the_coming_words_or_anyone_else() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Ada", "Bartholomew"]);
    let (assignment, list) = (class.assign_words(), class.upload(&WORDS.join("\n")));
    let code = class.client.send(&format!("POST /api/lists/{}/code", text(&list)), "").expect(200);
    Work::open(class.pupil(1), &assignment).finish(|_| vec!["bartsmistake"]);
    let bart = &class.pupils[1];
    let secrets = [&list, &code["code"], &bart["name"], &bart["id"], &bart["code"]].map(text);
    let secrets = [&secrets[..], &[&class.id, &class.key, "bartsmistake", "seed"]].concat();

    let mut ada = Work::open(class.pupil(0), &assignment);
    let mut hidden = WORDS.to_vec();
    let check = |ada: &mut Work, hidden: &[&str]| {
        let refusal = ada.device.make(&json!({"id": ada.view["id"], "seq": 99}), "skip");
        let told = [ada.view.to_string(), ada.device.get("/api/pupil").text, refusal.text].concat();
        for secret in secrets.iter().chain(hidden) {
            assert!(!told.contains(secret), "{secret} in {told}");
        }
        assert!(ada.view["code"].is_null());
    };
    for _ in WORDS {
        for name in ["hint", "quit", "solve", "clue", "reveal"] {
            ada.make(name);
            check(&mut ada, &hidden);
        }
        ada.guess("x");
        check(&mut ada, &hidden);
        let word = ada.word();
        hidden.retain(|it| *it != word);
        ada.guess(word);
        check(&mut ada, &hidden);
        ada.make("next");
    }
    assert_eq!(ada.view["phase"], "over");
}

#[test]
fn homework_leaves_no_trace_in_the_devices_player() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut class = Class::new(&server, &["Ada"]);
    let assignment = class.assign_words();
    let mut tablet = server.player();
    let own_game = tablet.start(bobcat());
    let cookies = [tablet.cookie.take(), class.pupil(0).cookie].map(Option::unwrap);
    tablet.cookie = Some(cookies.join("; "));
    let outside = || {
        let of_classes = ["classes", "pupils", "sign_ins", "assignments", "homework"];
        let mut rows = home.rows();
        rows.retain(|table, _| !of_classes.contains(&&**table));
        rows
    };

    let before = outside();
    Work::open(tablet.clone(), &assignment).finish(|_| vec!["skip"]);
    assert_eq!(outside(), before);
    assert_eq!(tablet.guess(&own_game, "boat").expect(200)["outcome"], "correct");
}

#[test]
fn wrong_codes_are_limited_and_a_right_one_still_signs_in_from_the_same_address() {
    let home = Home::new();
    let server = Server::start(&home, "--trusted-proxy 127.0.0.1");
    let class = Class::new(&server, &["Pupil"; 30]);
    let try_from = |address: &str| {
        let (headers, body) = ([("x-forwarded-for", address)], r#"{"code": "BBBBB-BBBBB"}"#);
        server.player().try_send("POST /api/pupil", &headers, body).unwrap()
    };
    let answered = |address| (0..500).take_while(|_| try_from(address).status == 404).count();
    assert!((20..500).contains(&answered("127.0.0.1")));
    try_from("192.0.2.1").has_code(404, "no_such_code");

    let is_hammering = AtomicBool::new(true);
    thread::scope(|scope| {
        let hammer = || {
            let tries = (0..2000).take_while(|_| is_hammering.load(Ordering::Relaxed));
            tries.filter(|_| try_from("127.0.0.1").text.contains("too_many_codes")).count()
        };
        let hammers = [scope.spawn(hammer), scope.spawn(hammer)];
        (0..30).for_each(|place| drop(class.pupil(place)));
        is_hammering.store(false, Ordering::Relaxed);
        assert!(hammers.into_iter().all(|it| it.join().unwrap() > 0));
    });
}

#[test]
fn no_key_or_cookie_is_stored_and_nothing_of_a_class_is_logged() {
    let home = Home::new();
    let mut command = home.command("serve --listen 127.0.0.1:0");
    command.env("WORDTWIRL_LOG", "debug");
    let server = Server::spawn(command);
    let mut class = Class::new(&server, &["Adalberta"]);
    let assignment = class.assign_words();
    let mut ada = Work::open(class.pupil(0), &assignment);
    ada.guess("mistaek");
    let first = class.key.clone();
    let stored_first = format!("{:?}", home.rows());
    class.key = text(&class.ask("POST /key").expect(200)["teacher_key"]).into();
    let cards = class.ask("GET /cards").expect(200);
    let code = text(&class.pupils[0]["code"]);
    assert_eq!(cards["cards"][0]["link"], format!("{}/homework#{code}", server.url));

    let cookie = ada.device.cookie.unwrap().split_once('=').unwrap().1.to_owned();
    let (stored, logs) = (format!("{stored_first}{:?}", home.rows()), server.logs());
    assert!(stored.contains("Adalberta") && logs.contains("/api/classes/{id}/cards"), "{logs}");
    for secret in [&first, &class.key, &cookie] {
        assert!(!stored.contains(secret) && !logs.contains(secret), "{secret}");
    }
    for private in ["Adalberta", "mistaek", code, &code.replace('-', ""), &class.id] {
        assert!(!logs.contains(private), "{private}");
    }
}

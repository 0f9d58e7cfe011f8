//! What the release of format 2 stored and promised. Each expectation is that release's own answer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use crate::server::{Client, Server};
use crate::support::{Home, assert_says, sorted};

/// The home of Ada, at the terminal, and of Bo, in a browser.
const DATABASE: &[u8] = include_bytes!("../fixtures/2/wordtwirl.db");
/// Ada's export. Her settings were in a file, so they are here and not in the database.
const PROFILE: &str = include_str!("../fixtures/2/profile.json");
/// What the server told Bo an hour later, less its sentences, its address and the times that move.
const ANSWERS: &str = include_str!("../fixtures/2/answers.jsonl");
const OPENAPI: &str = include_str!("../fixtures/2/openapi.json");

const BO: &str = "wordtwirl_player=0123456789abcdef0123456789abcdef";
const CLOSED_AT_MS: i64 = 1_798_269_273_344;

/// A copy of the database, as if it had been closed an hour ago. Rooms and a server's unfinished
/// games expire and cards fall due, so their times move with the clock. Nothing else is changed.
fn home_an_hour_later() -> Home {
    let home = Home::new().with("wordtwirl.db", DATABASE);
    let shift = shift_to_an_hour_ago(CLOSED_AT_MS);
    let card = moved("card_json", ["$.due_at", "$.reviewed_at"], shift);
    let sql = format!(
        "UPDATE games SET started_at = started_at + {shift};
         UPDATE cards SET card_json = {card}; {}",
        moving_rooms(shift)
    );
    rusqlite::Connection::open(home.path("wordtwirl.db")).unwrap().execute_batch(&sql).unwrap();
    home
}

pub fn shift_to_an_hour_ago(from_ms: i64) -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64 - 3_600_000 - from_ms
}

/// SQL for a column of JSON with these times moved.
fn moved(column: &str, paths: [&str; 2], shift: i64) -> String {
    let changes = paths.map(|path| format!("'{path}', ({column} ->> '{path}') + {shift}"));
    format!("json_replace({column}, {})", changes.join(", "))
}

pub fn moving_rooms(shift: i64) -> String {
    let entry = moved("entry_json", ["$.at", "$.change.dealt.starts_at"], shift);
    format!(
        "UPDATE room_entries SET entry_json = {entry};
         UPDATE rooms SET active_at = active_at + {shift}, seen_json =
             (SELECT json_group_object(key, value + {shift}) FROM json_each(seen_json));"
    )
}

pub fn bo(server: &Server) -> Client {
    let mut bo = server.player();
    // The answer renews the cookie, which the client then keeps.
    bo.try_send("GET /api/me", &[("cookie", BO)], "").unwrap().expect(200);
    bo
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Checks that `actual` is `released`, but for any fields that its objects have gained.
#[track_caller]
pub fn assert_holds(actual: &Value, released: &Value, place: &str) {
    match (actual, released) {
        (Value::Object(actual), Value::Object(released)) => {
            for (key, value) in released {
                let place = format!("{place}.{key}");
                let actual = actual.get(key).unwrap_or_else(|| panic!("{place} is missing"));
                assert_holds(actual, value, &place);
            }
        }
        (Value::Array(actual), Value::Array(released)) if actual.len() == released.len() => {
            for (index, (actual, value)) in actual.iter().zip(released).enumerate() {
                assert_holds(actual, value, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(actual, released, "{place}"),
    }
}

pub fn export(home: &Home) -> Value {
    home.output("export again.json", "");
    parse(&fs::read_to_string(home.path("again.json")).unwrap())
}

/// Checks Ada's totals and dailies, and plays on in each of her saved games, newest first.
fn assert_ada_plays_on(home: &Home) {
    let totals = json!({
        "unscramble": {"games": 1, "won": 1, "total_score": 5, "high_score": 5},
        "warp": {"games": 4, "won": 1, "total_score": 40, "high_score": 22},
        "sprint": {"games": 2, "won": 0, "total_score": 200, "high_score": 110},
        "hunt": {"games": 1, "won": 0, "total_score": 41, "high_score": 41},
    });
    assert_holds(&home.json("stats"), &totals, "stats");
    assert_eq!(home.output("words corrections", ""), "never\tfiend\naccept\tfred\n");
    assert_says(&home.output("daily --list", ""), &["2026-01-01\t5/5\n2026-01-02\t5/10\n"]);
    assert_says(&home.output("daily --date 2026-01-01", ""), &["You won", "Final score: 22."]);
    assert_says(
        &home.output("daily --date 2026-01-02", "zips\n"),
        &["Found: pits, rips, spit, spritz, stir.", "ZIPS +4. Score: 26.", "6/10 words"],
    );
    let saved: [(&str, &[&str]); 5] = [
        ("\nfind", &["game of Hunt", "Found: red.", "Bonus words: fred.", "FIND +8. Score: 20."]),
        ("boat", &["game of Warp", "Found: taco.", "O C B T A B", "BOAT +4. Score: 8."]),
        ("window", &["game of Sprint", "Word 2 of 20.", "Hint: W, 5 blanks", "Score: 120."]),
        ("\nbjörn", &["game of Unscramble", "J R N B Ö", "Score: 4.", "Solved: räven, björn."]),
        ("garden", &["game of Warp", "Score to beat: 5.", "Found: range.", "Final score: 11."]),
    ];
    for (moves, phrases) in saved {
        assert_says(&home.output("", format!("c\n{moves}\n/quit\n")), phrases);
    }
    assert!(!home.output("", "").contains("Continue"));
}

#[test]
fn the_terminal_plays_on_in_a_database_of_format_2() {
    let home = home_an_hour_later();
    assert_says(&home.output("scores", ""), &["_animals_30s\t1\t130", "Bo", "\t2\t90", "Ada"]);
    assert_says(&home.output("", ""), &["Practice: 6 words due."]);
    assert_ada_plays_on(&home);
    assert_says(&home.output("practice", ""), &["Word 1 of 6."]);
}

#[test]
fn an_untouched_database_of_format_2_exports_what_it_did() {
    let mut released = parse(PROFILE);
    released.as_object_mut().unwrap().retain(|key, _| key != "settings" && key != "version");
    assert_holds(&export(&Home::new().with("wordtwirl.db", DATABASE)), &released, "profile");
}

#[test]
fn the_profile_of_a_database_of_format_2_imports_whole() {
    let home = Home::new().with("profile.json", PROFILE);
    assert_eq!(home.json("import profile.json"), json!({"games": 16, "known": 0}));
    let mut released = parse(PROFILE);
    released.as_object_mut().unwrap().remove("version");
    // An imported game cannot be ranked.
    released["games"][3]["terms"]["board"] = Value::Null;
    assert_holds(&export(&home), &released, "profile");
    assert_ada_plays_on(&home);
}

#[test]
fn a_server_answers_as_it_did_from_a_database_of_format_2() {
    let home = home_an_hour_later();
    let server = Server::start(&home, "");
    let mut bo = bo(&server);
    assert_eq!(ANSWERS.lines().count(), 21);
    for line in ANSWERS.lines().map(parse) {
        let answer = bo.get(line["path"].as_str().unwrap()).expect(200);
        assert_holds(&answer, &line["answer"], line["about"].as_str().unwrap());
    }
    let profile = bo.get("/api/me/export").expect(200);
    let sizes = ["games", "results", "cards"].map(|part| profile[part].as_array().unwrap().len());
    assert_eq!(sizes, [8, 7, 16]);
    let seen = json!(["adelopr", "aenrv", "answ", "efghiiknrs", "ehn"]);
    assert_eq!(profile["seen_racks"]["sprint/animals"], seen);
}

#[test]
fn a_browser_plays_on_in_a_database_of_format_2() {
    let home = home_an_hour_later();
    let server = Server::start(&home, "");
    let mut bo = bo(&server);
    let mut play_on = |about: &str, word: &str| {
        let mut view =
            ANSWERS.lines().map(parse).find(|it| it["about"] == about).unwrap()["answer"].take();
        if view["phase"] == "paused" {
            view = bo.make(&view, "resume").expect(200);
        }
        bo.guess(&view, word).expect(200)
    };
    for (about, word, outcome, score) in [
        ("open unscramble", "python", "correct", 4),
        // The dictionary lacks this word, which Bo has accepted.
        ("open warp", "tobac", "bonus", 9),
        ("open sprint on a list", "monkey", "correct", 180),
        ("open hunt", "decimal", "correct", 104),
        ("open challenge", "garden", "correct", 11),
        ("open practice", "epic", "correct", 8),
        ("half daily", "pony", "correct", 26),
    ] {
        let expected = json!({"outcome": outcome, "score": score});
        assert_holds(&play_on(about, word), &expected, about);
    }

    // This Sprint's clock ran out while the server was down.
    let id = "01a2b1338461b94b68914553aac3ac41";
    let ended = json!({"result": "timeout", "score": 70, "qualifies": 3});
    assert_holds(&bo.get(&format!("/api/games/{id}")).expect(200), &ended, "ranked sprint");
    let board = bo.send("POST /api/highscores", json!({"id": id})).expect(201);
    assert_holds(&board["scores"][2], &json!({"name": "Bo", "score": 70}), "entry");
}

#[test]
fn a_room_of_format_2_keeps_its_race_and_races_again_on_its_list() {
    let home = home_an_hour_later();
    let server = Server::start(&home, "");
    let mut bo = bo(&server).connect("NFXHVF", "?since=0");
    assert_eq!(bo.standings(), "1 Ada 10, 2 Bo 9");
    let game = json!({
        "race": 1, "seq": 4, "original": "planet",
        "found": [{"word": "plant", "points": 5}, {"word": "pale", "points": 4}],
        "taken": [{"word": "planet", "by": "Ada"}, {"word": "late", "by": "Ada"}],
    });
    assert_holds(&bo.view, &game, "view");
    let claims: Value = bo.events.iter().filter_map(|event| event.get("word")).cloned().collect();
    assert_eq!(claims, json!(["plant", "planet", "late", "pale"]));

    let _cy = server.guest(&bo.code, "Cy");
    bo.order("start").until(|it| it.view["race"] == 2);
    let rack = sorted(bo.view["letters"].as_str().unwrap());
    assert!(["monkey", "silver"].map(sorted).contains(&rack), "{rack}");
}

/// What an OpenAPI description says of one route, schema, parameter or property.
#[derive(Default)]
struct Part {
    parent: String,
    types: BTreeSet<String>,
    values: BTreeSet<String>,
    is_required: bool,
}

/// A description's parts by their places, such as `post /api/games request application/json.game`.
/// References are followed and `allOf` is merged, so it does not matter how a schema is put together.
struct Parts<'a> {
    description: &'a Value,
    places: BTreeMap<String, Part>,
    /// The references being followed, so that a schema that holds itself has an end.
    trail: Vec<&'a str>,
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

impl<'a> Parts<'a> {
    fn of(description: &'a Value) -> BTreeMap<String, Part> {
        let mut parts = Self { description, places: BTreeMap::new(), trail: Vec::new() };
        for (name, schema) in fields(&description["components"]["schemas"]) {
            parts.add("", &format!("schema {name}"), schema, false);
        }
        for (path, methods) in fields(&description["paths"]) {
            for (method, operation) in fields(methods) {
                parts.add_route(&format!("{method} {path}"), operation);
            }
        }
        parts.places
    }

    fn add_route(&mut self, route: &str, operation: &'a Value) {
        self.add("", route, &Value::Null, false);
        for it in items(&operation["parameters"]) {
            let step = format!(" request {} {}", it["in"], it["name"]);
            self.add(route, &step, &it["schema"], it["required"] == true);
        }
        let body = &operation["requestBody"];
        for (media, it) in fields(&body["content"]) {
            self.add(route, &format!(" request {media}"), &it["schema"], body["required"] == true);
        }
        for (status, response) in fields(&operation["responses"]) {
            self.add(route, &format!(" response {status}"), &Value::Null, false);
            for (media, it) in fields(&response["content"]) {
                self.add(route, &format!(" response {status} {media}"), &it["schema"], false);
            }
        }
    }

    fn add(&mut self, parent: &str, step: &str, schema: &'a Value, is_required: bool) {
        let place = format!("{parent}{step}");
        let part = self.places.entry(place.clone()).or_default();
        part.parent = parent.into();
        part.is_required |= is_required;
        self.merge(&place, schema);
    }

    fn merge(&mut self, place: &str, schema: &'a Value) {
        if let Some(reference) = schema["$ref"].as_str().filter(|it| !self.trail.contains(it)) {
            self.trail.push(reference);
            self.merge(place, self.description.pointer(&reference[1..]).unwrap());
            self.trail.pop();
        }
        let part = self.places.get_mut(place).unwrap();
        let types = items(&schema["type"]).chain([&schema["type"]]);
        part.types.extend(types.filter_map(Value::as_str).map(String::from));
        part.values.extend(items(&schema["enum"]).map(Value::to_string));
        for (name, property) in fields(&schema["properties"]) {
            let is_required = items(&schema["required"]).any(|it| it == name);
            self.add(place, &format!(".{name}"), property, is_required);
        }
        for (key, step) in [("items", "[]"), ("additionalProperties", ".*")] {
            if schema[key].is_object() {
                self.add(place, step, &schema[key], false);
            }
        }
        items(&schema["allOf"]).for_each(|half| self.merge(place, half));
        for choice in items(&schema["oneOf"]).chain(items(&schema["anyOf"])) {
            // Each tagged variant has a place, so that a new one may require fields of its own.
            match fields(&choice["properties"]).find(|(_, it)| items(&it["enum"]).count() == 1) {
                Some((_, tag)) => self.add(place, &format!("({})", tag["enum"][0]), choice, false),
                None => self.merge(place, choice),
            }
        }
    }
}

/// The changes that would break a client written for `released`.
fn breaks(released: &Value, current: &Value) -> Vec<String> {
    let (before, after) = (Parts::of(released), Parts::of(current));
    let mut breaks = Vec::new();
    for (place, old) in &before {
        let Some(new) = after.get(place) else {
            breaks.push(format!("{place} is gone"));
            continue;
        };
        if new.types != old.types {
            breaks.push(format!("{place} was {:?} and is {:?}", old.types, new.types));
        }
        breaks.extend(old.values.difference(&new.values).map(|it| format!("{place} lost {it}")));
        if place.contains(" response ") && old.is_required && !new.is_required {
            breaks.push(format!("{place} may now be left out"));
        }
    }
    for (place, new) in after.iter().filter(|(place, _)| place.contains(" request ")) {
        let was_required = before.get(place).is_some_and(|old| old.is_required);
        if new.is_required && !was_required && before.contains_key(&new.parent) {
            breaks.push(format!("{place} is now required"));
        }
    }
    breaks
}

#[test]
fn the_http_api_has_only_grown() {
    let home = Home::new();
    let current = Server::start(&home, "").player().get("/api/openapi.json").expect(200);
    let breaks = breaks(&parse(OPENAPI), &current);
    assert!(breaks.is_empty(), "{}", breaks.join("\n"));
}

#[test]
fn the_comparison_of_apis_finds_breaks_and_allows_additions() {
    let released = parse(OPENAPI);
    let after = |pointer: &str, key: &str, value: Value| {
        let mut changed = released.clone();
        changed.pointer_mut(pointer).unwrap()[key] = value;
        breaks(&released, &changed).join("\n")
    };
    let in_schema = |name, key, value| after(&format!("/components/schemas/{name}"), key, value);
    let text = || json!({"type": "string"});
    for (found, expected) in [
        (after("/paths", "/api/practice", json!({})), "post /api/practice is gone"),
        (after("/paths/~1api~1solve/get/parameters/1", "required", json!(true)), "now required"),
        (in_schema("Taken", "properties", json!({"word": text()})), "schema Taken.by is gone"),
        (in_schema("Day/properties", "found", text()), r#"Day.found was {"integer"}"#),
        (in_schema("Require", "enum", json!(["all"])), r#"schema Require lost "common""#),
        (in_schema("Setup", "required", json!(["game", "claim"])), ".setup.claim is now required"),
        (in_schema("Move/oneOf/1", "required", json!(["move", "level"])), ".level is now required"),
        (in_schema("Board", "required", json!([])), ".scores may now be left out"),
    ] {
        assert_says(&found, &[expected]);
    }

    let mut moves = released["components"]["schemas"]["Move"]["oneOf"].clone();
    let properties = json!({"move": {"type": "string", "enum": ["swap"]}, "tile": text()});
    let swap = json!({"type": "object", "required": ["move", "tile"], "properties": properties});
    moves.as_array_mut().unwrap().insert(0, swap);
    assert_eq!(in_schema("Move", "oneOf", moves), "");
    assert_eq!(in_schema("Require", "enum", json!(["common", "rare", "all"])), "");
    assert_eq!(
        in_schema("Setup/properties", "next", json!({"$ref": "#/components/schemas/Setup"})),
        ""
    );
}

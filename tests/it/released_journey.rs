//! What the release of format 5, the first with the journey, stored. Levels never expire, so the
//! database is opened as it was left.

use serde_json::{Value, json};

use crate::released::{assert_holds, bo, export};
use crate::server::Server;
use crate::support::{Home, assert_says};

/// The home of Ada, at the terminal, and of Bo, in a browser with no engine.
const DATABASE: &[u8] = include_bytes!("../fixtures/5/wordtwirl.db");
/// Ada's export.
const PROFILE: &str = include_str!("../fixtures/5/profile.json");

/// She has won two levels, given up the third once, and begun it again with a paid help.
fn assert_ada_plays_on(home: &Home) {
    let mut released: Value = serde_json::from_str(PROFILE).unwrap();
    released.as_object_mut().unwrap().remove("version");
    assert_holds(&export(home), &released, "profile");
    let stars =
        || home.json("journey --list")["chapters"][0]["stars"].as_array().unwrap()[..4].to_vec();
    assert_eq!(stars(), [3, 2, 0, 0]);
    assert_says(&home.output("journey", "eat\nate\n"), &["Level 3"]);
    assert_eq!(stars(), [3, 2, 2, 0]);
    assert_holds(&home.json("stats"), &json!({"weave": {"games": 4, "won": 3}}), "stats");
}

#[test]
fn the_terminal_plays_on_in_a_database_of_format_5() {
    assert_ada_plays_on(&Home::on_sqlite().with("wordtwirl.db", DATABASE));
}

#[test]
fn the_profile_of_a_database_of_format_5_imports_whole() {
    let home = Home::on_sqlite().with("profile.json", PROFILE);
    assert_eq!(home.json("import profile.json"), json!({"games": 4, "known": 0}));
    assert_ada_plays_on(&home);
}

#[test]
fn a_browser_plays_on_in_a_database_of_format_5() {
    let home = Home::on_sqlite().with("wordtwirl.db", DATABASE);
    let server = Server::start(&home, "");
    let mut bo = bo(&server);
    let view = bo.send("POST /api/journey", "").expect(201);
    assert_holds(&view, &json!({"journey": {"number": 2}, "found": [{"word": "top"}]}), "view");
    bo.guess(&view, "pot").expect(200);
    let map = json!({"next": {"number": 3}, "stars": 6, "words_learned": 4});
    assert_holds(&bo.get("/api/journey").expect(200), &map, "map");
}

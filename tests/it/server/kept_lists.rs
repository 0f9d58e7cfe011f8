//! Previews, named lists and their codes.

use serde_json::{Value, json};

use super::pruning::wait_days;
use super::{Client, Server};
use crate::released::{assert_holds, bo};
use crate::support::Home;

fn code_of(player: &mut Client, list: &Value, strict: bool) -> String {
    let route = format!("POST /api/lists/{}/code", list.as_str().unwrap());
    player.send(&route, json!({"strict": strict})).expect(200)["code"].as_str().unwrap().into()
}

#[test]
fn a_preview_follows_the_reading_options_and_stores_nothing() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let file = "word,clue,french\ncat,a <b>pet</b>,chat\nb4,none,x\ncat,purrs,minou\n";
    let preview = ada.send("POST /api/list-preview", file).expect(200);
    let read = json!({"rows": [["cat", "a <b>pet</b>"], ["cat", "purrs"]], "entries": 1,
        "marks": [{"row": 1, "mark": "repeat"}], "column": 1, "clue_column": 2, "skipped": 1});
    assert_holds(&preview, &read, "preview");
    let options = "?column=french&clue_column=none&language=fr";
    let other = ada.send(&format!("POST /api/list-preview{options}"), file).expect(200);
    assert_eq!(other["rows"], json!([["chat", ""], ["x", ""], ["minou", ""]]));
    ada.send("POST /api/list-preview?shape=round", file).is_error(400, "shape");
    ada.send("POST /api/list-preview?table=true", file).is_error(400, "array of rows");
    wait_days(&home, 500);
    assert_eq!(home.json("prune")["lists"], 0);

    let stored = ada.send(&format!("POST /api/lists{options}"), file).expect(201);
    assert_holds(&stored, &json!({"entries": 3, "column": 3, "language": "fr"}), "list");
}

#[test]
fn a_code_stands_for_an_id_and_deals_the_same_after_the_list_is_edited_and_deleted() {
    let home = Home::new();
    let server = Server::start(&home, "--public-url https://words.example");
    let (mut ada, mut pupil) = (server.player(), server.player());
    let kept = ada.send("POST /api/me/lists/a?name=Week%201", "bobcat\nschool").expect(200);
    let [strict, lenient] = [true, false].map(|it| code_of(&mut ada, &kept["list"], it));
    let again = ada.send(&format!("POST /api/lists/{lenient}/code"), "").expect(200);
    assert_eq!(again["link"], format!("https://words.example/lists/{lenient}"));
    pupil.get("/api/me/lists/a").is_error(404, "no longer among yours");

    let edited = ada.send("POST /api/me/lists/a?name=Week%201", "friend").expect(200);
    assert_ne!(code_of(&mut ada, &edited["list"], true), strict);
    ada.send("PUT /api/me/lists/a", json!({"name": "Old"})).expect(200);
    let opened = json!({"kept": {"name": "Old", "entries": 1}, "rows": [["friend", ""]]});
    assert_holds(&ada.get("/api/me/lists/a").expect(200), &opened, "list");
    assert_eq!(ada.send("DELETE /api/me/lists/a", "").status, 204);
    assert_eq!(ada.get("/api/me/lists").expect(200)["lists"], json!([]));

    for (code, is_strict) in [(&strict, true), (&lenient, false)] {
        let typed = format!("{}-{}", code[..4].to_lowercase(), &code[4..]);
        let summary = pupil.get(&format!("/api/lists/{typed}"));
        let known = json!({"id": kept["list"], "entries": 2, "strict": is_strict});
        assert_holds(&summary.expect(200), &known, "summary");
        assert!(!summary.text.contains("bobcat"));
    }
    assert_eq!(pupil.start(json!({"game": "sprint", "deal_from": strict}))["rounds"], 2);
    server.host(json!({"game": "warp", "deal_from": strict}));
    assert!(pupil.get(&format!("/api/lists/{strict}/qr")).text.contains("<svg"));
    pupil.get("/api/lists/BBBBBBBB").is_error(404, "the code");
    pupil.get("/api/lists/BBBBBBBB/qr").is_error(404, "the code");
}

#[test]
fn a_kept_list_is_pruned_only_with_its_owner() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut gone) = (server.player(), server.player());
    let codes = [(&mut ada, "friend"), (&mut gone, "school")].map(|(player, word)| {
        let kept = player.send("POST /api/me/lists/a?name=Week", word).expect(200);
        code_of(player, &kept["list"], true)
    });
    drop(server);
    wait_days(&home, 401);
    let server = Server::start(&home, "");
    ada.url.clone_from(&server.url);
    ada.send("PUT /api/me/lists/a", json!({"name": "Mine"})).expect(200);
    assert_eq!(home.json("prune --yes"), json!({"players": 1, "lists": 1, "deleted": true}));
    ada.get(&format!("/api/lists/{}", codes[0])).expect(200);
    ada.get(&format!("/api/lists/{}", codes[1])).expect(404);
}

/// Bo has kept one list, and deleted another.
fn assert_has_the_released_list(player: &mut Client) {
    let lists = json!({"lists": [{"name": "Week 3", "strict": true, "entries": 2}]});
    assert_holds(&player.get("/api/me/lists").expect(200), &lists, "lists");
    let rows = json!([["ice cream", "a cold sweet"], ["February", "a month"]]);
    assert_eq!(player.get("/api/me/lists/week3").expect(200)["rows"], rows);
}

#[test]
fn the_lists_and_codes_of_a_database_of_format_6_open() {
    let database = include_bytes!("../../fixtures/6/wordtwirl.db");
    let home = Home::on_sqlite().with("wordtwirl.db", database);
    let server = Server::start(&home, "");
    assert_has_the_released_list(&mut bo(&server));
    let summary = server.player().get("/api/lists/FBGLDZSL").expect(200);
    assert_holds(&summary, &json!({"entries": 2, "strict": true}), "summary");
}

#[test]
fn the_first_profile_with_kept_lists_travels_through_the_terminal_to_a_server() {
    let home = Home::new().with("profile.json", include_str!("../../fixtures/6/profile.json"));
    home.output("import profile.json", "");
    let (profile, other) = (crate::released::export(&home), Home::new());
    let server = Server::start(&other, "");
    let mut ada = server.player();
    ada.send("POST /api/me/import", profile).expect(200);
    assert_has_the_released_list(&mut ada);
}

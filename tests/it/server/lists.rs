use serde_json::json;

use super::{Server, bobcat};
use crate::support::Home;

#[test]
fn a_class_plays_a_pasted_list_after_a_restart() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let list = server
        .player()
        .send("POST /api/lists", "1. Friend\n2. café\n3. don't\n4. shit")
        .expect(201);
    let understood =
        ["words", "sample", "blocked", "skipped_examples", "share_url"].map(|it| list[it].clone());
    assert_eq!(json!(understood), json!([3, ["café", "friend"], 1, ["don't"], null]));

    let server = Server::start(&home, "--public-url https://words.example");
    let mut pupil = server.player();
    let summary = pupil.get(&format!("/api/lists/{}", list["id"].as_str().unwrap()));
    assert!(summary.text.contains("https://words.example") && !summary.text.contains("friend"));
    let hunt = pupil.start(json!({"game": "hunt", "deal_from": list["id"]}));
    assert_eq!(pupil.guess(&hunt, "find").expect(200)["outcome"], "correct");
    let sprint = pupil.start(json!({"game": "sprint", "deal_from": list["id"]}));
    assert_eq!((&sprint["rounds"], &sprint["board"]), (&json!(3), &json!(null)));
}

#[test]
fn a_list_is_never_named_by_a_path_and_has_a_limit() {
    let home = Home::new().with("secret.txt", "bobcat");
    home.output("words add week secret.txt", "");
    let server = Server::start(&home, "");
    let mut ada = server.player();
    for path in ["secret.txt", "../secret", "/usr/share/dict/words"] {
        ada.send("POST /api/games", json!({"game": "warp", "words": path}))
            .is_error(404, "no such word list");
    }
    assert_eq!(ada.get("/api/lists").expect(200)["packs"][0]["name"], "week");
    assert_eq!(ada.start(json!({"game": "warp", "words": "week"}))["slots"], json!(["------"]));
    let padded = |size: usize| "cat".to_owned() + &"\n".repeat(size - 3);
    ada.send("POST /api/lists", padded(1 << 20)).expect(201);
    ada.send("POST /api/lists", padded((1 << 20) + 1)).is_error(413, "1 MiB");
    ada.send("POST /api/lists", "PK\x03\x04").is_error(400, "CSV");
    ada.send("POST /api/lists?language=xx", "cat").is_error(400, "language");
}

#[test]
fn a_correction_holds_at_once_and_for_its_player_alone() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let (mut ada, mut bob) = (server.player(), server.player());
    let (hers, his) = (ada.start(bobcat()), bob.start(bobcat()));
    let miss = ada.guess(&hers, "tobac").expect(200);
    ada.send(
        "POST /api/me/corrections",
        json!({"word": miss["unknown_word"], "verdict": "accept"}),
    )
    .expect(200);
    assert_eq!(ada.guess(&miss, "tobac").expect(200)["outcome"], "bonus");
    assert_eq!(bob.guess(&his, "tobac").expect(200)["outcome"], "not_a_word");
    assert_eq!(ada.send("DELETE /api/me/corrections/tobac", "").expect(200)["accept"], json!([]));
}

#[test]
fn a_file_of_millions_of_tiny_items_is_refused_before_it_fills_the_memory() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let profile = format!(r#"{{"left_out": [{}]}}"#, ",".repeat((16 << 20) + 1));
    server.player().send("POST /api/me/import", profile).is_error(400, "more items");
    let rows = format!(r#"[{}["cat",""]]"#, r#"["",""],"#.repeat(1_000_000));
    server.player().send("POST /api/list-preview?table=true", rows).is_error(400, "more items");
}

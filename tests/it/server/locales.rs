//! `?locale=` on routes and sockets.

use serde_json::json;

use super::{Server, bobcat};
use crate::catalogue::said;
use crate::screen::Terminal;
use crate::support::{Home, assert_says};

#[test]
fn sentences_are_in_the_locale_that_each_request_names() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let game = format!("/api/games/{}", ada.start(bobcat())["id"].as_str().unwrap());
    let played = json!({"seq": 1, "move": "guess", "word": "zzzz"});
    let view = ada.send(&format!("POST {game}/moves?locale=es_MX"), played).expect(200);
    assert_eq!(view["message"], said("es", "guess_not_in_letters"));
    let view = ada.get(&format!("{game}?locale=pt-BR")).expect(200);
    assert_eq!(view["message"], said("pt", "guess_not_in_letters"));
    let view = ada.try_send(&format!("GET {game}"), &[("accept-language", "es")], "").unwrap();
    assert_eq!(view.expect(200)["message"], "Not in these letters.");

    let refusal = json!({"code": "no_such_game", "error": said("de", "no_such_game")});
    assert_eq!(ada.get("/api/games/none?locale=de").expect(404), refusal);
    let unknown = ada.get(&format!("{game}?locale=xx"));
    unknown.is_error(400, "\"xx\" is not a language");
    assert_eq!(unknown.expect(400)["code"], "no_such_locale");

    let sheet = ada.send("POST /api/worksheet?locale=fr", "friend\nschool").expect(200);
    let parts = ["<html lang=\"fr\">", "<bdi lang=\"en\" class=\"letters\">"];
    assert_says(sheet["html"].as_str().unwrap(), &parts);
}

#[test]
fn a_refusal_that_is_stored_is_told_in_any_locale_and_kept_in_english() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.player();
    let game =
        format!("/api/games/{}", ada.start(json!({"game": "weave"}))["id"].as_str().unwrap());
    let played = json!({"seq": 1, "move": "reveal", "row": 1});
    ada.send(&format!("POST {game}/moves?locale=es"), played).expect(200);
    assert!(format!("{:?}", home.rows()).contains("Give both a row and a column"));

    drop(server);
    let server = Server::start(&home, "");
    ada.url.clone_from(&server.url);
    let view = ada.get(&format!("{game}?locale=de")).expect(200);
    assert_eq!(view["message"], said("de", "weave_half_a_cell"));
}

#[test]
fn each_connection_to_a_room_has_its_own_locale() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "warp", "deal": ["bobcat"]}));
    let mut bo = server.guest(&ada.code, "Bo").client.connect(&ada.code, "?locale=de");
    let refusal = bo.send(json!({"type": "start"}).to_string()).unwrap();
    assert_says(
        refusal["error"].as_str().unwrap(),
        &[&said("de", refusal["code"].as_str().unwrap())],
    );
    let mut cy = Terminal::open(
        &home,
        &format!("join {}/rooms/{} --name Cy --locale fr", server.url, ada.code),
    );
    cy.shows(&said("fr", "waiting_for_host"));
    ada.order("start");
    assert_eq!(ada.reach("racing").guess("zzzz")["message"], "Not in these letters.");
    assert_eq!(bo.reach("racing").guess("zzzz")["message"], said("de", "guess_not_in_letters"));

    cy.shows(&said("fr", "title_words")).press("zzzz\r").shows(&said("fr", "guess_not_in_letters"));
    ada.order("end").reach("results");
    let table = ada.client.get(&format!("/api/rooms/{}/report.csv?locale=es", ada.code)).text;
    assert_says(&table, &[&said("es", "spreadsheet_name"), &said("es", "spreadsheet_score")]);
}

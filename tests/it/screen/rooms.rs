use serde_json::json;

use super::Terminal;
use crate::server::Server;
use crate::support::Home;

#[test]
fn a_link_is_joined_whatever_follows_its_code() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let ada = server.host(json!({"game": "warp"}));
    let link = format!("{}/rooms/{}", server.url, ada.code);
    for link in [&link, link.trim_start_matches("http://")] {
        for tail in ["?watch", "/", "#top", "/?from=https://example.org/é<>#a?b"] {
            let said = home.output(&format!("join {link}{tail} --name Bo"), "");
            assert!(said.contains(&ada.code), "{said}");
        }
    }
}

#[test]
fn line_mode_tells_of_freed_words_and_of_standing_in() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "warp", "claim": true, "deal": ["bobcat"]}));
    let join = format!("join {}/rooms/{} --name Bo --plain", server.url, ada.code);
    let mut terminal = Terminal::open(&home, &join);
    terminal.shows("Ada (host), Bo");
    let mut cy = server.guest(&ada.code, "Cy");
    ada.order("start");
    cy.reach("racing").guess("boat");
    terminal.shows("Cy claimed boat");
    ada.succeed(json!({"type": "remove", "seat": cy.seat}));
    terminal.shows("Free again: boat").press("boat\r").shows("BOAT +4");
    ada.order("leave");
    terminal.shows("The host is away").press("/players\r").shows("Bo (standing in)");
    terminal.press("/end\r").shows("1. Bo: 4");
}

/// A seat is away after half a minute, which this has to wait for.
#[test]
fn the_host_gives_an_away_seat_to_a_terminal() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "warp", "timer": "off", "deal": ["bobcat"]}));
    let mut bo = server.guest(&ada.code, "Bo");
    ada.order("start");
    bo.reach("racing").guess("boat");
    drop(bo);
    ada.until(|it| it.room["members"][1]["away"] == true);

    let join = format!("join {}/rooms/{}", server.url, ada.code);
    home.refuses(&format!("{join} --name Bo"), &["has that name"]);
    let mut terminal = Terminal::open(&home, &join);
    terminal.shows("Your name:").press("bo\r").shows("Is that you").press("y\r");
    terminal.shows("number is 1");
    ada.succeed(json!({"type": "refuse_seat", "request": 1}));
    terminal.shows("not given").press("bo\ry\r").shows("number is 2");
    let other = Home::new();
    let mut form = Terminal::open(&other, "");
    form.shows("Race with friends").press(&format!("f\tbo\r{}/rooms/{}\r", server.url, ada.code));
    form.shows("Is that you").press("y").shows("your number is").shows("3.");
    ada.succeed(json!({"type": "refuse_seat", "request": 3}));
    form.shows("not given");
    ada.succeed(json!({"type": "give_seat", "request": 2}));
    terminal.shows("Score 4").press("coat\r").shows("Score 8");
}

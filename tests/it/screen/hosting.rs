//! Rooms that are made and joined from the menu.

use std::net::TcpListener;

use regex::Regex;

use super::{DOWN, ESC, RIGHT, Terminal};
use crate::server::Server;
use crate::support::Home;

fn link_on(terminal: &mut Terminal) -> String {
    let link = Regex::new(r"(http://\S+/rooms/\w{6})\.").unwrap();
    link.captures(&terminal.shows("For others").text()).unwrap()[1].into()
}

fn race_form(home: &Home, variables: &[(&str, &str)]) -> Terminal {
    let mut terminal = Terminal::open_with(home, "", variables);
    terminal.shows("Race with friends").press("f").shows("[Make a room]");
    terminal
}

#[test]
fn a_family_races_on_the_laptop_that_makes_the_room_and_comes_back_to_it() {
    let (laptop, other) = (Home::new(), Home::new());
    let loopback = [("WORDTWIRL_LISTEN", "127.0.0.1:0")];
    let mut ada = race_form(&laptop, &loopback);
    ada.press("Ada\r").shows("Leave this empty").snapshot("race_form").press("\r");
    let link = link_on(&mut ada);
    let (server, code) = link.split_once("/rooms/").unwrap();

    let mut bo = Terminal::open(&other, "--plain");
    bo.resize(200, 80).press(&format!("f\n{code}\nBo\n\n")).shows("needs its server's address");
    bo.press(&format!("\n\n{server}\n")).shows("Ada (host), Bo").press("/game\n").shows("the host");
    ada.shows("Ada (host)  ").press("c").shows("‹ Sprint ›").press(RIGHT).shows("‹ Warp ›");
    ada.press(DOWN).press(DOWN).press(RIGHT).shows("‹ on ›").press("\r");
    bo.shows("Warp, Claim, 2 minutes.");
    ada.shows("Warp, Claim, 2 minutes").press("p").shows("▸ Remove Bo").press("\r");
    bo.shows("has removed you");
    ada.shows("Here: 1").press("p").shows("▸ Let Bo back in").press("\r").shows("Here: 2");
    bo.press("f\n\n\n\n").wait_until("a return", |it| it.text().matches("You are in").count() == 2);
    ada.shows("Enter Start").press("\r").shows("Place 1 of 2");
    bo.shows("Letters:");
    ada.press(ESC).shows("until you quit").press("e").shows("A tie").press("\x03");
    assert_eq!(ada.exit_code(), 0);
    assert!(!ada.bytes().contains("listening"), "the server's log stays off the screen");
    bo.shows("The connection was lost");

    let mut ada = race_form(&laptop, &loopback);
    ada.press("\t").shows(code).press("\r\r").shows("A tie").shows("c Change game");
}

#[test]
fn a_wrong_address_or_code_is_explained_and_what_was_typed_stays() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap();
    let mut terminal = race_form(&home, &[]);
    terminal.press("Ada\rmy laptop\r").shows("not a server's address").shows("my laptop");
    terminal.press(&format!("\x15{address}\r")).shows("Connecting").press(ESC).lacks("Connecting");
    drop(silent);
    terminal.press("\r").shows("no server is running there");
    terminal.press(&format!("\x15{}\tabc\r", server.url)).shows("six").press("\x15bcdfgh\r\r");
    terminal.shows("BCDFGH").press("\t\r").shows("serve --lan").shows("Ada (host)");
    race_form(&home, &[]).shows(&server.url).shows("Ada");
}

#[test]
fn line_mode_makes_a_room_and_changes_its_game() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = Terminal::open(&home, "--plain");
    let link = link_on(ada.resize(200, 80).press(&format!("f\nn\nAda\n{}\n", server.url)));
    ada.press("/game\nhunt\n/back\n/help\n").shows("Clock:").shows("Sprint, 1 minute.");
    ada.press("/game\nhunt\nno\n7\non\n\n");
    ada.shows("Hunt, Claim, 7 letters, no clock.");
    let other = Home::new();
    let mut bo = race_form(&other, &[]);
    bo.press(&format!("\tBo\r{link}\r")).shows("Hunt, Claim").shows("Waiting for the host");
    ada.shows("Bo is here").press("/seats\n").shows("/seats 1: Remove Bo.").press("/seats 1\n");
    bo.shows("has removed you");
    ada.press("/leave\nq\n").shows("Goodbye");
}

#[test]
fn in_line_mode_a_seat_keeps_the_number_that_was_heard_when_another_player_leaves() {
    let homes = [Home::new(), Home::new(), Home::new()];
    let server = Server::start(&homes[0], "");
    let mut ada = Terminal::open(&homes[0], "--plain");
    let link = link_on(ada.resize(200, 80).press(&format!("f\nn\nAda\n{}\n", server.url)));
    let [mut bo, mut cy] = [(&homes[1], "Bo"), (&homes[2], "Cy")].map(|(home, name)| {
        let mut guest = Terminal::open(home, &format!("--plain join {link} --name {name}"));
        guest.resize(200, 80).shows("You are in");
        ada.shows(&format!("{name} is here"));
        guest
    });
    ada.press("/seats\n").shows("/seats 1: Remove Bo.").shows("/seats 2: Remove Cy.");
    bo.press("/leave\n");
    ada.shows("Here: Ada (host), Cy.").press("/seats 2\n");
    cy.shows("has removed you");
}

//! Weave on the full screen.

use serde_json::json;

use super::{DOWN, ESC, RIGHT, Terminal};
use crate::server::Server;
use crate::support::{Home, STRANGE, STRANGE_GRID, home_for_strange};

fn play(home: &Home) -> Terminal {
    let mut terminal = Terminal::open(home, STRANGE);
    terminal.shows("Tab Reveal");
    terminal
}

#[test]
fn a_grid_of_nine_by_nine_is_won_with_a_free_help_and_a_paid_one() {
    let home = home_for_strange();
    let mut terminal = play(&home);
    terminal.snapshot("weave_new").press("strange\r").shows("★  Longest word!  ★");
    terminal.press("tar\reat\rrest\r").shows("and a free help");
    terminal.press("\t").press(RIGHT).press(DOWN).shows("[?]").snapshot("weave_cursor");
    terminal.press("\r").shows("Letter 2 of 2 down is E.").shows("★★★");
    terminal.press("!").shows("can cost a star").snapshot("weave_price");
    terminal.press("y").shows("A clue to 10 across").shows("★★☆").snapshot("weave_clue");
    terminal.press(&STRANGE_GRID.replace(' ', "\r")).press("\r");
    terminal.shows("YOU WON").shows("★★☆   Final score").snapshot("weave_won");
}

#[test]
fn no_slip_of_enter_or_of_the_mouse_pays_for_a_help() {
    let home = home_for_strange();
    let mut terminal = play(&home);
    terminal.press("\t\r\r\t\t!\r!!\t*\r").press("tar\r").shows("Bonus word: TAR").shows("★★★");
    terminal.click("░░░").click("?]").shows("can cost a star").click("can cost").press("\r");
    terminal.press("eat\r").shows("Bonus word: EAT").shows("★★★");
    terminal.click("░│░").shows("[?]").press("\ry").shows("Letter 1 of 1 across is G.");
    terminal.shows("★★☆").press("\t*y").shows("Letter 4 of 1 across is R.");
}

#[test]
fn a_saved_grid_comes_back_and_giving_up_shows_what_was_missed() {
    let home = home_for_strange();
    // The question before the help shows two stars too, so they do not prove that it was taken.
    play(&home).press("strange\r\t\ry").shows("Letter 1 of 1 across is G.");
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("Continue Weave").press("\r").shows("│ S │ T │ R │").shows("★★☆");
    terminal.press(ESC).shows("End this game").press("\r").shows("│ G │ e │ a │ r │");
    terminal.shows("✗ stage · noun").snapshot("weave_over");
}

#[test]
fn the_cells_follow_the_size_of_the_window() {
    let home = home_for_strange();
    let mut terminal = play(&home);
    terminal.press("strange\r").shows("Longest word!");
    terminal.resize(120, 42).shows("│   S   │   T   │   R   │");
    terminal.resize(60, 20).shows("S  T  R  A  N  G  E").shows("□  □  □  □  □     □  □  □");
}

#[test]
fn a_race_shows_a_rivals_claim_and_prices_a_help_in_points() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "weave", "claim": true, "deal": ["strange"]}));
    let join = format!("join {}/rooms/{} --name", server.url, ada.code);
    let mut screen = Terminal::open(&home, &format!("{join} Bo"));
    let mut lines = Terminal::open(&home, &format!("{join} Cy --plain"));
    screen.shows("Waiting for the host");
    lines.shows("Waiting for the host");
    ada.order("start").reach("racing");
    lines.shows("Letters:");
    ada.guess("strange");

    screen.shows("×S").shows("Standings").press("\t\r").shows("costs 2 points");
    screen.press("y").shows("Score -2").lacks("Stars");
    lines.shows("Ada claimed strange").shows("is filled").shows("blank");
    lines.press("/reveal\r").shows("Score: -2").press("/score\r").shows("0 free helps");
    assert!(!lines.text().contains("Playing for"));
    ada.order("end");
    screen.shows("Ada won").insist("\t", "✗ missed, ✓ found, × taken");
    lines.shows("The race is over").shows("1. Ada: 7");
}

#[test]
fn without_claim_each_racer_fills_a_grid_of_their_own() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "weave", "length": 3, "deal": ["cat"]}));
    let join = format!("join {}/rooms/{} --name Bo", server.url, ada.code);
    let mut terminal = Terminal::open(&home, &join);
    terminal.shows("Waiting for the host");
    ada.order("start").reach("racing").guess("cat");
    terminal.shows("Place 2 of 2").shows("0 of 2 words").press("cat\ract\r");
    terminal.shows("Waiting for the others");
    ada.order("end");
    terminal.shows("YOU WON").insist("\t", "✓ act · verb");
    assert!(!terminal.text().contains("★★★"), "a race goes by points");
}

#[test]
fn each_game_has_a_colour_of_its_own() {
    let home = Home::new();
    let colour = |game| {
        let mut terminal = Terminal::open(&home, &format!("play {game}"));
        format!("{:?}", terminal.shows("Esc Exit").screen().cell(0, 1).unwrap().fgcolor())
    };
    let colours = wordtwirl::game::GameKind::ALL.iter().map(colour);
    assert_eq!(std::collections::BTreeSet::from_iter(colours).len(), 5);
}

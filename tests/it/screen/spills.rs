//! Keys and clicks that were meant for the screen before.

use std::thread;
use std::time::Duration;

use serde_json::json;

use super::{Terminal, home_with_words};
use crate::server::Server;
use crate::support::{Home, unscramble};

#[test]
fn a_double_click_skips_one_word() {
    let home = home_with_words();
    let mut terminal = Terminal::open(&home, "play sprint --deal tiger,zebra,house --timer off");
    let foot = terminal.shows("Tab Skip").text().lines().last().unwrap().to_owned();
    let column = foot[..foot.find("Skip").unwrap()].chars().count() + 1;
    let click = format!("\x1b[<0;{column};24M\x1b[<0;{column};24m");
    terminal.press(&click.repeat(2)).press("zebra\r").shows("Correct! ZEBRA");
}

#[test]
fn a_second_enter_leaves_the_ending_on_show_with_the_word_that_was_typed() {
    let home = home_with_words();
    let mut terminal = Terminal::open(&home, "play unscramble --deal lamp");
    terminal.shows("Esc Exit").press("palm").shows("Right! PALM");
    terminal.press("\x1b").shows("End the game").press("\r\r-").shows("felt unfair");
    terminal.press("\x1b").shows("✓ palm");
    assert!(home.output("play unscramble --deal lamp", "palm\n").contains("Solved: palm"));
}

#[test]
fn a_word_typed_across_the_last_second_is_not_the_name() {
    let homes = [Home::new(), Home::new()];
    let mut screen = Terminal::open(&homes[0], "play sprint --timer 30");
    let word = unscramble(&screen.shows("Esc Exit").tiles());
    screen.press(&word).press("\r").shows("word 2").press("ele");
    let mut lines = Terminal::open(&homes[1], "play sprint --timer 30 --plain");
    let text = lines.shows("\n>").text();
    let letters = text.rsplit("Letters:").next().unwrap().split(['.', '\n']).next().unwrap();
    let word = unscramble(&letters.replace(' ', "").to_lowercase());
    lines.press(&word).press("\r").shows("Correct!").press("ele");

    screen.shows("Saving as Anonymous");
    for key in ["p", "h", "a", "n", "t", "\r"] {
        screen.press(key);
        thread::sleep(Duration::from_millis(300));
    }
    thread::sleep(Duration::from_secs(1));
    screen.press("Ada\r").shows("1▸ Ada");
    lines.shows("top 10").press("phant\r").shows("Type your name").press("Bo\r").shows("1. Bo");
}

#[cfg(unix)]
#[test]
fn in_a_race_a_guess_shows_while_it_waits_and_if_it_came_too_late() {
    let home = home_with_words();
    let server = Server::start(&home, "");
    let mut ada = server.host(json!({"game": "sprint", "timer": "off", "deal": ["lamp", "zebra"]}));
    let mut terminal = Terminal::open(&home, &format!("join {}/rooms/{}", server.url, ada.code));
    terminal.shows("Your name:").press("Bo\r").shows("Waiting for the host");
    ada.order("start").reach("racing");
    terminal.shows("Tab Skip");
    let signal = |name: &str| {
        let id = server.process.id().to_string();
        assert!(std::process::Command::new("kill").args([name, &id]).status().unwrap().success());
    };
    signal("-STOP");
    terminal.press("lamp\r").shows("Waiting to send: lamp").press("lamp\rpalm\r");
    terminal.shows("Waiting to send: lamp, palm");
    signal("-CONT");
    terminal.shows("Too late to count: palm").shows("Correct! LAMP");
}

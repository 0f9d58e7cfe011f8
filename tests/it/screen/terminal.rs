use std::fs;

use serde_json::json;

use super::{Terminal, home_with_words};
use crate::support::Home;

#[test]
fn ctrl_c_and_sigterm_restore_the_terminal_and_save_the_game() {
    let endings: [fn(&mut Terminal) -> &mut Terminal; 2] =
        [|it| it.press("\x03"), |it| it.signal("TERM")];
    for end in endings {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "play unscramble --deal lamp,palm");
        terminal.shows("Esc Exit").press("lamp\r").shows("word 2");
        assert!(!terminal.is_restored());
        end(&mut terminal).wait_until("a restored terminal", Terminal::is_restored);
        assert_eq!(terminal.exit_code(), 0);
        Terminal::open(&home, "")
            .shows("Continue")
            .press("c")
            .shows("P A U S E D")
            .shows("Score 1");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_restores_the_terminal_until_the_game_is_continued() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "play hunt --deal decimal");
    terminal
        .shows("Esc Exit")
        .press("ice\r\x1a")
        .wait_until("a restored terminal", Terminal::is_restored);
    let status = format!("/proc/{}/status", terminal.child.process_id().unwrap());
    terminal.wait_until("a stop", |_| fs::read_to_string(&status).unwrap().contains("stopped"));
    terminal
        .signal("CONT")
        .shows("P A U S E D")
        .shows("Esc Exit")
        .press("\tmad\r")
        .shows("Score 11");
}

#[test]
fn the_bell_rings_only_when_asked_for() {
    for (settings, rings) in
        [("", 0..=0), ("end_sound = true", 1..=1), ("tick_sound = true", 1..=3)]
    {
        let home = Home::new().with("settings.toml", settings);
        let mut terminal = Terminal::open(&home, "play hunt --timer 3");
        terminal.shows("TIME IS UP");
        assert!(rings.contains(&terminal.bytes().matches('\x07').count()), "{settings}");
    }
}

#[test]
fn no_color_is_honoured() {
    let home = Home::new();
    for (value, has_colour) in [("", true), ("1", false)] {
        let mut terminal = Terminal::open_with(&home, "play warp", &[("NO_COLOR", value)]);
        assert_eq!(terminal.shows("Esc Exit").bytes().contains("38;5;"), has_colour);
    }
}

#[test]
fn plain_gives_line_mode_where_warp_asks_before_it_quits() {
    for (settings, flag) in [("", "--plain"), ("plain = true", "")] {
        let home = Home::new().with("settings.toml", settings);
        let mut terminal = Terminal::open(&home, &format!("play warp --deal bobcat {flag}"));
        terminal
            .shows("Letters:")
            .press("\r")
            .shows("Quit and see")
            .press("\rboat\r")
            .shows("Score: 4");
        terminal.press("\ry\r").shows("Final score: 4").press("/define taco\r").shows("tortilla");
        assert!(!terminal.bytes().contains('\x1b'));
    }
}

#[test]
fn line_mode_draws_no_bar_after_a_daily_and_answers_questions_about_it() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "daily --date 2026-01-01 --plain");
    terminal.resize(120, 60).press("rely\r/solve\r").shows("Press Enter to go on");
    terminal.press("/time\r").shows("no clock").shows("Wordtwirl 2026-01-01: 1/");
    assert!(terminal.text().is_ascii(), "{}", terminal.text());
}

#[test]
fn a_home_that_cannot_be_written_gets_one_notice() {
    let home = home_with_words();
    let options = "play warp --deal bobcat --words words.txt --seed 1";
    let mut terminal = Terminal::open_with(&home, options, &[("WORDTWIRL_HOME", "words.txt/home")]);
    terminal.shows("cannot save").snapshot("notice").press("\rboat\rcoat\r").shows("Score 8");
    assert!(!terminal.text().contains("cannot save"));
}

#[test]
fn control_characters_from_a_profile_never_reach_the_terminal() {
    let source = Home::new();
    source.output("play warp --deal bobcat", "boat\n");
    source.output("export profile.json", "");
    let mut profile: serde_json::Value =
        serde_json::from_slice(&fs::read(source.path("profile.json")).unwrap()).unwrap();
    let hostile = json!("a\x1b]0;title\x07\u{202e}b");
    profile["results"][0]["longest_word"] = hostile.clone();
    profile["games"][0]["record"]["events"][1]["word"] = hostile;
    let home = Home::new().with("profile.json", profile.to_string());
    home.output("import profile.json", "");

    let mut terminal = Terminal::open(&home, "");
    let screen = terminal.shows("Settings").press("t\t").shows("title").bytes();
    for shown in [screen, home.output("stats", ""), home.output("replay profile.json", "")] {
        assert!(
            shown.contains("title")
                && !shown.contains("\x1b]")
                && !shown.contains(['\x07', '\u{202e}'])
        );
    }
}

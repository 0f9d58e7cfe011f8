//! The journey and the chart of statistics on the full screen.

use super::{DOWN, ESC, Terminal};
use crate::support::Home;

#[test]
fn the_first_level_teaches_and_one_key_leads_on() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("▸ Start the journey").press("\r").shows("make CAT").snapshot("level_1");
    terminal.press("cat").shows("Now press Enter").press("\r").shows("That one is in the grid");
    terminal.press("act\r").shows("★★★   Final score").snapshot("level_won");
    terminal.insist("\r", "Level 2").press(&home.level_words(2)[0]).press("\r").shows("1 of 2");
    terminal.press(ESC).shows("Enter Save for later").press("\r");
    terminal.shows("▸ Continue level 2").press("\r").shows("1 of 2 words");
    terminal.press(ESC).shows("Give up").press("g").shows("Try again").insist("\r", "0 of 2 words");
}

#[test]
fn the_map_replays_an_open_level_and_reaches_no_other() {
    let home = Home::new();
    home.win_levels(1);
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("Settings").press("l").shows("╭ Level 2 ").press(DOWN).press("]");
    terminal.click("★★★").shows("act, cat").snapshot("map");
    terminal.press("=").shows("Words learned in").shows("furry").press(ESC).shows("Chapter 1");
    terminal.press("\r").shows("Best ★★★").press("\t*y").shows("★★☆").press("cat\ract\r");
    terminal.shows("YOU WON").insist("\t", "3 stars, 2 words learned");
}

#[test]
fn the_chart_sets_days_and_weeks_side_by_side() {
    let home = Home::new();
    home.win_levels(2);
    let database = rusqlite::Connection::open(home.path("wordtwirl.db")).unwrap();
    database.execute("UPDATE results SET ended_at = ended_at - 10 * 86400000", []).unwrap();
    home.output("journey --level 1", "cat\nact\n");
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("Settings").press("t").shows("no games").click("Weave");
    terminal.shows("3 games, 6 words, 18 points").shows("Words each day").shows("4┤");
    terminal.press(DOWN).press("w").shows("Games each week").snapshot("chart");
    Terminal::open(&home, "stats").shows("at most 4").shows("█").shows("The week before: 2 games");
    let mut plain = Terminal::open(&home, "stats --plain");
    assert!(!plain.shows("In the last 7 days: 1 game, 2 words").text().contains('█'));
}

#[test]
fn a_daily_ends_with_the_time_until_the_next_and_a_link_to_the_last_rooms_server() {
    let home = Home::new().with("last-room.json", r#"{"server": "https://words.example.org"}"#);
    let mut terminal = Terminal::open(&home, "daily --date 2026-01-01");
    terminal.shows("Esc Exit").press(ESC).shows("Give up").press("g");
    terminal.shows("The next daily comes in").press("@").shows("example.org/daily?date=2026-01-01");
}

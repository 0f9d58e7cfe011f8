//! `journey` and `stats history`, and the journey in line mode.

use serde_json::json;

use crate::support::{Home, assert_says};

#[test]
fn enter_goes_from_level_to_level_and_into_the_next_chapter() {
    let home = Home::new();
    let said = home.win_levels(21);
    assert_says(
        &said,
        &["Level 1, Dew Meadow.", "One is cat", "3 stars of 3.", "Enter for level 2"],
    );
    assert_says(&said, &["Dew Meadow is complete!", "Level 21, Pebble Bay.", "Enter for level 22"]);
    let list = home.output("journey --list", "");
    assert!(list.starts_with("1\tDew Meadow\t3\tact cat\n"), "{list}");
    assert!(list.ends_with("\n22\tPebble Bay\t0\t\n"), "{list}");
    let map = home.json("journey --list");
    assert_eq!([&map["stars"], &map["next"]["number"]], [63, 22]);
}

#[test]
fn leaving_keeps_a_level_and_giving_up_offers_it_again() {
    let home = Home::new();
    assert_says(&home.output("journey", "cat\n/quit\n"), &["kept for later"]);
    let said =
        home.output("journey", "/solve\nact\n/define act\n\n/reveal\ncat\nact\nr\ncat\nact\nq\n");
    assert_says(
        &said,
        &[
            "Found: cat.",
            "Missed, 3 letters: act.",
            "This level is over.",
            "act: verb",
            "2 words left.",
            "2 stars of 3.",
            "3 stars of 3.",
            "Your best in this level!",
        ],
    );
}

#[test]
fn the_menu_leads_with_the_journey_and_its_old_keys_keep_their_meaning() {
    let home = Home::new();
    home.win_levels(1);
    assert_says(
        &home.output("", "l\nl 1\nl 2\nj 3\nj x\nj 1\n/quit\nj\n/quit\n2\n/quit\n5\n/quit\nt\nq\n"),
        &[
            "Wordtwirl.\nj. Continue the journey: level 2, Dew Meadow.",
            "1 of 1000 levels won, 3 stars, 2 words learned.",
            "Level 1, 3 stars: act, cat.\nLevel 2: not won yet.\n\n",
            "Chapter 2 is not open yet",
            "Level 3 is not open yet",
            "That needs a number",
            "Level 1, Dew Meadow.",
            "Level 2, Dew Meadow.",
            "shuffle costs",
            "Fill the grid",
            "In the last 7 days: 3 games, 2 words, 6 points.",
        ],
    );
}

#[test]
fn a_script_plays_any_level_reads_no_settings_and_stores_nothing() {
    let home = Home::new().with("settings.toml", "this is not a setting");
    let guess = |word: &String| json!({"move": "guess", "word": word}).to_string() + "\n";
    let moves = String::from_iter(home.level_words(1000).iter().map(guess));
    let views = home.output("journey --level 1000 --script", moves);
    let last: serde_json::Value = serde_json::from_str(views.lines().last().unwrap()).unwrap();
    assert_eq!((&last["result"], &last["stars"]), (&json!("won"), &json!(3)));
    assert!(!home.path("wordtwirl.db").exists());
}

#[test]
fn a_level_that_is_closed_or_missing_is_refused() {
    let home = Home::new();
    home.refuses("journey --level 2", &["not open yet", "level 1"]);
    home.refuses("journey --level 0 --script", &["1000"]);
    home.refuses("journey --level many", &["--level"]);
    home.refuses("journey --list --level 1", &["cannot be used"]);
}

#[test]
fn history_has_a_line_for_each_day_and_piped_statistics_keep_their_shape() {
    let home = Home::new();
    home.win_levels(1);
    let days = home.output("stats history weave --days 3", "");
    let sums = Vec::from_iter(days.lines().map(|day| day.split_once('\t').unwrap().1));
    assert_eq!(sums, ["0\t0\t0", "0\t0\t0", "1\t2\t6"]);
    assert_eq!(home.json("stats history warp")["days"][27]["games"], 0);
    home.refuses("stats history --days 0", &["366"]);
    assert!(home.output("stats", "").lines().all(|line| line.split('\t').count() == 3));
}

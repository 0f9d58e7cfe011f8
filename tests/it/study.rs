//! Hooks, drills and their decks, from the command line.

use serde_json::json;

use crate::screen::{ESC, Terminal};
use crate::support::{Home, assert_says};

/// As tournament lists are written.
const LIST: &str = "AT in the position of [prep]\r\nATE a goddess; blind impulse [n -S]\r\n\
    EAT to consume food [v ATE, EATEN, EATING, EATS]\r\nEATS <eat=v> [v]\r\nMEAT flesh, as food [n -S]\r\n\
    RAT a rodent [n -S]\r\nSEAT# (Latin) a place to sit [n -S]\r\nTEA a hot drink [n -S]\r\n\
    ZZZ used to suggest snoring [interj]\r\n";

fn home() -> Home {
    let home = Home::on_sqlite().with("club.txt", LIST).with("tabs.txt", {
        String::from_iter(LIST.split_inclusive('\n').map(|line| line.replacen(' ', "\t", 1)))
    });
    home.output("words add Club club.txt", "");
    home
}

#[test]
fn hooks_come_from_the_whole_list_in_every_form_of_output() {
    let home = home().with("plain.txt", "at\neat\nrat\nate\n");
    assert_eq!(home.output("solve at --hooks --words plain.txt", ""), "at\ter\te\n");
    assert_eq!(
        home.output("solve - --hooks --exact --words Club", "at\ntea\n"),
        "at:er:e\nate:: eat:ms:s tea::\n"
    );
    let word = &home.json("solve at --hooks --words Club")[0];
    assert_eq!((&word["front"], &word["back"]), (&json!("er"), &json!("e")));
    assert_eq!(home.json("solve at --words Club")[0].get("front"), None);
    let front =
        |flags| home.json(&format!("solve hit --exact --hooks {flags}"))[0]["front"].to_string();
    assert!(front("").contains('s') && !front("--clean").contains('s'));
}

#[test]
fn a_tournament_list_gives_its_racks_hooks_and_meanings() {
    let home = home();
    for list in ["Club", "club.txt", "tabs.txt"] {
        assert_eq!(
            home.output(&format!("drill --length 3 --list --words {list}"), ""),
            "aet\nart\nzzz\n"
        );
        let racks = home.json(&format!("drill --length 3 --probability 1 --list --words {list}"));
        assert_eq!(
            racks,
            json!([{"rack": "aet", "ways": 648, "answers": [
                {"word": "ate", "front": "", "back": "", "meaning": ["a goddess; blind impulse [n -S]"]},
                {"word": "eat", "front": "ms", "back": "s", "meaning": ["to consume food [v ATE, EATEN, EATING, EATS]"]},
                {"word": "tea", "front": "", "back": "", "meaning": ["a hot drink [n -S]"]},
            ]}])
        );
    }
    home.refuses("drill --probability 9-2", &["9-2", "1-500"]);
    home.refuses("drill --words Club", &["length of 7"]);
    home.refuses("drill --length 3 --probability 4-9 --words Club", &["place 3", "none at 4"]);
    assert_says(
        &home.run("drill --length 3 --probability 2-9 --words Club --list", "").err,
        &["place 3"],
    );
}

#[test]
fn misses_return_and_a_drill_that_is_left_keeps_its_racks_for_practice() {
    let home = home();
    let output =
        home.output("drill --length 3 --words Club", "tea, eat\n/skip\ntar\nrat\nzzz\ntea\n");
    assert_says(
        &output,
        &[
            "Rack 1 of 3: A E T. 3 words.",
            "ATE, missed.",
            "EAT. Front hooks: M S. Back hooks: S. to consume food",
            "TAR is not in the word list.",
            "Misses, 1 left: A E T.",
            "Right the first time: 2 of 3.",
        ],
    );
    let words = home.run("practice", "");
    assert_eq!(words.code, 1);
    assert_says(
        &words.err,
        &["Nothing to practise", "1 of 3", "practice --deck racks --words club"],
    );
    assert_eq!(home.run("practice --deck racks", "").code, 1);

    let other = self::home().with("profile.json", {
        home.output("export profile.json", "");
        std::fs::read(home.path("profile.json")).unwrap()
    });
    other.output("import profile.json", "");
    let output = other.output("practice --deck racks --words club", "ate eat tea\n");
    assert_says(&output, &["Rack 1 of 1: A E T.", "Right the first time: 1 of 1."]);
    let deck = &other.json("practice --forecast")[0];
    let coming: u64 = deck["forecast"].as_array().unwrap().iter().flat_map(|it| it.as_u64()).sum();
    assert_eq!((&deck["due"], coming), (&json!([]), 3));
    assert_says(&home.output("", "r\n2 1\n/quit\nq\n"), &["club: 1 due.", "Rack 1 of 1: A E."]);
}

#[test]
fn a_deck_from_a_file_is_practised_with_the_options_that_read_it() {
    let home = Home::on_sqlite().with("two.csv", "english,svenska\nyear,års\nsea,hav\n");
    let list = "--words two.csv --column svenska --clue-column none --language sv";
    home.output(&format!("drill --length 3 {list}"), "/skip\n");
    assert_says(&home.output(&format!("practice {list}"), ""), &["Rack 1 of 1"]);
    home.refuses("practice --language sv", &["es"]);
}

#[test]
fn the_full_screen_drills_from_the_menu() {
    let home = home();
    let mut terminal = Terminal::open(&home, "");
    terminal.shows("Solver and more").press("wr").shows("0 of 0 due").press(&"\x1b[D".repeat(4));
    terminal.press("1\r").shows("Rack 1 of 1").press("tea eat\r").shows("2 of 3 found");
    terminal.press("\t").shows("a hot drink").snapshot("drill");
    terminal.press("\r").shows("Misses, 1 left").press(ESC).shows("1 of 1 due now");
    terminal.press("\t").shows("Rack 1 of 1").press("ate eat tea\r\r").shows("Drill done");
    home.output("drill --length 2 --words Club", "/skip\n");
    Terminal::open(&home, "").shows("Solver and more").press("o").shows("Drill: 1 due");
}

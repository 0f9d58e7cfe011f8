use std::io::Read;
use std::process::Stdio;

use crate::support::{Home, assert_says};

#[test]
fn warp_on_bobcat_shows_the_scores_of_its_scenario() {
    let home = Home::new().with("words.txt", "abbot\nboat\nbobcat\ncoat\ntaco\nboot\ncat\n");
    let moves = "boat\nTACO\ncoat\nWw\nbobcat\nabbot\n";
    assert_says(
        &home.output("play warp --deal bobcat --words words.txt", moves),
        &[
            "3 four-letter words, 1 five-letter word and 1 six-letter word left.",
            "Score: 4.",
            "Score: 8.",
            "Score: 12.",
            "Score: 7.",
            "Score: 13.",
            "You won",
            "Final score: 18.",
        ],
    );
}

#[test]
fn an_empty_line_quits_a_piped_warp() {
    let output = Home::new().output("play warp --deal bobcat", "\nboat\n");
    assert_says(&output, &["Missed, 4 letters: boat", "Final score: 0."]);
}

#[test]
fn unscramble_changes_level_between_rounds() {
    let moves = "lam\nlamp\n/next advanced\n/hint\n/pause\n/letters\n\npython\n";
    assert_says(
        &Home::new().output("play unscramble --deal lamp,python", moves),
        &[
            "all 4 letters",
            "Right!",
            "advanced",
            "Hint: P, 5 blanks",
            "hidden",
            "Resumed",
            "Final score: 4.",
        ],
    );
}

#[test]
fn sprint_holds_a_line_typed_during_a_verdict() {
    let output = Home::new().output("play sprint --deal dog,tiger,zebra", "dog\ntiger\n/skip\n");
    assert_says(&output, &["DOG = 30 pts", "× 2 (streak)", "was ZEBRA", "Final score: 120."]);
}

#[test]
fn hunt_answers_free_commands_and_lists_what_was_missed() {
    let moves = "ice\n/found\n/time\n/help\n/solve\n";
    assert_says(
        &Home::new().output("play hunt --deal decimal --timer off", moves),
        &[
            "Found: ice.",
            "no clock",
            "/shuffle",
            "Well played! You found 1 of",
            "Best missed: decimal, claimed, medical",
            "Final score: 5.",
        ],
    );
}

#[test]
fn the_clock_speaks_and_ends_the_game_while_nothing_is_typed() {
    let home = Home::new();
    let mut hunt = home.command("play hunt --timer 12");
    let mut child = hunt.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = String::new();
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    assert!(child.wait().unwrap().success());
    assert_says(&output, &["Letters:", "seconds left.", "Time is up.", "Final score: 0."]);
    assert!(!output.contains("Game over"), "{output}");
}

#[test]
fn the_menu_starts_each_game() {
    let keys = "9\n1\nadv\n/quit\n2\n/quit\n\n/quit\nsprint\nanimals\n30\n/quit\n4\n/quit\nq\n";
    assert_says(
        &Home::new().output("", keys),
        &[
            "not on the menu",
            "Level: advanced",
            "shuffle costs",
            "shuffle costs",
            "30 seconds left",
            "A miss costs",
            "Goodbye",
        ],
    );
}

#[test]
fn a_question_is_repeated_on_request_and_can_be_left() {
    let said = Home::new().output("", "3\n/help\nanimals\n/back\nh\no\nf\n/back\ns\n/back\nq\n");
    assert_says(&said, &["Category:", "Category:", "/back", "Seconds:", "a. The anagram solver"]);
    assert_eq!(said.matches("1. Unscramble").count(), 5, "{said}");
    assert!(!said.contains("Letters:") && said.ends_with("Goodbye.\n"), "{said}");
}

#[test]
fn going_back_keeps_a_game_for_later() {
    let home = Home::new();
    let said = home.output("play hunt --deal decimal", "ice\n/back\n");
    assert!(said.contains("kept for later") && !said.contains("Final score"), "{said}");
    assert_says(&home.output("", "c\n"), &["saved game of Hunt", "Found: ice.", "resume"]);
}

#[test]
fn the_solver_speaks_words_phrases_and_matches() {
    let typed = "a\njaz?/*zz\na1\nretains\n\n/hooks\nrainy\n/phrases Chloe Balk +black 5,4\n\
                 /match n_w y_rk\n/names\n/define quay\n/back\nq\n";
    assert_says(
        &Home::new().output("", typed),
        &[
            "4 letters (1): jazz (blank as Z).",
            "is a digit",
            "more. Press Enter",
            "more. Press Enter",
            "rainy: 8 points.",
            "B G",
            "Letters left: E H L O",
            "black hole",
            "0 matches",
            "New York",
            "quay: ",
            "Goodbye",
        ],
    );
}

//! A list's clues, phrases and scripts on the full screen.

use super::Terminal;
use crate::entries::home_with_entries;

#[test]
fn a_phrase_is_typed_with_its_space_under_its_clue() {
    let home = home_with_entries(&["Ice cream\ta cold sweet, made of cream", "do"]);
    let mut terminal =
        Terminal::open(&home, "play unscramble --deal-from list.tsv --deal icecream --seed 1");
    terminal.shows("word 1 of 2").press("ice cr").shows("I C E   C R _ _ _");
    terminal.shows("2 hints").snapshot("phrase_with_clue");
    terminal.press("eam").shows("made of cream").shows("Right! Ice cream +1");
}

#[test]
fn a_long_clue_is_cut_and_leaves_room_for_the_game() {
    let home = home_with_entries(&[&format!("café\t{}", "a small place to eat, ".repeat(22))]);
    let mut terminal = Terminal::open(&home, "play sprint --strict --deal-from list.tsv --seed 1");
    terminal.shows("word 1 of 1").press("cafe\r").shows("Check the accents").press(" ");
    terminal.shows("C _ _ _").snapshot("long_clue_in_a_strict_game");
    terminal.press("café\r").shows("✓ café");
}

#[test]
fn a_letter_is_typed_or_clicked_with_its_marks() {
    let home = home_with_entries(&["कुमुद"]);
    let mut terminal = Terminal::open(&home, "play unscramble --deal-from list.tsv --seed 1");
    terminal.shows("│  कु  │").press("कुम").shows("कु म _");
    terminal.press("\x7f").shows("कु _").press("मुद").shows("✓ कुमुद");
}

#[test]
fn a_closing_question_mark_does_not_open_the_help() {
    let home = home_with_entries(&["¿qué tal?", "do"]);
    let mut terminal = Terminal::open(&home, "play unscramble --deal-from list.tsv --deal quetal");
    terminal.shows("word 1 of 2").press("¿que tal?\r").shows("word 2 of 2");
}

#[test]
fn a_vowel_sign_leaves_nothing_behind() {
    let home = home_with_entries(&["किताब"]);
    let mut terminal = Terminal::open(&home, "play unscramble --deal-from list.tsv");
    terminal.shows("word 1 of 1").press("कि").shows("कि _").press("ता").shows("कि ता _");
    terminal.press("\x15").lacks("ता _");
    terminal.wait_until("an empty entry", |it| it.text().lines().any(|row| row.trim() == "_"));
}

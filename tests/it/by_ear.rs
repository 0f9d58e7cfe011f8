//! Line mode's grid, and its ways of saying less or of saying it otherwise.

use regex::Regex;

use crate::support::{Home, STRANGE, STRANGE_GRID, assert_says, home_for_strange};

/// What is said in answer to the last of some lines.
fn answer(home: &Home, arguments: &str, lines: &str) -> String {
    let (earlier, last) = lines.rsplit_once('\n').map_or(("/time", lines), |parts| parts);
    let said = home.output(arguments, format!("{earlier}\n/nonsense\n{last}\n/nonsense\n"));
    said.split("There is no such command. Type /help for the list.\n").nth(1).unwrap().into()
}

#[test]
fn a_find_is_followed_by_the_entries_that_it_changed_and_no_others() {
    let home = home_for_strange();
    assert_says(&home.output(STRANGE, ""), &["1 across, 4 letters.", "12 across, 5 letters."]);
    assert_eq!(
        answer(&home, STRANGE, "gear"),
        "GEAR +4. Score: 4.\n1 across is filled.\n2 down, 4 letters: R, 3 blanks.\n\
         Letters: G S E N A T R. 13 words left.\n"
    );
    assert_eq!(answer(&home, STRANGE, "gear\n/grid").lines().count(), 13);
    assert_says(&answer(&home, STRANGE, "gear\n/grid all"), &["1 across: gear.", "2 down"]);
    assert_eq!(answer(&home, STRANGE, "gear\n/grid 2d"), "2 down, 4 letters: R, 3 blanks.\n");
}

#[test]
fn a_cell_is_revealed_by_its_entry_and_a_vague_request_costs_nothing() {
    let home = home_for_strange();
    for (typed, said) in [
        ("/reveal 3 down", "3 down, 4 letters: N, 3 blanks.\nPlaying for 2 stars."),
        ("/reveal 3 DOWN 3", "3 down, 4 letters: 2 blanks, A, blank."),
        ("gear\n/reveal 2", "2 down, 4 letters: R, E, 2 blanks."),
        ("strange\n/reveal 4", "4 down, 3 letters: S, E, blank."),
        ("/reveal 4", "Type 4 across or 4 down."),
        ("/reveal 3 across", "no such entry"),
        ("/reveal 3 down 5", "has letters 1 to 4"),
        ("/reveal 3 down 0", "has letters 1 to 4"),
        ("/reveal 3 sideways", "such as 3 down"),
        ("/reveal ٣ down", "such as 3 down"),
        ("gear\n/reveal 1", "1 across is filled already"),
        ("gear\n/reveal 2 down 1", "already shows"),
        ("/clue", "letters. Clue: "),
        ("tar\neat\nrest", "1 free help."),
        ("/table", "no table"),
    ] {
        assert_says(&answer(&home, STRANGE, typed), &[said]);
    }
    let won = home.output(STRANGE, format!("/reveal 4 9\n{}", STRANGE_GRID.replace(' ', "\n")));
    assert_says(&won, &["You won", "3 stars of 3."]);
}

#[test]
fn a_level_is_finished_with_nothing_but_what_was_heard() {
    let home = Home::new();
    let game = "play weave --length 7 --seed 3";
    let entry = Regex::new(r"(?m)^(\d+ (?:across|down)), (\d) letters").unwrap();
    let heard = home.output(game, "");
    let reveals = entry
        .captures_iter(&heard)
        .map(|it| format!("/reveal {}\n", &it[1]).repeat(it[2].parse().unwrap()));
    // The first game has used the rack up, so this one needs a home of its own.
    let said = Home::new().output(game, String::from_iter(reveals));
    assert_says(&said, &["You won", "1 star of 3.", "Final score: 0."]);
}

#[test]
fn a_replay_names_the_cell_that_was_revealed() {
    let home = home_for_strange();
    home.output(STRANGE, "/reveal 3 down 3\n");
    home.output("export profile.json", "");
    let story = home.output("replay profile.json", "");
    assert_says(&story, &["> /reveal 3 down 3", "3 down, 4 letters: 2 blanks, A, blank."]);
}

#[test]
fn warp_is_heard_by_its_slots_its_score_and_its_lengths() {
    let home = Home::new().with("words.txt", "abbot\nboat\nbobcat\ncoat\ntaco\n");
    let warp = "play warp --deal bobcat --words words.txt --seed 1";
    for (typed, said) in [
        (
            "/slots",
            "In alphabetical order: blank of 5 letters, boat, blank of 6 letters, \
             blank of 4 letters, taco.\n",
        ),
        ("/score", "Score: 8. 2 of 5 words. Rank: Solid.\n"),
        ("/found 4", "Found, 4 letters: boat, taco. 1 word left.\n"),
        ("/found 5", "No word of 5 letters found. 1 word left.\n"),
        ("/letters sorted", "Letters: A B B C O T\n"),
        ("/letters phonetic sorted", "Letters: Alfa, Bravo, Bravo, Charlie, Oscar, Tango\n"),
        ("/grid", "This game has no grid.\n"),
    ] {
        assert_eq!(answer(&home, warp, &format!("boat\ntaco\n{typed}")), said);
    }
    assert_says(&answer(&home, warp, "/found five"), &["such as /found 5"]);
    assert_says(&answer(&home, warp, "/letters loud"), &["sorted, phonetic"]);
}

#[test]
fn the_settings_sort_and_spell_every_time_and_terse_says_only_what_is_new() {
    let settings = "terse = true\nsorted_letters = true\nphonetic = true";
    let home = home_for_strange().with("settings.toml", settings);
    let opening = home.output(STRANGE, "");
    assert_says(&opening, &["Letters: Alfa, Echo, Golf, November, Romeo, Sierra, Tango\n"]);
    assert!(!opening.contains("Type a word") && !opening.contains("Missed, 3"), "{opening}");
    assert_eq!(answer(&home, STRANGE, "gear"), "GEAR +4.\n2 down, 4 letters: Romeo, 3 blanks.\n");
    assert_eq!(answer(&home, STRANGE, "/letters plain"), "Letters: G S E N A T R\n");
    let hinted = home.output("play unscramble --deal python --level advanced", "/hint\n");
    assert_says(&hinted, &["Hint: Papa, 5 blanks"]);
}

#[test]
fn a_perfect_round_does_not_end_in_game_over() {
    let said = Home::new().output("play unscramble --deal lamp", "lamp\n");
    assert!(said.contains("Perfect! You solved 1 of 1.") && !said.contains("Game over"), "{said}");
}

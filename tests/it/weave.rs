//! Weave's grids. Its moves are in tests/scenarios/weave.jsonl.

use std::collections::BTreeSet;

use serde_json::json;
use wordtwirl::game::{Ending, Game, Move, Record, View, Words};
use wordtwirl::lexicon::Lexicon;

use crate::support::{Home, guess, lexicon, options, own, peek, start};

/// Checks a full grid against the rules, with none of the engine's code, and gives its words.
pub fn checked_words(rows: &[String], dealt: &str) -> BTreeSet<String> {
    let width = rows[0].len();
    assert!(rows.len() <= 9 && width <= 9 && rows.iter().all(|row| row.len() == width), "{rows:?}");
    let column = |col| rows.iter().map(|row| char::from(row.as_bytes()[col])).collect();
    let lines: Vec<String> = rows.iter().cloned().chain((0..width).map(column)).collect();
    assert!(lines.iter().all(|line| line.contains(char::is_alphabetic)), "{rows:?} has a margin");
    let runs = lines.iter().flat_map(|line| line.split('.')).filter(|run| run.len() > 1);
    let words: BTreeSet<String> = runs.clone().map(String::from).collect();
    assert!(words.len() == runs.count() && words.len() <= 14 && words.contains(dealt), "{rows:?}");

    for word in &words {
        let is_easy = Lexicon::builtin().get(word).unwrap().is_easy();
        let count = |text: &str, letter| text.matches(letter).count();
        assert!(word.len() >= 3 && is_easy, "{word} in {dealt}");
        assert!(word.chars().all(|it| count(word, it) <= count(dealt, it)), "{word} in {dealt}");
        for (one, many) in [("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("man", "men")] {
            let plural = word.strip_suffix(one).map(|stem| format!("{stem}{many}"));
            assert!(plural.is_none_or(|it| !words.contains(&it)), "{word} in {dealt}");
        }
    }

    let cells = (0..rows.len()).flat_map(|row| (0..width).map(move |col| (row, col)));
    let mut apart: BTreeSet<_> = cells.filter(|it| rows[it.0].as_bytes()[it.1] != b'.').collect();
    let mut reached = Vec::from_iter(apart.pop_first());
    while let Some((row, col)) = reached.pop() {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let around = [(row + 1, col), (up, col), (row, col + 1), (row, left)];
        reached.extend(around.into_iter().filter(|cell| apart.remove(cell)));
    }
    assert!(apart.is_empty(), "{rows:?} is in pieces");
    words
}

/// Guesses each word that is still sought.
fn won(game: &mut Game) -> View {
    for word in peek(game).answers.unwrap() {
        guess(game, &word);
    }
    assert_eq!(game.view().result, Some(Ending::Won));
    game.view()
}

#[test]
fn every_grid_follows_the_rules_and_can_be_won() {
    for (length, usual) in [(3, 2), (4, 3), (5, 6), (6, 8), (7, 11)] {
        let sizes = (0..40).map(|seed| {
            let options = json!({"game": "weave", "length": length, "seed": seed});
            let view = won(&mut start(options, Words::builtin()));
            let words = checked_words(&view.grid, view.original.as_ref().unwrap());
            assert_eq!((view.letters.len(), view.stars), (length, Some(3)));
            assert!(words.len() >= 2 && words.iter().eq(view.answers.iter().flatten()));
            words.len()
        });
        let mut sizes: Vec<usize> = sizes.collect();
        sizes.sort_unstable();
        assert!(sizes[sizes.len() / 2] >= usual, "{length}: {sizes:?}");
    }
}

#[test]
fn racks_have_five_to_seven_letters_unless_a_length_is_chosen() {
    let dealt = |seed| start(json!({"game": "weave", "seed": seed}), Words::builtin());
    let lengths: BTreeSet<usize> = (0..20).map(|seed| dealt(seed).view().letters.len()).collect();
    assert_eq!(lengths, [5, 6, 7].into());
    for (bad, remedy) in [
        (json!({"game": "weave", "length": 8}), "3 to 7"),
        (json!({"game": "weave", "timer": 60}), "no clock"),
    ] {
        let error = Game::start(options(bad), Words::builtin(), 1).unwrap_err();
        assert!(error.to_string().contains(remedy), "{error}");
    }
}

#[test]
fn entries_are_numbered_as_in_a_crossword_and_match_the_grid() {
    let mut game = start(json!({"game": "weave", "deal": ["planets"]}), Words::builtin());
    for _ in 0..6 {
        game.play(0, &Move::Reveal { row: None, col: None });
    }
    let view = game.view();
    let starts: BTreeSet<_> = view.entries.iter().map(|it| (it.row, it.col)).collect();
    for entry in &view.entries {
        assert_eq!(entry.number as usize, starts.range(..=(entry.row, entry.col)).count());
        let down = usize::from(entry.direction.name() == "down");
        let cell = |step: usize| {
            let (row, col) =
                (entry.row as usize + step * down, entry.col as usize + step * (1 - down));
            view.grid[row].chars().nth(col).unwrap()
        };
        assert_eq!((0..entry.pattern.len()).map(cell).collect::<String>(), entry.pattern);
    }
    assert_eq!(view.grid.concat().matches(char::is_alphabetic).count(), 6);
}

#[test]
fn a_find_that_shows_the_last_cell_of_another_word_finds_it_too() {
    let mut game = start(json!({"game": "weave", "deal": ["cat"]}), own("act cat"));
    let down = peek(&game).entries.into_iter().find(|it| it.direction.name() == "down").unwrap();
    let across =
        game.view().entries.into_iter().find(|it| it.direction.name() == "across").unwrap();
    for row in (down.row..down.row + 3).filter(|&row| row != across.row) {
        game.play(0, &Move::Reveal { row: Some(row), col: Some(down.col) });
    }
    let view = guess(&mut game, if down.word.unwrap() == "cat" { "act" } else { "cat" });
    let points: Vec<i64> = view.found.iter().map(|found| found.points).collect();
    assert_eq!((view.result, view.stars, points), (Some(Ending::Won), Some(2), vec![3, 0]));
    assert!(view.message.contains("fills in"), "{}", view.message);
}

#[test]
fn a_word_that_the_rack_spells_in_two_ways_is_a_bonus() {
    let view = peek(&start(json!({"game": "weave", "deal": ["grayed"]}), Words::builtin()));
    assert!(view.answers.unwrap().iter().all(|word| word != "gray" && word != "grey"));
}

#[test]
fn a_list_fills_the_grid_first_and_a_dictionary_deals_its_fullest_racks_first() {
    let words = Words::builtin().deal_from(lexicon("planets pelt nape slant"));
    let answers = peek(&start(json!({"game": "weave", "length": 7}), words)).answers.unwrap();
    assert!(["pelt", "nape", "slant"].iter().all(|word| answers.iter().any(|it| it == word)));

    for seed in 0..10 {
        let options = json!({"game": "weave", "seed": seed});
        let game = start(options.clone(), own("fuzzy jumbo stare art rat tar"));
        assert_eq!(peek(&game).original.unwrap(), "stare");
        assert_eq!(start(options, own("fuzzy jumbo")).view().grid, ["-----"]);
    }
}

#[test]
fn a_record_with_a_grid_that_is_not_its_answers_is_refused() {
    let game = start(json!({"game": "weave", "deal": ["dog"]}), own("dog"));
    for grid in [json!(["god"]), json!(["dog", "."])] {
        let mut record = json!(game.record());
        record["events"][0]["grid"] = grid;
        assert!(serde_json::from_value::<Record>(record).unwrap().replay().is_err());
    }
}

#[test]
fn a_challenge_deals_the_same_grid() {
    let home = Home::new();
    let first = |output: String| -> View { serde_json::from_str(&output).unwrap() };
    let own = first(home.output("play weave --deal bobcat --seed 3 --script", ""));
    let played = home.output("play weave --deal bobcat", "boat\n/quit\n");
    let code =
        played.split_whitespace().find(|it| it.starts_with('2') && it.contains('-')).unwrap();
    assert_eq!(first(home.output(&format!("challenge {code} --script"), "")).grid, own.grid);
}

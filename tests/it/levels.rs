//! Every level of data/journey.txt, against the rules and through the program.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use wordtwirl::lexicon::Lexicon;

use crate::support::{Home, sorted};
use crate::weave::checked_words;

const JOURNEY: &str = include_str!("../../data/journey.txt");

pub struct Level {
    word: &'static str,
    rows: Vec<String>,
    pub words: BTreeSet<String>,
}

/// From level 1 on, each checked against the rules of a grid.
pub fn levels() -> impl Iterator<Item = Level> {
    JOURNEY.lines().map(|line| {
        let (word, grid) = line.split_once(' ').unwrap();
        let rows: Vec<String> = grid.split('/').map(String::from).collect();
        Level { word, words: checked_words(&rows, word), rows }
    })
}

/// Players' stars are kept by number. Pin a longer start of the file once it is released.
#[test]
fn released_levels_never_change() {
    let released: String = JOURNEY.lines().take(1000).flat_map(|line| [line, "\n"]).collect();
    let hash: String = Sha256::digest(released).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hash, "e2d5b3b9efa7d5cb8c8b59ab8fa83488c1562ad80bde878be314bf67ffc1ac17");
}

#[test]
fn every_level_follows_the_rules_on_a_rack_of_its_own() {
    let mut racks = BTreeSet::new();
    for Level { word, words, .. } in levels() {
        assert!((3..=7).contains(&word.len()) && words.len() >= 2, "{word}");
        assert!(racks.insert(sorted(word)), "the rack of {word} returns");
        assert!(words.iter().all(|it| !Lexicon::builtin().get(it).unwrap().is_blocked()), "{word}");
    }
    assert!(racks.len() >= 1000 && racks.len().is_multiple_of(20));
}

#[test]
fn the_levels_grow_and_easier_ones_are_mixed_in() {
    let sizes: Vec<_> = levels().map(|it| (it.word.len(), it.words.len())).collect();
    assert_eq!(sizes[0], (3, 2));
    let first_with = |letters| sizes.iter().position(|it| it.0 >= letters).unwrap() + 1;
    assert!(first_with(5) <= 30 && first_with(6) <= 150);
    assert!([4, 5, 6, 7].map(first_with).is_sorted_by(|a, b| a < b));
    let words = |part: &[(usize, usize)]| part.iter().map(|it| it.1).sum::<usize>();
    let stages = [0, 50, 200, 800].map(|start| words(&sizes[start..start + 50]));
    assert!(stages.is_sorted_by(|a, b| a < b), "{stages:?}");
    for (chapter, sizes) in sizes.chunks(20).enumerate().skip(1) {
        let has_relief = sizes.windows(2).any(|it| it[1].0 < it[0].0 && it[1].1 < it[0].1);
        assert!(has_relief, "chapter {} never eases: {sizes:?}", chapter + 1);
    }
}

#[test]
fn every_level_is_won_by_typing_its_words() {
    let home = Home::new();
    for (Level { word, rows, words }, number) in levels().zip(1..) {
        let guess = |word| format!("{}\n", json!({"move": "guess", "word": word}));
        let input: String = words.iter().map(guess).collect();
        let printed = home.output(&format!("journey --level {number} --script"), input);
        let views: Vec<Value> =
            printed.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        let hidden: Vec<_> = rows.iter().map(|it| it.replace(char::is_alphabetic, "-")).collect();
        assert_eq!(views[0]["grid"], json!(hidden), "level {number}");
        assert_eq!(sorted(views[0]["letters"].as_str().unwrap()), sorted(word), "level {number}");
        let end = views.last().unwrap();
        assert_eq!(
            json!([end["result"], end["stars"], end["grid"], end["answers"]]),
            json!(["won", 3, rows, words]),
            "level {number}"
        );
    }
}

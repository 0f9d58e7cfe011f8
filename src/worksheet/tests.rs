use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::grid::{Grid, MOST_COLUMNS};
use super::*;
use crate::game::Direction;
use crate::lexicon::{Alphabet, Tiling, is_blocked};

const WEEK: &str = "necessary February separate rhythm believe friend because island knowledge \
    library different beautiful calendar business surprise weight through answer February's eighth";

fn list_of<'a>(words: impl Iterator<Item = &'a str>, clue: &str) -> Entries {
    Entries::of(&Vec::from_iter(words.map(|word| (word, clue))), Alphabet::english())
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Words agree where they cross, touch nowhere else, hang together and are numbered as they are read.
fn assert_is_a_crossword(grid: &Grid) {
    assert!(grid.columns <= MOST_COLUMNS && grid.rows <= grid.columns);
    let (mut tiles, mut joined) = (BTreeMap::new(), BTreeSet::new());
    let mut starts = Vec::new();
    for word in &grid.words {
        let leftwards = word.question.runs_leftwards();
        assert_eq!(word.cells.len(), word.question.tiles().len());
        for (&cell, tile) in word.cells.iter().zip(word.question.tiles()) {
            assert!(cell.0 < grid.rows && cell.1 < grid.columns);
            assert_eq!(*tiles.entry(cell).or_insert(tile), tile);
        }
        for pair in word.cells.windows(2) {
            let (row, column) = pair[0];
            let next = match word.direction {
                Direction::Down => (row + 1, column),
                _ if leftwards => (row, column - 1),
                _ => (row, column + 1),
            };
            assert_eq!(pair[1], next);
            assert!(joined.insert((pair[0].min(next), pair[0].max(next))));
        }
        let (row, column) = word.cells[0];
        starts.push((word.number, (row, if leftwards { grid.columns - column } else { column })));
    }
    for &cell @ (row, column) in tiles.keys() {
        for next in [(row + 1, column), (row, column + 1)] {
            assert_eq!(tiles.contains_key(&next), joined.contains(&(cell, next)));
        }
    }
    let mut reached = BTreeSet::from([grid.words[0].cells[0]]);
    for _ in &grid.words {
        for word in &grid.words {
            if word.cells.iter().any(|cell| reached.contains(cell)) {
                reached.extend(&word.cells);
            }
        }
    }
    assert_eq!(reached.len(), tiles.len());
    let holes = grid.holes();
    for &(row, column) in &holes {
        let around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
        assert!(!tiles.contains_key(&(row, column)));
        assert!(around.iter().all(|cell| tiles.contains_key(cell) || holes.contains(cell)));
    }
    starts.dedup();
    assert!(starts.iter().map(|it| it.0).eq(1..=starts.len()));
    assert!(starts.is_sorted_by(|a, b| a.1 < b.1));
}

#[test]
fn any_list_is_asked_whole_and_its_grids_are_crosswords() {
    let word = "[a-fé]{1,9}|[a-z]{20,26}|[abc]{1,3}[ '-][abc]{1,3}|[αόσλ]{2,6}|[אבגד]{2,6}|(क|कि|त्|स्ते){1,4}";
    let lists = prop::collection::btree_set(proptest::string::string_regex(word).unwrap(), 1..40);
    proptest!(seeded(40), |(words in lists, seed: u64, is_grid: bool)| {
        let list = list_of(words.iter().map(|it| &**it), "100");
        let mut wanted = words.clone();
        wanted.retain(|it| !ListEntry::new(it, "").is_blocked(Alphabet::english()));
        let kind = if is_grid { Kind::Grid } else { Kind::Scrambles };
        let (versions, _) = versions(&list, &Options { kind, seed, ..Options::default() }).unwrap();
        let questions = Vec::from_iter(versions[0].iter().flat_map(Page::questions));
        let mut asked = Vec::from_iter(questions.iter().map(|it| it.answer));
        asked.sort_unstable();
        assert_eq!(asked, Vec::from_iter(&wanted));
        for question in questions {
            assert_eq!(question.shape.matches('_').count(), question.tiles().len());
            if let Some(scramble) = &question.scramble {
                assert_ne!(*scramble, question.letters);
                assert!(Tiling::Letters.same_tiles(scramble, &question.letters));
            }
        }
        versions[0].iter().flat_map(|page| &page.grid).for_each(assert_is_a_crossword);
    });
}

#[test]
fn a_weeks_words_make_one_grid_on_one_page() {
    let list = list_of(WEEK.split_whitespace(), "");
    let options = Options { kind: Kind::Grid, versions: 12, ..Options::default() };
    for pages in versions(&list, &options).unwrap().0 {
        let [Page { grid: Some(grid), .. }] = &pages[..] else { panic!("{} pages", pages.len()) };
        assert_eq!(grid.words.len(), 20);
        assert_is_a_crossword(grid);
    }
}

#[test]
fn no_scramble_spells_a_blocked_word() {
    let list = list_of(["this", "hits", "carp", "sass", "lust", "shirt"].into_iter(), "");
    for seed in 0..4 {
        let options = Options { versions: 30, seed, ..Options::default() };
        let (versions, _) = versions(&list, &options).unwrap();
        for question in versions.iter().flatten().flat_map(Page::questions) {
            let scramble = question.scramble.as_ref().unwrap();
            let parts = [scramble, &scramble[..4], &scramble[scramble.len() - 4..]];
            assert!(!parts.iter().any(|it| is_blocked(it, Alphabet::english())), "{scramble}");
        }
    }
}

//! Finds which of a puzzle's words go together.

use std::mem::take;

use rustc_hash::FxHashMap;

use super::Cost;
use super::vocabulary::Vocabulary;
use crate::lexicon::usage::Use;
use crate::solver::matching::BREAKS;
use crate::solver::phrase::puzzle::{Bag, Piece};

/// Saved for each step of a bond, and by two words that are a known phrase.
const BOND: Cost = 32;
const KNOWN_PAIR: Cost = 12;
/// The bond of the words of a name.
const NAME_BOND: Cost = 6;

pub(super) struct Company<'a> {
    /// What a word saves by following another, if the text has the letters for both.
    pub(super) bonds: FxHashMap<[u32; 2], Cost>,
    /// The known phrases and names.
    pub(super) phrases: Vec<Vec<u32>>,
    /// Neighbours in a name, as it writes them.
    pub(super) capitals: FxHashMap<[u32; 2], [&'static str; 2]>,
    words: Vocabulary<'a>,
    /// How many of each byte the text has.
    stock: [u8; 256],
    /// From that of the last word that was added.
    pieces: &'a [Piece],
    /// A buffer.
    phrase: Vec<(u32, Bag)>,
}

impl<'a> Company<'a> {
    pub(super) fn new(words: Vocabulary<'a>, letters: &str) -> Self {
        let (bonds, phrases, capitals, phrase) = Default::default();
        let mut stock = [0_u8; 256];
        letters.bytes().chain(*b" -").for_each(|it| stock[usize::from(it)] += 1);
        Self { bonds, phrases, capitals, words, stock, pieces: &words.puzzle.pieces, phrase }
    }

    /// Adds the pairs and phrases that a word starts. Words come in the order of their numbers.
    pub(super) fn add_word(&mut self, number: u32, word: &str, usage: Use) {
        while self.pieces.first().is_some_and(|it| it.end_word <= number) {
            self.pieces = &self.pieces[1..];
        }
        let first = (number, self.pieces.first().map_or(0, |it| it.bag));
        let (words, mut left, mut phrase) = (self.words, self.stock, take(&mut self.phrase));
        // Most of its company needs a letter that it has used up, and so is never looked for.
        word.bytes().map(usize::from).for_each(|it| left[it] = left[it].saturating_sub(1));
        usage.company(&left, |rest, bond| {
            let known = rest.strip_prefix(BREAKS);
            phrase.clear();
            phrase.push(first);
            let mut add = |word| words.find(word).map(|it| phrase.push(it)).is_some();
            let has_all = match known {
                Some(words) => words.split(BREAKS).all(add),
                None => add(rest),
            };
            if has_all {
                self.bind(&phrase, Cost::from(bond) * BOND, known.is_some());
            }
        });
        self.phrase = phrase;
    }

    pub(super) fn add_name(&mut self, name: &'static str) {
        let written = Vec::from_iter(name.split(BREAKS));
        let find = |it: &&str| self.words.find(&it.to_ascii_lowercase());
        let Some(phrase) = written.iter().map(find).collect::<Option<Vec<_>>>() else { return };
        for (&[first, second], &written) in phrase.array_windows().zip(written.array_windows()) {
            self.capitals.insert([first.0, second.0], written);
        }
        self.bind(&phrase, NAME_BOND * BOND, true);
    }

    fn bind(&mut self, phrase: &[(u32, Bag)], bond: Cost, is_known: bool) {
        if is_known && phrase.len() > 1 {
            self.phrases.push(phrase.iter().map(|it| it.0).collect());
        }
        // A longer phrase says little of any two of its words.
        let bond =
            if phrase.len() > 2 { bond / 2 } else { bond + Cost::from(is_known) * KNOWN_PAIR };
        for &[first, second] in phrase.array_windows() {
            if self.may_meet(first.1, second.1) {
                let held = self.bonds.entry([first.0, second.0]).or_default();
                *held = bond.max(*held);
            }
        }
    }

    /// The puzzle does not count included words' letters, so with those any two may.
    fn may_meet(&self, first: Bag, second: Bag) -> bool {
        let puzzle = self.words.puzzle;
        let gap = puzzle.gap.filter(|_| puzzle.opening.is_empty());
        gap.is_none_or(|it| puzzle.holds(it.bag - first, second))
    }
}

//! How a language's words are used: how often, beside which others, and in which known phrases.
//!
//! scripts/dictionary/phrases.py writes three texts, which are read where they lie. A *mark* is a
//! number, as the character so far after `0`. A *bond* is a digit, for how much likelier words are
//! together than apart.
//!
//! - `words.txt`, sorted: a word, a tab, marks for its rarity in bits, its class and its family,
//!   each word that often follows with its bond, and then the rest of each phrase that it starts,
//!   with its bond. The family is 0 for none, 1 for the next row of `topics.bin`, 2 for the last
//!   one again, 3 for the one before that, and so on.
//! - `classes.txt`: for each class, a mark for each that may follow. It is 32, plus the quarter
//!   bits by which that is less likely than chance.
//! - `names.txt`: a name, and a mark for its rarity.

pub(super) mod table;
mod topics;

use std::hint::select_unpredictable;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use topics::Subject;

use super::{Alphabet, Language};

/// The class of a phrase's start and of its end.
pub(crate) const EDGE: u8 = 0;
/// The class of a name, and of a word that is not on file.
pub(crate) const NOUN: u8 = 1;

/// All are empty for a language that has none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(super) words: &'static str,
    pub(super) classes: &'static str,
    pub(super) names: &'static str,
    pub(super) topics: &'static [u8],
    /// It finds a word's line.
    pub(super) table: &'static [u8],
}

/// A device is handed them when they are first needed.
#[derive(Default)]
pub(crate) struct AwaitedUsage {
    pub(super) files: OnceLock<Usage>,
    /// Set by a look-up before then, whose answer is wrong.
    pub(crate) was_missed: AtomicBool,
}

/// One word's line.
#[derive(Clone, Copy)]
pub(crate) struct Use {
    pub(crate) rarity: u8,
    pub(crate) class: u8,
    /// Its row of topics.
    pub(crate) family: Option<u16>,
    /// The file from there on, since few look-ups need the line's end.
    company: &'static str,
}

impl Usage {
    pub(crate) fn of(alphabet: &Alphabet) -> Self {
        let Some(language) = Language::of(alphabet) else { return Self::default() };
        language.usage.files.get().copied().unwrap_or_else(|| {
            language.usage.was_missed.store(true, Ordering::Relaxed);
            Self::default()
        })
    }

    pub(crate) fn get(self, word: &str) -> Option<Use> {
        Use::parse(table::find(self.table, self.words, word)?)
    }

    pub(crate) fn get_all<'w>(
        self,
        words: impl Iterator<Item = &'w str> + Clone,
    ) -> impl Iterator<Item = (&'w str, Option<Use>)> {
        let found = table::find_all(self.table, self.words, words);
        found.map(|(word, it)| (word, it.and_then(Use::parse)))
    }

    /// Each word and its use, but for its family.
    pub(crate) fn all(self) -> impl Iterator<Item = (&'static str, Use)> {
        let lines = self.words.lines().filter_map(|it| it.split_once('\t'));
        lines.filter_map(|(word, marks)| Some((word, Use::parse((marks, None))?)))
    }

    /// For each class and the next, the quarter bits by which that is less likely than chance.
    pub(crate) fn links(self) -> Vec<Vec<i32>> {
        let row = |line: &str| line.bytes().map(|it| i32::from(mark(it)) - 32).collect();
        self.classes.lines().map(row).collect()
    }

    /// People and places, each with its rarity.
    pub(crate) fn names(self) -> impl Iterator<Item = (&'static str, u8)> {
        self.names.lines().filter_map(without_mark)
    }
}

impl Use {
    fn parse((from_marks, family): table::Found<'static>) -> Option<Self> {
        let (marks, company) = from_marks.split_at_checked(3)?;
        let [rarity, class] = [0, 1].map(|at| mark(marks.as_bytes()[at]));
        Some(Self { rarity, class, family, company })
    }

    /// Visits each word that often follows, and the rest of each phrase, with its bond, unless it
    /// has a byte of which `stock` has none.
    pub(crate) fn company(self, stock: &[u8; 256], mut visit: impl FnMut(&'static str, u8)) {
        let (mut start, mut lacks) = (0, false);
        for (at, byte) in self.company.bytes().enumerate() {
            let is_bond = byte.is_ascii_digit();
            if byte == b'\n' {
                return;
            }
            // Few are visited, so only that is worth a branch.
            if is_bond & !lacks {
                visit(&self.company[start..at], mark(byte));
            }
            start = select_unpredictable(is_bond, at + 1, start);
            lacks = !is_bond & (lacks | (stock[usize::from(byte)] == 0));
        }
    }

    /// The rest of each phrase, from the space, hyphen or apostrophe after this word.
    pub(crate) fn phrases(self) -> impl Iterator<Item = (&'static str, u8)> {
        let line = self.company.lines().next().unwrap_or_default();
        let phrases = &line[line.find([' ', '-', '\'']).unwrap_or(line.len())..];
        phrases.split_inclusive(|c: char| c.is_ascii_digit()).filter_map(without_mark)
    }
}

fn mark(byte: u8) -> u8 {
    byte.saturating_sub(b'0')
}

fn without_mark(text: &str) -> Option<(&str, u8)> {
    let (rest, last) = text.split_at_checked(text.len().checked_sub(1)?)?;
    Some((rest, mark(last.as_bytes()[0])))
}

#[test]
fn every_word_is_found_with_the_row_of_its_family() {
    let usage = Usage::of(Alphabet::english());
    assert!(usage.all().all(|(word, it)| usage.get(word).unwrap().rarity == it.rarity));
    assert!(["", "aardvar", "é"].iter().all(|it| usage.get(it).is_none()));
    let some = ["star", "aardvar", "", "stars", "zoo"];
    let found = usage.get_all(some.into_iter()).map(|(word, it)| (word, it.map(|it| it.family)));
    assert!(found.eq(some.map(|word| (word, usage.get(word).map(|it| it.family)))));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/usage/families.txt");
    let families = std::fs::read_to_string(path).unwrap();
    for (line, row) in families.lines().zip(0..) {
        let mut rows = line.split(' ').map(|it| usage.get(it).unwrap().family);
        assert!(rows.next() == Some(Some(row)) && rows.flatten().all(|it| it == row), "{line}");
    }
}

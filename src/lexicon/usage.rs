//! How a language's words are used: how often, beside which others, and in which known phrases.
//!
//! scripts/dictionary/phrases.py writes three files, which are read where they lie. A *mark* is a
//! number, as the character so far after `0`. A *bond* is a digit, for how much likelier words are
//! together than apart.
//!
//! - `words.txt`, sorted: a word, a tab, marks for its rarity in bits and its class, each word that
//!   often follows with its bond, and then the rest of each phrase that it starts, with its bond.
//! - `classes.txt`: for each class, a mark for each that may follow. It is 32, plus the quarter
//!   bits by which that is less likely than chance.
//! - `names.txt`: a name, and a mark for its rarity.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::meanings::from_word;
use super::{Alphabet, Language};

/// The class of a phrase's start and of its end.
pub(crate) const EDGE: u8 = 0;
/// The class of a name, and of a word that is not on file.
pub(crate) const NOUN: u8 = 1;

/// All three are empty for a language that has none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(super) words: &'static str,
    pub(super) classes: &'static str,
    pub(super) names: &'static str,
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
    pub(crate) word: &'static str,
    pub(crate) rarity: u8,
    pub(crate) class: u8,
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
        from_word(self.words, word).lines().next().and_then(Use::parse).filter(|it| it.word == word)
    }

    pub(crate) fn all(self) -> impl Iterator<Item = Use> {
        self.words.lines().filter_map(Use::parse)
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
    fn parse(line: &'static str) -> Option<Self> {
        let (word, rest) = line.split_once('\t')?;
        let (marks, company) = rest.split_at_checked(2)?;
        let [rarity, class] = [0, 1].map(|at| mark(marks.as_bytes()[at]));
        Some(Self { word, rarity, class, company })
    }

    /// Each word that often follows, and the rest of each phrase, with its bond.
    pub(crate) fn company(self) -> impl Iterator<Item = (&'static str, u8)> {
        self.company.split_inclusive(|c: char| c.is_ascii_digit()).filter_map(without_mark)
    }

    /// The rest of each phrase, from the space, hyphen or apostrophe after this word.
    pub(crate) fn phrases(self) -> impl Iterator<Item = (&'static str, u8)> {
        let start = self.company.find([' ', '-', '\'']).unwrap_or(self.company.len());
        Self { company: &self.company[start..], ..self }.company()
    }
}

fn mark(byte: u8) -> u8 {
    byte.saturating_sub(b'0')
}

fn without_mark(text: &str) -> Option<(&str, u8)> {
    let (rest, last) = text.split_at_checked(text.len().checked_sub(1)?)?;
    Some((rest, mark(last.as_bytes()[0])))
}

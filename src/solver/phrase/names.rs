//! The names of people and places that a text's letters make.

use crate::lexicon::raw::fits_in;
use crate::lexicon::usage::Usage;
use crate::lexicon::{Lexicon, Word, is_blocked, is_letter};
use crate::solver::PhraseQuery;
use crate::solver::matching::BREAKS;

#[derive(Debug, Default)]
pub(super) struct Names {
    /// Such as "New York".
    pub(super) whole: Vec<&'static str>,
    /// Their words that are not common ones, in alphabetical order.
    pub(super) parts: Vec<Part>,
    /// The neighbours in those of several words, folded and as they are written, in order.
    pairs: Vec<([String; 2], [&'static str; 2])>,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    pub(super) folded: String,
    /// That of the best known name that has it.
    pub(super) rarity: u8,
    pub(super) written: &'static str,
}

impl Names {
    pub(super) fn within(lexicon: &Lexicon, letters: &str, query: &PhraseQuery) -> Self {
        let (alphabet, mut names) = (lexicon.alphabet(), Self::default());
        let is_there = |c: char| !is_letter(c) || letters.contains(c.to_ascii_lowercase());
        let fits = |name: &str| fits_in(&name.replace(BREAKS, "").to_ascii_lowercase(), letters);
        for (name, rarity) in Usage::of(alphabet).names() {
            if !(name.chars().all(is_there) && fits(name)) {
                continue;
            }
            names.whole.push(name);
            let words = Vec::from_iter(name.split(BREAKS));
            names
                .pairs
                .extend(words.array_windows().map(|&it| (it.map(str::to_ascii_lowercase), it)));
            for written in name.split(BREAKS).filter(|it| it.len() >= query.min.max(2)) {
                let folded = written.to_ascii_lowercase();
                let is_hidden = (query.clean || query.common) && is_blocked(&folded, alphabet);
                if !is_hidden && !lexicon.get(&folded).is_some_and(Word::is_common) {
                    names.parts.push(Part { folded, rarity, written });
                }
            }
        }
        names.pairs.sort_unstable();
        names.parts.sort_unstable();
        names.parts.dedup_by(|later, first| later.folded == first.folded);
        names
    }

    pub(super) fn part(&self, folded: &str) -> Option<&Part> {
        let place = self.parts.binary_search_by(|it| it.folded.as_str().cmp(folded));
        place.ok().map(|at| &self.parts[at])
    }

    /// Adds those of the parts that a rack makes to its words.
    pub(super) fn add_to<'a>(&'a self, words: &mut Vec<&'a str>, letters: &str) {
        if !self.parts.is_empty() {
            words.retain(|it| self.part(it).is_none());
            words.extend(self.parts.iter().map(|it| &*it.folded).filter(|it| fits_in(it, letters)));
        }
    }

    /// Lines of words, with their names' capitals.
    pub(super) fn with_capitals(&self, lines: &[u8]) -> Vec<u8> {
        let (mut written, mut start, mut before) = (lines.to_vec(), 0, "");
        let mut write =
            |at: usize, word: &str| written[at..][..word.len()].copy_from_slice(word.as_bytes());
        for spaced in str::from_utf8(lines).unwrap_or_default().split_inclusive([' ', '\n']) {
            let word = spaced.trim_ascii_end();
            let pair =
                self.pairs.binary_search_by(|([a, b], _)| [a.as_str(), b].cmp(&[before, word]));
            if let Ok([first, second]) = pair.map(|at| self.pairs[at].1) {
                write(start - before.len() - 1, first);
                write(start, second);
            } else if let Some(part) = self.part(word) {
                write(start, part.written);
            }
            (start, before) = (start + spaced.len(), if spaced.ends_with(' ') { word } else { "" });
        }
        written
    }
}

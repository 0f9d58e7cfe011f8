//! The words that a phrase may have, by their numbers.

use crate::solver::phrase::puzzle::{Bag, Puzzle};

/// The puzzle's words come first, and then any included ones that it lacks.
#[derive(Clone, Copy)]
pub(super) struct Vocabulary<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) others: &'a [String],
}

impl<'a> Vocabulary<'a> {
    pub(super) fn count_in_puzzle(self) -> u32 {
        self.puzzle.pieces.last().map_or(0, |it| it.end_word)
    }

    pub(super) fn len(self) -> u32 {
        self.count_in_puzzle() + self.others.len() as u32
    }

    pub(super) fn texts(self) -> impl Iterator<Item = &'a str> + Clone {
        self.puzzle.words().chain(self.others.iter().map(String::as_str))
    }

    pub(super) fn text(self, number: u32) -> &'a str {
        if let Some(other) = number.checked_sub(self.count_in_puzzle()) {
            return &self.others[other as usize];
        }
        let (text, end) = self.puzzle.word(number);
        str::from_utf8(&text[..end - 1]).expect("a whole word")
    }

    /// A word's first number, and what it takes of the puzzle's letters.
    pub(super) fn find(self, word: &str) -> Option<(u32, Bag)> {
        self.puzzle.find(word).or_else(|| {
            let other = self.others.iter().position(|it| it == word)?;
            Some((self.count_in_puzzle() + other as u32, 0))
        })
    }
}

use std::ops::RangeInclusive;

use super::InputError;
use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{Alphabet, is_letter};

/// The shape of a whole word, as in a crossword: `c_t`, or `*ing`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<char>);

impl Pattern {
    /// `_`, `?` and `.` stand for one letter, and `*` for any number of them.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, InputError> {
        let parts: Vec<char> =
            alphabet.fold(text.trim()).replace(['?', '.'], "_").chars().collect();
        match parts.iter().find(|&&c| !is_letter(c) && c != '_' && c != '*') {
            Some(&other) => Err(InputError::unexpected(other)),
            None if parts.is_empty() => Err(InputError::Empty),
            None if parts.len() > MAX_LETTERS => Err(InputError::TooManyLetters(parts.len())),
            None => Ok(Self(parts)),
        }
    }

    /// The lengths of the words that can have this shape.
    pub(super) fn lengths(&self) -> RangeInclusive<usize> {
        let least = self.0.iter().filter(|&&part| part != '*').count();
        least.max(1)..=if least < self.0.len() { MAX_LETTERS } else { least }
    }

    /// Whether a folded word has this shape.
    pub fn fits(&self, word: &str) -> bool {
        // Bit n is set while the first n parts can match the letters so far.
        let where_part = |is: &dyn Fn(char) -> bool| {
            (0..).zip(&self.0).fold(0_u128, |bits, (n, &part)| bits | u128::from(is(part)) << n)
        };
        let stars = where_part(&|part| part == '*');
        // Adding carries a bit through a run of stars, each of which may match nothing.
        let past_stars = |states: u128| states | (((states & stars) + stars) ^ stars);
        let mut states = past_stars(1);
        for letter in word.chars() {
            let takes_it = where_part(&|part| part == letter || part == '_');
            states = past_stars((states & takes_it) << 1 | (states & stars));
            if states == 0 {
                return false;
            }
        }
        states >> self.0.len() & 1 == 1
    }
}

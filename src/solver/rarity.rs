//! How rare a word is, in bits: each one halves how often it is met.

use crate::lexicon::Word;

/// What its lexicon says of a word.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tier {
    Easy,
    Common,
    Blocked,
    Rare,
}

impl Tier {
    #[inline]
    pub(super) fn of(word: Word) -> Self {
        match word {
            _ if word.is_blocked() => Self::Blocked,
            _ if !word.is_common() => Self::Rare,
            _ if word.is_easy() => Self::Easy,
            _ => Self::Common,
        }
    }

    /// `counted` is the word's rarity on file. Without that, its tier gives a guess.
    pub(super) fn rarity(self, counted: Option<u8>) -> i32 {
        match (self, counted.map(i32::from)) {
            // The counts know no capitals, so they take "ted" for Ted.
            (Self::Rare, Some(bits)) => (bits + 6).clamp(22, 29),
            (_, Some(bits)) => bits,
            (Self::Easy, None) => 14,
            (Self::Common, None) => 20,
            (Self::Blocked | Self::Rare, None) => 30,
        }
    }
}

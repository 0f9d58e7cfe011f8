//! How rare a word is, in bits: each one halves how often it is met.

use crate::lexicon::Word;

/// `counted` is its rarity on file. Without that, its tier gives a guess.
pub(super) fn of(word: Word, counted: Option<u8>) -> i32 {
    match counted.map(i32::from) {
        // The counts know no capitals, so they take "ted" for Ted.
        Some(bits) if !word.is_common() && !word.is_blocked() => (bits + 6).clamp(22, 29),
        Some(bits) => bits,
        None if word.is_easy() => 14,
        None if word.is_common() => 20,
        None => 30,
    }
}

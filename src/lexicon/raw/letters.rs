//! Words as bags of letters.

/// The longest word that an index holds.
pub(crate) const MAX_LETTERS: usize = 64;

/// SplitMix64's output function. Seeded deals depend on it, so it never changes.
pub(crate) const fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

pub(super) const fn letter_hash(letter: char) -> u64 {
    mix(letter as u64)
}

/// A sum over the letters: anagrams share it, and a letter is added or taken away in one step.
pub(crate) fn rack_hash(word: &str) -> u64 {
    word.chars().map(letter_hash).fold(0, u64::wrapping_add)
}

pub(crate) fn sorted_letters(word: &str) -> Vec<char> {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters
}

/// Whether `rack` has each letter of `word` at least as often as `word` does.
pub(crate) fn fits_in(word: &str, rack: &str) -> bool {
    let mut left: Vec<char> = rack.chars().collect();
    word.chars()
        .all(|letter| left.iter().position(|&c| c == letter).map(|i| left.swap_remove(i)).is_some())
}

pub(crate) fn same_letters(a: &str, b: &str) -> bool {
    a.len() == b.len() && fits_in(a, b)
}

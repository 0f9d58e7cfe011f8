//! The odds of a rack.

/// The tiles from A to Z in the English Scrabble bag, which has 98 without its blanks.
const TILES: [u64; 26] =
    [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];

/// A word's letters in order.
pub(super) fn rack_of(word: &str) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}

/// The sets of the bag's tiles that spell a rack, whose letters are in order. It is 0 for a rack
/// that needs a blank, or a letter of another alphabet.
pub(super) fn ways_to_draw(rack: &str) -> u64 {
    let of_letter = |same: &[u8]| {
        let tiles = TILES.get(usize::from(same[0].wrapping_sub(b'a'))).copied().unwrap_or(0);
        (0..same.len() as u64)
            .fold(1, |ways, drawn| ways * tiles.saturating_sub(drawn) / (drawn + 1))
    };
    rack.as_bytes().chunk_by(u8::eq).map(of_letter).fold(1, u64::saturating_mul)
}

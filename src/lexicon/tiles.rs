//! How folded text is cut into tiles.
//!
//! Records replay by these rules, so they never change. Unicode's own clusters do, from version to
//! version, and their tables would add 7 kB to a device's download.

use unicode_normalization::char::is_combining_mark;

use super::is_letter;
use super::raw::{fits_in, same_letters};

/// Each joins the consonants on either side of it into one letter: the viramas of Devanagari,
/// Bengali, Gujarati, Odia, Telugu, Kannada, Malayalam, Burmese and Khmer.
const LINKERS: [char; 9] = [
    '\u{94d}', '\u{9cd}', '\u{acd}', '\u{b4d}', '\u{c4d}', '\u{ccd}', '\u{d4d}', '\u{1039}',
    '\u{17d2}',
];
/// A private plane, which has no letters.
const FIRST_STAND_IN: u32 = 0xf0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tiling {
    /// A tile for each character.
    Characters,
    /// A tile for each letter with its marks, or for each conjunct with its own.
    Letters,
}

/// Whether a character is written on the letter before it.
pub(crate) fn is_mark(c: char) -> bool {
    // Unicode files Thai's and Lao's "am" and narrow katakana's voicing signs as letters.
    is_combining_mark(c) || matches!(c, '\u{e33}' | '\u{eb3}' | '\u{ff9e}' | '\u{ff9f}')
}

impl Tiling {
    pub(crate) fn cut(self, text: &str) -> Vec<&str> {
        let mut tiles = Vec::with_capacity(text.len());
        let (mut start, mut before) = (0, ' ');
        for (at, c) in text.char_indices() {
            if at > 0 && !self.joins(before, c) {
                tiles.push(&text[start..at]);
                start = at;
            }
            before = c;
        }
        tiles.extend((start < text.len()).then(|| &text[start..]));
        tiles
    }

    fn joins(self, before: char, c: char) -> bool {
        let is_linked = || LINKERS.contains(&before) && c as u32 >> 7 == before as u32 >> 7;
        self == Self::Letters
            && !c.is_ascii()
            && is_letter(before)
            && (is_mark(c) || (is_linked() && is_letter(c)))
    }

    fn goes_by_characters(self, text: &str) -> bool {
        self == Self::Characters || text.is_ascii()
    }

    pub(crate) fn count(self, text: &str) -> usize {
        if self.goes_by_characters(text) { text.chars().count() } else { self.cut(text).len() }
    }

    /// Whether `rack` has each tile of `word` at least as often as `word` does.
    pub(crate) fn fits_in(self, word: &str, rack: &str) -> bool {
        if self.goes_by_characters(rack) {
            return fits_in(word, rack);
        }
        let mut left = self.cut(rack);
        self.cut(word).iter().all(|tile| {
            left.iter().position(|it| it == tile).map(|place| left.swap_remove(place)).is_some()
        })
    }

    pub(crate) fn same_tiles(self, a: &str, b: &str) -> bool {
        same_letters(a, b) && (self.goes_by_characters(b) || self.fits_in(a, b))
    }
}

/// One character for each tile of a rack, for code that only moves tiles about and compares them.
pub(crate) struct StandIns<'a> {
    tiling: Tiling,
    /// The tiles of several characters. The others stand for themselves.
    long: Vec<&'a str>,
}

impl<'a> StandIns<'a> {
    pub(crate) fn new(rack: &'a str, tiling: Tiling) -> Self {
        let mut long = if tiling.goes_by_characters(rack) { Vec::new() } else { tiling.cut(rack) };
        long.retain(|tile| tile.chars().nth(1).is_some());
        Self { tiling, long }
    }

    /// `word` is made of the rack's tiles.
    pub(crate) fn encode(&self, word: &str) -> Vec<char> {
        if self.long.is_empty() {
            return word.chars().collect();
        }
        let stand_in = |tile: &&str| match self.long.iter().position(|it| it == tile) {
            Some(place) => char::from_u32(FIRST_STAND_IN + place as u32),
            None => tile.chars().next(),
        };
        self.tiling.cut(word).iter().filter_map(stand_in).collect()
    }

    pub(crate) fn decode(&self, tiles: &[char]) -> String {
        let mut text = String::with_capacity(tiles.len());
        for &tile in tiles {
            match self.long.get((tile as u32).wrapping_sub(FIRST_STAND_IN) as usize) {
                Some(long) => text.push_str(long),
                None => text.push(tile),
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use unicode_segmentation::UnicodeSegmentation;

    use super::*;

    #[test]
    fn a_tile_is_a_letter_with_its_marks_as_unicode_has_it() {
        for tiles in [
            "कि ता बें",
            "न म स्ते",
            "स्त्री",
            "ज ग त्",
            "ল ক্ষ্মী",
            "த மி ழ்",
            "வ ண க் க ம்",
            "น้ำ ต า ล",
            "เ รี ย น",
            "كِ تَ ا ب",
            "한 글",
            "c a t",
        ] {
            let (word, tiles) = (tiles.replace(' ', ""), Vec::from_iter(tiles.split(' ')));
            assert_eq!(Tiling::Letters.cut(&word), tiles);
            assert_eq!(Vec::from_iter(word.graphemes(true)), tiles);
            assert_eq!(Tiling::Characters.cut(&word).len(), word.chars().count());
        }
        assert_eq!(Tiling::Letters.cut("-त्.कि_"), ["-", "त्", ".", "कि", "_"]);
    }

    #[test]
    fn a_mark_cannot_move_to_another_letter() {
        assert!(Tiling::Letters.fits_in("ताकि", "किताब"));
        assert!(!Tiling::Letters.fits_in("बात", "किताब"));
        assert!(Tiling::Characters.fits_in("बात", "किताब"));
        assert!(!Tiling::Letters.same_tiles("मिला", "मालि"));
    }
}

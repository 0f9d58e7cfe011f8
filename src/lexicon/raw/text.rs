//! The words' text. Each word has a *cell* of eight bytes, which is the word itself if it is short
//! and ASCII, and otherwise says where it is among the long text.
//!
//! An index may come from a damaged file, and checking all its text would read every page. So each
//! word is checked to be UTF-8 as it is read, most of them in a single step.

use std::borrow::Cow;

/// The bits that no ASCII has.
const HIGH: u64 = 0x8080_8080_8080_8080;

#[derive(Default)]
pub(super) struct Text {
    /// Zeros and then a word; or, little-endian, a start of 32 bits, a size of 16 and a high bit.
    pub(super) cells: Cow<'static, [[u8; 8]]>,
    pub(super) long: Cow<'static, [u8]>,
}

impl Text {
    pub(super) fn push(&mut self, word: &str) {
        let mut cell = [0; 8];
        if word.len() <= cell.len() && word.bytes().all(|byte| matches!(byte, 1..0x80)) {
            cell[8 - word.len()..].copy_from_slice(word.as_bytes());
        } else {
            cell = (self.long.len() as u64 | (word.len() as u64) << 32 | 1 << 63).to_le_bytes();
            self.long.to_mut().extend_from_slice(word.as_bytes());
        }
        self.cells.to_mut().push(cell);
    }

    /// The word if its cell holds it, and so is ASCII; or else its start and size.
    #[inline(always)]
    fn cell(&self, id: u32) -> Result<&[u8], (usize, usize)> {
        let cell = &self.cells[id as usize];
        let bits = u64::from_le_bytes(*cell);
        match bits & HIGH {
            0 => Ok(&cell[(bits | 1 << 63).trailing_zeros() as usize / 8..]),
            _ => Err((bits as u32 as usize, (bits >> 32) as u16 as usize)),
        }
    }

    #[inline(always)]
    pub(super) fn bytes(&self, id: u32) -> &[u8] {
        self.cell(id).unwrap_or_else(|(start, size)| &self.long[start..][..size])
    }

    /// This is kept small, so that a caller's loop over many words is compiled as one.
    #[inline(always)]
    pub(super) fn word(&self, id: u32) -> &str {
        match self.cell(id) {
            #[allow(unsafe_code, reason = "these bytes have just been found to be ASCII")]
            Ok(word) => unsafe { str::from_utf8_unchecked(word) },
            Err(place) => self.long_word(place),
        }
    }

    #[inline(never)]
    fn long_word(&self, (start, size): (usize, usize)) -> &str {
        let word = &self.long[start..][..size];
        // Its first eight bytes and its last eight cover a word of 8 to 16.
        let ends = word.first_chunk().zip(word.last_chunk()).filter(|_| size <= 16);
        match ends.map(|(a, b)| (u64::from_le_bytes(*a) | u64::from_le_bytes(*b)) & HIGH) {
            #[allow(unsafe_code, reason = "these bytes have just been found to be ASCII")]
            Some(0) => unsafe { str::from_utf8_unchecked(word) },
            _ => str::from_utf8(word).expect("an index is built from strings"),
        }
    }
}

#[test]
fn damaged_text_is_never_given_as_a_word() {
    for word in
        ["a", "anagram", "anagrams", "anagrammed", "counterrevolutionaries", "año", "словарь"]
    {
        let mut whole = Text::default();
        whole.push(word);
        assert_eq!(whole.word(0), word);
        for place in 0..8 + whole.long.len() {
            let mut text = Text { cells: whole.cells.clone(), long: whole.long.clone() };
            let mut bytes = text.cells.to_mut()[0].iter_mut().chain(text.long.to_mut());
            *bytes.nth(place).unwrap() ^= 0x80;
            let given = std::panic::catch_unwind(|| text.word(0).as_bytes()).unwrap_or_default();
            assert!(str::from_utf8(given).is_ok(), "{word} at {place}");
        }
    }
}

use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use super::Flags;
use super::letters::{MAX_LETTERS, fits_in, letter_hash, rack_hash, same_letters, sorted_letters};

/// A slot holds a rack's number plus one in its low bits, and part of the rack's hash above them.
pub(super) const RACK_BITS: u32 = 24;

/// Words grouped into racks (sets of anagrams), shortest first, with a hash table over the racks.
///
/// Each table is borrowed from the program's own bytes or owned, so opening copies nothing.
pub(crate) struct Index {
    /// The first rack of each length, and the end.
    pub(super) length_starts: Cow<'static, [u32]>,
    /// The first word of each rack, and the end.
    pub(super) rack_starts: Cow<'static, [u32]>,
    /// Where each word begins in `text`, and the end.
    pub(super) word_starts: Cow<'static, [u32]>,
    /// Open addressing with linear probing; a power of two long, and never full.
    pub(super) slots: Cow<'static, [u32]>,
    pub(super) flags: Cow<'static, [u8]>,
    pub(super) text: Cow<'static, [u8]>,
}

pub(super) fn slot_tag(hash: u64) -> u32 {
    (hash >> (32 + RACK_BITS) << RACK_BITS) as u32
}

impl Index {
    pub(crate) fn word_count(&self) -> u32 {
        self.flags.len() as u32
    }

    pub(crate) fn word(&self, id: u32) -> &str {
        let id = id as usize;
        let bytes = &self.text[self.word_starts[id] as usize..self.word_starts[id + 1] as usize];
        std::str::from_utf8(bytes).expect("an index is built from strings")
    }

    pub(crate) fn flags(&self, id: u32) -> Flags {
        Flags(self.flags[id as usize])
    }

    pub(crate) fn words_of_length(&self, lengths: RangeInclusive<usize>) -> Range<u32> {
        let start = |length: usize| {
            self.rack_starts[self.length_starts[length.min(MAX_LETTERS + 1)] as usize]
        };
        start(*lengths.start())..start(lengths.end().saturating_add(1))
    }

    /// The words that use exactly these letters.
    pub(crate) fn anagrams(&self, letters: &str) -> Range<u32> {
        self.probe(rack_hash(letters), |word| same_letters(word, letters))
    }

    /// The words that use some of these letters, in no particular order.
    pub(crate) fn within(&self, letters: &str) -> Vec<u32> {
        let sorted = sorted_letters(letters);
        let runs: Vec<&[char]> = sorted.chunk_by(|a, b| a == b).collect();
        let subsets = runs.iter().fold(1_usize, |n, run| n.saturating_mul(run.len() + 1));
        let short_enough = self.words_of_length(1..=sorted.len());
        if subsets > short_enough.len() {
            return short_enough.filter(|&id| fits_in(self.word(id), letters)).collect();
        }
        let mut hashes = vec![0_u64];
        for run in runs {
            let without = hashes.len();
            for i in 0..without * run.len() {
                hashes.push(hashes[i].wrapping_add(letter_hash(run[0])));
            }
        }
        let matches = |hash| move |word: &str| rack_hash(word) == hash && fits_in(word, letters);
        hashes.into_iter().flat_map(|hash| self.probe(hash, matches(hash))).collect()
    }

    fn probe(&self, hash: u64, is_match: impl Fn(&str) -> bool) -> Range<u32> {
        let mask = self.slots.len() - 1;
        let mut position = hash as usize & mask;
        while self.slots[position] != 0 {
            let number = self.slots[position] ^ slot_tag(hash);
            if number >> RACK_BITS == 0 {
                let rack = number as usize - 1;
                if is_match(self.word(self.rack_starts[rack])) {
                    return self.rack_starts[rack]..self.rack_starts[rack + 1];
                }
            }
            position = (position + 1) & mask;
        }
        0..0
    }
}

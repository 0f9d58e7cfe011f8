use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use super::Flags;
use super::codes::Codes;
use super::letters::{MAX_LETTERS, same_letters};
use super::planes::Block;

/// A slot holds a rack's number plus one in its low bits, and part of the rack's key above them.
pub(super) const RACK_BITS: u32 = 24;

/// Words grouped into racks (sets of anagrams), shortest first.
///
/// Each table is borrowed from the program's own bytes or owned, so opening copies nothing.
pub(crate) struct Index {
    pub(super) codes: Codes,
    /// The first rack of each length, and the end.
    pub(super) length_starts: Cow<'static, [u32]>,
    /// The first word of each rack, and the end.
    pub(super) rack_starts: Cow<'static, [u32]>,
    pub(super) keys: Cow<'static, [u64]>,
    /// Racks by key, with linear probing; a power of two long, and never full.
    pub(super) slots: Cow<'static, [u32]>,
    /// A bit for the key of each short rack, which turns most misses away within the CPU's cache.
    pub(super) filter: Cow<'static, [u64]>,
    /// For each block of racks, the mask bits that all of them have and that any of them has.
    pub(super) summaries: Cow<'static, [[u64; 2]]>,
    pub(super) blocks: Cow<'static, [Block]>,
    /// Where each word begins in `text`, and the end.
    pub(super) word_starts: Cow<'static, [u32]>,
    pub(super) flags: Cow<'static, [u8]>,
    /// `[word, start, end]` in `text` for each real spelling that differs from its folded word.
    pub(super) spellings: Cow<'static, [[u32; 3]]>,
    pub(super) text: Cow<'static, [u8]>,
}

/// What to look for: the racks that some of these letters and blanks make.
pub(crate) struct Search<'a> {
    pub(crate) letters: &'a str,
    pub(crate) blanks: usize,
    pub(crate) lengths: RangeInclusive<usize>,
}

/// How to look. Every route gives the same racks.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Route {
    Fastest,
    /// Touches the fewest pages of memory, which is what counts in a single query.
    Planes,
    #[cfg(test)]
    PortablePlanes,
}

pub(super) fn slot_tag(key: u64) -> u32 {
    key as u32 >> RACK_BITS << RACK_BITS
}

/// The shift that leaves a key's place in a table of `size`, a power of two above 1.
pub(super) fn shift_for(size: usize) -> u32 {
    64 - size.trailing_zeros()
}

impl Index {
    pub(crate) fn word_count(&self) -> u32 {
        self.flags.len() as u32
    }

    /// Each character that any word has.
    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        self.codes.table.iter().filter_map(|row| char::from_u32(row[0] as u32))
    }

    #[inline(always)]
    pub(crate) fn word_bytes(&self, id: u32) -> &[u8] {
        let id = id as usize;
        &self.text[self.word_starts[id] as usize..self.word_starts[id + 1] as usize]
    }

    #[inline(always)]
    pub(crate) fn word(&self, id: u32) -> &str {
        str::from_utf8(self.word_bytes(id)).expect("an index is built from strings")
    }

    pub(crate) fn spelling(&self, id: u32) -> Option<&str> {
        let row = self.spellings.binary_search_by_key(&id, |row| row[0]).ok()?;
        let [_, start, end] = self.spellings[row];
        str::from_utf8(&self.text[start as usize..end as usize]).ok()
    }

    #[inline]
    pub(crate) fn flags(&self, id: u32) -> Flags {
        Flags(self.flags[id as usize])
    }

    #[inline(always)]
    pub(crate) fn words_of(&self, rack: u32) -> Range<u32> {
        self.rack_starts[rack as usize]..self.rack_starts[rack as usize + 1]
    }

    /// Puts the words of these racks at the start of `words`, and gives their number.
    pub(crate) fn words_of_racks(&self, racks: &[u32], words: &mut Vec<u32>) -> usize {
        // Writing a fixed number and keeping only the real ones saves a branch that cannot be
        // predicted.
        const AT_ONCE: u32 = 8;
        let mut count = 0;
        for &rack in racks {
            let ids = self.words_of(rack);
            let room = count + (ids.end - ids.start + AT_ONCE) as usize;
            if words.len() < room {
                words.resize(room * 2, 0);
            }
            let first: [u32; AT_ONCE as usize] = std::array::from_fn(|i| ids.start + i as u32);
            words[count..][..first.len()].copy_from_slice(&first);
            for id in ids.start + AT_ONCE..ids.end {
                words[count + (id - ids.start) as usize] = id;
            }
            count += (ids.end - ids.start) as usize;
        }
        count
    }

    pub(crate) fn words_of_length(&self, lengths: RangeInclusive<usize>) -> Range<u32> {
        let racks = self.racks_of_length(&lengths);
        self.rack_starts[racks.start as usize]..self.rack_starts[racks.end as usize]
    }

    pub(super) fn racks_of_length(&self, lengths: &RangeInclusive<usize>) -> Range<u32> {
        let start = |length: usize| self.length_starts[length.min(MAX_LETTERS + 1)];
        start(*lengths.start())..start(lengths.end().saturating_add(1))
    }

    /// The words that use exactly these letters. None if no word has one of the letters.
    #[inline]
    pub(crate) fn anagrams(&self, letters: &str) -> Option<Range<u32>> {
        match self.codes.quick_key(letters) {
            // Most letters spell nothing, and the filter says so without a trip to main memory.
            Some(key) if !self.may_have(key) => Some(0..0),
            Some(key) => Some(self.probe(key, |_| true).map_or(0..0, |rack| self.words_of(rack))),
            None => self.anagrams_of_any(letters),
        }
    }

    fn anagrams_of_any(&self, letters: &str) -> Option<Range<u32>> {
        let key = self.codes.key(letters);
        let is_theirs =
            |rack| key & 1 == 1 || same_letters(self.word(self.words_of(rack).start), letters);
        (key != 0).then(|| self.probe(key, is_theirs).map_or(0..0, |rack| self.words_of(rack)))
    }

    /// Adds the racks that a search finds to `found`, in no particular order.
    pub(crate) fn search(&self, search: &Search, route: Route, found: &mut Vec<u32>) {
        match route {
            Route::Fastest if self.try_subsets(search, found) => {}
            Route::Fastest | Route::Planes => self.scan_planes(search, found),
            #[cfg(test)]
            Route::PortablePlanes => self.scan_planes_portably(search, found),
        }
    }

    #[inline(always)]
    pub(super) fn may_have(&self, key: u64) -> bool {
        let bit = (key >> shift_for(self.filter.len() * 64)) as usize;
        self.filter[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// The first rack with this key that `accepts` takes.
    #[inline]
    pub(super) fn probe(&self, key: u64, accepts: impl Fn(u32) -> bool) -> Option<u32> {
        let mut position = (key >> shift_for(self.slots.len())) as usize;
        while self.slots[position] != 0 {
            let number = self.slots[position] ^ slot_tag(key);
            if number >> RACK_BITS == 0
                && self.keys[number as usize - 1] == key
                && accepts(number - 1)
            {
                return Some(number - 1);
            }
            position = (position + 1) & (self.slots.len() - 1);
        }
        None
    }
}

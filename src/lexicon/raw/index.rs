use std::borrow::Cow;
use std::ops::{Range, RangeInclusive};

use super::Flags;
use super::codes::Codes;
use super::found::Found;
use super::letters::{MAX_LETTERS, same_letters};
use super::planes::Blocks;
use super::racks::Racks;
use super::short_racks::ShortRacks;
use super::text::Text;

/// Words grouped into racks (sets of anagrams), shortest first.
///
/// Each table is borrowed from the program's own bytes or owned, so opening copies nothing.
pub(crate) struct Index {
    pub(super) codes: Codes,
    /// The first word of each length, and the end.
    pub(super) length_starts: Cow<'static, [u32]>,
    pub(super) racks: Racks,
    pub(super) short_racks: ShortRacks,
    pub(super) blocks: Blocks,
    pub(super) flags: Cow<'static, [u8]>,
    /// `[word, start, end]` in the long text for each real spelling that differs from its folded word.
    pub(super) spellings: Cow<'static, [[u32; 3]]>,
    pub(super) text: Text,
}

/// What to look for: the words that some of these letters and blanks make.
pub(crate) struct Search<'a> {
    pub(crate) letters: &'a str,
    pub(crate) blanks: usize,
    pub(crate) lengths: RangeInclusive<usize>,
}

/// How to look. Every route gives the same words.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Route {
    Fastest,
    /// Touches the fewest pages of memory, which is what counts in a single query.
    Planes,
    #[cfg(test)]
    Portable,
    #[cfg(test)]
    PortablePlanes,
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
        self.text.bytes(id)
    }

    #[inline(always)]
    pub(crate) fn word(&self, id: u32) -> &str {
        self.text.word(id)
    }

    pub(crate) fn spelling(&self, id: u32) -> Option<&str> {
        let row = self.spellings.binary_search_by_key(&id, |row| row[0]).ok()?;
        let [_, start, end] = self.spellings[row];
        str::from_utf8(&self.text.long[start as usize..end as usize]).ok()
    }

    #[inline]
    pub(crate) fn flags(&self, id: u32) -> Flags {
        Flags(self.flags[id as usize])
    }

    pub(crate) fn words_of_length(&self, lengths: RangeInclusive<usize>) -> Range<u32> {
        let start = |length: usize| self.length_starts[length.min(MAX_LETTERS + 1)];
        start(*lengths.start())..start(lengths.end().saturating_add(1))
    }

    /// The words that use exactly these letters. None if no word has one of the letters.
    #[inline(always)]
    pub(crate) fn anagrams(&self, letters: &str) -> Option<Range<u32>> {
        match self.codes.quick_key(letters) {
            Some(key) => Some(self.racks.find(letters.len(), key, |_| true)),
            None => self.anagrams_of_any(letters),
        }
    }

    fn anagrams_of_any(&self, letters: &str) -> Option<Range<u32>> {
        let key = self.codes.key(letters);
        let is_theirs = |first| key & 1 == 1 || same_letters(self.word(first), letters);
        (key != 0).then(|| self.racks.find(letters.chars().count(), key, is_theirs))
    }

    /// Replaces `found` with the words of a search, in no particular order.
    pub(crate) fn search(&self, search: &Search, route: Route, found: &mut Found) {
        #[cfg(target_arch = "x86_64")]
        if matches!(route, Route::Fastest | Route::Planes)
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn search_with_avx2(index: &Index, search: &Search, route: Route, found: &mut Found) {
                index.search_portably(search, route, found);
            }
            #[allow(unsafe_code, reason = "the processor has just been found to have these")]
            return unsafe { search_with_avx2(self, search, route, found) };
        }
        self.search_portably(search, route, found);
    }

    /// Inlined with all that it calls, so that it is compiled once for each set of instructions.
    #[inline(always)]
    fn search_portably(&self, search: &Search, route: Route, found: &mut Found) {
        found.count = 0;
        let prefers_subsets = match route {
            Route::Fastest => true,
            Route::Planes => false,
            #[cfg(test)]
            Route::Portable => true,
            #[cfg(test)]
            Route::PortablePlanes => false,
        };
        if !(prefers_subsets && self.try_subsets(search, found)) {
            self.scan_planes(search, found);
        }
    }
}

//! The search for long racks and blanks: test 512 words at a time against the letters' mask.

use std::borrow::Cow;
use std::ops::Range;

use super::Index;
use super::codes::UNTRACKED;
use super::found::Found;
use super::index::Search;
use super::letters::{MAX_BLANKS, shortfall};

pub(super) const BLOCK_WORDS: usize = 512;
const PARTS: usize = BLOCK_WORDS / 64;

/// One bit for each word of a block. The compiler keeps it in vector registers.
type Plane = [u64; PARTS];
/// For each bit of the mask, the words that have it. The odd plane at the end is unused: it spreads
/// those that are read most over all the sets of a cache.
pub(super) type Block = [Plane; 65];

/// Blocks as plain numbers, so that those built here can start on a cache line, as a file's do.
pub(super) struct Blocks {
    numbers: Cow<'static, [u64]>,
    start: usize,
}

impl Blocks {
    pub(super) fn of_masks(masks: &[u64]) -> Self {
        let size = masks.len().div_ceil(BLOCK_WORDS) * size_of::<Block>() / 8;
        let mut numbers = vec![0_u64; size + PARTS];
        let start = numbers.as_ptr().addr().wrapping_neg() / 8 % PARTS;
        numbers.truncate(start + size);
        let blocks: &mut [Block] = numbers[start..].as_chunks_mut().0.as_chunks_mut().0;
        for (block, masks) in blocks.iter_mut().zip(masks.chunks(BLOCK_WORDS)) {
            for (word, &mask) in masks.iter().enumerate() {
                bits_of(mask).for_each(|bit| block[bit][word / 64] |= 1 << (word % 64));
            }
        }
        Self { numbers: numbers.into(), start }
    }

    pub(super) fn in_place(numbers: Cow<'static, [u64]>) -> Self {
        Self { numbers, start: 0 }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> &[Block] {
        self.numbers[self.start..].as_chunks().0.as_chunks().0
    }
}

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub(super) fn bits_of(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize % 64);
        word &= word.wrapping_sub(1);
        bit
    })
}

impl Index {
    #[inline(always)]
    pub(super) fn scan_planes(&self, search: &Search, found: &mut Found) {
        let mask = self.codes.mask(search.letters);
        let lacked = match search.blanks {
            0 => self.codes.first_lacked(search.letters, mask),
            _ => !mask,
        };
        let longest = (*search.lengths.end()).min(search.letters.chars().count() + search.blanks);
        let wanted = self.words_of_length(*search.lengths.start()..=longest);
        if wanted.is_empty() {
            return;
        }
        let blocks =
            wanted.start as usize / BLOCK_WORDS..(wanted.end as usize).div_ceil(BLOCK_WORDS);
        let (mut firsts, mut verdicts) = ([0; 64], [Plane::default(); 64]);
        let all = self.blocks.all();
        for group in blocks.clone().step_by(64) {
            // Which blocks to open is settled without a branch, since it cannot be predicted.
            let summaries = self.summaries[group..blocks.end.min(group + 64)].iter().enumerate();
            let is_hopeful = |in_all: u64| (in_all & lacked).count_ones() as usize <= search.blanks;
            let hopeful =
                summaries.fold(0, |bits, (i, it)| bits | u64::from(is_hopeful(it[0])) << i);
            // All are tested before any is read out, so that their loads from memory overlap.
            let mut opened = 0;
            for number in bits_of(hopeful).map(|offset| group + offset) {
                let mut beyond_reach = self.beyond_reach(all, number, lacked, search.blanks);
                let first = (number * BLOCK_WORDS) as u32;
                let is_at_an_end = first < wanted.start || first + BLOCK_WORDS as u32 > wanted.end;
                if is_at_an_end || self.summaries[number][1] & UNTRACKED != 0 {
                    beyond_reach = self.corrected(number, beyond_reach, search, &wanted);
                }
                (firsts[opened % 64], verdicts[opened % 64]) = (first, beyond_reach.map(|it| !it));
                opened += 1;
            }
            for (firsts, verdicts) in
                firsts.chunks(64 / PARTS).zip(verdicts[..opened].chunks(64 / PARTS))
            {
                let (parts, mut occupied, mut words) = (verdicts.as_flattened(), 0_u64, 0);
                for (i, part) in parts.iter().enumerate() {
                    occupied |= u64::from(*part != 0) << i;
                    words += part.count_ones() as usize;
                }
                let set = |i: usize| (firsts[i / PARTS] + (i % PARTS * 64) as u32, parts[i]);
                found.add_bits(words, bits_of(occupied).map(set));
            }
        }
    }

    /// The words of a block that need more letters that are `lacked` than the blanks supply.
    #[inline(always)]
    fn beyond_reach(&self, blocks: &[Block], number: usize, lacked: u64, blanks: usize) -> Plane {
        let [in_all, in_any] = self.summaries[number];
        let (block, varying) = (&blocks[number], in_any & !in_all & lacked);
        match blanks - (in_all & lacked).count_ones() as usize {
            0 => lacking::<1>(block, varying)[0],
            1 => lacking::<2>(block, varying)[1],
            2 => lacking::<3>(block, varying)[2],
            spare => lacking::<{ MAX_BLANKS + 1 }>(block, varying)[spare],
        }
    }

    /// Rules out the words of other lengths, and checks those whose mask does not tell everything.
    #[inline(never)]
    fn corrected(
        &self,
        number: usize,
        mut beyond_reach: Plane,
        search: &Search,
        wanted: &Range<u32>,
    ) -> Plane {
        let untracked = &self.blocks.all()[number][UNTRACKED.trailing_zeros() as usize];
        for (part, beyond_reach) in beyond_reach.iter_mut().enumerate() {
            let first = (number * BLOCK_WORDS + part * 64) as u32;
            let from = |id: u32| u64::MAX.unbounded_shl(id.saturating_sub(first));
            *beyond_reach |= !from(wanted.start) | from(wanted.end);
            for bit in bits_of(untracked[part] & !*beyond_reach) {
                let lacked = shortfall(self.word(first + bit as u32), search.letters);
                *beyond_reach |= u64::from(lacked > search.blanks) << bit;
            }
        }
        beyond_reach
    }
}

/// For each n, the words that have more than n of the `lacked` bits.
#[inline(always)]
fn lacking<const N: usize>(block: &Block, lacked: u64) -> [Plane; N] {
    let mut more_than = [Plane::default(); N];
    for plane in bits_of(lacked).map(|bit| &block[bit]) {
        for n in (1..N).rev() {
            more_than[n] =
                std::array::from_fn(|i| more_than[n][i] | (more_than[n - 1][i] & plane[i]));
        }
        more_than[0] = std::array::from_fn(|i| more_than[0][i] | plane[i]);
    }
    more_than
}

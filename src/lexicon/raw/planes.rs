//! The search for long racks and blanks: test 256 racks at a time against the letters' mask.

use std::ops::Range;

use super::Index;
use super::codes::UNTRACKED;
use super::index::Search;
use super::letters::{MAX_BLANKS, shortfall};

pub(super) const BLOCK_RACKS: usize = 256;

/// One bit for each rack of a block. The compiler keeps it in vector registers.
type Plane = [u64; BLOCK_RACKS / 64];
/// For each bit of the mask, the racks that have it.
pub(super) type Block = [Plane; 64];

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
    pub(super) fn scan_planes(&self, search: &Search, found: &mut Vec<u32>) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
        {
            #[target_feature(enable = "avx2,bmi1,popcnt")]
            fn scan_with_avx2(index: &Index, search: &Search, found: &mut Vec<u32>) {
                index.scan_planes_portably(search, found);
            }
            #[allow(unsafe_code, reason = "the processor has just been found to have these")]
            return unsafe { scan_with_avx2(self, search, found) };
        }
        self.scan_planes_portably(search, found);
    }

    /// Inlined, so that it is compiled once for each set of instructions.
    #[inline(always)]
    pub(super) fn scan_planes_portably(&self, search: &Search, found: &mut Vec<u32>) {
        let mask = self.codes.mask(search.letters);
        let longest = (*search.lengths.end()).min(search.letters.chars().count() + search.blanks);
        let wanted = self.racks_of_length(&(*search.lengths.start()..=longest));
        let blocks =
            wanted.start as usize / BLOCK_RACKS..(wanted.end as usize).div_ceil(BLOCK_RACKS);
        let mut verdicts = [Plane::default(); 64];
        for group in blocks.clone().step_by(64) {
            // Which blocks to open is settled without a branch, since it cannot be predicted.
            let summaries = self.summaries[group..blocks.end.min(group + 64)].iter().enumerate();
            let is_hopeful = |in_all: u64| (in_all & !mask).count_ones() as usize <= search.blanks;
            let hopeful =
                summaries.fold(0, |bits, (i, it)| bits | u64::from(is_hopeful(it[0])) << i);
            // All are tested before any is read out, so that their loads from memory overlap.
            let mut occupied = 0;
            for offset in bits_of(hopeful) {
                verdicts[offset] = self.beyond_reach(group + offset, mask, search.blanks);
                occupied |= u64::from(verdicts[offset] != [!0; _]) << offset;
            }
            for offset in bits_of(occupied) {
                self.read_out(group + offset, verdicts[offset], search, &wanted, found);
            }
        }
    }

    /// The racks of a block that need more letters than the mask and the blanks supply.
    #[inline(always)]
    fn beyond_reach(&self, number: usize, mask: u64, blanks: usize) -> Plane {
        let [in_all, in_any] = self.summaries[number];
        let (block, lacked) = (&self.blocks[number], in_any & !in_all & !mask);
        match blanks - (in_all & !mask).count_ones() as usize {
            0 => lacking::<1>(block, lacked)[0],
            1 => lacking::<2>(block, lacked)[1],
            2 => lacking::<3>(block, lacked)[2],
            spare => lacking::<{ MAX_BLANKS + 1 }>(block, lacked)[spare],
        }
    }

    #[inline(always)]
    fn read_out(
        &self,
        number: usize,
        beyond_reach: Plane,
        search: &Search,
        wanted: &Range<u32>,
        found: &mut Vec<u32>,
    ) {
        let (first, start) = ((number * BLOCK_RACKS) as u32, found.len());
        for (i, word) in (0..).zip(beyond_reach) {
            let mut left = !word;
            // A range tells its length, so the vector grows once.
            found.extend((0..left.count_ones()).map(|_| {
                let bit = left.trailing_zeros();
                left &= left - 1;
                first + 64 * i + bit
            }));
        }
        let is_at_an_end = first < wanted.start || first + BLOCK_RACKS as u32 > wanted.end;
        if is_at_an_end || self.summaries[number][1] & UNTRACKED != 0 {
            let is_sound = |rack: u32| wanted.contains(&rack) && self.is_within_reach(rack, search);
            found.extract_if(start.., |&mut rack| !is_sound(rack)).for_each(drop);
        }
    }

    /// A mask that does not tell everything is checked against the word itself.
    fn is_within_reach(&self, rack: u32, search: &Search) -> bool {
        let (block, place) = (rack as usize / BLOCK_RACKS, rack as usize % BLOCK_RACKS);
        let untracked = self.blocks[block][UNTRACKED.trailing_zeros() as usize];
        untracked[place / 64] >> (place % 64) & 1 == 0
            || shortfall(self.word(self.words_of(rack).start), search.letters) <= search.blanks
    }
}

/// For each n, the racks that have more than n of the `lacked` bits.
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

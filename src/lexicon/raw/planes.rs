//! The search for long racks and blanks: test 512 words at a time against the letters' mask.
//!
//! A word fits if the blanks cover the bits of its mask that the rack lacks. A short rack has fewer
//! bits than it lacks, so there it is quicker to count the bits that the word and the rack share.

use std::array::from_fn;
use std::borrow::Cow;
use std::ops::Range;

use zerocopy::IntoBytes;

use super::Index;
use super::bits::bits_of;
use super::codes::UNTRACKED;
use super::found::Found;
use super::index::Search;
use super::letters::shortfall;

pub(super) const BLOCK_WORDS: usize = 512;
const PARTS: usize = BLOCK_WORDS / 64;
/// The highest that [`at_least`] counts.
const MOST_COUNTED: usize = 16;

/// One bit for each word of a block. The compiler keeps it in vector registers.
type Plane = [u64; PARTS];
/// Words of one length. For each bit of the mask, those that have it; and then all of them. That
/// odd plane also spreads those that are read most over all the sets of a cache.
type Block = [Plane; 65];
const ALL: usize = 64;

/// The bits that all of a block's words have, those that any has, their length, and the first's id.
pub(super) type Summary = [u64; 4];

pub(super) struct Blocks {
    pub(super) summaries: Cow<'static, [Summary]>,
    /// Plain numbers, so that blocks built here can start on a cache line, as a file's do.
    numbers: Cow<'static, [u64]>,
    start: usize,
}

impl Blocks {
    /// Takes each word's mask, and runs of words that start a block, with their length.
    pub(super) fn of_masks(masks: &[u64], shelves: &[(usize, Range<usize>)]) -> Self {
        let mut summaries = Vec::new();
        let mut groups = Vec::new();
        for (length, ids) in shelves {
            for first in ids.clone().step_by(BLOCK_WORDS) {
                let masks = &masks[first..ids.end.min(first + BLOCK_WORDS)];
                let [all, any] = masks.iter().fold([!0, 0], |[all, any], it| [all & it, any | it]);
                summaries.push([all, any, *length as u64, first as u64]);
                groups.push(masks);
            }
        }
        let size = groups.len() * size_of::<Block>() / 8;
        let mut numbers = vec![0_u64; size + PARTS];
        let start = numbers.as_ptr().addr().wrapping_neg() / 8 % PARTS;
        numbers.truncate(start + size);
        let blocks: &mut [Block] = numbers[start..].as_chunks_mut().0.as_chunks_mut().0;
        for (block, masks) in blocks.iter_mut().zip(groups) {
            for (word, &mask) in masks.iter().enumerate() {
                let bits = bits_of(mask).chain([ALL]);
                bits.for_each(|bit| block[bit][word / 64] |= 1 << (word % 64));
            }
        }
        Self { summaries: summaries.into(), numbers: numbers.into(), start }
    }

    pub(super) fn in_place(
        summaries: Cow<'static, [Summary]>,
        numbers: Cow<'static, [u64]>,
    ) -> Self {
        Self { summaries, numbers, start: 0 }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> &[Block] {
        self.numbers[self.start..].as_chunks().0.as_chunks().0
    }
}

impl Index {
    #[inline(always)]
    pub(super) fn scan_planes(&self, search: &Search, found: &mut Found) {
        let (mask, blanks) = (self.codes.mask(search.letters), search.blanks);
        let letters = search.letters.chars().count();
        let counts_shared = letters <= MOST_COUNTED && mask & UNTRACKED == 0;
        let lacked = !mask;
        let counted = match (counts_shared, blanks) {
            (true, _) => mask,
            (false, 0) => self.codes.first_lacked(search.letters, mask),
            (false, _) => lacked,
        };
        let mut bits = [0; 64];
        bits.iter_mut().zip(bits_of(counted)).for_each(|(place, bit)| *place = bit as u8);
        let bits = &bits[..counted.count_ones() as usize];

        let (summaries, blocks) = (&*self.blocks.summaries, self.blocks.all());
        let up_to = |length: usize| summaries.partition_point(|it| it[2] as usize <= length);
        let start = up_to(search.lengths.start().saturating_sub(1));
        let end = up_to((letters + blanks).min(*search.lengths.end()));
        let mut firsts = [0; 64];
        let mut verdicts = [[0; PARTS]; 64];
        for group in (start..end).step_by(64) {
            // Which blocks to open is settled without a branch, since it cannot be predicted.
            let is_hopeful =
                |summary: &Summary| (summary[0] & lacked).count_ones() as usize <= blanks;
            let some = summaries[group..end.min(group + 64)].iter().enumerate();
            let hopeful = some.fold(0, |set, (i, it)| set | u64::from(is_hopeful(it)) << i);
            // All are tested before any is read out, so that their loads from memory overlap.
            let mut opened = 0;
            for number in bits_of(hopeful).map(|offset| group + offset) {
                let (block, [_, in_any, length, first]) = (&blocks[number], summaries[number]);
                let fitting = &mut verdicts[opened % 64];
                if counts_shared {
                    *fitting = at_least((length as usize).saturating_sub(blanks), block, bits);
                } else {
                    let beyond_reach = at_least(blanks + 1, block, bits);
                    *fitting = from_fn(|i| block[ALL][i] & !beyond_reach[i]);
                    if in_any & UNTRACKED != 0 {
                        self.check_text(fitting, block, first as u32, search);
                    }
                }
                fitting.iter_mut().for_each(|part| *part = part.to_le());
                firsts[opened % 64] = first as u32;
                opened += 1;
            }
            found.add_blocks(&firsts[..opened], verdicts[..opened].as_bytes().as_chunks().0);
        }
    }

    /// Drops the words that fit by their masks, which do not tell everything, but not by their text.
    #[inline(never)]
    fn check_text(&self, fitting: &mut Plane, block: &Block, first: u32, search: &Search) {
        let untracked = block[UNTRACKED.trailing_zeros() as usize];
        for (part, fitting) in fitting.iter_mut().enumerate() {
            for bit in bits_of(untracked[part] & *fitting) {
                let lacked = shortfall(self.word(first + (part * 64 + bit) as u32), search.letters);
                *fitting &= !(u64::from(lacked > search.blanks) << bit);
            }
        }
    }
}

/// The words of a block that have at least `wanted` of these bits.
#[inline(always)]
fn at_least(wanted: usize, block: &Block, bits: &[u8]) -> Plane {
    if wanted == 0 {
        return block[ALL];
    }
    // A binary counter for each word, set to overflow into its last digit at that number.
    let mut digits = [Plane::default(); 5];
    for (place, digit) in digits.iter_mut().enumerate() {
        *digit = [((MOST_COUNTED - wanted) as u64 >> place & 1).wrapping_neg(); PARTS];
    }
    let plane = |bit: u8| &block[usize::from(bit % 64)];
    let (pairs, rest) = bits.as_chunks();
    if let [last] = *rest {
        add(&mut digits, plane(last), &Plane::default());
    }
    for &[a, b] in pairs {
        add(&mut digits, plane(a), plane(b));
    }
    digits[4]
}

#[inline(always)]
fn add([ones, twos, fours, eights, over]: &mut [Plane; 5], a: &Plane, b: &Plane) {
    for i in 0..PARTS {
        let odd = a[i] ^ b[i];
        let two = a[i] & b[i] | odd & ones[i];
        let four = two & twos[i];
        let eight = four & fours[i];
        over[i] |= eight & eights[i];
        eights[i] ^= eight;
        fours[i] ^= four;
        twos[i] ^= two;
        ones[i] ^= odd;
    }
}

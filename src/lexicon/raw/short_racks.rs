//! A place for every possible rack of up to six letters, with a bit that says if it has words.
//!
//! Racks are numbered by length, and then by the combinatorial number system. So a rack's number is
//! a sum, with one *step* for each of its sorted letters, and racks that start alike share the work.

use std::borrow::Cow;

use super::bits::nonzero;

pub(super) const LONGEST: usize = 6;
/// Only so many of an index's commonest letters have places.
pub(super) const LETTERS: usize = 26;
const ROWS: usize = choose(LETTERS + LONGEST, LONGEST).div_ceil(32) as usize;
/// A shorter list is quick to scan, and smaller than the table would be.
const FEWEST_WORDS: usize = 500;

/// The numbers of eight racks, in a vector register.
pub(super) type Numbers = [u32; 8];

/// For each letter and each count of letters before it: its step in eight racks, which have as many
/// more letters as their place has bits. Letters after the sixth add nothing.
static STEPS: [[Numbers; LONGEST + 1]; LETTERS] = {
    let (mut steps, mut i) = ([[[0; 8]; LONGEST + 1]; LETTERS], 0_usize);
    while i < LETTERS * LONGEST * 8 {
        let (letter, count, lane) = (i / 8 / LONGEST, i / 8 % LONGEST, i % 8);
        let before = count + lane.count_ones() as usize;
        if before < LONGEST {
            steps[letter][count][lane] =
                choose(letter + before, before + 1) + choose(LETTERS + before - 1, before);
        }
        i += 1;
    }
    steps
};

const fn choose(n: usize, k: usize) -> u32 {
    if k == 0 { 1 } else { choose(n, k - 1) * (n + 1).saturating_sub(k) as u32 / k as u32 }
}

/// The number of the rack with these letters' ranks, if it has a place.
pub(super) fn number(mut letters: Vec<usize>) -> Option<u32> {
    letters.sort_unstable();
    (0..).zip(letters).map(|(before, it)| Some(STEPS.get(it)?[..LONGEST].get(before)?[0])).sum()
}

/// All empty for a short list.
#[derive(Default)]
pub(super) struct ShortRacks {
    /// A bit for each number, in rows of 32. They are few enough to stay in the processor's cache.
    pub(super) bits: Cow<'static, [u32]>,
    /// For each row, how many bits are set before it.
    pub(super) before: Cow<'static, [u32]>,
    /// For each bit that is set, the rack's first word and how many it has.
    pub(super) words: Cow<'static, [[u32; 2]]>,
}

impl ShortRacks {
    /// Takes each rack's number and words, and the size of the whole list.
    pub(super) fn new(racks: &[(u32, [u32; 2])], size: usize) -> Self {
        if size < FEWEST_WORDS {
            return Self::default();
        }
        let mut bits = vec![0_u32; ROWS];
        racks.iter().for_each(|&(number, _)| bits[number as usize / 32] |= 1 << (number % 32));
        let count =
            |sum: &mut u32, row: &u32| Some(std::mem::replace(sum, *sum + row.count_ones()));
        let before: Vec<_> = bits.iter().scan(0, count).collect();
        let mut words = vec![[0; 2]; racks.len()];
        racks.iter().for_each(|&(number, ids)| words[place(&bits, &before, number)] = ids);
        Self { bits: bits.into(), before: before.into(), words: words.into() }
    }

    #[inline(always)]
    pub(super) fn table(&self) -> Option<Table<'_>> {
        let (bits, before) = (self.bits.as_array()?, self.before.as_array()?);
        Some(Table { bits, before, words: &self.words })
    }
}

pub(super) struct Table<'a> {
    bits: &'a [u32; ROWS],
    before: &'a [u32; ROWS],
    words: &'a [[u32; 2]],
}

impl Table<'_> {
    /// Which of these racks have words.
    #[inline(always)]
    pub(super) fn filled(&self, numbers: &[u32; 64]) -> u64 {
        // Only the loads are left to be done one by one.
        let mut rows = [0; 64];
        for (row, &number) in rows.iter_mut().zip(numbers) {
            *row = self.bits[(number as usize / 32).min(ROWS - 1)];
        }
        let mut flags = [0; 64];
        for (flag, (row, number)) in flags.iter_mut().zip(rows.iter().zip(numbers)) {
            *flag = (row >> (number % 32) & 1) as u8;
        }
        nonzero(&flags)
    }

    /// The first word of a rack that has any, and how many.
    #[inline(always)]
    pub(super) fn words(&self, number: u32) -> [u32; 2] {
        self.words[place(self.bits, self.before, number)]
    }
}

#[inline(always)]
fn place(bits: &[u32], before: &[u32], number: u32) -> usize {
    let row = number as usize / 32;
    (before[row] + (bits[row] & ((1 << (number % 32)) - 1)).count_ones()) as usize
}

/// The numbers of the subsets of three sorted letters. A subset's place has a bit for each letter.
#[inline(always)]
pub(super) fn subsets_of([a, b, c]: [usize; 3]) -> Numbers {
    let mut numbers = [0; 8];
    for (bit, letter) in [(1, a), (2, b), (4, c)] {
        let steps = STEPS[letter][0];
        for (lane, number) in numbers.iter_mut().enumerate() {
            *number += steps[lane % bit] & 0_u32.wrapping_sub(u32::from(lane & bit != 0));
        }
    }
    numbers
}

/// Adds a last letter to each of those subsets, to which `since` letters have been added already.
#[inline(always)]
pub(super) fn with_letter(numbers: Numbers, since: usize, letter: usize) -> Numbers {
    let steps = &STEPS[letter][since.min(LONGEST)];
    std::array::from_fn(|lane| numbers[lane] + steps[lane])
}

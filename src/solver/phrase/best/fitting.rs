//! Finds the choices that fit a gap, 64 at a time.

use std::ops::Range;

use super::choice::Choice;
use crate::lexicon::raw::MAX_LETTERS;
use crate::solver::phrase::puzzle::{Bag, Gap, Puzzle};

/// A row for each tile of the text, such as its second E, with a bit for each choice that needs it.
#[derive(Debug)]
pub(super) struct Needs {
    /// For 64 choices, every row.
    blocks: Vec<[u64; MAX_LETTERS]>,
    /// Each letter, its first row, and how many the text has.
    letters: Vec<(u8, u8, u8)>,
}

/// The places of those that fit, in order.
pub(super) struct Fitting<'a> {
    blocks: &'a [[u64; MAX_LETTERS]],
    /// The first tile of each letter that the gap lacks.
    rows: [u8; MAX_LETTERS],
    row_count: usize,
    /// Not yet looked at.
    places: Range<usize>,
    /// What is left of the last block that was, and where that starts.
    bits: u64,
    start: usize,
}

impl Needs {
    pub(super) fn of(puzzle: &Puzzle, choices: &[Choice]) -> Self {
        let (mut letters, mut first_rows, mut rows) = (Vec::new(), [0; Bag::BITS as usize], 0);
        for (letter, count) in puzzle.letters(puzzle.gap.map_or(0, |it| it.bag)) {
            letters.push((letter, rows, count));
            first_rows[usize::from(letter)] = rows;
            rows += count;
        }
        let block = |choices: &[Choice]| {
            let mut block = [0; _];
            for (choice, bit) in choices.iter().zip(0..) {
                for (letter, count) in puzzle.letters(choice.piece(puzzle).bag) {
                    block[usize::from(first_rows[usize::from(letter)] + count - 1)] |= 1 << bit;
                }
            }
            // A word that needs the third E needs the second too.
            for &(_, first, count) in &letters {
                let rows = usize::from(first)..usize::from(first + count - 1);
                rows.rev().for_each(|row| block[row] |= block[row + 1]);
            }
            block
        };
        Self { blocks: choices.chunks(64).map(block).collect(), letters }
    }

    pub(super) fn fitting(&self, puzzle: &Puzzle, gap: Gap, places: Range<usize>) -> Fitting<'_> {
        let (mut rows, mut row_count) = ([0; _], 0);
        for &(letter, first, all) in self.letters.iter().rev() {
            let count = puzzle.count_of(letter, gap.bag);
            rows[row_count] = first + count;
            row_count += usize::from(count < all);
        }
        Fitting { blocks: &self.blocks, rows, row_count, places, bits: 0, start: 0 }
    }
}

impl Iterator for Fitting<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            let Range { start, end } = self.places;
            if start >= end {
                return None;
            }
            let (block, rows) = (&self.blocks[start / 64], &self.rows[..self.row_count]);
            let unfit = rows.iter().fold(0, |it, &row| it | block[usize::from(row) % MAX_LETTERS]);
            self.start = start / 64 * 64;
            self.places.start = end.min(self.start + 64);
            let wanted = u64::MAX >> (64 - (self.places.start - start)) << (start % 64);
            self.bits = wanted & !unfit;
        }
        let place = self.start + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(place)
    }
}

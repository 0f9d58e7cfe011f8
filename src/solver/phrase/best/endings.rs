//! Tells at a glance the least that a phrase's last word can add.

use super::Cost;
use super::choice::Choice;
use crate::solver::phrase::puzzle::{Bag, Puzzle};

/// With so many slots for each piece, few bags are taken for another.
const ROOM: usize = 12;
/// A slot holds an extra in steps of this, rounded down.
const STEP: Cost = 8;
const NO_WORD: u8 = u8::MAX;

/// By the hash of a bag.
#[derive(Debug)]
pub(super) struct Endings(Vec<u8>);

impl Endings {
    pub(super) fn of(puzzle: &Puzzle, choices: &[Choice]) -> Self {
        let mut endings = Self(vec![NO_WORD; puzzle.pieces.len() * ROOM + 1]);
        // If no letters are left, no word is needed.
        let bags = choices.iter().map(|it| (it.piece(puzzle).bag, it.extra)).chain([(0, 0)]);
        for (bag, extra) in bags {
            let (slot, steps) = (endings.slot(bag), (extra / STEP).min(Cost::from(NO_WORD) - 1));
            endings.0[slot] = endings.0[slot].min(steps as u8);
        }
        endings
    }

    /// None if surely no word has just these letters.
    #[inline]
    pub(super) fn least(&self, bag: Bag) -> Option<Cost> {
        Some(self.0[self.slot(bag)]).filter(|&it| it != NO_WORD).map(|it| Cost::from(it) * STEP)
    }

    #[inline]
    fn slot(&self, bag: Bag) -> usize {
        let hash = (bag as u64 ^ (bag >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.0.len() as u64) >> 32) as usize
    }
}

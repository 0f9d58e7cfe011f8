//! One word of the puzzle, as the search sees it.

use super::Cost;
use crate::solver::phrase::puzzle::{Piece, Puzzle};

#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    /// Its place among the puzzle's.
    pub(super) piece: u32,
    pub(super) word: u32,
    /// The least that it adds to a phrase's cost. Never below zero.
    pub(super) extra: Cost,
}

impl Choice {
    #[inline]
    pub(super) fn piece<'a>(&self, puzzle: &'a Puzzle) -> &'a Piece {
        &puzzle.pieces[self.piece as usize]
    }
}

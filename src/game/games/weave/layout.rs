//! Lays a rack's words out as a crossword.
//!
//! The result depends on the words alone, so a challenge's code need not hold its grid.

use crate::game::crossword::{Board, Candidate, Limits};
use crate::game::grid::SIZE;
use crate::game::rng::Rng;
use crate::lexicon::raw::rack_hash;

const LIMITS: Limits = Limits { words: 14, rows: SIZE };
const TRIES: usize = 8;

/// The rows of a grid that holds `first`, and as many of the others as fit.
pub(super) fn lay_out(first: &[char], others: &[Candidate]) -> Vec<Vec<char>> {
    let rng = &mut Rng::for_deal(rack_hash(&String::from_iter(first)), 0);
    let boards = (0..TRIES).map(|_| Board::<SIZE>::grown(first, others, LIMITS, rng));
    boards.max_by_key(Board::merit).map(|board| board.rows()).unwrap_or_default()
}

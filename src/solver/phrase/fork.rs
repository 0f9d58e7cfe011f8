//! A large gap, at which the search branches: the pieces that are left, and who solves each branch.

use std::cell::OnceCell;

use super::IS_LEAN;
use super::graph::{Graph, Node};
use super::puzzle::{Gap, Piece, Puzzle};
use super::scores::Scores;
use super::sieve::Sieve;

/// A gap with no more subsets than this is solved whole within milliseconds.
pub(super) const SMALL_GAP: u64 = 8192;

pub(super) struct Fork<'a> {
    puzzle: &'a Puzzle,
    pub(super) gap: Gap,
    pub(super) pieces: Vec<Piece>,
    scores: Scores,
    sieve: OnceCell<Sieve<'a>>,
}

impl<'a> Fork<'a> {
    /// Keeps the pieces that fit, less those that leave more than the other words could hold.
    pub(super) fn new(puzzle: &'a Puzzle, gap: Gap, pieces: &[Piece]) -> Self {
        let mut fork = Self::among_some(puzzle, gap, pieces);
        let longest = fork.pieces.iter().fold(0, |longest, piece| piece.length.max(longest));
        let shortest = gap.length.saturating_sub(longest.saturating_mul(gap.words - 1));
        if shortest > 1 {
            fork.pieces.retain(|piece| piece.length >= shortest);
        }
        if !IS_LEAN {
            fork.scores = Scores::prune(puzzle, gap, &mut fork.pieces);
        }
        fork
    }

    /// For when other pieces than these may finish a phrase. It can branch, but not solve.
    pub(super) fn among_some(puzzle: &'a Puzzle, gap: Gap, pieces: &[Piece]) -> Self {
        Self {
            puzzle,
            gap,
            pieces: puzzle.narrow(pieces, gap),
            scores: Scores::default(),
            sieve: OnceCell::new(),
        }
    }

    /// Each piece that can come next, and what it leaves.
    pub(super) fn branches(&self) -> impl Iterator<Item = (&Piece, Gap)> {
        let pieces = self.puzzle.branches(&self.pieces, self.gap).iter();
        pieces.filter_map(|piece| Some((piece, self.puzzle.after(self.gap, piece)?)))
    }

    /// Whether what a branch leaves is solved whole, rather than being a fork itself.
    pub(super) fn can_solve(&self, rest: Gap) -> bool {
        rest.words <= if IS_LEAN { 2 } else { 3 } || self.is_small(rest)
    }

    fn is_small(&self, rest: Gap) -> bool {
        self.puzzle.subsets(rest) <= SMALL_GAP
    }

    /// The ways to fill `rest`, of which those with a word before number `from` may be left out.
    pub(super) fn solve(&self, graph: &mut Graph, rest: Gap, from: u32) -> Option<Node> {
        graph.make_room();
        // A sieve pays for itself if every branch can use it, or if the graph would be slow.
        let is_ending = !IS_LEAN && matches!(rest.words, 2 | 3);
        if is_ending && (self.gap.words == 3 || !self.is_small(rest)) {
            let sieve = self
                .sieve
                .get_or_init(|| Sieve::new(self.puzzle, self.gap, &self.pieces, &self.scores));
            sieve.solve(&self.pieces, graph, rest, from)
        } else {
            graph.node(self.puzzle, rest, &self.pieces)
        }
    }
}

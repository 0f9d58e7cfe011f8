//! Counts phrases without listing them.
//!
//! If a gap has `n` of its rarest letter, then `n` times its phrases is a sum over each word that
//! has the letter, taken once, twice and so on: how many of the letter the word has, times the
//! phrases of what is left. That needs no order among the words, so each gap is counted once.
//! Gaps without rare letters are read from a table, and those of three words go to the sieve.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;

use super::fork::Fork;
use super::graph::Graph;
use super::progress::Stage;
use super::puzzle::{Gap, Puzzle};
use super::stream::{MOST_THREADS, is_quick};
use super::table::{Table, divided, on_threads};

/// Past this many gaps, on all threads, the memory starts afresh, at about 270 MB.
const CAPACITY: usize = 3_500_000;
const GAPS_A_REPORT: u32 = 1024;

pub(super) fn count(puzzle: &Puzzle, threads: usize) -> u128 {
    let threads = if is_quick(puzzle) { 1 } else { threads.min(MOST_THREADS) };
    count_on_threads(puzzle, threads)
}

pub(super) fn count_on_threads(puzzle: &Puzzle, threads: usize) -> u128 {
    let Some(gap) = puzzle.gap else { return 0 };
    if gap.bag == 0 {
        return 1;
    }
    let whole = Fork::new(puzzle, gap, &puzzle.pieces);
    let terms = terms(puzzle, &whole);
    if terms.is_empty() {
        return 0;
    }
    let table = Table::new(puzzle, gap, threads);
    puzzle.progress.start(Stage::Counting);
    let (next, sum) = (AtomicUsize::new(0), Mutex::new(0_u128));
    on_threads(threads, &|| {
        let root = match &table {
            Some(table) => Fork::among_some(puzzle, gap, table.pieces_left_out(puzzle)),
            None => Fork::new(puzzle, gap, &puzzle.pieces),
        };
        let mut counter = Counter::new(puzzle, table.as_ref(), CAPACITY / threads);
        let mut ours = 0_u128;
        while let Some(&(rest, weight)) = terms.get(next.fetch_add(1, Ordering::Relaxed)) {
            let ways = counter.ways(&root, rest, 1.0 / terms.len() as f64);
            ours = ours.saturating_add(ways.saturating_mul(weight.into()));
            counter.report();
        }
        let mut sum = sum.lock().expect("no thread panics");
        *sum = sum.saturating_add(ours);
    });
    let sum = sum.into_inner().expect("no thread panics");
    divided(sum, puzzle.count_of(puzzle.rarest(gap), gap.bag))
}

/// What is left after each branch, taken once or more, and its weight in the sum. They are
/// shuffled, so that the share of them that is done is a fair share of the work.
fn terms(puzzle: &Puzzle, fork: &Fork) -> Vec<(Gap, u32)> {
    let mut terms = Vec::new();
    for (piece, rest) in fork.branches() {
        let again = |&rest: &Gap| puzzle.fits(piece, rest).then(|| puzzle.after(rest, piece))?;
        let weight = puzzle.weight(piece);
        terms.extend(std::iter::successors(Some(rest), again).map(|rest| (rest, weight)));
    }
    for last in 1..terms.len() {
        let random = (last as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        terms.swap(last, ((random * (last as u64 + 1)) >> 32) as usize);
    }
    terms
}

struct Counter<'a> {
    puzzle: &'a Puzzle,
    table: Option<&'a Table>,
    graph: Graph,
    known: FxHashMap<Gap, u128>,
    capacity: usize,
    /// The share of the whole that is done but not reported, and the gaps in it.
    unreported: (f64, u32),
}

impl<'a> Counter<'a> {
    fn new(puzzle: &'a Puzzle, table: Option<&'a Table>, capacity: usize) -> Self {
        let (graph, known) = Default::default();
        Self { puzzle, table, graph, known, capacity, unreported: (0.0, 0) }
    }

    /// The ways to fill what a branch of `parent` leaves, which is this share of the whole work.
    fn ways(&mut self, parent: &Fork, gap: Gap, share: f64) -> u128 {
        if let Some(count) = self.look_up(gap) {
            self.advance(share);
            return count;
        }
        let count = if self.table.is_none() && gap.words <= 3 {
            let node = parent.solve(&mut self.graph, gap, 0);
            self.advance(share);
            // Only the sieve spends effort, and a thousand of its gaps can take seconds.
            if std::mem::take(&mut self.graph.effort) > 0 {
                self.report();
            }
            node.map_or(0, |node| self.graph.phrases(node, 0).into())
        } else {
            self.sum(parent, gap, share)
        };
        if self.known.len() == self.capacity {
            self.known.clear();
        }
        self.known.insert(gap, count);
        count
    }

    fn look_up(&self, gap: Gap) -> Option<u128> {
        if gap.bag == 0 {
            return Some(1);
        }
        if gap.words == 1 {
            return Some(self.puzzle.filler(gap).map_or(0, |it| it.words_from(0).len() as u128));
        }
        let listed = self.table.and_then(|table| table.get(self.puzzle, gap));
        listed.or_else(|| self.known.get(&gap).copied())
    }

    fn sum(&mut self, parent: &Fork, gap: Gap, share: f64) -> u128 {
        let puzzle = self.puzzle;
        let fork = if self.table.is_some() { Fork::among_some } else { Fork::new };
        let fork = fork(puzzle, gap, &parent.pieces);
        let terms = terms(puzzle, &fork);
        if terms.is_empty() {
            self.advance(share);
        }
        let (mut sum, share) = (0_u128, share / terms.len() as f64);
        for (rest, weight) in terms {
            sum = sum.saturating_add(self.ways(&fork, rest, share).saturating_mul(weight.into()));
        }
        divided(sum, puzzle.count_of(puzzle.rarest(gap), gap.bag))
    }

    fn advance(&mut self, share: f64) {
        self.unreported = (self.unreported.0 + share, self.unreported.1 + 1);
        if self.unreported.1 == GAPS_A_REPORT {
            self.report();
        }
    }

    fn report(&mut self) {
        let (share, _) = std::mem::take(&mut self.unreported);
        self.puzzle.progress.update(|report| report.done += share);
    }
}

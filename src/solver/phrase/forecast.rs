//! How much of a search is done.
//!
//! Counting takes its branches in any order, and so knows its share. Listing has a fixed order, in
//! which one branch can be a million times another. So the effort still ahead is estimated from
//! random descents (Knuth's method): each stands for all the paths that it might have taken.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::fork::Fork;
use super::graph::Graph;
use super::progress::{JOB_EFFORT, LINE_EFFORT, PIECE_EFFORT, Path, Report, Stage, path_of};
use super::puzzle::{Gap, Puzzle};

/// A fork costs more than the jobs under it, so a descent samples several of those.
const JOBS_A_DESCENT: usize = 16;
const MOST_DESCENTS: u32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) stage: Stage,
    /// How much of the stage is done, from 0 to 1.
    pub(crate) share: f64,
    /// The phrases listed so far.
    pub(crate) found: u64,
}

/// Watches the search that is running on some phrases.
pub(crate) struct Forecast<'a> {
    puzzle: &'a Puzzle,
    limit: Option<u64>,
    root: Option<Fork<'a>>,
    graph: Graph,
    rng: ChaCha8Rng,
    descents: u32,
    /// The efforts that the descents met, each divided by the chance of meeting it.
    samples: Vec<(Path, f64)>,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, limit: Option<u64>) -> Self {
        let gap = puzzle.gap.filter(|gap| gap.bag != 0);
        let root = gap.map(|gap| Fork::new(puzzle, gap, &puzzle.pieces));
        let (graph, rng) = (Graph::default(), ChaCha8Rng::seed_from_u64(0));
        Self { puzzle, limit, root, graph, rng, descents: 0, samples: Vec::new() }
    }

    /// Spends about a millisecond on better estimates. False if there is no more to learn.
    pub(crate) fn refine(&mut self) -> bool {
        let is_listing = self.puzzle.progress.update(|report| report.stage == Stage::Listing);
        let is_wanted = is_listing && self.descents < MOST_DESCENTS;
        let Some(root) = self.root.take_if(|_| is_wanted) else { return false };
        self.descend(&root, &mut Vec::new(), 1.0);
        (self.root, self.descents) = (Some(root), self.descents + 1);
        true
    }

    pub(crate) fn estimate(&self) -> Estimate {
        let Report { stage, done, path, found } = self.puzzle.progress.update(|report| *report);
        let share = if stage == Stage::Listing {
            let ahead = self.samples.iter().filter(|sample| sample.0 >= path);
            let ahead = ahead.map(|sample| sample.1).sum::<f64>() / f64::from(self.descents.max(1));
            let of_limit = self.limit.map_or(0.0, |limit| found as f64 / limit.max(1) as f64);
            of_limit.max(if self.descents == 0 { 0.0 } else { done / (done + ahead).max(1.0) })
        } else {
            done
        };
        Estimate { stage, share: share.min(1.0), found }
    }

    /// `paths` is how many forks this one stands for.
    fn descend(&mut self, fork: &Fork<'a>, words: &mut Vec<u32>, paths: f64) {
        let puzzle = self.puzzle;
        // With words to spare, nearly all phrases are under the branches that leave the most.
        let is_loose = fork.gap.length / fork.gap.words < 6;
        let (from, mut total) = (words.last().copied().unwrap_or(0), 0.0);
        let mut choices: Vec<(f64, f64, u32, Gap)> = Vec::new();
        for (piece, rest) in fork.branches() {
            let weight = if is_loose { puzzle.subsets(rest) as f64 } else { 1.0 };
            for word in piece.words_from(from) {
                total += weight;
                choices.push((total, weight, word, rest));
            }
        }
        for draw in 0..if choices.is_empty() { 0 } else { JOBS_A_DESCENT } {
            let point = total * f64::from(self.rng.next_u32()) / 2_f64.powi(32);
            let (_, weight, word, rest) = choices[choices.partition_point(|it| it.0 < point)];
            let paths = paths * total / weight;
            words.push(word);
            if fork.can_solve(rest) {
                let node = fork.solve(&mut self.graph, rest, word);
                let lines = node.map_or(0, |node| self.graph.phrases(node, word));
                let effort =
                    JOB_EFFORT + LINE_EFFORT * lines + std::mem::take(&mut self.graph.effort);
                self.samples.push((path_of(words), paths * effort as f64 / JOBS_A_DESCENT as f64));
            } else if draw == 0 {
                let effort = PIECE_EFFORT * fork.pieces.len() as u64;
                self.samples.push((path_of(words), paths * effort as f64));
                self.descend(&Fork::new(puzzle, rest, &fork.pieces), words, paths);
            }
            words.pop();
        }
    }
}

//! Lists phrases as they are found.
//!
//! The search descends until a gap is small, and each such gap is a job for the graph. Every thread
//! makes the same descent and takes each nth run of jobs, so reading the threads in turn gives one order.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc;
use std::thread;

use super::graph::{Graph, Node};
use super::puzzle::{Gap, Piece, Puzzle};

/// A gap with no more subsets than this is solved whole within milliseconds.
const SMALL_GAP: u64 = 8192;
/// Most jobs are tiny, and would cost less than handing their lines over.
const JOBS_A_TURN: usize = 16;
const BATCH_BYTES: usize = 1 << 16;
const BATCHES_AHEAD: usize = 256;
/// Each thread has its own graph and batches, and together they must stay well under 1 GiB.
const MOST_THREADS: usize = 8;

#[derive(Default)]
pub(super) struct Batch {
    pub(super) text: Vec<u8>,
    pub(super) lines: u64,
    ends_turn: bool,
}

type Sink<'a> = dyn FnMut(&mut Batch) -> ControlFlow<()> + 'a;

pub(super) fn run(puzzle: &Puzzle, threads: usize, sink: &mut Sink) -> ControlFlow<()> {
    let threads = threads.min(MOST_THREADS);
    if threads == 1 {
        return Worker::run(puzzle, 0, 1, sink);
    }
    thread::scope(|scope| {
        let spawn = |number| {
            let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
            let mut send = move |batch: &mut Batch| {
                sender
                    .send(Batch { text: batch.text.clone(), ..*batch })
                    .map_or(Break(()), Continue)
            };
            scope.spawn(move || Worker::run(puzzle, number, threads, &mut send));
            batches
        };
        let workers: Vec<_> = (0..threads).map(spawn).collect();
        let mut turn = 0;
        while let Ok(mut batch) = workers[turn % threads].recv() {
            turn += usize::from(batch.ends_turn);
            sink(&mut batch)?;
        }
        Continue(())
    })
}

struct Worker<'a, 's> {
    puzzle: &'a Puzzle<'a>,
    number: usize,
    /// The jobs met so far, whoever took them.
    jobs: usize,
    threads: usize,
    line: Vec<u8>,
    batch: Batch,
    sink: &'a mut Sink<'s>,
}

impl<'a, 's> Worker<'a, 's> {
    fn run(
        puzzle: &'a Puzzle,
        number: usize,
        threads: usize,
        sink: &'a mut Sink<'s>,
    ) -> ControlFlow<()> {
        let Some(gap) = puzzle.gap else { return Continue(()) };
        let line = puzzle.opening.clone();
        let mut worker =
            Self { puzzle, number, jobs: 0, threads, line, batch: Batch::default(), sink };
        let graph = &mut Graph::default();
        if gap.bag == 0 {
            worker.job(graph, gap, 0, &[])
        } else {
            worker.descend(graph, gap, 0, &puzzle.pieces)
        }?;
        worker.flush(false)
    }

    fn descend(
        &mut self,
        graph: &mut Graph,
        gap: Gap,
        from: u32,
        pieces: &[Piece],
    ) -> ControlFlow<()> {
        let puzzle = self.puzzle;
        let pieces = &puzzle.narrow(pieces, gap);
        for piece in puzzle.branches(pieces, gap) {
            let Some(rest) = puzzle.after(gap, piece) else { continue };
            let is_small = rest.words <= 2 || puzzle.subsets(rest) <= SMALL_GAP;
            for word in piece.words_from(from) {
                let mark = self.push(word);
                if is_small {
                    self.job(graph, rest, word, pieces)
                } else {
                    self.descend(graph, rest, word, pieces)
                }?;
                self.line.truncate(mark);
            }
        }
        // An empty job, so that a descent which finds nothing can still be stopped.
        self.job(graph, Gap { words: 0, ..gap }, 0, &[])
    }

    fn job(&mut self, graph: &mut Graph, gap: Gap, from: u32, pieces: &[Piece]) -> ControlFlow<()> {
        let is_ours = self.jobs / JOBS_A_TURN % self.threads == self.number;
        self.jobs += 1;
        if !is_ours {
            return Continue(());
        }
        match graph.solve(self.puzzle, gap, pieces) {
            Some(node) if node.is_end() => self.end_line(&[])?,
            Some(node) => self.list(graph, node, from)?,
            None => {}
        }
        let ends_turn = self.jobs.is_multiple_of(JOBS_A_TURN);
        if ends_turn || self.threads == 1 { self.flush(ends_turn) } else { Continue(()) }
    }

    fn list(&mut self, graph: &Graph, node: Node, from: u32) -> ControlFlow<()> {
        for edge in graph.edges(node) {
            for word in edge.first_word.max(from)..edge.end_word {
                if edge.next.is_end() {
                    self.end_line(self.puzzle.words[word as usize])?;
                } else {
                    let mark = self.push(word);
                    self.list(graph, edge.next, word)?;
                    self.line.truncate(mark);
                }
            }
        }
        Continue(())
    }

    /// Adds a word to the line, and gives the line's length before it.
    #[inline]
    fn push(&mut self, word: u32) -> usize {
        let mark = self.line.len();
        self.line.extend_from_slice(self.puzzle.words[word as usize]);
        self.line.push(b' ');
        mark
    }

    #[inline]
    fn end_line(&mut self, last_word: &[u8]) -> ControlFlow<()> {
        let text = &mut self.batch.text;
        text.extend_from_slice(&self.line[..self.line.len() - usize::from(last_word.is_empty())]);
        text.extend_from_slice(last_word);
        text.push(b'\n');
        self.batch.lines += 1;
        if text.len() < BATCH_BYTES { Continue(()) } else { self.flush(false) }
    }

    fn flush(&mut self, ends_turn: bool) -> ControlFlow<()> {
        self.batch.ends_turn = ends_turn;
        (self.sink)(&mut self.batch)?;
        self.batch.text.clear();
        self.batch.lines = 0;
        Continue(())
    }
}

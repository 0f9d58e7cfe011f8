//! Lists phrases as they are found.
//!
//! The search descends until a gap is small or has three words left, and each such gap is a job.
//! Every thread makes the same descent and takes each nth run of jobs, so reading them in turn gives
//! one order.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc;
use std::thread;

use super::IS_LEAN;
use super::fork::{Fork, SMALL_GAP};
use super::graph::{Graph, Node};
use super::progress::{JOB_EFFORT, LINE_EFFORT, PIECE_EFFORT, path_of};
use super::puzzle::{Gap, Puzzle, SLACK};

/// Most jobs are tiny, and would cost less than handing their lines over.
const JOBS_A_TURN: usize = 16;
/// A batch and its last line fit in a pipe, so writing one seldom waits for the reader.
const BATCH_BYTES: usize = 60_000;
/// 64 letters of four bytes, each with two for its tags and a space.
const LINE_ROOM: usize = 64 * 7 + SLACK;
const BATCHES_AHEAD: usize = 256;
/// Each thread has its own graph and batches, and together they must stay well under 1 GiB.
pub(super) const MOST_THREADS: usize = 8;
/// With fewer words than this to choose from, three-word phrases take less time than a thread does.
const FEW_PIECES: usize = 5000;

/// Takes whole lines and their number.
type Sink<'a> = dyn FnMut(&[u8], u64) -> ControlFlow<()> + 'a;
/// The same, and whether they end the worker's turn.
type Outlet<'a> = dyn FnMut(&[u8], u64, bool) -> ControlFlow<()> + 'a;

/// Whether the search would be over before threads could help.
pub(super) fn is_quick(puzzle: &Puzzle) -> bool {
    let is_short = |gap: Gap| gap.words <= 3 && puzzle.pieces.len() < FEW_PIECES;
    puzzle.gap.is_none_or(|gap| puzzle.subsets(gap) <= SMALL_GAP || is_short(gap))
}

pub(super) fn run(puzzle: &Puzzle, threads: usize, sink: &mut Sink) -> ControlFlow<()> {
    if threads == 1 || is_quick(puzzle) {
        return Worker::run(puzzle, 0, 1, &mut |text, lines, _| sink(text, lines));
    }
    run_on_threads(puzzle, threads.min(MOST_THREADS), sink)
}

pub(super) fn run_on_threads(puzzle: &Puzzle, threads: usize, sink: &mut Sink) -> ControlFlow<()> {
    thread::scope(|scope| {
        let spawn = |number| {
            let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
            let mut send = move |text: &[u8], lines, ends_turn| {
                sender.send((text.to_vec(), lines, ends_turn)).map_or(Break(()), Continue)
            };
            scope.spawn(move || Worker::run(puzzle, number, threads, &mut send));
            batches
        };
        let workers: Vec<_> = (0..threads).map(spawn).collect();
        let mut turn = 0;
        while let Ok((text, lines, ends_turn)) = workers[turn % threads].recv() {
            turn += usize::from(ends_turn);
            sink(&text, lines)?;
        }
        Continue(())
    })
}

/// Copies `length` bytes or more to `at`, and gives where they end. Both sides have slack.
#[inline(always)]
fn put(target: &mut [u8], at: usize, (source, length): (&[u8], usize)) -> usize {
    target[at..at + SLACK].copy_from_slice(&source[..SLACK]);
    if length > SLACK {
        target[at..at + length].copy_from_slice(&source[..length]);
    }
    at + length
}

struct Worker<'a, 'o> {
    puzzle: &'a Puzzle,
    number: usize,
    threads: usize,
    /// The jobs met so far, whoever took them.
    jobs: usize,
    /// The numbers of the words that the descent has chosen.
    path: Vec<u32>,
    /// What was spent since the last batch, apart from its lines.
    effort: u64,
    /// The words chosen so far. The methods pass on how much of it is filled.
    line: [u8; LINE_ROOM],
    batch: Vec<u8>,
    batch_end: usize,
    batch_lines: u64,
    outlet: &'a mut Outlet<'o>,
}

impl<'a, 'o> Worker<'a, 'o> {
    fn run(
        puzzle: &'a Puzzle,
        number: usize,
        threads: usize,
        outlet: &'a mut Outlet<'o>,
    ) -> ControlFlow<()> {
        let Some(gap) = puzzle.gap else { return Continue(()) };
        let (mut line, filled) = ([0; LINE_ROOM], puzzle.opening.len());
        line[..filled].copy_from_slice(&puzzle.opening);
        let batch = vec![0; BATCH_BYTES + LINE_ROOM];
        let mut worker = Self {
            puzzle,
            number,
            threads,
            jobs: 0,
            path: Vec::new(),
            effort: 0,
            line,
            batch,
            batch_end: 0,
            batch_lines: 0,
            outlet,
        };
        if gap.bag == 0 {
            worker.job(&mut Graph::default(), |_| Some(Node::default()), (0, filled))?;
        } else {
            let root = Fork::new(puzzle, gap, &puzzle.pieces);
            worker.descend(&mut Graph::default(), &root, (0, filled))?;
        }
        worker.flush(false)
    }

    fn descend(
        &mut self,
        graph: &mut Graph,
        fork: &Fork,
        (from, filled): (u32, usize),
    ) -> ControlFlow<()> {
        let puzzle = self.puzzle;
        for (piece, rest) in fork.branches().filter(|(piece, _)| piece.end_word > from) {
            let next = (!fork.can_solve(rest)).then(|| Fork::new(puzzle, rest, &fork.pieces));
            for word in piece.words_from(from) {
                let chosen = (word, put(&mut self.line, filled, puzzle.word(word)));
                self.path.push(word);
                if let Some(next) = &next {
                    self.effort += PIECE_EFFORT * (fork.pieces.len() / self.threads) as u64;
                    self.descend(graph, next, chosen)?;
                } else {
                    self.job(graph, |graph| fork.solve(graph, rest, word), chosen)?;
                }
                self.path.pop();
            }
        }
        // An empty job, so that a descent which finds nothing can still be stopped.
        self.job(graph, |_| None, (from, filled))
    }

    fn job(
        &mut self,
        graph: &mut Graph,
        solve: impl FnOnce(&mut Graph) -> Option<Node>,
        (from, filled): (u32, usize),
    ) -> ControlFlow<()> {
        let is_ours = self.jobs / JOBS_A_TURN % self.threads == self.number;
        self.jobs += 1;
        if !is_ours {
            return Continue(());
        }
        match solve(graph) {
            Some(node) if node.is_end() => self.end_line(filled, (&[0; SLACK], 0))?,
            Some(node) => self.list(graph, node, from, filled)?,
            None => {}
        }
        self.effort += JOB_EFFORT + std::mem::take(&mut graph.effort);
        if self.jobs.is_multiple_of(JOBS_A_TURN) { self.flush(true) } else { Continue(()) }
    }

    fn list(&mut self, graph: &Graph, node: Node, from: u32, filled: usize) -> ControlFlow<()> {
        let puzzle = self.puzzle;
        for edge in graph.edges(node) {
            for word in edge.first_word.max(from)..edge.end_word {
                if edge.next.is_end() {
                    self.end_line(filled, puzzle.word(word))?;
                } else {
                    let longer = put(&mut self.line, filled, puzzle.word(word));
                    self.list(graph, edge.next, word, longer)?;
                }
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn end_line(&mut self, filled: usize, last_word: (&[u8], usize)) -> ControlFlow<()> {
        let middle = put(&mut self.batch, self.batch_end, (&self.line, filled));
        self.batch_end = put(&mut self.batch, middle, last_word);
        self.batch[self.batch_end - 1] = b'\n';
        self.batch_lines += 1;
        if self.batch_end < BATCH_BYTES { Continue(()) } else { self.flush(false) }
    }

    fn flush(&mut self, ends_turn: bool) -> ControlFlow<()> {
        let (end, lines) =
            (std::mem::take(&mut self.batch_end), std::mem::take(&mut self.batch_lines));
        if IS_LEAN {
            return (self.outlet)(&self.batch[..end], lines, ends_turn);
        }
        let effort = std::mem::take(&mut self.effort) + LINE_EFFORT * lines;
        self.puzzle.progress.update(|report| {
            report.done += effort as f64;
            report.path = report.path.max(path_of(&self.path));
        });
        let arranged = self.puzzle.shapes.as_ref().map(|shapes| shapes.arrange(&self.batch[..end]));
        match &arranged {
            Some((text, lines)) => (self.outlet)(text, *lines, ends_turn),
            None => (self.outlet)(&self.batch[..end], lines, ends_turn),
        }
    }
}

//! The number of phrases for every subset of a text's commoner letters, in one array.
//!
//! A subset's index has a digit for each letter, the commonest lowest, and below them one for the
//! words left, if those are limited. The sum that `count.rs` explains then only reads entries with
//! less of the rarest letter, which are finished. So rows can be filled on any thread, and taking a
//! word is subtracting a number: there is no hashing and no searching.

use std::sync::Mutex;
use std::thread;

use super::progress::Stage;
use super::puzzle::{Bag, Gap, Piece, Puzzle};

/// About 270 MB.
const CAPACITY: usize = 1 << 24;
/// A row is summed within the processor's first cache.
const LONGEST_ROW: usize = 256;
const ROWS_FOR_THREADS: usize = 64;
/// The first words of a search leave so few gaps that branching on their letters costs less.
const LETTERS_LEFT_OUT: u8 = 2;
/// A limit on the words makes branching cheaper, and the table dearer.
const LEFT_OUT_WITH_LIMIT: u8 = 4;

pub(super) struct Table {
    counts: Vec<u128>,
    /// The commonest first.
    digits: Vec<Digit>,
    /// The size of the digit for the words left, which is 1 if they do not matter.
    words: usize,
}

#[derive(Clone, Copy)]
struct Digit {
    letter: u8,
    most: u8,
    stride: usize,
}

/// A piece, taken once or more.
struct Term {
    bag: Bag,
    /// What taking it subtracts from an index: between rows, and within one.
    shift: (usize, usize),
    weight: u32,
}

impl Table {
    /// None if the words must be so few or so long that a search reaches few of the subsets.
    pub(super) fn new(puzzle: &Puzzle, gap: Gap, threads: usize) -> Option<Self> {
        if puzzle.shapes.is_some() || gap.words < 6 || gap.length.div_ceil(gap.words) > 7 {
            return None;
        }
        let words = if puzzle.limits_words(gap) { usize::from(gap.words) + 1 } else { 1 };
        // The same goes for a short list of words.
        let room = CAPACITY.min(puzzle.pieces.len().saturating_pow(2).saturating_mul(4));
        let left_out = if words > 1 { LEFT_OUT_WITH_LIMIT } else { LETTERS_LEFT_OUT };
        let letters: Vec<_> = puzzle.letters(gap.bag).collect();
        let (mut digits, mut size, mut left) = (Vec::new(), words, gap.length);
        for &(letter, most) in letters.iter().rev() {
            if left <= left_out || size * (usize::from(most) + 1) > room {
                break;
            }
            digits.push(Digit { letter, most, stride: size });
            (size, left) = (size * (usize::from(most) + 1), left - most);
        }
        let mut table = Self { counts: Vec::new(), digits, words };
        table.counts = table.filled(puzzle, size, threads);
        Some(table)
    }

    /// None if the gap has a letter that is too rare to be in the table.
    #[inline]
    pub(super) fn get(&self, puzzle: &Puzzle, gap: Gap) -> Option<u128> {
        let is_here = puzzle.rarest(gap) >= self.digits.last()?.letter;
        is_here.then(|| self.counts[self.index(puzzle, gap.bag, gap.words)])
    }

    /// The pieces that have such a letter.
    pub(super) fn pieces_left_out<'p>(&self, puzzle: &'p Puzzle) -> &'p [Piece] {
        let rarest = self.digits.last().map_or(u8::MAX, |digit| digit.letter);
        &puzzle.pieces[..puzzle.pieces.partition_point(|piece| piece.pivot < rarest)]
    }

    fn index(&self, puzzle: &Puzzle, bag: Bag, words: u8) -> usize {
        let part = |digit: &Digit| usize::from(puzzle.count_of(digit.letter, bag)) * digit.stride;
        self.digits.iter().map(part).sum::<usize>() + usize::from(words).min(self.words - 1)
    }

    fn bag_at(&self, index: usize) -> Bag {
        let count = |digit: &Digit| index / digit.stride % (usize::from(digit.most) + 1);
        self.digits.iter().map(|digit| (count(digit) as Bag) << digit.letter).sum()
    }

    fn filled(&self, puzzle: &Puzzle, size: usize, threads: usize) -> Vec<u128> {
        puzzle.progress.start(Stage::Preparing);
        let mut counts = vec![0; size];
        counts[..self.words].fill(1);
        let rows = |digit: &Digit| Rows::new(self, puzzle, *digit);
        let all: Vec<Rows> = self.digits.iter().map(rows).collect();
        let effort: f64 = all.iter().map(|rows| rows.effort).sum();
        for (rows, digit) in all.iter().zip(&self.digits) {
            let threads = if digit.stride < rows.length * ROWS_FOR_THREADS { 1 } else { threads };
            for count in 1..=digit.most {
                let start = usize::from(count) * digit.stride;
                let (finished, open) = counts.split_at_mut(start);
                let starts = (start..).step_by(rows.length);
                let open = Mutex::new(open[..digit.stride].chunks_mut(rows.length).zip(starts));
                let next = || open.lock().expect("no thread panics").next();
                on_threads(threads, &|| {
                    while let Some((row, start)) = next() {
                        let bag = self.bag_at(start + rows.length - 1);
                        let done = rows.sum(puzzle, finished, (row, start, bag));
                        row.iter_mut().for_each(|sum| *sum = divided(*sum, count));
                        puzzle.progress.update(|report| report.done += done as f64 / effort);
                    }
                });
            }
        }
        counts
    }
}

/// What it takes to fill the rows whose rarest letter is one digit's.
struct Rows {
    length: usize,
    terms: Vec<Term>,
    /// For each shift within a row, the places that it can be added to with no digit overflowing.
    sources: Vec<Vec<u8>>,
    /// The additions in all of these rows.
    effort: f64,
}

impl Rows {
    fn new(table: &Table, puzzle: &Puzzle, digit: Digit) -> Self {
        let strides = table.digits.iter().map(|it| it.stride);
        let length = strides.filter(|&it| it <= LONGEST_ROW.min(digit.stride)).max().unwrap_or(1);
        let bags: Vec<Bag> = (0..length).map(|index| table.bag_at(index)).collect();
        let whole = table.bag_at(digit.stride * (usize::from(digit.most) + 1) - 1);
        let mut rows =
            Self { length, terms: Vec::new(), sources: vec![Vec::new(); length], effort: 0.0 };
        for piece in puzzle.pieces.iter().filter(|piece| piece.pivot == digit.letter) {
            let (mut bag, mut times) = (piece.bag, 1);
            while puzzle.holds(whole, bag) && (table.words == 1 || times < table.words) {
                let shift = table.index(puzzle, bag, times as u8);
                let inner = shift % length;
                if rows.sources[inner].is_empty() {
                    let fits = |&from: &usize| {
                        bags[from + inner] == bags[from] + bags[inner]
                            && from % table.words + inner % table.words < table.words
                    };
                    rows.sources[inner] =
                        (0..length - inner).filter(fits).map(|from| from as u8).collect();
                }
                let left = puzzle.letters(whole - bag);
                let subsets: f64 = left.map(|(_, count)| f64::from(count) + 1.0).product();
                rows.effort += subsets * table.words.saturating_sub(times).max(1) as f64;
                let weight = puzzle.weight(piece);
                rows.terms.push(Term { bag, shift: (shift - inner, inner), weight });
                (bag, times) = (bag + piece.bag, times + 1);
            }
        }
        rows
    }

    /// Adds up a row, given its first index and its last subset, and gives the additions made.
    fn sum(
        &self,
        puzzle: &Puzzle,
        finished: &[u128],
        (row, start, bag): (&mut [u128], usize, Bag),
    ) -> usize {
        let mut additions = 0;
        for term in self.terms.iter().filter(|term| puzzle.holds(bag, term.bag)) {
            let (source, target) = (&finished[start - term.shift.0..], &mut row[term.shift.1..]);
            let places = &self.sources[term.shift.1];
            for place in places.iter().map(|&place| usize::from(place)) {
                let ways = source[place].saturating_mul(term.weight.into());
                target[place] = target[place].saturating_add(ways);
            }
            additions += places.len();
        }
        additions
    }
}

/// A sum that has stopped growing stays so.
pub(super) fn divided(sum: u128, by: u8) -> u128 {
    if by == 1 || sum == u128::MAX { sum } else { sum / u128::from(by) }
}

/// Runs `work` on so many threads at once, this one among them.
pub(super) fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            scope.spawn(work);
        }
        work();
    });
}

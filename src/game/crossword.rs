//! Interlocks words as a compact crossword.

use super::grid::GAP;
use super::rng::Rng;

const ACROSS: usize = 1;

/// What a place is worth, against the cells that it adds to the grid's rectangle.
const CROSSING: i32 = 20;
const LETTER: i32 = 4;
const TASTE: u64 = 12;

pub(crate) struct Candidate {
    pub(crate) letters: Vec<char>,
    /// Goes in before others that would fit as well.
    pub(crate) preference: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) words: usize,
    pub(crate) rows: usize,
}

/// The first and last row, and the first and last column.
#[derive(Clone, Copy)]
struct Bounds([usize; 4]);

impl Bounds {
    fn with(self, cell: usize, side: usize) -> Self {
        let (Self([top, bottom, left, right]), row, col) = (self, cell / side, cell % side);
        Self([top.min(row), bottom.max(row), left.min(col), right.max(col)])
    }

    fn size(self) -> (usize, usize) {
        let Self([top, bottom, left, right]) = self;
        (bottom - top + 1, right - left + 1)
    }

    fn area(self) -> i32 {
        (self.size().0 * self.size().1) as i32
    }
}

/// A cell that only one word runs through.
struct Opening {
    cell: usize,
    /// The way that another word would.
    step: usize,
    /// The number of its word.
    word: i32,
}

/// A crossword of at most `SIZE` columns.
pub(crate) struct Board<const SIZE: usize> {
    cells: Vec<char>,
    openings: Vec<Opening>,
    bounds: Bounds,
    most_rows: usize,
    words: i32,
    crossings: i32,
}

impl<const SIZE: usize> Board<SIZE> {
    /// A grid can grow from the first word in any direction, and a cell's neighbours always exist.
    const SIDE: usize = 2 * SIZE + 1;
    const DOWN: usize = Self::SIDE;

    /// One greedy try, with its own random tastes: `first`, and as many of the others as fit.
    pub(crate) fn grown(
        first: &[char],
        others: &[Candidate],
        limits: Limits,
        rng: &mut Rng,
    ) -> Self {
        let start = SIZE - first.len() / 2;
        let (cells, bounds) =
            (vec![GAP; Self::SIDE * Self::SIDE], Bounds([SIZE, SIZE, start, start]));
        let mut board = Self {
            cells,
            openings: Vec::new(),
            bounds,
            most_rows: limits.rows,
            words: 0,
            crossings: 0,
        };
        board.write(first, SIZE * Self::SIDE + start, ACROSS);

        let liking = |it: &Candidate| it.preference + LETTER * it.letters.len() as i32;
        let mut left: Vec<(&[char], i32)> = (others.iter())
            .map(|it| (&*it.letters, liking(it) + (rng.number() % TASTE) as i32))
            .collect();
        for _ in 1..limits.words {
            let places = left.iter().enumerate().filter_map(|(index, &(word, liking))| {
                let (worth, start, step) = board.best_place(word)?;
                Some((worth + liking, index, start, step))
            });
            let Some((_, index, start, step)) = places.max() else { break };
            board.write(left.swap_remove(index).0, start, step);
        }
        board
    }

    #[cfg(feature = "worksheets")]
    pub(crate) fn words(&self) -> usize {
        self.words as usize
    }

    pub(crate) fn merit(&self) -> i32 {
        CROSSING * (self.words + self.crossings) - self.bounds.area()
    }

    /// Its worth, its first cell and its step.
    fn best_place(&self, word: &[char]) -> Option<(i32, usize, usize)> {
        let mut best = None;
        for &Opening { cell, step, .. } in &self.openings {
            for (before, _) in word.iter().enumerate().filter(|it| *it.1 == self.cells[cell]) {
                let room = if step == ACROSS { cell % Self::SIDE } else { cell / Self::SIDE };
                if before < room && room - before + word.len() < Self::SIDE {
                    let start = cell - before * step;
                    best = best.max(self.worth(word, start, step).map(|it| (it, start, step)));
                }
            }
        }
        best
    }

    /// None if the word would make a run that is not a word, or the grid too large.
    fn worth(&self, word: &[char], start: usize, step: usize) -> Option<i32> {
        let (last, aside) = (start + (word.len() - 1) * step, ACROSS + Self::DOWN - step);
        let is_free = |cell: usize| self.cells[cell] == GAP;
        let bounds = self.bounds.with(start, Self::SIDE).with(last, Self::SIDE);
        let (height, width) = bounds.size();
        let is_too_large = height.max(width) > SIZE || height.min(width) > self.most_rows;
        if is_too_large || !is_free(start - step) || !is_free(last + step) {
            return None;
        }
        let mut crossings = 0;
        for (cell, &letter) in (start..).step_by(step).zip(word) {
            let fits = match self.cells[cell] {
                GAP => is_free(cell - aside) && is_free(cell + aside),
                // Two in a row would be a word that this one swallows.
                there => there == letter && is_free(cell + step) && self.can_cross(cell),
            };
            crossings += i32::from(fits.then(|| !is_free(cell))?);
        }
        Some(CROSSING * crossings + self.bounds.area() - bounds.area())
    }

    /// Each word keeps a cell of its own, or finding the others would give it away for no points.
    fn can_cross(&self, cell: usize) -> bool {
        let word = self.openings.iter().find(|it| it.cell == cell).map(|it| it.word);
        self.openings.iter().any(|it| Some(it.word) == word && it.cell != cell)
    }

    fn write(&mut self, word: &[char], start: usize, step: usize) {
        for (cell, &letter) in (start..).step_by(step).zip(word) {
            if self.cells[cell] == GAP {
                self.openings.push(Opening {
                    cell,
                    step: ACROSS + Self::DOWN - step,
                    word: self.words,
                });
            } else {
                self.openings.retain(|opening| opening.cell != cell);
                self.crossings += 1;
            }
            self.cells[cell] = letter;
            self.bounds = self.bounds.with(cell, Self::SIDE);
        }
        self.words += 1;
    }

    /// Never taller than wide, since the letters go below it.
    pub(crate) fn rows(&self) -> Vec<Vec<char>> {
        let (Bounds([top, _, left, _]), (height, width)) = (self.bounds, self.bounds.size());
        let (down, across) =
            if height > width { (ACROSS, Self::DOWN) } else { (Self::DOWN, ACROSS) };
        let letter = |row, col| self.cells[top * Self::SIDE + left + row * down + col * across];
        let row = |row| (0..height.max(width)).map(|col| letter(row, col)).collect();
        (0..height.min(width)).map(row).collect()
    }
}

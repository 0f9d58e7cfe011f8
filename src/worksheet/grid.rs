//! Interlocks a page's words, in a grid that is wide enough to leave room for their clues.

use std::collections::BTreeSet;

use super::question::Question;
use crate::game::crossword::{Board, Candidate, Limits};
use crate::game::grid::{Cell, Run, runs_within};
use crate::game::{Direction, Rng};
use crate::lexicon::{StandIns, Tiling, order};

/// As many cells of 8 mm as cross a page.
pub(super) const MOST_COLUMNS: usize = 22;
/// The first of these that takes every word is used.
const MOST_ROWS: [usize; 4] = [12, 14, 16, 19];
const TRIES: usize = 16;

pub(super) struct Grid<'a> {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// In the order of their numbers.
    pub(super) words: Vec<Placed<'a>>,
}

pub(super) struct Placed<'a> {
    pub(super) question: Question<'a>,
    pub(super) number: usize,
    pub(super) direction: Direction,
    /// One for each of its tiles. Columns count from the left, whichever way it is read.
    pub(super) cells: Vec<Cell>,
}

impl<'a> Grid<'a> {
    /// Takes from `questions` as many as will interlock. None, and it takes none, if no two cross.
    pub(super) fn take(
        questions: &mut Vec<Question<'a>>,
        most_rows: usize,
        rng: &mut Rng,
    ) -> Option<Self> {
        let all = String::from_iter(questions.iter().flat_map(|it| [&it.letters, " "]));
        let stand_ins = StandIns::new(&all, Tiling::Letters);
        let words = questions.iter().map(|it| stand_ins.encode(&it.letters));
        let words = words.filter(|word| (2..=MOST_COLUMNS).contains(&word.len()));
        let rows = interlock(words.collect(), most_rows, rng)?;
        let columns = rows[0].len();

        let text = Vec::from_iter(rows.iter().map(String::from_iter));
        let place = |run: Run| {
            let spells_it = |it: &Question| run.word.chars().eq(stand_ins.encode(&it.letters));
            let place = questions.iter().position(spells_it).expect("each run is one of the words");
            let question = questions.remove(place);
            // Words that cross share a script, so the whole grid is mirrored or none of it.
            let mirrored = question.runs_leftwards();
            let cell = |&(row, col): &Cell| (row, if mirrored { columns - 1 - col } else { col });
            let cells = run.cells.iter().map(cell).collect();
            Placed { question, number: run.number as usize, direction: run.direction, cells }
        };
        let words = runs_within(MOST_COLUMNS, &text, Tiling::Characters).into_iter().map(place);
        Some(Self { rows: rows.len(), columns, words: words.collect() })
    }

    /// The gaps that are walled in on every side, and so would pass for cells.
    pub(super) fn holes(&self) -> BTreeSet<Cell> {
        let all = (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        let mut gaps: BTreeSet<Cell> = order::gather(all);
        self.words.iter().flat_map(|it| &it.cells).for_each(|cell| _ = gaps.remove(cell));
        let is_at_edge = |&(row, column): &Cell| {
            row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
        };
        let mut open = Vec::from_iter(gaps.iter().copied().filter(is_at_edge));
        while let Some(cell @ (row, column)) = open.pop() {
            if gaps.remove(&cell) {
                let (above, before) = (row.saturating_sub(1), column.saturating_sub(1));
                open.extend([(above, column), (row + 1, column), (row, before), (row, column + 1)]);
            }
        }
        gaps
    }
}

/// The rows of the fullest grid that was found, if it has two words or more.
fn interlock(mut words: Vec<Vec<char>>, most_rows: usize, rng: &mut Rng) -> Option<Vec<Vec<char>>> {
    order::sort_by_key(&mut words, |word| std::cmp::Reverse(word.len()));
    let mut words =
        Vec::from_iter(words.into_iter().map(|letters| Candidate { letters, preference: 0 }));
    let mut best: Option<Board<MOST_COLUMNS>> = None;
    for rows in MOST_ROWS {
        let limits = Limits { words: words.len(), rows: rows.min(most_rows) };
        for _ in 0..TRIES {
            let (first, others) = words.split_first()?;
            let board = Board::grown(&first.letters, others, limits, rng);
            // Each word has its turn to be first, since one may cross nothing.
            words.rotate_left(1);
            let worth = |board: &Board<MOST_COLUMNS>| (board.words(), board.merit());
            best = best.filter(|best| worth(best) >= worth(&board)).or(Some(board));
        }
        if best.as_ref().is_some_and(|best| best.words() == words.len()) {
            break;
        }
    }
    best.filter(|best| best.words() > 1).map(|best| best.rows())
}

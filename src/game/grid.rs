//! A crossword as rows of text, with a dot where it has no cell.

use super::view::Direction;
use crate::lexicon::Tiling;

/// The most rows, and the most columns.
pub(super) const SIZE: usize = 9;
pub(super) const GAP: char = '.';

/// A row and a column, from 0.
pub(crate) type Cell = (usize, usize);

/// Two or more cells in a line.
#[derive(Debug)]
pub(crate) struct Run {
    /// As in a printed crossword: two runs from one cell share it.
    pub(crate) number: u32,
    pub(crate) direction: Direction,
    pub(crate) cells: Vec<Cell>,
    pub(crate) word: String,
}

/// In the order of their numbers, across before down.
pub(super) fn runs(rows: &[String], tiling: Tiling) -> Vec<Run> {
    runs_within(SIZE, rows, tiling)
}

/// The same for a grid of up to `size` rows and columns.
pub(crate) fn runs_within(size: usize, rows: &[String], tiling: Tiling) -> Vec<Run> {
    let rows: Vec<Vec<&str>> = rows.iter().map(|row| tiling.cut(row)).collect();
    let letter =
        |(row, col): Cell| rows.get(row)?.get(col).copied().filter(|it| !it.starts_with(GAP));
    let mut runs: Vec<Run> = Vec::new();
    for (row, col) in (0..size * size).map(|place| (place / size, place % size)) {
        let number = runs.last().map_or(1, |run| run.number + 1);
        for (direction, down, across) in [(Direction::Across, 0, 1), (Direction::Down, 1, 0)] {
            let before = (row.wrapping_sub(down), col.wrapping_sub(across));
            let line = (0..).map(|step| (row + step * down, col + step * across));
            let (cells, word): (Vec<Cell>, String) =
                line.map_while(|cell| Some((cell, letter(cell)?))).unzip();
            if cells.len() > 1 && letter(before).is_none() {
                runs.push(Run { number, direction, cells, word });
            }
        }
    }
    runs
}

/// In alphabetical order.
pub(crate) fn words(rows: &[String], tiling: Tiling) -> Vec<String> {
    let mut words: Vec<String> = runs(rows, tiling).into_iter().map(|run| run.word).collect();
    words.sort_unstable();
    words
}

/// Whether the rows make a rectangle that is not too large, and spell just these words.
pub(super) fn holds(rows: &[String], answers: &[String], tiling: Tiling) -> bool {
    let width = rows.first().map_or(0, |row| tiling.count(row));
    rows.len().max(width) <= SIZE
        && rows.iter().all(|row| tiling.count(row) == width)
        && words(rows, tiling) == answers
}

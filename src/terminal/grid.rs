//! What both front ends read from a view that has a grid.

use crate::game::{Direction, Entry, Move, View};
use crate::text::{Message, message};

pub(super) const HIDDEN: &str = "-";

/// A row and a column, from 0.
pub(super) type Cell = (usize, usize);

/// An entry's cells, from its first letter to its last.
pub(super) fn cells(view: &View, entry: &Entry) -> impl Iterator<Item = Cell> + use<> {
    let (row, col) = (entry.row as usize, entry.col as usize);
    let is_down = entry.direction == Direction::Down;
    let cell = move |step| if is_down { (row + step, col) } else { (row, col + step) };
    (0..view.length(&entry.pattern)).map(cell)
}

pub(super) fn is_open(entry: &Entry) -> bool {
    entry.pattern.contains(HIDDEN)
}

/// "3 down".
pub(super) fn name(entry: &Entry) -> Message {
    message!(entry_name, number = entry.number, direction = entry.direction.name())
}

pub(super) fn reveal((row, col): Cell) -> Move {
    Move::Reveal { row: Some(row as u32), col: Some(col as u32) }
}

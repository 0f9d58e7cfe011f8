//! Choosing a cell to reveal, and making sure of a help that is not free.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::GameScreen;
use super::dialogs::Dialog;
use crate::game::{Move, MoveKind, View};
use crate::local::Local;
use crate::player::Result;
use crate::terminal::grid::{self, Cell, HIDDEN};
use crate::terminal::screen::canvas::Canvas;
use crate::terminal::screen::dialog;
use crate::terminal::screen::input::Key;
use crate::text::message;

/// Leaves the choice of a cell to the game.
pub(super) const ANY_CELL: Key = Key::Char('*');

/// In the order of reading.
fn hidden_cells(view: &View) -> Vec<Cell> {
    let cells = view.grid.iter().enumerate().flat_map(|(row, letters)| {
        view.cut(letters)
            .into_iter()
            .enumerate()
            .filter(|it| it.1 == HIDDEN)
            .map(move |(col, _)| (row, col))
    });
    cells.collect()
}

/// Sideways the cursor goes in the order of reading, so that it reaches every cell.
fn moved(view: &View, from: Cell, key: Key) -> Cell {
    let cells = hidden_cells(view);
    let all = || cells.iter().copied();
    let distance = |cell: &Cell| (cell.0.abs_diff(from.0), cell.1.abs_diff(from.1));
    let next = match key {
        Key::Left => all().rfind(|&it| it < from).or(all().next_back()),
        Key::Right => all().find(|&it| it > from).or(all().next()),
        Key::Up => all().filter(|it| it.0 < from.0).min_by_key(distance),
        _ => all().filter(|it| it.0 > from.0).min_by_key(distance),
    };
    next.unwrap_or(from)
}

impl GameScreen {
    /// Puts the cursor on a cell if that is hidden, or with none on the first that is.
    pub(super) fn point_at(&mut self, cell: Option<Cell>) {
        let hidden = hidden_cells(&self.view).into_iter().find(|&it| cell.is_none_or(|c| c == it));
        self.dialog = hidden.filter(|_| self.view.allows(MoveKind::Reveal)).map(Dialog::Cursor);
    }

    pub(super) fn press_at_cursor(&mut self, at: Cell, key: Key, local: &mut Local) -> Result<()> {
        match key {
            Key::Left | Key::Right | Key::Up | Key::Down => {
                self.point_at(Some(moved(&self.view, at, key)))
            }
            Key::Cell(row, col) if (row, col) != at => self.point_at(Some((row, col))),
            Key::Enter | Key::Cell(..) => return self.ask_for_help(grid::reveal(at), local),
            ANY_CELL => return self.ask_for_help(MoveKind::Reveal.into(), local),
            // The player has seen a word after all.
            Key::Char(_) | Key::Item(_) | Key::Backspace => return self.edit(key, local),
            _ => {}
        }
        Ok(())
    }

    /// A help that is not free waits for a key that no slip of Enter or of the mouse can press.
    pub(super) fn ask_for_help(&mut self, help: Move, local: &mut Local) -> Result<()> {
        if self.view.helps.is_some_and(|helps| helps.free == 0) {
            self.dialog = Some(Dialog::Pay(help));
            return Ok(());
        }
        self.make(&help, local)
    }

    pub(super) fn draw_price(&self, canvas: &mut Canvas, area: Rect, help: &Move) {
        let price = match self.view.prices.get(&help.kind()) {
            Some(&points) => vec![message!(screen_help_costs_points, points)],
            None => vec![message!(screen_help_costs_stars), message!(screen_stars_rule)],
        };
        let title = match help {
            Move::Clue => message!(button_clue),
            _ => message!(button_reveal),
        };
        let lines: Vec<Line> = price.into_iter().map(Line::from).collect();
        dialog::draw_message(canvas, area, title, &lines);
    }
}

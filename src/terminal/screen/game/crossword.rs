//! A grid of cells, drawn as large as it fits.

use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::finds;
use super::tiles::Tile;
use crate::game::{Entry, Outcome, View};
use crate::lexicon::Alphabet;
use crate::terminal::grid::{self, Cell, HIDDEN};
use crate::terminal::screen::canvas::{Canvas, row};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::look;

/// From one cell to the next, roomiest first. The last leaves no row for lines between them.
const STEPS: [Size; 4] = [Size::new(8, 4), Size::new(6, 3), Size::new(4, 2), Size::new(3, 1)];
/// By the arms that meet: 1 up, 2 down, 4 left and 8 right.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼'];

pub(super) struct Crossword<'a> {
    view: &'a View,
    step: Size,
}

impl<'a> Crossword<'a> {
    pub(super) fn within(view: &'a View, room: Size) -> Self {
        let fits = |it: &Self| it.size().width <= room.width && it.size().height <= room.height;
        let mut all = STEPS.into_iter().map(|step| Self { view, step });
        all.find(fits).unwrap_or(Self { view, step: STEPS[STEPS.len() - 1] })
    }

    pub(super) fn size(&self) -> Size {
        let (rows, cols) = self.extent();
        let edge = self.edge();
        Size::new(cols as u16 * self.step.width + edge, rows as u16 * self.step.height + edge)
    }

    /// Draws it in the middle of `area`. Hidden cells take a click.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, cursor: Option<Cell>) {
        let Size { width, height } = self.size();
        let area = area.centered(Constraint::Length(width), Constraint::Length(height));
        let ((rows, cols), edge) = (self.extent(), self.edge());
        for cell in (0..=rows).flat_map(|row| (0..=cols).map(move |col| (row, col))) {
            let x = area.x + cell.1 as u16 * self.step.width;
            let y = area.y + cell.0 as u16 * self.step.height;
            let whole = Rect::new(x, y, self.step.width, self.step.height).intersection(area);
            if edge > 0 {
                self.draw_lines(canvas, whole, cell);
            }
            if self.has(cell) {
                let inside = Rect { x: x + edge, y: y + edge, ..whole }.intersection(whole);
                self.draw_face(canvas, inside, cell, cursor == Some(cell));
                self.draw_number(canvas, whole, cell);
                canvas.target(whole, Key::Cell(cell.0, cell.1));
            }
        }
    }

    fn extent(&self) -> (usize, usize) {
        (self.view.grid.len(), self.view.grid.first().map_or(0, |row| self.view.length(row)))
    }

    /// The thickness of the lines.
    fn edge(&self) -> u16 {
        (self.step.height > 1).into()
    }

    fn has(&self, cell: Cell) -> bool {
        self.entries_through(cell).next().is_some()
    }

    fn entries_through(&self, cell: Cell) -> impl Iterator<Item = &'a Entry> {
        let view = self.view;
        view.entries.iter().filter(move |entry| grid::cells(view, entry).any(|it| it == cell))
    }

    /// The lines above a cell and to its left, which it shares with its neighbours.
    fn draw_lines(&self, canvas: &mut Canvas, area: Rect, (row, col): Cell) {
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let [own, above, beside, corner] =
            [(row, col), (up, col), (row, left), (up, left)].map(|cell| self.has(cell));
        let arms = [above || corner, own || beside, beside || corner, own || above];
        let joint = JOINTS[(0..4).map(|arm| usize::from(arms[arm]) << arm).sum::<usize>()];
        let top = if own || above { area.width.saturating_sub(1) } else { 0 };
        let top = "─".repeat(top.into());
        let side = if own || beside { "│" } else { "" };
        let lines = [format!("{joint}{top}")].into_iter().chain(std::iter::repeat(side.into()));
        canvas.lines(area, lines.map(|line| Span::styled(line, look::QUIET).into()));
    }

    fn draw_face(&self, canvas: &mut Canvas, area: Rect, cell: Cell, has_cursor: bool) {
        let (face, fill, style) = match has_cursor {
            true => ("[?]".into(), " ", look::STAR.reversed()),
            false => self.face(cell),
        };
        // Without lines, a space keeps the hidden cells apart.
        let (face, fill) = match self.edge() {
            0 if fill != " " => ("□".into(), " "),
            _ => (face, fill),
        };
        let filled = Span::styled(fill.repeat(area.width.into()), style);
        canvas.lines(area, std::iter::repeat(filled.into()));
        canvas.centred(row(area, usize::from(area.height / 2)), Span::styled(face, style));
    }

    /// What a cell shows, what fills the rest of it, and the style of both.
    fn face(&self, cell: Cell) -> (String, &'static str, Style) {
        let view = self.view;
        let entries: Vec<&'a Entry> = self.entries_through(cell).collect();
        let letter_in = |entry: &Entry, text: &'a str| {
            grid::cells(view, entry).zip(view.cut(text)).find(|it| it.0 == cell).map(|it| it.1)
        };
        let shown = letter_in(entries[0], &entries[0].pattern).filter(|&it| it != HIDDEN);
        let Some(letter) = shown else {
            return match entries.iter().find_map(|it| letter_in(it, it.word.as_ref()?)) {
                // Small letters tell the missed words from the found, without colour.
                Some(missed) => (missed.into(), " ", look::PLAIN.italic()),
                None if entries.iter().any(|it| it.clue.is_some()) => {
                    ("?".into(), " ", look::STRONG)
                }
                None => (String::new(), "░", look::QUIET),
            };
        };
        let face = Tile::new(letter, Alphabet::of_stored_code(&view.language)).face;
        let holds = |word: &str| entries.iter().any(|it| it.pattern == word);
        let latest = view.found.iter().rfind(|it| it.points > 0);
        let is_news = view.outcome == Outcome::Correct && view.result.is_none();
        if is_news && latest.is_some_and(|it| holds(&it.word)) {
            (face, " ", look::STAR.reversed())
        } else if view.found.iter().any(|it| holds(&it.word)) {
            (face, " ", look::CHOSEN)
        } else if entries.iter().any(|it| finds::is_taken(view, &it.pattern)) {
            (format!("×{face} "), " ", look::QUIET)
        } else {
            (face, " ", look::BOLD)
        }
    }

    /// On the line above the first cell of an entry that is still to be found.
    fn draw_number(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let starts =
            |it: &&Entry| grid::cells(self.view, it).next() == Some(cell) && it.word.is_none();
        if let (Some(entry), 1) = (self.entries_through(cell).find(starts), self.edge()) {
            let place = Rect { x: area.x + 1, ..row(area, 0) }.intersection(area);
            canvas.line(place, Span::styled(entry.number.to_string(), look::QUIET));
        }
    }
}

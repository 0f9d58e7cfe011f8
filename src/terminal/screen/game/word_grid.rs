//! Words in columns, with scrolling.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::GameScreen;
use crate::terminal::screen::canvas::{Canvas, row};
use crate::terminal::screen::look;

/// Lays cells out from left to right in equal columns.
pub(super) fn rows(cells: Vec<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let column = cells.iter().map(Line::width).max().unwrap_or(0) + 1;
    let per_row = ((usize::from(width) + 1) / column).max(1);
    let padded = |cell: &Line<'static>| {
        cell.spans.clone().into_iter().chain([Span::raw(" ".repeat(column - cell.width()))])
    };
    cells.chunks(per_row).map(|row| row.iter().flat_map(padded).collect()).collect()
}

impl GameScreen {
    /// Draws a framed list, scrolled where the player put it or else to its end.
    pub(super) fn draw_list(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        title: &str,
        lines: impl FnOnce(&Self, u16) -> Vec<Line<'static>>,
    ) {
        let inside = canvas.frame(area, title, look::QUIET);
        let lines = lines(self, inside.width);
        let hidden = lines.len().saturating_sub(inside.height.into());
        let first = self.scroll.unwrap_or(hidden).min(hidden);
        self.scroll = Some(first);
        canvas.lines(inside, lines.into_iter().skip(first));
        let more = match (first > 0, first < hidden) {
            (false, false) => return,
            (true, false) => " ↑ more ",
            (false, true) => " ↓ more ",
            (true, true) => " ↑↓ more ",
        };
        let foot = Rect { y: inside.bottom(), ..row(inside, 0) };
        canvas.line(foot, Line::styled(more, look::STRONG).right_aligned());
    }
}

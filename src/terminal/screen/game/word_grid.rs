//! Words in columns, with scrolling.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::GameScreen;
use crate::terminal::screen::canvas::{Canvas, row};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{fitting, look, pictures};
use crate::text::{Message, message};

/// Lays cells out from left to right in equal columns.
pub(crate) fn rows(cells: Vec<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let column = cells.iter().map(Line::width).max().unwrap_or(0) + 1;
    let per_row = ((usize::from(width) + 1) / column).max(1);
    let padded = |cell: &Line<'static>| {
        cell.spans.clone().into_iter().chain([Span::raw(" ".repeat(column - cell.width()))])
    };
    cells.chunks(per_row).map(|row| row.iter().flat_map(padded).collect()).collect()
}

/// Text after a label, broken between words, so that a list can count its rows.
pub(in crate::terminal::screen) fn paragraph(
    label: Span<'static>,
    text: &str,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut line = Line::from(label);
    for word in fitting::words(&pictures::unjoined(text)) {
        if line.width() > 0 && line.width() + 1 + word.width() > width.into() {
            let indent = if lines.first().unwrap_or(&line).spans[0].width() > 0 { " " } else { "" };
            lines.push(std::mem::replace(&mut line, Line::from(Span::raw(indent))));
        }
        line.push_span(if line.width() > 0 { format!(" {word}") } else { word.to_owned() });
    }
    lines.push(line);
    lines
}

pub(in crate::terminal::screen) fn scrolled(first_row: Option<usize>, key: Key) -> Option<usize> {
    Some(first_row.unwrap_or(0).saturating_add_signed(if key == Key::Up { -1 } else { 1 }))
}

/// Draws a framed list from `first_row`, or without one at its end. Gives the first row shown.
pub(in crate::terminal::screen) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    title: Message,
    first_row: Option<usize>,
    lines: impl FnOnce(u16) -> Vec<Line<'static>>,
) -> usize {
    let inside = canvas.frame(area, title, look::QUIET);
    let lines = lines(inside.width);
    let hidden = lines.len().saturating_sub(inside.height.into());
    let first = first_row.unwrap_or(hidden).min(hidden);
    canvas.lines(inside, lines.into_iter().skip(first));
    let arrows = match (first > 0, first < hidden) {
        (false, false) => return first,
        (true, false) => "↑",
        (false, true) => "↓",
        (true, true) => "↑↓",
    };
    let more = Span::styled(format!(" {} ", message!(list_has_more, arrows)), look::STRONG);
    let foot = Rect { y: inside.bottom(), ..row(inside, 0) };
    canvas.line(foot, Line::from(more).right_aligned());
    first
}

impl GameScreen {
    pub(super) fn draw_list(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        title: Message,
        lines: impl FnOnce(&Self, u16) -> Vec<Line<'static>>,
    ) {
        self.scroll = Some(draw(canvas, area, title, self.scroll, |width| lines(self, width)));
    }
}

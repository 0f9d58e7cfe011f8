//! Boxes over a screen.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, below, row};
use super::input::Key;
use super::{fitting, look};
use crate::player::names;
use crate::terminal::text;
use crate::text::Message;

const WIDEST: u16 = 78;

pub(super) fn draw_message(canvas: &mut Canvas, area: Rect, title: Message, lines: &[Line]) {
    draw_start(canvas, area, title, lines);
}

/// Help or a notice. It scrolls in a window that is too small for it.
pub(super) struct Popup {
    title: Message,
    lines: Vec<Line<'static>>,
    first: usize,
    has_more: bool,
}

impl Popup {
    pub(super) fn new(title: Message, lines: Vec<Line<'static>>) -> Self {
        Self { title, lines, first: 0, has_more: false }
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.has_more = draw_start(canvas, area, self.title.clone(), &self.lines[self.first..]);
    }

    pub(super) fn scrolls(&self) -> bool {
        self.has_more || self.first > 0
    }

    /// False if the key is not one that scrolls it.
    pub(super) fn scroll(&mut self, key: Option<Key>) -> bool {
        match key.filter(|_| self.scrolls()) {
            Some(Key::Up) => self.first = self.first.saturating_sub(1),
            Some(Key::Down) => {
                self.first += usize::from(self.has_more && self.first + 1 < self.lines.len());
            }
            _ => return false,
        }
        true
    }
}

/// As much of the lines as fits in a box. True if more is left.
fn draw_start(canvas: &mut Canvas, area: Rect, title: Message, lines: &[Line]) -> bool {
    let longest = lines.iter().map(Line::width).fold(text::column(0, [&title]), usize::max);
    let width = (longest.min(WIDEST.into()) as u16 + 4).min(area.width);
    let rows = fitting::height(lines, width.saturating_sub(4));
    let inside = canvas.popup(area, title, width, usize::from(rows) + 2);
    // In a small window the text needs the margin too.
    canvas.wrapped(below(inside, usize::from(inside.height > rows)), lines.to_vec());
    rows > inside.height
}

/// One line of typed text.
#[derive(Default)]
pub(super) struct Field {
    pub(super) text: String,
    /// Why the text was not taken.
    pub(super) fault: Option<Message>,
}

impl Field {
    pub(super) fn edit(&mut self, key: Key, longest: usize) {
        self.fault = None;
        match key {
            Key::Char(c) if !names::is_control(c) && self.text.chars().count() < longest => {
                self.text.push(c);
            }
            Key::Backspace => drop(self.text.pop()),
            Key::Control('u' | 'w') => self.text.clear(),
            _ => {}
        }
    }

    /// Its text, or as much of its end as fits, and a cursor if it has the focus.
    pub(super) fn typed(&self, width: u16, has_focus: bool) -> Vec<Span<'static>> {
        let hidden = (self.text.chars().count() + 1).saturating_sub(width.into());
        let text = String::from_iter(self.text.chars().skip(hidden));
        let cursor = if has_focus { "_" } else { " " };
        vec![Span::styled(text, look::BOLD), Span::styled(cursor, look::ACCENT)]
    }

    /// Draws the field in a box under a question. `placeholder` stands in it while it is empty.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        [title, question, footnote]: [Message; 3],
        placeholder: &str,
    ) {
        let width = text::column(52, [&question]) as u16 + 4;
        let inside = canvas.popup(area, title, width, 7);
        canvas.centred(row(inside, 1), question);
        let placeholder = if self.text.is_empty() { placeholder } else { "" };
        let typed = [
            Span::styled(&self.text, look::BOLD),
            Span::styled("▏", look::ACCENT),
            Span::styled(placeholder, look::QUIET),
        ];
        canvas.centred(row(inside, 3), typed.to_vec());
        let last = self
            .fault
            .clone()
            .map_or(Line::styled(footnote, look::QUIET), |fault| Line::styled(fault, look::BAD));
        canvas.wrapped(below(inside, 5), vec![last.centered()]);
    }
}

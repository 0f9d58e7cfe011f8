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
    let longest = lines.iter().map(Line::width).fold(text::column(0, [&title]), usize::max);
    let width = (longest.min(WIDEST.into()) as u16 + 4).min(area.width);
    let rows = fitting::height(lines, width.saturating_sub(4));
    let inside = canvas.popup(area, title, width, usize::from(rows) + 2);
    // In a small window the text needs the margin too.
    canvas.wrapped(below(inside, usize::from(inside.height > rows)), lines.to_vec());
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

//! Drawing, with a record of what can be clicked.

use std::borrow::Cow;
use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::input::Key;
use super::{fitting, look};
use crate::text::Message;

// A message is worded as it becomes a part of the screen.
impl From<Message> for Cow<'_, str> {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

impl From<Message> for Line<'_> {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

/// Those that can do without a label, the plainest first.
const PLAINEST_KEYS: [Key; 3] = [Key::Char('?'), Key::Down, Key::Escape];

/// A key, what it does, and whether it does that now.
#[derive(Clone)]
pub(super) struct Button {
    key: Key,
    /// With the space before it.
    label: String,
    is_enabled: bool,
}

impl Button {
    pub(super) fn new(key: Key, label: Message) -> Self {
        Self { key, label: format!(" {label}"), is_enabled: true }
    }

    pub(super) fn only_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn width(&self) -> usize {
        Span::raw(self.key.label() + &self.label).width()
    }
}

/// Where the last frame can be clicked.
#[derive(Default)]
pub(super) struct Targets(Vec<(Rect, Key)>);

impl Targets {
    pub(super) fn at(&self, position: Position) -> Option<Key> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, key)| key)
    }
}

/// Whatever does not fit its area is cut off with an ellipsis, so no size of window is an error.
pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    targets: &'a mut Targets,
}

/// Row `number` of an area; empty past its end.
pub(crate) fn row(area: Rect, number: usize) -> Rect {
    area.rows().nth(number).unwrap_or_default()
}

/// An area without its first rows.
pub(crate) fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

pub(crate) fn middle(area: Rect, width: usize) -> Rect {
    area.centered_horizontally(Constraint::Length(width.try_into().unwrap_or(u16::MAX)))
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, targets: &'a mut Targets) -> Self {
        targets.0.clear();
        Self { buffer, targets }
    }

    pub(crate) fn target(&mut self, area: Rect, key: Key) {
        self.targets.0.push((area, key));
    }

    pub(crate) fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        fitting::shortened(line.into(), area.width.into()).render(area, self.buffer);
    }

    pub(crate) fn centred<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.line(area, line.into().centered());
    }

    pub(crate) fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    pub(crate) fn wrapped(&mut self, area: Rect, lines: Vec<Line>) {
        let has_room = area.width > 1 && area.height > 0;
        let is_cut = has_room && fitting::height(&lines, area.width) > area.height;
        fitting::paragraph(lines).render(area, self.buffer);
        if is_cut && let Some(corner) = self.buffer.cell_mut((area.right() - 1, area.bottom() - 1))
        {
            corner.set_symbol(fitting::ELLIPSIS);
        }
    }

    /// A label on the left and its value on the right.
    pub(super) fn pair<'t>(
        &mut self,
        area: Rect,
        left: impl Into<Line<'t>>,
        right: impl Into<Line<'t>>,
    ) {
        let right = right.into();
        let width = area.width.saturating_sub(right.width() as u16);
        self.line(Rect { width, ..area }, left);
        self.line(area, right.right_aligned());
    }

    /// Draws spans side by side from the left, each of which may take a click.
    pub(super) fn strip<'t>(
        &mut self,
        area: Rect,
        spans: impl IntoIterator<Item = (Span<'t>, Option<Key>)>,
    ) {
        let mut x = area.x;
        for (span, key) in spans {
            let place = Rect { x, width: span.width() as u16, ..area }.intersection(area);
            x = x.saturating_add(place.width);
            self.line(place, span);
            key.into_iter().for_each(|key| self.target(place, key));
        }
    }

    /// Draws a rounded box, and gives its inside.
    pub(crate) fn frame(&mut self, area: Rect, title: impl Display, style: Style) -> Rect {
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(style);
        let title = title.to_string();
        if !title.is_empty() {
            let title = Line::styled(format!(" {title} "), look::STRONG);
            block = block.title(fitting::shortened(title, area.width.saturating_sub(2).into()));
        }
        block.render(area, self.buffer);
        area.inner(Margin::new(2, 1))
    }

    /// A box over the middle of `area`. Nothing drawn before it can be clicked.
    pub(super) fn popup(
        &mut self,
        area: Rect,
        title: impl Display,
        width: u16,
        rows: usize,
    ) -> Rect {
        let place = area.centered(Constraint::Length(width), Constraint::Length(rows as u16 + 2));
        self.targets.0.clear();
        Clear.render(place, self.buffer);
        self.frame(place, title, look::ACCENT)
    }

    /// The buttons that work now. Where they are too wide, the plainest keys lose their labels, and
    /// then the last buttons go.
    pub(super) fn buttons(&mut self, area: Rect, buttons: &[Button]) {
        let mut buttons = Vec::from_iter(buttons.iter().filter(|it| it.is_enabled).cloned());
        let used = |all: &[Button]| all.iter().map(Button::width).sum::<usize>();
        let fit = |all: &[Button]| used(all) + all.len() <= usize::from(area.width) + 1;
        for plain in PLAINEST_KEYS {
            if !fit(&buttons) {
                buttons.iter_mut().filter(|it| it.key == plain).for_each(|it| it.label.clear());
            }
        }
        while !fit(&buttons) {
            buttons.pop();
        }
        let (used, gaps) = (used(&buttons), buttons.len().saturating_sub(1));
        let gap = (usize::from(area.width).saturating_sub(used) / gaps.max(1)).clamp(1, 3);
        let spans = buttons.iter().flat_map(|button| {
            let key = Some(button.key);
            [
                (Span::styled(button.key.label(), look::STRONG), key),
                (Span::raw(&button.label), key),
                (Span::raw(" ".repeat(gap)), None),
            ]
        });
        self.strip(middle(area, used + gap * gaps), spans);
    }
}

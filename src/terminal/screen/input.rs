use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::terminal::text;
use crate::text::say;

/// What a screen reacts to. A click on a button arrives as the button's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Control(char),
    Enter,
    Escape,
    Tab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    /// A click on the tile, row or word with this number.
    Item(usize),
    /// A click on the cell of a grid in this row and column.
    Cell(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Key(Key),
    Click(Position),
    Interrupt,
    Suspend,
}

impl Input {
    pub(super) fn from_event(event: &Event) -> Option<Self> {
        match event {
            // Windows reports a key's release as well as its press.
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::from_key(key),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(Self::Key(Key::Up)),
                MouseEventKind::ScrollDown => Some(Self::Key(Key::Down)),
                _ => None,
            },
            _ => None,
        }
    }

    fn from_key(event: &KeyEvent) -> Option<Self> {
        // Windows reports AltGr, which types letters, as Ctrl and Alt together.
        let is_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        Some(Self::Key(match event.code {
            KeyCode::Char('c') if is_control => return Some(Self::Interrupt),
            KeyCode::Char('z') if is_control => return Some(Self::Suspend),
            KeyCode::Char('h') if is_control => Key::Backspace,
            KeyCode::Char('j') if is_control => Key::Enter,
            KeyCode::Char(letter) if is_control => Key::Control(letter),
            KeyCode::Char(letter) => Key::Char(letter),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
            KeyCode::Up | KeyCode::PageUp => Key::Up,
            KeyCode::Down | KeyCode::PageDown => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::F(1) => Key::Char('?'),
            _ => return None,
        }))
    }
}

impl Key {
    pub(crate) const SPACE: Self = Self::Char(' ');

    /// The one that a question offers.
    pub(super) fn yes() -> Self {
        Self::Char(text::yes_letter())
    }

    pub(super) fn is_yes(self) -> bool {
        self == Self::Char('y') || self == Self::yes()
    }

    /// The key as the line of buttons writes it.
    pub(crate) fn label(self) -> String {
        match self {
            Self::SPACE => say!(key_space),
            Self::Char(letter) => letter.into(),
            Self::Control(letter) => format!("^{}", letter.to_ascii_uppercase()),
            Self::Enter => say!(key_enter),
            Self::Escape => say!(key_escape),
            Self::Tab => say!(key_tab),
            Self::Backspace => say!(key_backspace_short),
            Self::Up | Self::Down => "↑↓".into(),
            Self::Left | Self::Right => "←→".into(),
            Self::Item(_) | Self::Cell(..) => String::new(),
        }
    }

    /// The key as the help writes it, where there is more room.
    pub(super) fn full_name(self) -> String {
        match self {
            Self::Control(letter) => say!(key_control, letter = letter.to_ascii_uppercase()),
            Self::Backspace => say!(key_backspace),
            other => other.label(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_release_are_one_letter() {
        let event = |kind| {
            Event::Key(KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, kind))
        };
        let events = [KeyEventKind::Press, KeyEventKind::Release].map(event);
        let inputs: Vec<Input> = events.iter().filter_map(Input::from_event).collect();
        assert_eq!(inputs, [Input::Key(Key::Char('a'))]);
    }
}

//! Which key makes which move.

use crate::game::{MoveKind, Phase, View};
use crate::terminal::games;
use crate::terminal::screen::canvas::Button;
use crate::terminal::screen::input::Key;
use crate::text::{Message, message};

/// A key, its move and its button's label.
pub(crate) type Binding = (Key, MoveKind, Message);

pub(crate) const CLUE: Key = Key::Char('!');

pub(crate) fn submit() -> Binding {
    (Key::Enter, MoveKind::Guess, message!(button_submit))
}

pub(crate) fn hint() -> Binding {
    (Key::SPACE, MoveKind::Hint, message!(button_hint))
}

pub(crate) fn pause(view: &View) -> Binding {
    match view.phase {
        Phase::Paused => (Key::Tab, MoveKind::Resume, message!(button_resume)),
        _ => (Key::Tab, MoveKind::Pause, message!(button_pause)),
    }
}

pub(super) fn allowed_move(view: &View, is_practice: bool, key: Key) -> Option<MoveKind> {
    if view.phase == Phase::Paused && matches!(key, Key::Enter | Key::SPACE) {
        return Some(MoveKind::Resume);
    }
    let bindings = games::of(view.game).keys(view, is_practice);
    let bound = bindings.into_iter().find(|binding| binding.0 == key);
    bound.map(|binding| binding.1).filter(|&kind| view.allows(kind))
}

pub(super) fn buttons(view: &View, is_practice: bool, chooses_level: bool) -> Vec<Button> {
    let button = |(key, kind, label)| Button::new(key, label).only_if(view.allows(kind));
    let bindings = games::of(view.game).keys(view, is_practice);
    let mut buttons: Vec<Button> = bindings.into_iter().map(button).collect();
    if chooses_level {
        buttons.push(button((Key::Right, MoveKind::Next, message!(button_level))));
    }
    buttons.push(Button::new(Key::Escape, message!(button_exit)));
    buttons
}

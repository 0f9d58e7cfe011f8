//! Which key makes which move.

use crate::game::{GameKind, MoveKind, Phase, View};
use crate::terminal::screen::canvas::Button;
use crate::terminal::screen::input::Key;

const SPACE: Key = Key::Char(' ');

/// The moves on offer, whether or not the engine allows them now.
fn bindings(view: &View, is_practice: bool) -> Vec<(Key, MoveKind, &'static str)> {
    let pause = match view.phase {
        Phase::Paused => (Key::Tab, MoveKind::Resume, "Resume"),
        _ => (Key::Tab, MoveKind::Pause, "Pause"),
    };
    let submit = (Key::Enter, MoveKind::Guess, "Submit");
    let hint = (SPACE, MoveKind::Hint, "Hint");
    match view.game {
        GameKind::Unscramble if is_practice => {
            vec![(Key::Enter, MoveKind::Next, "Next"), hint, (Key::Tab, MoveKind::Skip, "Show me")]
        }
        GameKind::Unscramble => vec![(Key::Enter, MoveKind::Next, "Start"), hint, pause],
        // Not on Space, where a slip would cost points.
        GameKind::Warp => vec![submit, (Key::Tab, MoveKind::Shuffle, "Shuffle")],
        GameKind::Sprint => vec![submit, hint, (Key::Tab, MoveKind::Skip, "Skip")],
        GameKind::Hunt => vec![
            submit,
            (SPACE, MoveKind::Shuffle, "Shuffle"),
            pause,
            (Key::Control('g'), MoveKind::Solve, "Solve"),
        ],
    }
}

pub(super) fn allowed_move(view: &View, is_practice: bool, key: Key) -> Option<MoveKind> {
    if view.phase == Phase::Paused && matches!(key, Key::Enter | SPACE) {
        return Some(MoveKind::Resume);
    }
    let bound = bindings(view, is_practice).into_iter().find(|binding| binding.0 == key);
    bound.map(|binding| binding.1).filter(|&kind| view.allows(kind))
}

pub(super) fn buttons(view: &View, is_practice: bool, chooses_level: bool) -> Vec<Button> {
    let button = |(key, kind, label)| Button::new(key, label).only_if(view.allows(kind));
    let mut buttons: Vec<Button> = bindings(view, is_practice).into_iter().map(button).collect();
    if chooses_level {
        buttons.push(Button::new(Key::Right, "Level").only_if(view.allows(MoveKind::Next)));
    }
    buttons.push(Button::new(Key::Escape, "Exit"));
    buttons
}

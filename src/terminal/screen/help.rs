//! The help that `?` opens.

use std::fmt::Display;

use ratatui::text::{Line, Span};

use super::input::Key;
use super::look;
use crate::game::GameKind;
use crate::terminal::{games, text};
use crate::text::{Message, message};

/// Some keys, and what they do.
pub(crate) fn line(keys: &[Key], does: Message) -> Line<'static> {
    named(text::with_commas(keys.iter().map(|key| key.full_name())), does)
}

/// The same, for what is not one key.
pub(crate) fn named(name: impl Display, does: Message) -> Line<'static> {
    let width = text::column(9, [message!(key_backspace)]) + 2;
    let name = format!("{name} ");
    Line::from(vec![Span::styled(format!("{name:<width$}"), look::STRONG), Span::raw(does)])
}

/// The keys that every game of one rack has.
pub(crate) fn aids() -> Line<'static> {
    line(&[Key::Char('!'), Key::Char('#')], message!(help_aids))
}

pub(super) fn for_game(game: GameKind, is_strict: bool) -> Vec<Line<'static>> {
    let shared = [
        line(&[Key::Backspace], message!(help_take_back)),
        line(&[Key::Char('='), Key::Char('@')], message!(help_meanings)),
    ];
    let corrections = line(&[Key::Char('+'), Key::Char('-')], message!(help_corrections));
    let last = [
        line(&[Key::Escape], message!(help_exit)),
        named(message!(key_mouse), message!(help_mouse)),
    ];
    let rules = text::rules(game, is_strict).map(Line::from).into_iter().chain([Line::default()]);
    rules
        .chain(games::of(game).help())
        .chain(shared)
        .chain((!is_strict).then_some(corrections))
        .chain(last)
        .collect()
}

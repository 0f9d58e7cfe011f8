use ratatui::text::{Line, Span};

use super::look;
use crate::game::GameKind;
use crate::terminal::text;

const AIDS: (&str, &str) = ("!, #", "Buy a clue for 2 points; see the words left, for free");

/// Lines of "key, what it does".
pub(super) fn keys(entries: &[(&str, &str)]) -> Vec<Line<'static>> {
    let line = |(key, does): &(&str, &str)| {
        Line::from(vec![
            Span::styled(format!("{key:<11}"), look::STRONG),
            Span::raw((*does).to_owned()),
        ])
    };
    entries.iter().map(line).collect()
}

pub(super) fn for_game(game: GameKind) -> Vec<Line<'static>> {
    let own: &[_] = match game {
        GameKind::Unscramble => &[
            ("Space", "Show a letter, on the levels that have hints"),
            ("Tab", "Pause or resume"),
            ("Enter, ←→", "Start the next round, and choose its level"),
        ],
        GameKind::Warp => &[("Enter", "Submit the word"), ("Tab, WW", "Shuffle the tiles"), AIDS],
        GameKind::Sprint => &[
            ("Enter", "Submit the word"),
            ("Space", "Move one tile to its place"),
            ("Tab", "Skip the word"),
        ],
        GameKind::Hunt => &[
            ("Enter", "Submit the word"),
            ("Space", "Shuffle the tiles"),
            ("Tab", "Pause or resume"),
            AIDS,
            ("Ctrl+G", "Solve: give up and see the answers"),
            ("↑↓, ←→", "Scroll the words, and switch the statistics tab"),
        ],
    };
    let shared = [
        ("Backspace", "Take back a letter; Ctrl+U takes back all"),
        ("=, @", "Show meanings (or click a word); share a finished game"),
        ("+, -", "Accept the word just missed; never be asked an answer"),
        ("Esc", "End the game, or save it for later"),
        ("Mouse", "Click a tile to type it, or a key in the bottom line"),
    ];
    let rules = text::rules(game).map(Line::from).into_iter().chain([Line::default()]);
    rules.chain(keys(own)).chain(keys(&shared)).collect()
}

//! A file for each game, with all that the terminal knows of it beyond its spec and its views.

mod hunt;
mod sprint;
mod unscramble;
mod warp;
mod weave;

#[cfg(feature = "tui")]
use super::screen::game::OnScreen;
use crate::game::{GameKind, Move, View};
use crate::text::{Message, message};

pub(super) fn of(game: GameKind) -> &'static dyn TerminalGame {
    match game {
        GameKind::Unscramble => &unscramble::Unscramble,
        GameKind::Warp => &warp::Warp,
        GameKind::Sprint => &sprint::Sprint,
        GameKind::Hunt => &hunt::Hunt,
        GameKind::Weave => &weave::Weave,
    }
}

/// A game's wording, and its ways in line mode. [`OnScreen`] has its ways on the full screen.
pub(super) trait TerminalGame: OnScreen {
    /// A few words that follow its name.
    fn tagline(&self) -> Message;

    /// Its aim, and what things cost.
    fn rules(&self) -> [Message; 2];

    /// The second of the rules in a race, where that differs.
    fn race_costs(&self, _has_claims: bool) -> Option<Message> {
        None
    }

    fn keeps_score(&self, _: &View) -> bool {
        true
    }

    /// The move that a word stands for, when it is typed in place of a guess.
    fn shortcut(&self, _word: &str) -> Option<Move> {
        None
    }

    /// Its moves in line mode, as a list.
    fn commands(&self) -> Message;

    /// Whether an empty line offers to quit, where it would repeat the letters.
    fn quits_on_empty_line(&self) -> bool {
        false
    }

    /// What line mode says of a new round, after its number.
    fn round_remark(&self, _: &View) -> Option<Message> {
        None
    }

    /// What line mode says after the score, when it is asked what has been found.
    fn score_remark(&self, _: &View) -> Option<Message> {
        None
    }

    /// What line mode says is left of a rack, after each find.
    fn left_after_find(&self, view: &View) -> Message {
        let (found, possible) = view.progress();
        message!(line_words_left, count = possible - found)
    }
}

/// Without the full screen, a game needs nothing for it.
#[cfg(not(feature = "tui"))]
pub(super) trait OnScreen {}

#[cfg(not(feature = "tui"))]
impl<T> OnScreen for T {}

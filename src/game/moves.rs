use serde::{Deserialize, Serialize};

use super::names::named_enum;
use super::options::Level;

/// Something that a player does. In JSON: `{"move": "guess", "word": "boat"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub enum Move {
    /// Tries a word.
    Guess {
        /// As typed: case and surrounding spaces do not matter.
        word: String,
    },
    /// Starts another round of Unscramble.
    Next {
        /// The level to change to.
        #[serde(skip_serializing_if = "Option::is_none")]
        level: Option<Level>,
    },
    /// Shows a letter of the word.
    Hint,
    /// Describes an unfound word.
    Clue,
    /// Passes on to the next word.
    Skip,
    /// Puts the tiles in another order.
    Shuffle,
    /// Stops the clock and hides the letters.
    Pause,
    /// Goes on after a pause.
    Resume,
    /// Gives up on a Hunt.
    Solve,
    /// Ends the game.
    Quit,
    /// Only settles the clock.
    Tick,
    /// Shows one cell of a grid. With neither a row nor a column, the game picks one.
    Reveal {
        /// From 0 at the top.
        #[serde(skip_serializing_if = "Option::is_none")]
        row: Option<u32>,
        /// From 0 at the left.
        #[serde(skip_serializing_if = "Option::is_none")]
        col: Option<u32>,
    },
}

named_enum! {
    /// A [`Move`] without its arguments.
    #[derive(PartialOrd, Ord)]
    #[allow(missing_docs, reason = "see Move")]
    pub enum MoveKind else not_a_move {
        Guess = "guess",
        Next = "next",
        Hint = "hint",
        Clue = "clue",
        Skip = "skip",
        Shuffle = "shuffle",
        Pause = "pause",
        Resume = "resume",
        Solve = "solve",
        Quit = "quit",
        Tick = "tick",
        Reveal = "reveal",
    }
}

impl Move {
    /// A guess at `word`.
    pub fn guess(word: impl Into<String>) -> Self {
        Self::Guess { word: word.into() }
    }

    /// The move without its arguments, as [`View::allowed`](super::View::allowed) lists it.
    pub fn kind(&self) -> MoveKind {
        match self {
            Self::Guess { .. } => MoveKind::Guess,
            Self::Next { .. } => MoveKind::Next,
            Self::Hint => MoveKind::Hint,
            Self::Clue => MoveKind::Clue,
            Self::Skip => MoveKind::Skip,
            Self::Shuffle => MoveKind::Shuffle,
            Self::Pause => MoveKind::Pause,
            Self::Resume => MoveKind::Resume,
            Self::Solve => MoveKind::Solve,
            Self::Quit => MoveKind::Quit,
            Self::Tick => MoveKind::Tick,
            Self::Reveal { .. } => MoveKind::Reveal,
        }
    }
}

/// The move with no arguments: an empty guess, the next round at the same level, or any cell.
impl From<MoveKind> for Move {
    fn from(kind: MoveKind) -> Self {
        match kind {
            MoveKind::Guess => Self::guess(""),
            MoveKind::Next => Self::Next { level: None },
            MoveKind::Hint => Self::Hint,
            MoveKind::Clue => Self::Clue,
            MoveKind::Skip => Self::Skip,
            MoveKind::Shuffle => Self::Shuffle,
            MoveKind::Pause => Self::Pause,
            MoveKind::Resume => Self::Resume,
            MoveKind::Solve => Self::Solve,
            MoveKind::Quit => Self::Quit,
            MoveKind::Tick => Self::Tick,
            MoveKind::Reveal => Self::Reveal { row: None, col: None },
        }
    }
}

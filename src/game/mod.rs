//! The games, as a pure engine: no clock, input, output or system randomness.
//!
//! A [`Game`] takes a time and a [`Move`], and gives a [`View`]. Its [`Record`] is all that needs
//! saving. The JSON forms of these types are stable: later releases only add to them.
//!
//! ```
//! use wordtwirl::game::{Game, GameKind, Move, Options, Outcome, Words};
//!
//! let mut options = Options::new(GameKind::Warp);
//! options.deal = vec!["bobcat".into()];
//! let mut game = Game::start(options, Words::builtin(), 7)?;
//!
//! let view = game.play(2_500, &Move::guess("boat"));
//! assert_eq!((view.outcome, view.score), (Outcome::Correct, 4));
//! assert_eq!(game.record().replay()?.last(), Some(&view));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "cli")]
mod attempts;
mod clock;
pub(crate) mod clue;
pub(crate) mod crossword;
mod deal;
mod dealer;
mod engine;
mod error;
mod finds;
pub(crate) mod games;
pub(crate) mod grid;
#[cfg(feature = "server")]
mod homework;
mod judge;
mod kind;
mod listed;
mod machine;
mod merge;
mod moves;
mod names;
mod options;
mod pool;
#[cfg(feature = "cli")]
mod race;
mod ranking;
pub(crate) mod record;
mod replay;
mod rng;
mod rules;
pub(crate) mod scramble;
mod seen;
pub(crate) mod spec;
mod state;
mod view;
mod words;

#[cfg(feature = "cli")]
pub(crate) use attempts::{Attempt, Mark};
pub use engine::Game;
pub(crate) use error::CannotStart;
pub use error::{RecordError, StartError};
pub use kind::GameKind;
#[cfg(feature = "worksheets")]
pub(crate) use listed::shape;
pub(crate) use machine::MAX_MOVES;
pub use moves::{Move, MoveKind};
pub use names::ParseError;
pub use options::{Category, Length, Level, Options, Require, Timer};
#[cfg(feature = "cli")]
pub(crate) use record::RaceRules;
pub use record::Record;
pub(crate) use rng::Rng;
pub(crate) use seen::Seen;
pub use view::{
    Clue, Direction, Ending, Entry, Found, Helps, Initial, LengthCount, Missed, NextRank, Outcome,
    Phase, Round, Taken, View,
};
pub(crate) use words::Corrections;
pub use words::Words;

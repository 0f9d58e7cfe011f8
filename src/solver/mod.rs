//! Anagram solving: the words in a rack, and the phrases in a text.
//!
//! ```
//! use wordtwirl::lexicon::Lexicon;
//! use wordtwirl::solver::{Query, Rack, Solver};
//!
//! let english = Lexicon::builtin();
//! let rack = Rack::parse("jaz?", english.alphabet())?;
//! let best = &Solver::new(&english).solve(&rack, &Query::default())[0];
//! assert_eq!((best.word().as_str(), best.points()), ("jazz", 19));
//! # Ok::<(), wordtwirl::solver::InputError>(())
//! ```

mod hooks;
mod matching;
mod pattern;
mod phrase;
mod rack;
mod rarity;
mod solution;
mod solve;
#[cfg(test)]
mod tests;

pub(crate) use hooks::Hooks;
pub use matching::{Match, MatchKind, MatchQuery, Matches};
pub use pattern::Pattern;
#[cfg(feature = "worksheets")]
pub(crate) use phrase::Shortlist;
pub use phrase::{BestPhrases, PhraseQuery, Phrases};
#[cfg(feature = "cli")]
pub(crate) use phrase::{Estimate, Stage};
pub use rack::{InputError, Rack};
pub(crate) use solution::Described;
pub use solution::Solution;
pub use solve::{Query, Solver, Sort};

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
mod pattern;
mod phrase;
mod rack;
mod solution;
mod solve;
#[cfg(test)]
mod tests;

pub use hooks::Hooks;
pub use pattern::Pattern;
pub(crate) use phrase::{Estimate, Stage};
pub use phrase::{PhraseQuery, Phrases};
pub use rack::{InputError, Rack};
pub(crate) use solution::Described;
pub use solution::Solution;
pub use solve::{Query, Solver, Sort};

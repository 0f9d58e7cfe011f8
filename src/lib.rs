//! Five anagram games and an anagram solver.
//!
//! - [`lexicon`] answers "is this a word?" and "what do these letters make?".
//! - [`solver`] finds the words in a rack, the phrases in a text, and what fits a pattern.
//! - [`game`] is the engine of Unscramble, Warp, Sprint, Hunt and Weave.
//!
//! English, Spanish, French, German and Portuguese words are built in, and any list can be indexed.
//!
//! Everything documented here keeps working in later releases. With `default-features = false` the
//! crate is these modules alone, without the program.
//!
//! ```
//! use wordtwirl::lexicon::Lexicon;
//!
//! let english = Lexicon::builtin();
//! let common = english.anagrams("stop").filter(|word| word.is_common());
//! assert!(common.map(|word| word.as_str()).any(|word| word == "pots"));
//! ```

// The warning is on for the program and for both WebAssembly modules. The other sets of features
// only leave out callers, so whatever is dead in them alone is in use elsewhere.
#![cfg_attr(
    not(any(all(feature = "server", feature = "tui"), wordtwirl_device)),
    allow(dead_code, unused_imports)
)]

pub mod game;
pub mod lexicon;
pub mod solver;
mod text;

#[cfg(feature = "player")]
mod api;
#[cfg(feature = "server")]
mod classes;
#[cfg(feature = "cli")]
mod cli;
// Public for wasm/ alone. The program compiles it too, so that it is tested.
#[cfg(all(feature = "player", wordtwirl_device))]
pub mod device;
#[cfg(all(feature = "player", not(wordtwirl_device)))]
#[allow(dead_code, reason = "only wasm/ calls it")]
mod device;
#[cfg(all(feature = "cli", any(fuzzing, test)))]
pub mod fuzzing;
#[cfg(feature = "player")]
mod lists;
#[cfg(feature = "cli")]
mod local;
#[cfg(feature = "player")]
mod player;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod rooms;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "player")]
mod store;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "worksheets")]
mod worksheet;

/// The program's entry point. It is public only so that `main.rs` can reach it.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_program;

//! The flat index under [`Lexicon`](super::Lexicon).
//!
//! build.rs compiles this folder too, so nothing in it names `crate::`.

mod build;
mod bytes;
mod flags;
mod index;
mod letters;

pub(crate) use build::Entry;
pub(crate) use flags::Flags;
pub(crate) use index::Index;
#[allow(unused_imports, reason = "build.rs only builds")]
pub(crate) use letters::{MAX_LETTERS, fits_in, mix, rack_hash, same_letters, sorted_letters};

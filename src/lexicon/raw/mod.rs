//! The flat index under [`Lexicon`](super::Lexicon). docs/architecture.md explains its tables.
//!
//! The build script compiles this folder too, so nothing in it names `crate::`.

mod bits;
mod build;
mod bytes;
mod codes;
mod flags;
mod found;
mod index;
mod letters;
mod planes;
mod racks;
mod shelving;
mod short_racks;
mod subsets;
mod text;

pub(crate) use build::Entry;
pub(crate) use flags::Flags;
pub(crate) use index::Index;
#[allow(unused_imports, reason = "the build script only builds")]
pub(crate) use {
    found::Found,
    index::{Route, Search},
    letters::{
        MAX_BLANKS, MAX_LETTERS, fits_in, mix, rack_hash, same_letters, shortfall, sorted_letters,
    },
};

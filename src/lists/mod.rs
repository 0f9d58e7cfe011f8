//! Players' own word lists, from a file's bytes to its entries.

mod decode;
mod error;
mod read;
pub(crate) mod saved;
mod scan;
mod shape;
mod table;

pub(crate) use read::{Names, ParsedList};
pub(crate) use scan::Scan;

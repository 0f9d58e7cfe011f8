//! Players' own word lists, from a file's bytes to its entries.
//!
//! `formats` turn a file into a `Table` or lines of text, and guess nothing. What is guessed is in
//! `decode`, `separator`, `header`, `columns` and `lines`, and `ReadOptions` overrules each of them.

mod columns;
pub(crate) mod decode;
mod entry;
mod error;
mod formats;
mod header;
mod lines;
mod marks;
mod options;
mod parsed;
mod read;
pub(crate) mod saved;
#[cfg(feature = "cli")]
mod scan;
mod separator;
mod table;

pub(crate) use error::ListError;
pub(crate) use options::{Names, ReadOptions, Shape};
#[cfg(feature = "cli")]
pub(crate) use parsed::quoted;
pub(crate) use parsed::{Column, LeftOut, Note, ParsedList, Why};
#[cfg(feature = "cli")]
pub(crate) use read::MAX_FILE_BYTES;
#[cfg(feature = "cli")]
pub(crate) use scan::Scan;

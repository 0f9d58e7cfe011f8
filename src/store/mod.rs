//! What is kept: a player's storage in memory and on SQL, and rooms and classes on SQL.

mod memory;
#[cfg(feature = "cli")]
mod sql;
#[cfg(all(test, feature = "server"))]
mod tests;

pub(crate) use memory::{Key as RowKey, MemoryStore};
#[cfg(feature = "server")]
pub(crate) use sql::{Address, HomeworkKey, StoredAssignment, StoredClass, StoredPupil};
#[cfg(feature = "cli")]
pub(crate) use sql::{Location, SqlStore};

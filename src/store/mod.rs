//! What is kept between runs. The SQL is written once, against [`database::Database`].

mod boards;
mod corrections;
mod database;
mod error;
mod games;
mod lists;
mod players;
mod progress;
mod results;
mod schema;
mod sqlite;

use std::fmt;
use std::path::PathBuf;

pub(crate) use boards::{BOARD_SIZE, Score};
use database::Database;
pub(crate) use error::{Result, StoreError};
pub(crate) use games::{GameKey, StoredGame, Unfinished};
pub(crate) use progress::{Card, Day};
pub(crate) use results::{GameResult, Totals};

/// Milliseconds since 1970, UTC.
pub(crate) type UnixMs = i64;

/// Where a store lives.
#[derive(Clone, Debug)]
pub(crate) enum Location {
    Sqlite(PathBuf),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Sqlite(path) = self;
        path.display().fmt(f)
    }
}

/// One blocking connection.
pub(crate) struct Store {
    db: Box<dyn Database>,
}

impl Store {
    /// Opens the store, creating it or bringing its tables up to date.
    pub(crate) fn open(location: &Location) -> Result<Self> {
        let Location::Sqlite(path) = location;
        Self { db: Box::new(sqlite::Sqlite::open(path)?) }.migrated()
    }

    /// Another connection to a store that is open. One that has gone is not made anew.
    pub(crate) fn reopen(location: &Location) -> Result<Self> {
        let Location::Sqlite(path) = location;
        std::fs::metadata(path)?;
        Self::open(location)
    }

    /// A store that lasts as long as the program, for when nothing can be saved.
    pub(crate) fn in_memory() -> Result<Self> {
        Self { db: Box::new(sqlite::Sqlite::in_memory()?) }.migrated()
    }

    /// Runs `work` and commits it durably, or leaves the store as it was.
    pub(crate) fn transaction<T, E: From<StoreError>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.db.begin()?;
        let outcome = work(self).and_then(|value| Ok(self.db.commit().map(|()| value)?));
        if outcome.is_err() {
            self.db.roll_back();
        }
        outcome
    }
}

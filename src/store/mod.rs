//! What is kept between runs. The SQL is written once, against [`database::Database`].

mod boards;
#[cfg(feature = "server")]
mod copy;
mod corrections;
mod database;
mod error;
mod games;
mod lists;
mod players;
#[cfg(feature = "server")]
mod postgres;
mod progress;
mod results;
mod rooms;
mod schema;
mod sqlite;
#[cfg(all(test, feature = "server"))]
mod tests;

use std::fmt;
use std::path::PathBuf;

pub(crate) use boards::{BOARD_SIZE, Score};
use database::Database;
pub(crate) use error::{Result, StoreError};
pub(crate) use games::{GameKey, StoredGame, Unfinished};
#[cfg(feature = "server")]
pub(crate) use postgres::Address;
pub(crate) use progress::{Card, Day};
pub(crate) use results::{GameResult, Totals};

/// Milliseconds since 1970, UTC.
pub(crate) type UnixMs = i64;

/// Where a store lives.
#[derive(Clone)]
pub(crate) enum Location {
    Sqlite(PathBuf),
    #[cfg(feature = "server")]
    Postgres(std::sync::Arc<Address>),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            #[cfg(feature = "server")]
            Self::Postgres(address) => address.fmt(f),
        }
    }
}

/// One blocking connection.
pub(crate) struct Store {
    db: Box<dyn Database>,
}

impl Store {
    /// Opens the store, creating it or bringing its tables up to date.
    pub(crate) fn open(location: &Location) -> Result<Self> {
        let db: Box<dyn Database> = match location {
            Location::Sqlite(path) => Box::new(sqlite::Sqlite::open(path)?),
            #[cfg(feature = "server")]
            Location::Postgres(address) => Box::new(postgres::Postgres::new(address.clone())),
        };
        Self { db }.migrated()
    }

    /// Another connection to a store that is open. One that has gone is not made anew.
    #[cfg(feature = "server")]
    pub(crate) fn reopen(location: &Location) -> Result<Self> {
        if let Location::Sqlite(path) = location {
            std::fs::metadata(path)?;
        }
        Self::open(location)
    }

    /// A store that lasts as long as the program, for when nothing can be saved.
    pub(crate) fn in_memory() -> Result<Self> {
        Self { db: Box::new(sqlite::Sqlite::in_memory()?) }.migrated()
    }

    /// Keeps other transactions that lock any of these names waiting until this one ends. Call it
    /// once, first.
    pub(crate) fn lock(&mut self, names: &[&str]) -> Result<()> {
        self.db.lock(names)
    }

    /// Wakes the other servers when this transaction commits.
    pub(crate) fn announce(&mut self, topic: &str) -> Result<()> {
        self.db.announce(topic)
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

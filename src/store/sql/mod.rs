//! A store on SQLite or PostgreSQL. The SQL is written once, against [`database::Database`].

#[cfg(feature = "server")]
mod assignments;
mod boards;
#[cfg(feature = "server")]
mod classes;
#[cfg(feature = "server")]
mod copy;
mod database;
mod games;
mod journal;
mod lists;
mod network_folder;
mod players;
#[cfg(feature = "server")]
mod postgres;
mod progress;
#[cfg(feature = "server")]
mod pruning;
mod results;
mod rooms;
mod schema;
mod sqlite;
#[cfg(all(test, feature = "server"))]
pub(super) mod tests;

use std::fmt;
use std::path::PathBuf;

#[cfg(feature = "server")]
pub(crate) use assignments::{HomeworkKey, StoredAssignment};
#[cfg(feature = "server")]
pub(crate) use classes::{StoredClass, StoredPupil};
use database::Database;
#[cfg(feature = "server")]
pub(crate) use postgres::Address;

use crate::player::storage::{Atomic, Result, Storage, Transactions};
use crate::player::{StorageError, UnixMs};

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
pub(crate) struct SqlStore {
    db: Box<dyn Database>,
    is_in_transaction: bool,
    /// Set while queries pass over what cannot be read: the table of each such thing.
    damage: Option<Vec<&'static str>>,
}

impl SqlStore {
    /// Opens the store, creating it or bringing its tables up to date.
    pub(crate) fn open(location: &Location) -> Result<Self> {
        let db: Box<dyn Database> = match location {
            Location::Sqlite(path) => Box::new(sqlite::Sqlite::open(path)?),
            #[cfg(feature = "server")]
            Location::Postgres(address) => Box::new(postgres::Postgres::new(address.clone())),
        };
        Self::migrated(db)
    }

    /// Another connection to a store that is open. One that has gone is not made anew.
    #[cfg(feature = "server")]
    pub(crate) fn reopen(location: &Location) -> Result<Self> {
        if let Location::Sqlite(path) = location {
            std::fs::metadata(path)?;
        }
        Self::open(location)
    }

    #[cfg(any(test, fuzzing))]
    pub(crate) fn in_memory() -> Result<Self> {
        Self::migrated(Box::new(sqlite::Sqlite::in_memory()?))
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
}

impl Storage for SqlStore {
    fn pass_over_damage(&mut self) {
        self.damage = Some(Vec::new());
    }

    fn damage(&mut self) -> Vec<&'static str> {
        self.damage.take().unwrap_or_default()
    }
}

impl Transactions for SqlStore {
    fn is_in_transaction(&self) -> bool {
        self.is_in_transaction
    }

    fn begin(&mut self) -> Result<()> {
        self.db.begin().inspect(|()| self.is_in_transaction = true)
    }

    fn commit(&mut self) -> Result<()> {
        self.is_in_transaction = false;
        self.db.commit()
    }

    fn roll_back(&mut self) {
        self.is_in_transaction = false;
        self.db.roll_back();
    }
}

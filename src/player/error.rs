use crate::game::{CannotStart, RecordError};
use crate::text::{Argument, Message, message};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Each message gives the cause and the remedy.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum Error {
    Invalid(Message),
    NotFound(Message),
    /// Sound in itself, but at odds with what has happened since.
    Conflict(Message),
    Storage(StorageError),
}

/// Each holds its cause, as a clause.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "most are SQL's"))]
pub(crate) enum StorageError {
    /// Locked, full, read-only or gone: the same call may work later.
    Unavailable(Message),
    /// The same, of PostgreSQL.
    Unreachable(Message),
    /// TLS with PostgreSQL failed. This one holds its remedy too.
    Insecure(Message),
    /// One row is at fault, and the rest can be used.
    Unreadable(Message),
    Damaged(Message),
    Newer(usize),
}

impl Error {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Invalid(why) | Self::NotFound(why) | Self::Conflict(why) => why.clone(),
            Self::Storage(error) => error.clone().about(message!(the_database)),
        }
    }
}

impl StorageError {
    /// `database` is its name, which begins the sentence.
    pub(crate) fn about(self, database: impl Into<Argument>) -> Message {
        let database = database.into();
        match self {
            Self::Unavailable(cause) => message!(database_unavailable, database, cause),
            Self::Unreachable(cause) => message!(database_unreachable, database, cause),
            Self::Insecure(cause) => message!(database_insecure, database, cause),
            Self::Unreadable(cause) => message!(database_row_damaged, database, cause),
            Self::Damaged(cause) => message!(database_damaged, database, cause),
            Self::Newer(format) => message!(database_is_newer, database, format),
        }
    }

    pub(crate) fn unreadable(cause: impl std::fmt::Display) -> Self {
        Self::Unreadable(Message::verbatim(cause))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn spoils_transaction(&self) -> bool {
        !matches!(self, Self::Unreadable(_))
    }
}

impl From<serde_json::Error> for StorageError {
    fn from(error: serde_json::Error) -> Self {
        Self::unreadable(error)
    }
}

impl From<StorageError> for Error {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

impl From<CannotStart> for Error {
    fn from(error: CannotStart) -> Self {
        let (CannotStart::BadOption(why) | CannotStart::NothingToDeal(why)) = error;
        Self::Invalid(why)
    }
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Self {
        Self::Conflict(message!(game_unreadable, cause = error.message()))
    }
}

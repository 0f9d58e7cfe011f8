use crate::game::{RecordError, StartError};
use crate::store::StoreError;

pub(crate) type Result<T> = std::result::Result<T, ServiceError>;

/// Each message is a sentence for the player, with the cause and the remedy.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum ServiceError {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    NotFound(String),
    /// Sound in itself, but at odds with what has happened since.
    #[error("{0}")]
    Conflict(String),
    #[error("The database {0}")]
    Store(StoreError),
}

impl From<StoreError> for ServiceError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<StartError> for ServiceError {
    fn from(error: StartError) -> Self {
        Self::Invalid(error.to_string())
    }
}

impl From<RecordError> for ServiceError {
    fn from(error: RecordError) -> Self {
        Self::Conflict(format!("Cannot go on: {error}"))
    }
}

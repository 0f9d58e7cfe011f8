pub(crate) type Result<T> = std::result::Result<T, StoreError>;

/// Each message follows "The database" or the database's path.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// Locked, full, read-only or gone: the same call may work later.
    #[error("cannot be used now: {0}. Check its disk and permissions, then try again.")]
    Unavailable(String),
    /// The same, of PostgreSQL.
    #[error(
        "cannot be used now: {0}. Check that it is running and its URL is right, then try again."
    )]
    Unreachable(String),
    /// One row is at fault, and the rest can be used.
    #[error("holds a damaged row: {0}. Restore a backup, or start another game.")]
    Unreadable(String),
    #[error("is damaged: {0}. Restore a backup, or move it away to start afresh.")]
    Damaged(String),
    #[error("was written by a newer Wordtwirl (format {0}). Upgrade to open it.")]
    Newer(usize),
}

impl StoreError {
    pub(crate) fn spoils_transaction(&self) -> bool {
        !matches!(self, Self::Unreadable(_))
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

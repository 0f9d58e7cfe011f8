pub(crate) type Result<T> = std::result::Result<T, StoreError>;

/// Each message follows "The database" or the database's path.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// Locked, full, read-only or gone: the same call may work later.
    #[error("cannot be used now: {0}. Check its disk and permissions, then try again.")]
    Unavailable(String),
    #[error("is damaged: {0}. Restore a backup, or move it away to start afresh.")]
    Damaged(String),
    #[error("was written by a newer Wordtwirl (format {0}). Upgrade to open it.")]
    Newer(usize),
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

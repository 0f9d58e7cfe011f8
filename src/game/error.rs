/// Why a game cannot start. Each message names the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// An option does not fit the game or its words.
    #[error("{0}")]
    BadOption(String),
    /// The options are sound, but no word meets them.
    #[error("{0}")]
    NothingToDeal(String),
}

impl StartError {
    pub(super) fn option(message: impl Into<String>) -> Self {
        Self::BadOption(message.into())
    }
}

/// Why a record cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// A later release wrote it, in the format with this number.
    #[error("this game was saved by a newer Wordtwirl (format {0}). Upgrade to open it.")]
    Newer(u32),
    /// The event with this number could not have happened.
    #[error("this game's record is damaged at event {0}. Use another copy of it.")]
    Damaged(usize),
}

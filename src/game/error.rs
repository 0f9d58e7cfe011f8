use crate::text::{Message, message};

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

/// A [`StartError`] that has not been worded yet.
#[derive(Debug)]
pub(crate) enum CannotStart {
    BadOption(Message),
    NothingToDeal(Message),
}

impl From<CannotStart> for StartError {
    fn from(error: CannotStart) -> Self {
        match error {
            CannotStart::BadOption(why) => Self::BadOption(why.to_string()),
            CannotStart::NothingToDeal(why) => Self::NothingToDeal(why.to_string()),
        }
    }
}

/// Why a record cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum RecordError {
    /// A later release wrote it, in the format with this number.
    Newer(u32),
    /// The event with this number could not have happened.
    Damaged(usize),
}

impl RecordError {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::Newer(format) => message!(record_is_newer, format),
            Self::Damaged(event) => message!(record_is_damaged, event),
        }
    }
}

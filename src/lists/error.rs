use crate::text::{Argument, Message, message};

/// Why a list cannot be used.
#[derive(Debug)]
pub(crate) enum ListError {
    Binary,
    Spreadsheet,
    Document,
    Json(serde_json::Error),
    TooManyWords,
    Empty,
    /// With examples of its entries.
    NoWords(String),
}

impl ListError {
    /// `list` is its name, which begins the sentence.
    pub(crate) fn about(self, list: impl Into<Argument>) -> Message {
        let list = list.into();
        match self {
            Self::Binary => message!(list_is_binary, list),
            Self::Spreadsheet => message!(list_is_spreadsheet, list),
            Self::Document => message!(list_is_document, list),
            Self::Json(cause) => message!(list_is_bad_json, list, cause = cause.to_string()),
            Self::TooManyWords => message!(list_too_long, list),
            Self::Empty => message!(list_is_empty, list),
            Self::NoWords(examples) => message!(list_has_no_words, list, examples),
        }
    }
}

use crate::text::{Argument, Message, message};

/// Why a list cannot be used.
#[derive(Debug)]
pub(crate) enum ListError {
    Binary,
    /// Excel's and Word's formats from before 2007.
    OldOffice,
    /// Any other document that is not read.
    Document,
    Pdf,
    Encrypted,
    Damaged,
    /// With the limit, in bytes.
    UnpacksTooLarge(usize),
    Json(serde_json::Error),
    NoSuchEncoding(String),
    /// With what was asked for, and what there is.
    NoSuchColumn(String, Vec<String>),
    NoSuchSheet(String, Vec<String>),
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
            Self::OldOffice => message!(list_is_spreadsheet, list),
            Self::Document => message!(list_is_document, list),
            Self::Pdf => message!(list_is_pdf, list),
            Self::Encrypted => message!(list_is_encrypted, list),
            Self::Damaged => message!(list_is_damaged, list),
            Self::UnpacksTooLarge(limit) => {
                message!(list_unpacks_too_large, list, mebibytes = limit >> 20)
            }
            Self::Json(cause) => message!(list_is_bad_json, list, line = cause.line()),
            Self::NoSuchEncoding(name) => message!(no_such_encoding, name),
            Self::NoSuchColumn(name, all) => {
                message!(list_lacks_column, list, name, choices = all.join(", "))
            }
            Self::NoSuchSheet(name, all) => {
                message!(list_lacks_sheet, list, name, choices = all.join(", "))
            }
            Self::TooManyWords => message!(list_too_long, list),
            Self::Empty => message!(list_is_empty, list),
            Self::NoWords(examples) => message!(list_has_no_words, list, examples),
        }
    }
}

use std::fmt::Write as _;

use super::{COMMON_WORDS, MAX_WORDS, WordList, decode, shape};
use crate::lexicon::{Alphabet, Lexicon};

/// A mostly lower-case English list longer than this is a system dictionary: capitals mark names.
const SYSTEM_DICTIONARY: usize = 10_000;
const EXAMPLES: usize = 3;
const HEADER: &str = "# Wordtwirl word list 1, language ";

/// What to do with entries that have a capital letter.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Names {
    Keep,
    Skip,
}

/// Why a list cannot be used. Each message follows the list's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ListError {
    #[error("is a binary file, not a word list. Use a plain text or CSV file.")]
    Binary,
    #[error("is a spreadsheet or another office file. Save it as CSV, and use that.")]
    Spreadsheet,
    #[error("is a formatted document. Save it as plain text, and use that.")]
    Document,
    #[error("is not a JSON array of strings: {0}. Write it as [\"cat\", \"dog\"].")]
    Json(serde_json::Error),
    #[error("is over the limit of 5 million words. Use a shorter list.")]
    TooManyWords,
    #[error("has no usable word: it is empty. Put one word on each line.")]
    Empty,
    #[error("has no usable word, only entries such as {0}. Words are letters only.")]
    NoWords(String),
}

/// A list, and what was left out of it.
pub(crate) struct Reading {
    pub(crate) list: WordList,
    pub(crate) skipped: usize,
    pub(crate) examples: Vec<String>,
    skipped_names: bool,
}

impl Reading {
    pub(crate) fn of(
        bytes: &[u8],
        alphabet: &'static Alphabet,
        names: Option<Names>,
    ) -> Result<Self, ListError> {
        let text = decode::decode(bytes, alphabet)?;
        let reading = Self::of_text(&text, alphabet, names)?;
        match reading.list.len {
            0 if reading.skipped == 0 => Err(ListError::Empty),
            0 => Err(ListError::NoWords(reading.quoted_examples())),
            _ => Ok(reading),
        }
    }

    fn of_text(
        text: &str,
        alphabet: &'static Alphabet,
        names: Option<Names>,
    ) -> Result<Self, ListError> {
        let is_name = |entry: &str| entry.chars().any(char::is_uppercase);
        let mut skips_names = names == Some(Names::Skip);
        if names.is_none() && alphabet.code() == "en" && is_name(text) {
            let (mut entries, mut capitalised) = (0, 0);
            shape::visit(text, &mut |entry, _| {
                entries += 1;
                capitalised += usize::from(is_name(entry));
            })?;
            skips_names = entries > SYSTEM_DICTIONARY && capitalised * 2 < entries;
        }
        let mut reading = Self {
            list: WordList::new(alphabet),
            skipped: 0,
            examples: Vec::new(),
            skipped_names: skips_names && names.is_none(),
        };
        shape::visit(text, &mut |entry, count| {
            let is_full = reading.list.len > MAX_WORDS;
            if !is_full && ((skips_names && is_name(entry)) || !reading.list.add(entry, count)) {
                reading.skip(entry);
            }
        })?;
        if reading.list.len > MAX_WORDS { Err(ListError::TooManyWords) } else { Ok(reading) }
    }

    fn skip(&mut self, entry: &str) {
        self.skipped += 1;
        if self.examples.len() < EXAMPLES {
            let cut = entry.chars().nth(24).map(|_| '…');
            self.examples.push(entry.chars().take(24).chain(cut).collect());
        }
    }

    fn quoted_examples(&self) -> String {
        self.examples.iter().map(|entry| format!("\"{entry}\"")).collect::<Vec<_>>().join(", ")
    }

    /// Whether folding changed so many words that the list is probably in another language.
    pub(crate) fn looks_foreign(&self) -> bool {
        self.list.respelled * 50 > self.list.len
    }

    /// One sentence on the entries that were skipped, if any were.
    pub(crate) fn note(&self) -> Option<String> {
        let entries = if self.skipped == 1 { "entry that is" } else { "entries that are" };
        let examples = self.quoted_examples();
        (self.skipped > 0).then(|| {
            let names = if self.skipped_names {
                " Names count as such, unless you add --names keep."
            } else {
                ""
            };
            format!(
                "skipped {} {entries} not one word of 1 to 64 letters, such as {examples}.{names}",
                self.skipped
            )
        })
    }
}

impl Lexicon {
    /// The form in which packs and saved lists are kept: the same words always give the same text.
    pub(crate) fn to_text(&self) -> String {
        let is_common =
            |word: &crate::lexicon::Word| word.flags().has(crate::lexicon::raw::Flags::COMMON);
        let has_rare_words =
            self.len() > COMMON_WORDS && !self.words().all(|word| is_common(&word));
        let mut words: Vec<_> =
            self.words().map(|word| (word.spelling(), is_common(&word))).collect();
        words.sort_unstable();
        let mut text = format!("{HEADER}{}\n", self.alphabet.code());
        for (spelling, is_common) in words {
            text.push_str(spelling);
            if has_rare_words {
                let _ = write!(text, " {}", u8::from(is_common));
            }
            text.push('\n');
        }
        text
    }

    /// Reads what [`Lexicon::to_text`] wrote, or a person edited, in its own alphabet or another.
    pub(crate) fn from_text(text: &str, alphabet: Option<&'static Alphabet>) -> Self {
        let mut list = WordList::new(alphabet.unwrap_or_else(|| Self::alphabet_of_text(text)));
        shape::visit_lines(text, &mut |entry, count| {
            if list.len < MAX_WORDS {
                list.add(entry, count);
            }
        });
        list.to_lexicon()
    }

    pub(crate) fn alphabet_of_text(text: &str) -> &'static Alphabet {
        let code = text.lines().next().and_then(|line| line.strip_prefix(HEADER));
        Alphabet::of_stored_code(code.unwrap_or_default().trim())
    }
}

pub(super) fn is_our_own(text: &str) -> bool {
    text.starts_with(HEADER)
}

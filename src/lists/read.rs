use super::error::ListError;
use super::{decode, shape};
use crate::lexicon::{Alphabet, LexiconBuilder, MAX_WORDS};
use crate::text::{Message, message};

/// A mostly lower-case list longer than this is a system dictionary: capitals mark names.
const SYSTEM_DICTIONARY: usize = 10_000;
const EXAMPLES: usize = 3;

/// What to do with entries that have a capital letter.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Names {
    Keep,
    Skip,
}

/// A list, and what was left out of it.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct ParsedList {
    pub(crate) list: LexiconBuilder,
    pub(crate) skipped: usize,
    pub(crate) examples: Vec<String>,
    skipped_names: bool,
}

impl ParsedList {
    pub(crate) fn of(
        bytes: &[u8],
        alphabet: &'static Alphabet,
        names: Option<Names>,
    ) -> Result<Self, ListError> {
        let text = decode::decode(bytes, alphabet)?;
        let parsed = Self::of_text(&text, alphabet, names)?;
        match parsed.list.len() {
            0 if parsed.skipped == 0 => Err(ListError::Empty),
            0 => Err(ListError::NoWords(parsed.quoted_examples())),
            _ => Ok(parsed),
        }
    }

    fn of_text(
        text: &str,
        alphabet: &'static Alphabet,
        names: Option<Names>,
    ) -> Result<Self, ListError> {
        let is_name = |entry: &str| entry.chars().any(char::is_uppercase);
        let mut skips_names = names == Some(Names::Skip);
        if names.is_none() && alphabet.capitals_mark_names && is_name(text) {
            let (mut entries, mut capitalised) = (0, 0);
            shape::visit(text, &mut |entry, _| {
                entries += 1;
                capitalised += usize::from(is_name(entry));
            })?;
            skips_names = entries > SYSTEM_DICTIONARY && capitalised * 2 < entries;
        }
        let mut parsed = Self {
            list: LexiconBuilder::new(alphabet),
            skipped: 0,
            examples: Vec::new(),
            skipped_names: skips_names && names.is_none(),
        };
        shape::visit(text, &mut |entry, count| {
            let is_full = parsed.list.len() > MAX_WORDS;
            if !is_full && ((skips_names && is_name(entry)) || !parsed.list.add(entry, count)) {
                parsed.skip(entry);
            }
        })?;
        if parsed.list.len() > MAX_WORDS { Err(ListError::TooManyWords) } else { Ok(parsed) }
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
        self.list.respelled() * 50 > self.list.len()
    }

    /// One sentence on the entries that were skipped, if any were.
    pub(crate) fn note(&self) -> Option<Message> {
        let (count, names) = (self.skipped, self.skipped_names);
        (count > 0).then(|| message!(list_skipped, count, examples = self.quoted_examples(), names))
    }
}

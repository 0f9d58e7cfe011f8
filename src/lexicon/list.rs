//! Players' own word lists.

use std::collections::HashSet;
use std::sync::Arc;

use super::alphabet::is_letter;
use super::raw::{Entry, Flags, Index, MAX_LETTERS};
use super::{Alphabet, Lexicon, builtin};

const MAX_WORDS: usize = 5_000_000;
/// A mostly lower-case list longer than this is a system dictionary, whose capitals mark names.
const SYSTEM_DICTIONARY: usize = 10_000;

/// Why a list cannot be used. Each message follows the list's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ListError {
    #[error("is not UTF-8 text. Save it as UTF-8, one word a line.")]
    NotText,
    #[error("has no usable word. Put one word on each line, in letters only.")]
    NoWords,
}

/// The usable words of a list, folded, and what was skipped.
pub(crate) struct WordList {
    alphabet: &'static Alphabet,
    words: HashSet<String>,
    skipped: usize,
    examples: Vec<String>,
}

impl WordList {
    pub(crate) fn read(bytes: &[u8], alphabet: &'static Alphabet) -> Result<Self, ListError> {
        let text = std::str::from_utf8(bytes).map_err(|_| ListError::NotText)?;
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let entries: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let is_name = |entry: &str| entry.chars().any(char::is_uppercase);
        let skips_names = entries.len() > SYSTEM_DICTIONARY
            && entries.iter().filter(|entry| is_name(entry)).count() * 2 < entries.len();
        let mut list = Self::from_words([""; 0], alphabet);
        for entry in entries {
            if skips_names && is_name(entry) { list.skip(entry) } else { list.add(entry) }
        }
        if list.words.is_empty() { Err(ListError::NoWords) } else { Ok(list) }
    }

    pub(super) fn from_words<S: AsRef<str>>(
        words: impl IntoIterator<Item = S>,
        alphabet: &'static Alphabet,
    ) -> Self {
        let mut list = Self { alphabet, words: HashSet::new(), skipped: 0, examples: Vec::new() };
        words.into_iter().for_each(|word| list.add(word.as_ref().trim()));
        list
    }

    /// One sentence on the entries that were skipped, if any were.
    pub(crate) fn note(&self) -> Option<String> {
        let (count, examples) = (self.skipped, self.examples.join(", "));
        (count > 0).then(|| format!("skipped {count} of its entries, such as {examples}."))
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    /// The words in order, as text that reads back to the same list.
    pub(crate) fn to_text(&self) -> String {
        let mut words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        words.sort_unstable();
        words.join("\n")
    }

    pub(crate) fn to_lexicon(&self) -> Lexicon {
        let known = Flags::COMMON.with(Flags::EASY).with(Flags::BASE);
        let flags =
            |word| if builtin::is_blocked(word) { known.with(Flags::BLOCKED) } else { known };
        let entries: Vec<Entry> =
            self.words.iter().map(|word| Entry { word, flags: flags(word) }).collect();
        Lexicon { index: Arc::new(Index::build(&entries)), alphabet: self.alphabet }
    }

    fn add(&mut self, entry: &str) {
        let word = self.alphabet.fold(entry);
        let is_word =
            (1..=MAX_LETTERS).contains(&word.chars().count()) && word.chars().all(is_letter);
        if is_word && self.words.len() < MAX_WORDS {
            self.words.insert(word.into_owned());
        } else {
            self.skip(entry);
        }
    }

    fn skip(&mut self, entry: &str) {
        self.skipped += 1;
        if self.examples.len() < 3 {
            self.examples.push(format!("{:?}", entry.chars().take(24).collect::<String>()));
        }
    }
}

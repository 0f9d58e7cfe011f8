//! The short files that go with a language's dictionary.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::raw::{Entry, Flags};
use super::{Alphabet, Lexicon};

/// Stands between two files where they are one text.
const SEPARATOR: &str = "\u{1c}";

/// Each is as data/ has it.
#[derive(Clone, Default)]
pub(crate) struct Texts {
    /// A word for each date from the first daily. Lines are only ever added at the end.
    pub(crate) dailies: &'static str,
    /// Lines of a daily's word and a bonus word that it requires, having too few common ones.
    pub(crate) spares: &'static str,
    /// Lines of a variant spelling and the common one: `colour color`.
    pub(crate) spellings: &'static str,
    /// Longer than the dictionary's share of it.
    pub(crate) blocked: &'static str,
    /// Lines of a word and an emoji.
    pub(crate) pictures: &'static str,
    /// Lines of a word and its other real spellings.
    pub(crate) homographs: &'static str,
    /// The few common words that have no meaning, for a device that has yet to get the meanings.
    pub(crate) without_meaning: &'static str,
    pub(crate) categories: Vec<Category>,
    pub(crate) blocked_set: OnceLock<FxHashSet<&'static str>>,
}

/// It is indexed when it is first needed.
#[derive(Clone)]
pub(crate) struct Category {
    name: &'static str,
    /// A real spelling on each line.
    text: &'static str,
    index: OnceLock<Lexicon>,
}

impl Category {
    pub(crate) fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, index: OnceLock::new() }
    }
}

impl Texts {
    pub(super) fn joined(&self) -> String {
        let Self { dailies, spares, spellings, blocked, pictures, homographs, .. } = *self;
        let mut files =
            vec![dailies, spares, spellings, blocked, pictures, homographs, self.without_meaning];
        files.extend(self.categories.iter().flat_map(|it| [it.name, it.text]));
        files.join(SEPARATOR)
    }

    pub(super) fn split(joined: &'static str) -> Option<Self> {
        let mut files = joined.split(SEPARATOR);
        let mut next = || files.next();
        Some(Self {
            dailies: next()?,
            spares: next()?,
            spellings: next()?,
            blocked: next()?,
            pictures: next()?,
            homographs: next()?,
            without_meaning: next()?,
            categories: std::iter::from_fn(|| Some(Category::new(next()?, next()?))).collect(),
            blocked_set: OnceLock::new(),
        })
    }

    pub(super) fn blocks(&self, word: &str) -> bool {
        self.blocked_set.get_or_init(|| self.blocked.lines().collect()).contains(word)
    }

    pub(super) fn category(&self, name: &str, alphabet: &'static Alphabet) -> Option<&Lexicon> {
        let Category { text, index, .. } = self.categories.iter().find(|it| it.name == name)?;
        Some(index.get_or_init(|| {
            let folded = Vec::from_iter(text.lines().map(|it| alphabet.fold(it)));
            let flags = Flags::COMMON.with(Flags::EASY).with(Flags::BASE);
            let entries = folded.iter().zip(text.lines()).map(|(word, written)| Entry {
                word,
                spelling: if word == written { "" } else { written },
                flags: if self.blocks(word) { flags.with(Flags::BLOCKED) } else { flags },
            });
            Lexicon::of_entries(&Vec::from_iter(entries), alphabet)
        }))
    }
}

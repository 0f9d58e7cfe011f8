//! A language with built-in words.

use std::fmt;
use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::journey::Journey;
use super::meanings::Meanings;
use super::{Alphabet, Lexicon, Word, languages};

/// All that the games know of one language. An [`Alphabet`] without one serves players' own lists.
pub(crate) struct Language {
    /// The accepted words, with their tiers.
    pub(crate) dictionary: Lexicon,
    pub(crate) meanings: Meanings,
    /// A word for each date from the first daily. Lines are only ever added at the end.
    pub(crate) dailies: &'static str,
    pub(crate) journey: Journey,
    /// Lines of a daily's word and a bonus word that it requires, having too few common ones.
    pub(super) spares: &'static str,
    /// Lines of a variant spelling and the common one: `colour color`.
    pub(super) spellings: &'static str,
    /// Longer than the dictionary's share of it.
    pub(super) blocked: Lazy<FxHashSet<&'static str>>,
    pub(super) categories: Vec<(&'static str, Lazy<Lexicon>)>,
}

/// A language's text files, as data/ has them.
pub(super) struct Texts<'a> {
    pub(super) dailies: &'static str,
    pub(super) spares: &'static str,
    pub(super) spellings: &'static str,
    pub(super) blocked: &'static str,
    /// Each with its name.
    pub(super) categories: &'a [(&'static str, &'static str)],
}

/// A word a line, indexed when it is first needed.
pub(super) struct Lazy<T> {
    pub(super) text: &'static str,
    index: OnceLock<T>,
}

impl<T> From<&'static str> for Lazy<T> {
    fn from(text: &'static str) -> Self {
        Self { text, index: OnceLock::new() }
    }
}

impl Language {
    pub(super) fn new(
        dictionary: Lexicon,
        meanings: Meanings,
        journey: Journey,
        texts: &Texts,
    ) -> Self {
        let Texts { dailies, spares, spellings, blocked, categories } = *texts;
        let categories = categories.iter().map(|&(name, text)| (name, text.into())).collect();
        Self {
            dictionary,
            meanings,
            dailies,
            journey,
            spares,
            spellings,
            blocked: blocked.into(),
            categories,
        }
    }

    /// The language of whatever names none.
    pub(crate) fn english() -> &'static Self {
        Self::of(Alphabet::english()).expect("English is built in")
    }

    pub(crate) fn of(alphabet: &Alphabet) -> Option<&'static Self> {
        languages().iter().find(|it| std::ptr::eq(it.alphabet(), alphabet))
    }

    pub(crate) fn of_code(code: &str) -> Option<&'static Self> {
        Alphabet::from_code(code).and_then(Self::of)
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        self.dictionary.alphabet()
    }

    /// The words of a category, in alphabetical order; none for an unknown name.
    pub(crate) fn category_words(&self, name: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.categories.iter().find(|it| it.0 == name).map_or("", |it| it.1.text).lines()
    }

    pub(crate) fn category(&self, name: &str) -> Option<&Lexicon> {
        let (_, Lazy { text, index }) = self.categories.iter().find(|it| it.0 == name)?;
        Some(index.get_or_init(|| Lexicon::from_words(text.lines(), self.alphabet())))
    }

    /// Pairs of a variant spelling and the common spelling of the same word.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.spellings.lines().filter_map(|line| line.split_once(' '))
    }

    /// The bonus words that make a daily's rack up to a fair size.
    pub(crate) fn spares<'a>(
        &self,
        daily: &'a str,
    ) -> impl Iterator<Item = &'static str> + use<'a> {
        self.spares.lines().filter_map(move |line| line.strip_prefix(daily)?.strip_prefix(' '))
    }

    /// Whether an ordinary game or a daily can require this word.
    fn may_require(&self, word: Word) -> bool {
        let mut scheduled = self.dailies.lines().chain(self.spares.split_whitespace());
        word.is_common() || scheduled.any(|it| it == word.as_str())
    }

    pub(crate) fn has_meaning(&self, word: &str) -> bool {
        match &self.meanings.common_without {
            Some(without) if self.dictionary.get(word).is_some_and(|it| self.may_require(it)) => {
                without.iter().all(|other| other != word)
            }
            _ => self.meanings.of(word).is_some(),
        }
    }

    pub(crate) fn blocks(&self, word: &str) -> bool {
        self.blocked.index.get_or_init(|| self.blocked.text.lines().collect()).contains(word)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.alphabet().code())
    }
}

/// Whether a folded word is kept out of play. An alphabet with no language borrows English's list.
pub(crate) fn is_blocked(word: &str, alphabet: &Alphabet) -> bool {
    Language::of(alphabet).unwrap_or_else(Language::english).blocks(word)
        && !alphabet.finds_innocent(word)
}

//! A language with built-in words.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, OnceLock};
use std::{fmt, ptr};

use super::journey::Journey;
use super::meanings::{MeaningFiles, Meanings};
use super::texts::Texts;
use super::usage::{AwaitedUsage, Usage};
use super::{Alphabet, Lexicon, LexiconBuilder, Word};

/// The default language comes first.
pub(super) const OUTLINES: &[Outline] = include!(concat!(env!("OUT_DIR"), "/language_outlines.rs"));

/// What is known of a language before any of it is loaded.
pub(super) struct Outline {
    code: &'static str,
    first_daily: &'static str,
    levels: u32,
    has_meanings: bool,
    has_usage: bool,
}

/// Where a program finds a language's words when they are first needed.
pub(super) trait Source: Sync + std::panic::RefUnwindSafe {
    fn texts(&self) -> Texts;
    fn dictionary(&self, alphabet: &'static Alphabet) -> Lexicon;
    /// The words as a device downloads them, if they are kept so.
    fn packed(&self) -> Option<&'static [u8]>;
}

/// All that the games know of one language. An [`Alphabet`] without one serves players' own lists.
pub(crate) struct Language {
    alphabet: &'static Alphabet,
    /// As YYYY-MM-DD.
    pub(crate) first_daily: &'static str,
    pub(crate) has_meanings: bool,
    pub(crate) meanings: Meanings,
    pub(crate) journey: Journey,
    pub(crate) usage: AwaitedUsage,
    /// None on a device, which is handed the words.
    pub(super) source: Option<&'static dyn Source>,
    pub(super) texts: OnceLock<Texts>,
    pub(super) dictionary: OnceLock<Lexicon>,
    /// What a device has in the dictionary's place until then.
    no_words: OnceLock<Lexicon>,
    /// Set by a look-up before the words have arrived, whose answer is then wrong.
    pub(crate) was_missed: AtomicBool,
}

impl Language {
    /// With nothing loaded, and nowhere to load it from.
    pub(super) fn awaited(outline: &Outline) -> Self {
        let Outline { code, first_daily, levels, has_meanings, has_usage } = *outline;
        let files = if has_meanings { OnceLock::new() } else { MeaningFiles::default().into() };
        let usage = if has_usage { OnceLock::new() } else { Usage::default().into() };
        Self {
            alphabet: Alphabet::from_code(code).expect("each language is in data/alphabets"),
            first_daily,
            has_meanings,
            meanings: Meanings { files, ..Meanings::default() },
            journey: Journey { levels, ..Journey::default() },
            usage: AwaitedUsage { files: usage, ..AwaitedUsage::default() },
            source: None,
            texts: OnceLock::new(),
            dictionary: OnceLock::new(),
            no_words: OnceLock::new(),
            was_missed: AtomicBool::new(false),
        }
    }

    /// English, and then the others in the order of their codes.
    pub(crate) fn all() -> &'static [Self] {
        #[cfg(not(wordtwirl_device))]
        static ALL: LazyLock<Vec<Language>> = LazyLock::new(super::builtin::languages);
        #[cfg(wordtwirl_device)]
        static ALL: LazyLock<Vec<Language>> =
            LazyLock::new(|| OUTLINES.iter().map(Language::awaited).collect());
        &ALL
    }

    /// The language of whatever names none.
    pub(crate) fn english() -> &'static Self {
        &Self::all()[0]
    }

    pub(crate) fn of(alphabet: &Alphabet) -> Option<&'static Self> {
        Self::all().iter().find(|it| ptr::eq(it.alphabet, alphabet))
    }

    pub(crate) fn of_code(code: &str) -> Option<&'static Self> {
        Alphabet::from_code(code).and_then(Self::of)
    }

    /// The language that stored data names by its [`mark`](Self::mark).
    pub(crate) fn of_mark(mark: Option<&str>) -> &'static Self {
        mark.and_then(Self::of_code).unwrap_or_else(Self::english)
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        self.alphabet
    }

    pub(crate) fn code(&self) -> &'static str {
        self.alphabet.code()
    }

    /// Its code in a name or a key. The default language has none, as before there were others.
    pub(crate) fn mark(&self) -> Option<&'static str> {
        (self != Self::english()).then(|| self.code())
    }

    /// The accepted words, with their tiers. The first call may take a good part of a second.
    pub(crate) fn dictionary(&self) -> &Lexicon {
        if let Some(source) = self.source {
            return self.dictionary.get_or_init(|| source.dictionary(self.alphabet));
        }
        self.dictionary.get().unwrap_or_else(|| {
            self.was_missed.store(true, Ordering::Relaxed);
            self.no_words.get_or_init(|| LexiconBuilder::new(self.alphabet).to_lexicon())
        })
    }

    /// Whether the dictionary can be had with no download and no indexing.
    pub(crate) fn is_ready(&self) -> bool {
        self.dictionary.get().is_some() || self.source.is_some_and(|it| it.packed().is_none())
    }

    /// Does the slow work of its first use now.
    #[cfg(feature = "cli")]
    pub(crate) fn prepare(&self) {
        self.texts();
        self.dictionary();
    }

    pub(super) fn texts(&self) -> &Texts {
        static NONE: LazyLock<Texts> = LazyLock::new(Texts::default);
        if let Some(source) = self.source {
            return self.texts.get_or_init(|| source.texts());
        }
        self.texts.get().unwrap_or_else(|| {
            self.was_missed.store(true, Ordering::Relaxed);
            &NONE
        })
    }

    /// A word for each date from the first daily.
    pub(crate) fn dailies(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.texts().dailies.lines()
    }

    /// None for an unknown name.
    pub(crate) fn category(&self, name: &str) -> Option<&Lexicon> {
        self.texts().category(name, self.alphabet)
    }

    /// Pairs of a variant spelling and the common spelling of the same word.
    pub(crate) fn spellings(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.texts().spellings.lines().filter_map(|line| line.split_once(' '))
    }

    /// The bonus words that make a daily's rack up to a fair size.
    pub(crate) fn spares<'a>(&self, daily: &'a str) -> impl Iterator<Item = &'static str> + 'a {
        after(self.texts().spares, daily)
    }

    /// An emoji that shows a folded word.
    pub(crate) fn picture(&self, word: &str) -> Option<&'static str> {
        after(self.texts().pictures, word).next()
    }

    /// The well-known spellings that fold to this word, besides the dictionary's: "papa" for "papá".
    pub(crate) fn homographs<'a>(&self, word: &'a str) -> impl Iterator<Item = &'static str> + 'a {
        after(self.texts().homographs, word).flat_map(|all| all.split(' '))
    }

    /// Whether an ordinary game or a daily can require this word.
    fn may_require(&self, word: Word) -> bool {
        let mut scheduled = self.dailies().chain(self.texts().spares.split_whitespace());
        word.is_common() || scheduled.any(|it| it == word.as_str())
    }

    /// A device deals before its meanings have arrived.
    pub(crate) fn has_meaning(&self, word: &str) -> bool {
        let are_awaited = self.meanings.files.get().is_none();
        if are_awaited && self.dictionary().get(word).is_some_and(|it| self.may_require(it)) {
            return self.texts().without_meaning.lines().all(|other| other != word);
        }
        self.meanings.of(word).is_some()
    }

    pub(crate) fn blocks(&self, word: &str) -> bool {
        self.texts().blocks(word)
    }
}

/// The rest of each line that begins with this word and a space.
fn after<'a>(text: &'static str, word: &'a str) -> impl Iterator<Item = &'static str> + 'a {
    text.lines().filter_map(move |line| line.strip_prefix(word)?.strip_prefix(' '))
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.alphabet, other.alphabet)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// Whether a folded word is kept out of play. An alphabet with no language borrows English's list.
pub(crate) fn is_blocked(word: &str, alphabet: &Alphabet) -> bool {
    Language::of(alphabet).map_or_else(|| is_rude_english(word, alphabet), |it| it.blocks(word))
}

/// Whether English blocks a word that is not an ordinary one in this alphabet's language.
pub(crate) fn is_rude_english(word: &str, alphabet: &Alphabet) -> bool {
    Language::english().blocks(word) && !alphabet.finds_innocent(word)
}

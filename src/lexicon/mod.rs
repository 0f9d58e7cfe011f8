//! Words: alphabets, and the index that games and the solver search.

mod alphabet;
mod builder;
#[cfg(not(wordtwirl_device))]
pub(crate) mod builtin;
mod characters;
#[cfg(feature = "player")]
pub(crate) mod download;
mod entries;
mod journey;
mod language;
mod meanings;
pub(crate) mod normal;
pub(crate) mod order;
pub(crate) mod packed;
pub(crate) mod raw;
pub(crate) mod texts;
mod tiles;
pub(crate) mod usage;
mod word;

use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, OnceLock};

pub use alphabet::Alphabet;
pub(crate) use builder::{COMMON_WORDS, LexiconBuilder, MAX_WORDS};
pub(crate) use characters::{is_invisible, is_letter, is_word, without_punctuation};
pub(crate) use entries::{Entries, ListEntry};
pub(crate) use language::{Language, is_blocked, is_rude_english};
pub(crate) use meanings::Meaning;
use raw::{Entry, Found, Index, MAX_LETTERS, Route, Search, rack_hash};
pub(crate) use tiles::{StandIns, Tiling, is_mark};
pub use word::Word;

/// A set of words, indexed by their letters. Clones share the index.
///
/// Every method that takes text folds it first, so case does not matter.
///
/// ```
/// use wordtwirl::lexicon::Lexicon;
///
/// let english = Lexicon::builtin();
/// assert!(english.contains("Listen"));
/// assert!(english.anagrams("listen").any(|word| word.as_str() == "silent"));
/// ```
#[derive(Clone)]
pub struct Lexicon {
    index: Arc<Index>,
    alphabet: &'static Alphabet,
    /// For each length that has been dealt, the hash of each word's rack.
    rack_hashes: Arc<[OnceLock<Box<[u64]>>]>,
}

impl Lexicon {
    /// The built-in English dictionary. It is read in place, so this takes no time.
    pub fn builtin() -> Self {
        Language::english().dictionary().clone()
    }

    /// The built-in dictionary of an alphabet's language, if it has one. Any but English is indexed
    /// by the first call, which takes a good part of a second.
    ///
    /// ```no_run
    /// use wordtwirl::lexicon::{Alphabet, Lexicon};
    ///
    /// let german = Alphabet::from_code("de").and_then(Lexicon::builtin_for).unwrap();
    /// assert_eq!(german.get("strasse").unwrap().spelling(), "Straße");
    /// ```
    pub fn builtin_for(alphabet: &Alphabet) -> Option<Self> {
        Language::of(alphabet).map(|language| language.dictionary().clone())
    }

    /// Indexes your own words, all of which count as common.
    ///
    /// Repeats merge. Entries that are not 1 to 64 letters are left out, and so is everything
    /// after the first five million words.
    pub fn from_words<S: AsRef<str>>(
        words: impl IntoIterator<Item = S>,
        alphabet: &'static Alphabet,
    ) -> Self {
        LexiconBuilder::from_words(words, alphabet).to_lexicon()
    }

    /// The alphabet that the words are folded by.
    pub fn alphabet(&self) -> &'static Alphabet {
        self.alphabet
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.index.word_count() as usize
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether this is an accepted word.
    pub fn contains(&self, word: &str) -> bool {
        self.get(word).is_some()
    }

    /// Looks a word up.
    pub fn get(&self, word: &str) -> Option<Word<'_>> {
        let word = self.alphabet.fold(word);
        self.anagrams(&word).find(|found| found.as_str() == word)
    }

    /// Every word, in no particular order.
    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.words_with(0..self.index.word_count())
    }

    /// The words that use exactly these letters, in alphabetical order.
    #[inline]
    pub fn anagrams<'a>(&'a self, letters: &str) -> impl Iterator<Item = Word<'a>> + use<'a> {
        // Letters that the index knows are folded already, and most queries have no others.
        self.words_with(
            self.index.anagrams(letters).unwrap_or_else(|| self.anagrams_once_folded(letters)),
        )
    }

    /// The words that use some or all of these letters, in no particular order.
    pub fn words_within<'a>(&'a self, letters: &str) -> impl Iterator<Item = Word<'a>> + use<'a> {
        let search =
            Search { letters: &self.alphabet.fold(letters), blanks: 0, lengths: 1..=MAX_LETTERS };
        let mut found = Found::default();
        self.index.search(&search, Route::Fastest, &mut found);
        self.words_with(found.into_ids())
    }

    /// The index, for [`Lexicon::from_index_bytes`] in this same build of the program.
    pub(crate) fn to_index_bytes(&self) -> Vec<u8> {
        self.index.to_bytes()
    }

    pub(crate) fn from_index_bytes(
        bytes: &'static [u8],
        alphabet: &'static Alphabet,
    ) -> Option<Self> {
        Some(Self::of(Index::from_bytes(bytes)?, alphabet))
    }

    pub(crate) fn words_of_length(
        &self,
        lengths: RangeInclusive<usize>,
    ) -> impl Iterator<Item = Word<'_>> {
        self.words_with(self.index.words_of_length(lengths))
    }

    fn of_entries(entries: &[Entry], alphabet: &'static Alphabet) -> Self {
        Self::of(Index::build(entries.iter().copied()), alphabet)
    }

    fn of(index: Index, alphabet: &'static Alphabet) -> Self {
        let rack_hashes = (0..=MAX_LETTERS).map(|_| OnceLock::new()).collect();
        Self { index: Arc::new(index), alphabet, rack_hashes }
    }

    /// The id of the first word of this length, and the hash of each one's rack.
    pub(crate) fn rack_hashes(&self, length: usize) -> (u32, &[u64]) {
        let ids = self.index.words_of_length(length..=length);
        let hashes = || self.words_with(ids.clone()).map(|it| rack_hash(it.as_str())).collect();
        (ids.start, self.rack_hashes.get(length).map_or(&[], |it| it.get_or_init(hashes)))
    }

    /// Whether any word has a tile of several characters.
    pub(crate) fn has_marks(&self) -> bool {
        self.index.letters().any(is_mark)
    }

    /// Does now the work that would otherwise make the first deals slow.
    #[cfg(feature = "cli")]
    pub(crate) fn prepare_to_deal(&self) {
        (1..=MAX_LETTERS).for_each(|length| _ = self.rack_hashes(length));
    }

    #[cold]
    fn anagrams_once_folded(&self, letters: &str) -> Range<u32> {
        self.index.anagrams(&self.alphabet.fold(letters)).unwrap_or_default()
    }

    pub(crate) fn index(&self) -> &Index {
        &self.index
    }

    #[inline]
    pub(crate) fn word(&self, id: u32) -> Word<'_> {
        Word::new(&self.index, id)
    }

    fn words_with<I: IntoIterator<Item = u32>>(&self, ids: I) -> impl Iterator<Item = Word<'_>> {
        ids.into_iter().map(|id| self.word(id))
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon({} words, {})", self.len(), self.alphabet.code())
    }
}

mod answers;
mod descriptions;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::options::{Category, Options};
use super::record::{Header, Verdict};
use crate::lexicon::raw::{Flags, MAX_LETTERS};
use crate::lexicon::{Alphabet, Entries, Language, Lexicon, ListEntry, Tiling, Word, is_blocked};
use crate::text::{Message, message};

/// A blocked word this long is noticed inside a scramble.
const NOTICED_INSIDE: usize = 4;

/// The words that a game deals and judges by. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Words {
    dictionary: Dictionary,
    /// Dealt in place of the dictionary, which it joins.
    list: Option<Entries>,
    /// Dealt in place of the dictionary. Its words are right in this game alone.
    category: Option<Category>,
    /// Join the dictionary, and are dealt beside it.
    packs: Vec<Lexicon>,
    /// The player's lists that have clues. The first has the first say.
    clued: Vec<Entries>,
    /// False in a game that was begun before lists were played as they are written.
    as_written: bool,
    corrections: Arc<Corrections>,
    blocks: bool,
    /// A level's crossword, in place of one that is laid out.
    grid: Option<Arc<[String]>>,
}

#[derive(Clone, Debug)]
enum Dictionary {
    /// Not loaded before a word is looked up, so a replay loads nothing.
    BuiltIn(&'static Language),
    Own(Lexicon),
}

/// Where one player disagrees with the dictionary.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Corrections {
    /// Never dealt or required, though still accepted.
    pub(crate) never: BTreeSet<String>,
    /// Accepted as bonus words.
    pub(crate) accept: BTreeSet<String>,
}

impl Words {
    /// The built-in English dictionary.
    pub fn builtin() -> Self {
        Self::of(Language::english())
    }

    /// The built-in words of an alphabet's language, if it has any.
    pub fn builtin_for(alphabet: &Alphabet) -> Option<Self> {
        Language::of(alphabet).map(Self::of)
    }

    pub(crate) fn of(language: &'static Language) -> Self {
        Self::judged_by(Dictionary::BuiltIn(language))
    }

    /// The built-in words of a game's language, or else English.
    pub(crate) fn of_game(header: &Header) -> Self {
        Self::of(Language::of_mark(Some(&header.language)))
    }

    /// Your own dictionary in place of the built-in one.
    pub fn new(dictionary: Lexicon) -> Self {
        Self::judged_by(Dictionary::Own(dictionary))
    }

    fn judged_by(dictionary: Dictionary) -> Self {
        Self {
            dictionary,
            list: None,
            category: None,
            packs: Vec::new(),
            clued: Vec::new(),
            as_written: true,
            corrections: Arc::default(),
            blocks: true,
            grid: None,
        }
    }

    /// Deals from a short list, such as a week's spellings. Its words join the dictionary, which
    /// still judges guesses. Unscramble and Sprint deal each entry once, and then end.
    #[must_use]
    pub fn deal_from(self, list: Lexicon) -> Self {
        self.dealing_entries(list.into())
    }

    pub(crate) fn dealing_entries(self, list: Entries) -> Self {
        Self { list: Some(list), ..self }
    }

    /// Takes the clues of these lists as their words' meanings.
    pub(crate) fn explained_by(self, mut clued: Vec<Entries>) -> Self {
        clued.retain(Entries::has_clues);
        Self { clued, ..self }
    }

    /// Keeps to the rules that a game was begun with.
    pub(super) fn by_rules_of(self, header: &Header) -> Self {
        Self { as_written: header.as_written, ..self }
    }

    pub(super) fn tiling(&self) -> Tiling {
        if self.as_written { Tiling::Letters } else { Tiling::Characters }
    }

    /// Whether a word to deal may have fewer tiles than the index counts characters.
    pub(super) fn deals_marks(&self) -> bool {
        self.as_written && self.dealt_lexicons().any(Lexicon::has_marks)
    }

    pub(super) fn has_own_words(&self) -> bool {
        self.deals_own_words() || !self.packs.is_empty()
    }

    pub(crate) fn joined_by(self, packs: Vec<Lexicon>) -> Self {
        Self { packs, ..self }
    }

    /// Accepts words that a schedule or a code names, should the dictionary have dropped them.
    pub(crate) fn vouching_for(mut self, words: &[String]) -> Self {
        Arc::make_mut(&mut self.corrections).accept.extend(words.iter().cloned());
        self
    }

    /// The word to deal must be one of the grid's, and make all the others.
    pub(crate) fn with_grid(self, rows: Vec<String>) -> Self {
        Self { grid: Some(rows.into()), ..self }
    }

    pub(super) fn fixed_grid(&self) -> Option<&[String]> {
        self.grid.as_deref()
    }

    pub(crate) fn corrected(self, corrections: Corrections) -> Self {
        Self { corrections: Arc::new(corrections), ..self }
    }

    /// With `false`, blocked words are words like any other.
    pub(crate) fn blocking(self, blocks: bool) -> Self {
        Self { blocks, ..self }
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        self.language().map_or_else(|| self.dictionary().alphabet(), Language::alphabet)
    }

    fn dictionary(&self) -> &Lexicon {
        match &self.dictionary {
            Dictionary::BuiltIn(language) => language.dictionary(),
            Dictionary::Own(lexicon) => lexicon,
        }
    }

    /// The language whose own dictionary this is.
    fn language(&self) -> Option<&'static Language> {
        if let Dictionary::BuiltIn(language) = self.dictionary { Some(language) } else { None }
    }

    fn category(&self) -> Option<&Lexicon> {
        self.language()?.category(self.category?.name())
    }

    pub(crate) fn deals_own_words(&self) -> bool {
        self.language().is_none() || self.list.is_some()
    }

    pub(super) fn list(&self) -> Option<&Lexicon> {
        self.list.as_ref().map(Entries::lexicon)
    }

    /// The list to deal from, with its phrases and clues.
    pub(super) fn entries(&self) -> Option<&Entries> {
        self.list.as_ref()
    }

    pub(super) fn are_as_written(&self) -> bool {
        self.as_written
    }

    /// Whether an entry is fit to show, and the player has not asked to be spared it.
    pub(super) fn offers_entry(&self, entry: ListEntry) -> bool {
        let letters = self.alphabet().letters_of(entry.spelling);
        !(letters.is_empty()
            || self.blocks_entry(entry)
            || self.corrections.never.contains(&letters))
    }

    pub(super) fn blocks_entry(&self, entry: ListEntry) -> bool {
        self.blocks && entry.is_blocked(self.alphabet())
    }

    /// Folds typed text, and cuts it just past the longest word so that a record stays small.
    pub(super) fn fold(&self, text: &str) -> String {
        self.alphabet().fold(text).trim().chars().take(MAX_LETTERS + 1).collect()
    }

    pub(super) fn with_category(self, options: &Options) -> Result<Self, Message> {
        let Some(category) = options.category.filter(|&it| it != Category::Random) else {
            return Ok(self);
        };
        match self.deals_own_words() {
            true => Err(message!(category_with_own_list)),
            false => Ok(Self { category: Some(category), ..self }),
        }
    }

    pub(super) fn dealt_lexicons(&self) -> impl Iterator<Item = &Lexicon> {
        let only = self.list().or(self.category());
        let packs = self.packs.iter().filter(move |_| only.is_none());
        [only.unwrap_or_else(|| self.dictionary())].into_iter().chain(packs)
    }

    fn lexicons(&self) -> impl Iterator<Item = &Lexicon> {
        self.list().into_iter().chain([self.dictionary()]).chain(self.category()).chain(&self.packs)
    }

    pub(super) fn accepts(&self, word: &str) -> bool {
        self.lexicons().any(|it| it.contains(word)) || self.corrections.accept.contains(word)
    }

    /// Whether it would be refused but for this player's corrections or settings.
    pub(super) fn is_own(&self, word: &str) -> bool {
        is_blocked(word, self.alphabet()) || !self.lexicons().any(|it| it.contains(word))
    }

    fn is_blocked(&self, word: &str) -> bool {
        self.blocks && is_blocked(word, self.alphabet())
    }

    pub(super) fn verdict(&self, word: &str) -> Verdict {
        if self.is_blocked(word) {
            Verdict::Blocked
        } else if self.accepts(word) {
            Verdict::Accepted
        } else {
            Verdict::Unknown
        }
    }

    pub(super) fn is_in(&self, word: &str, tier: Flags) -> bool {
        self.lexicons().filter_map(|lexicon| lexicon.get(word)).any(|it| it.flags().has(tier))
    }

    /// Whether `word` is in `tier` and fit to show.
    pub(super) fn offers(&self, word: Word, tier: Flags) -> bool {
        word.flags().has(tier)
            && !(self.blocks && word.is_blocked())
            && !self.corrections.never.contains(word.as_str())
    }

    pub(super) fn hides_blocked(&self, tiles: &str) -> bool {
        // A strict game's tiles have their accents.
        let tiles = &*self.alphabet().fold(tiles);
        let edges: Vec<usize> = tiles.char_indices().map(|(i, _)| i).chain([tiles.len()]).collect();
        let starts_blocked_word = |(i, &start): (usize, &usize)| {
            let mut ends = edges.iter().skip(i + NOTICED_INSIDE);
            ends.any(|&end| self.is_blocked(&tiles[start..end]))
        };
        self.is_blocked(tiles) || edges.iter().enumerate().any(starts_blocked_word)
    }
}

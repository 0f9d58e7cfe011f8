use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::options::{Category, Options};
use super::record::{Header, Verdict};
use crate::lexicon::order::gather;
use crate::lexicon::raw::{Flags, MAX_LETTERS, fits_in};
use crate::lexicon::{
    Alphabet, Entries, Language, Lexicon, ListEntry, Meaning, Tiling, Word, is_blocked,
};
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

    /// The clue that one of the player's lists has for a word.
    pub(super) fn listed_clue(&self, word: &str) -> Option<&str> {
        self.clued.iter().find_map(|list| list.clue_of(word))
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

    pub(super) fn has_meaning(&self, word: &str) -> bool {
        Language::of(self.alphabet()).is_some_and(|language| language.has_meaning(word))
    }

    /// A player's own words have meanings too, where their language has.
    pub(super) fn meaning(&self, word: &str) -> Option<Meaning> {
        Language::of(self.alphabet())?.meanings.of(word)
    }

    /// None where a list spells the word in another way: "papá" is no potato.
    pub(super) fn picture(&self, word: &str) -> Option<&'static str> {
        let language = Language::of(self.alphabet())?;
        let picture = language.picture(word)?;
        let listed = self.list().and_then(|list| list.get(word));
        let is_other = |listed: Word| {
            language.homographs(word).any(|other| other.to_lowercase() == listed.spelling())
        };
        (!listed.is_some_and(is_other)).then_some(picture)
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

    /// How a word is really written, if not as it is folded. A player's list has the first say.
    pub(super) fn spelling(&self, word: &str) -> Option<String> {
        // A category may be written without accents, so its plain spelling counts only if it is known.
        let is_real = |it: &Word| {
            let mut others = self.language().into_iter().flat_map(|it| it.homographs(word));
            it.spelling() != word || others.any(|other| other == word)
        };
        let in_category = self.category().and_then(|it| it.get(word)).filter(is_real);
        let spelling =
            in_category.or_else(|| self.lexicons().find_map(|it| it.get(word)))?.spelling();
        let spelling = self.listed_capital(word, spelling).unwrap_or(spelling);
        (spelling != word).then(|| spelling.into())
    }

    /// A list's index has no capitals, so a noun gets its own back where the dictionary agrees.
    fn listed_capital(&self, word: &str, lower: &str) -> Option<&str> {
        let list = self.list.as_ref().filter(|list| !list.is_plain())?;
        let usual = self.language()?.dictionary().get(word)?.spelling();
        let is_listed = || list.iter().any(|entry| entry.spelling == usual);
        (usual != lower && usual.to_lowercase() == lower && is_listed()).then_some(usual)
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

    /// The required words of a rack, in alphabetical order: those of `shortest` letters or more,
    /// or without it those that use every letter.
    pub(super) fn answers(&self, dealt: &str, shortest: Option<usize>, all: bool) -> Vec<String> {
        let tier = if all { Flags::NONE } else { Flags::COMMON };
        let mut answers = gather::<_, BTreeSet<_>>([dealt]);
        let tiling = self.tiling();
        // The index would let a mark move to another letter.
        let has_marks = tiling.count(dealt) < dealt.chars().count();
        for lexicon in self.lexicons() {
            let mut made: Vec<Word> = match shortest {
                Some(shortest) => {
                    let is_long = |word: &Word| tiling.count(word.as_str()) >= shortest;
                    lexicon.words_within(dealt).filter(is_long).collect()
                }
                None => lexicon.anagrams(dealt).collect(),
            };
            made.retain(|word| !has_marks || tiling.fits_in(word.as_str(), dealt));
            answers.extend(made.into_iter().filter(|&w| self.offers(w, tier)).map(Word::as_str));
        }
        if let Some(language) = self.language().filter(|_| !all && self.may_require_variant(dealt))
        {
            // A British list's "colour" must not make "color" required as well.
            for (variant, common) in language.spellings() {
                if answers.contains(variant) && common != dealt {
                    answers.remove(common);
                } else if common == dealt {
                    answers.remove(variant);
                }
            }
        }
        answers.into_iter().map(str::to_owned).collect()
    }

    /// The other spellings of a rack's answers that it makes, each with its answer.
    pub(super) fn variants(&self, dealt: &str, answers: &[String]) -> BTreeMap<String, String> {
        let is_answer = |word: &str| answers.binary_search_by(|it| it.as_str().cmp(word)).is_ok();
        let pairs = self.language().into_iter().flat_map(|language| language.spellings());
        let pairs = pairs.flat_map(|(a, b)| [(a, b), (b, a)]);
        let made = pairs
            .filter(|&(other, it)| is_answer(it) && !is_answer(other) && fits_in(other, dealt));
        gather(made.map(|(other, answer)| (other.into(), answer.into())))
    }

    /// What a daily's rack requires besides its [`answers`](Self::answers).
    pub(super) fn spares(&self, dealt: &str) -> Vec<String> {
        let spares = self.language().into_iter().flat_map(|language| language.spares(dealt));
        spares.filter(|&it| !self.corrections.never.contains(it)).map(str::to_owned).collect()
    }

    /// The built-in common words hold one spelling of each word; other sources may not.
    fn may_require_variant(&self, dealt: &str) -> bool {
        self.list.is_some()
            || !self.packs.is_empty()
            || !self.dictionary().get(dealt).is_some_and(Word::is_common)
    }
}

use std::collections::BTreeSet;
use std::sync::Arc;

use super::options::{Category, Options};
use super::record::Verdict;
use crate::lexicon::raw::Flags;
use crate::lexicon::{Alphabet, Language, Lexicon, Meaning, Word, is_blocked};
use crate::text::{Message, message};

/// A blocked word this long is noticed inside a scramble.
const NOTICED_INSIDE: usize = 4;

/// The words that a game deals and judges by. Clones are cheap.
#[derive(Clone, Debug)]
pub struct Words {
    dictionary: Lexicon,
    /// Set if the dictionary is this language's own.
    language: Option<&'static Language>,
    /// Dealt in place of the dictionary, which it joins.
    list: Option<Lexicon>,
    /// Dealt in place of the dictionary. Its words are right in this game alone.
    category: Option<Lexicon>,
    /// Join the dictionary, and are dealt beside it.
    packs: Vec<Lexicon>,
    corrections: Arc<Corrections>,
    blocks: bool,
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
    /// The built-in dictionary.
    pub fn builtin() -> Self {
        Self::of(Language::english())
    }

    pub(crate) fn of(language: &'static Language) -> Self {
        Self { language: Some(language), ..Self::new(language.dictionary.clone()) }
    }

    /// Your own dictionary in place of the built-in one.
    pub fn new(dictionary: Lexicon) -> Self {
        Self {
            dictionary,
            language: None,
            list: None,
            category: None,
            packs: Vec::new(),
            corrections: Arc::default(),
            blocks: true,
        }
    }

    /// Deals from a short list, such as a week's spellings. Its words join the dictionary, which
    /// still judges guesses. Unscramble and Sprint deal each entry once, and then end.
    #[must_use]
    pub fn deal_from(self, list: Lexicon) -> Self {
        Self { list: Some(list), ..self }
    }

    pub(crate) fn joined_by(self, packs: Vec<Lexicon>) -> Self {
        Self { packs, ..self }
    }

    /// Accepts words that a schedule or a code names, should the dictionary have dropped them.
    pub(crate) fn vouching_for(mut self, words: &[String]) -> Self {
        Arc::make_mut(&mut self.corrections).accept.extend(words.iter().cloned());
        self
    }

    pub(crate) fn corrected(self, corrections: Corrections) -> Self {
        Self { corrections: Arc::new(corrections), ..self }
    }

    /// With `false`, blocked words are words like any other.
    pub(crate) fn blocking(self, blocks: bool) -> Self {
        Self { blocks, ..self }
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        self.dictionary.alphabet()
    }

    pub(crate) fn deals_own_words(&self) -> bool {
        self.language.is_none() || self.list.is_some()
    }

    pub(super) fn list(&self) -> Option<&Lexicon> {
        self.list.as_ref()
    }

    pub(super) fn with_category(self, options: &Options) -> Result<Self, Message> {
        let Some(category) = options.category.filter(|&it| it != Category::Random) else {
            return Ok(self);
        };
        let language = self.language.filter(|_| self.list.is_none());
        let words = language.and_then(|it| it.category(category.name()));
        let words = words.ok_or_else(|| message!(category_with_own_list))?;
        Ok(Self { category: Some(words.clone()), ..self })
    }

    pub(super) fn has_meaning(&self, word: &str) -> bool {
        Language::of(self.alphabet()).is_some_and(|language| language.has_meaning(word))
    }

    /// A player's own words have meanings too, where their language has.
    pub(super) fn meaning(&self, word: &str) -> Option<Meaning> {
        Language::of(self.alphabet())?.meanings.of(word)
    }

    pub(super) fn dealt_lexicons(&self) -> impl Iterator<Item = &Lexicon> {
        let only = self.list.as_ref().or(self.category.as_ref());
        let packs = self.packs.iter().filter(move |_| only.is_none());
        [only.unwrap_or(&self.dictionary)].into_iter().chain(packs)
    }

    fn lexicons(&self) -> impl Iterator<Item = &Lexicon> {
        self.list.iter().chain([&self.dictionary]).chain(&self.category).chain(&self.packs)
    }

    pub(super) fn accepts(&self, word: &str) -> bool {
        self.lexicons().any(|it| it.contains(word)) || self.corrections.accept.contains(word)
    }

    /// How a word is really written, if not as it is folded. A player's list has the first say.
    pub(super) fn spelling(&self, word: &str) -> Option<String> {
        let spelling = self.lexicons().find_map(|lexicon| lexicon.get(word))?.spelling();
        (spelling != word).then(|| spelling.into())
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

    /// Whether `word` is in `tier` and fit to show.
    pub(super) fn offers(&self, word: Word, tier: Flags) -> bool {
        word.flags().has(tier)
            && !(self.blocks && word.is_blocked())
            && !self.corrections.never.contains(word.as_str())
    }

    pub(super) fn hides_blocked(&self, tiles: &str) -> bool {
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
        let mut answers = BTreeSet::from([dealt]);
        for lexicon in self.lexicons() {
            let made: Vec<Word> = match shortest {
                Some(shortest) => {
                    let is_long = |word: &Word| word.as_str().chars().count() >= shortest;
                    lexicon.words_within(dealt).filter(is_long).collect()
                }
                None => lexicon.anagrams(dealt).collect(),
            };
            answers.extend(made.into_iter().filter(|&w| self.offers(w, tier)).map(Word::as_str));
        }
        if let Some(language) = self.language.filter(|_| !all && self.may_require_variant(dealt)) {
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

    /// The built-in common words hold one spelling of each word; other sources may not.
    fn may_require_variant(&self, dealt: &str) -> bool {
        self.list.is_some()
            || !self.packs.is_empty()
            || !self.dictionary.get(dealt).is_some_and(Word::is_common)
    }
}

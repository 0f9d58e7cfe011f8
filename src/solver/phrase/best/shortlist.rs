//! The best phrases for a screen, which cannot wait.

use super::{BestPhrases, search};
use crate::lexicon::Lexicon;
use crate::solver::{InputError, PhraseQuery, Rack};

/// More letters make so many rare words that weighing them would take all the time.
const MOST_FOR_RARE_WORDS: usize = 26;

pub(crate) struct Shortlist {
    pub(crate) phrases: Vec<String>,
    /// What the included words leave.
    pub(crate) left: String,
    /// Whether there are no others.
    pub(crate) is_complete: bool,
    /// Whether no better ones can have been missed.
    pub(crate) is_exact: bool,
}

impl Shortlist {
    /// `is_time_up` is first asked once the search has begun.
    pub(crate) fn new(
        lexicon: &Lexicon,
        text: &str,
        query: PhraseQuery,
        mut is_time_up: impl FnMut() -> bool,
    ) -> Result<Self, InputError> {
        let included: usize = query.include.iter().map(|it| it.chars().count()).sum();
        let is_long =
            Rack::of_text(text, lexicon.alphabet())?.tiles() > MOST_FOR_RARE_WORDS + included;
        let has_pattern = query.pattern.as_ref().is_some_and(|it| !it.trim().is_empty());
        if is_long && !has_pattern && !query.common {
            let common = PhraseQuery { common: true, ..query.clone() };
            let found = Self::of_all(lexicon, text, &common, &mut is_time_up)?;
            // Only if common words surely make nothing is there time to try the rest.
            if !(found.phrases.is_empty() && found.is_exact) {
                return Ok(Self { is_complete: false, is_exact: false, ..found });
            }
        }
        Self::of_all(lexicon, text, &query, &mut is_time_up)
    }

    fn of_all(
        lexicon: &Lexicon,
        text: &str,
        query: &PhraseQuery,
        is_time_up: &mut impl FnMut() -> bool,
    ) -> Result<Self, InputError> {
        let best = BestPhrases::new(lexicon, text, query)?;
        let (page, is_exact) = search::page(&best, None, best.limit, is_time_up);
        Ok(Self {
            is_complete: is_exact && page.len() < best.limit,
            is_exact,
            phrases: page.into_iter().map(|it| it.text).collect(),
            left: best.model.left,
        })
    }

    /// The words of a field, between commas or spaces.
    pub(crate) fn words_of(typed: &str) -> Vec<String> {
        let words = typed.split(|c: char| c == ',' || c.is_whitespace());
        words.filter(|it| !it.is_empty()).map(String::from).collect()
    }
}

//! The solver, capped so that it holds up nobody's game.

use serde::{Deserialize, Serialize};

use crate::player::language::named_or_english;
use crate::player::{Error, Result, UnixMs};
use crate::solver::{Described, InputError, Pattern, PhraseQuery, Phrases, Query, Rack, Solver};

const MOST_WORDS: usize = 500;
const MOST_PHRASES: u64 = 200;
const SEARCH_MS: UnixMs = 100;

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "server", into_params(parameter_in = Query))]
pub(crate) struct RackQuery {
    /// Up to 64 letters, with `?` for a blank.
    #[cfg_attr(feature = "server", param(example = "retains"))]
    letters: String,
    /// A shape such as `c_t` or `*ing`.
    #[cfg_attr(feature = "server", param(nullable = false, example = "*"))]
    pattern: Option<String>,
    /// Only words that use every tile.
    #[serde(default)]
    exact: bool,
    /// Gives each word its `front` and `back`.
    #[serde(default)]
    hooks: bool,
    /// Only common words.
    #[serde(default)]
    common: bool,
    /// The code of the dictionary's language; `en` if left out.
    #[cfg_attr(feature = "server", param(nullable = false, example = "en"))]
    pub(crate) language: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "server", into_params(parameter_in = Query))]
pub(crate) struct TextQuery {
    /// Up to 64 letters.
    #[cfg_attr(feature = "server", param(example = "dormitory"))]
    pub(super) text: String,
    /// The most words in a phrase.
    #[cfg_attr(feature = "server", param(nullable = false))]
    max_words: Option<u8>,
    /// The fewest letters in a word.
    #[serde(default)]
    min: u8,
    /// Only common words.
    #[serde(default)]
    common: bool,
    /// The code of the dictionary's language; `en` if left out.
    #[cfg_attr(feature = "server", param(nullable = false, example = "en"))]
    pub(crate) language: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct FoundWords {
    /// The first 500, longest first. None is blocked.
    words: Vec<Described>,
    total: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct FoundPhrases {
    /// At most 200. None holds a blocked word.
    phrases: Vec<String>,
    /// False if the search stopped at its limit of phrases or of time.
    complete: bool,
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::Invalid(error.message())
    }
}

impl RackQuery {
    pub(crate) fn answer(self) -> Result<FoundWords> {
        let Self { letters, pattern, exact, hooks, common, language } = self;
        let words = named_or_english(language.as_deref())?.dictionary();
        let rack = Rack::parse(&letters, words.alphabet())?;
        let pattern = pattern.map(|it| Pattern::parse(&it, words.alphabet())).transpose()?;
        let query = Query { exact, pattern, common, clean: true, ..Query::default() };
        let (first, total) = Solver::new(words).first(&rack, &query, MOST_WORDS);
        let hooked = |word: Described| if hooks { word.with_hooks(words, true) } else { word };
        Ok(FoundWords { words: first.iter().map(Described::from).map(hooked).collect(), total })
    }
}

impl TextQuery {
    pub(super) fn query(&self) -> PhraseQuery {
        PhraseQuery {
            min: self.min.into(),
            max_words: self.max_words.map(usize::from),
            common: self.common,
            clean: true,
            limit: Some(MOST_PHRASES),
            ..PhraseQuery::default()
        }
    }

    pub(crate) fn answer(self, clock: fn() -> UnixMs) -> Result<FoundPhrases> {
        let words = named_or_english(self.language.as_deref())?.dictionary();
        let search = Phrases::new(words, &self.text, &self.query())?;
        let started = clock();
        let (phrases, complete) =
            search.found_until(|| !(0..=SEARCH_MS).contains(&(clock() - started)));
        Ok(FoundPhrases { phrases, complete })
    }
}

//! Ranked phrases and matches, which on a device are the reader's work and not the engine's.

use serde::{Deserialize, Serialize};

use crate::player::Result;
use crate::player::language::named_or_english;
use crate::solver::{Match, MatchQuery, Matches, PhraseQuery, Shortlist};

const MOST_PHRASES: u64 = 200;
const MOST_MATCHES: usize = 500;

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "server", into_params(parameter_in = Query))]
pub(crate) struct BestQuery {
    /// Up to 64 letters.
    #[cfg_attr(feature = "server", param(example = "dormitory"))]
    text: String,
    /// The most words in a phrase.
    #[cfg_attr(feature = "server", param(nullable = false))]
    max_words: Option<u8>,
    /// The fewest letters in a word.
    #[serde(default)]
    min: u8,
    /// Words that every phrase has, between commas or spaces.
    #[serde(default)]
    include: String,
    /// Words that no phrase has.
    #[serde(default)]
    exclude: String,
    /// The length of each word, in order, as in `5,4`.
    #[serde(default)]
    lengths: String,
    /// The shape of each word, in order, as in `d____ r___`.
    #[serde(default)]
    pattern: String,
    /// Only common words.
    #[serde(default)]
    common: bool,
    /// The names of people and places too.
    #[serde(default)]
    proper: bool,
    /// The code of the dictionary's language; `en` if left out.
    #[cfg_attr(feature = "server", param(nullable = false, example = "en"))]
    pub(crate) language: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "server", into_params(parameter_in = Query))]
pub(crate) struct PatternQuery {
    /// `_`, `?` or `.` is one letter and `*` any number. A space or a hyphen parts two words.
    #[cfg_attr(feature = "server", param(example = "b_a__ h___"))]
    pattern: String,
    /// Only common words, and phrases of them.
    #[serde(default)]
    common: bool,
    /// The names of people and places too.
    #[serde(default)]
    proper: bool,
    /// The code of the dictionary's language; `en` if left out.
    #[cfg_attr(feature = "server", param(nullable = false, example = "en"))]
    pub(crate) language: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct BestPhrases {
    /// At most 200, the most natural first. None holds a blocked word.
    phrases: Vec<String>,
    /// The letters that the included words leave, in alphabetical order.
    left: String,
    /// Whether these are all that there are.
    complete: bool,
    /// False if the search was cut short, so that it may have missed better ones.
    exact: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct FoundMatches {
    /// The first 500, commonest first. None holds a blocked word.
    matches: Vec<Match>,
    total: usize,
}

impl BestQuery {
    pub(crate) fn answer(self, is_time_up: impl FnMut() -> bool) -> Result<BestPhrases> {
        let query = PhraseQuery {
            min: self.min.into(),
            max_words: self.max_words.map(usize::from),
            include: Shortlist::words_of(&self.include),
            exclude: Shortlist::words_of(&self.exclude),
            lengths: PhraseQuery::parse_lengths(&self.lengths)?,
            pattern: Some(self.pattern),
            common: self.common,
            clean: true,
            proper: self.proper,
            limit: Some(MOST_PHRASES),
        };
        let words = named_or_english(self.language.as_deref())?.dictionary();
        let Shortlist { phrases, left, is_complete, is_exact } =
            Shortlist::new(words, &self.text, query, is_time_up)?;
        Ok(BestPhrases { phrases, left, complete: is_complete, exact: is_exact })
    }
}

impl PatternQuery {
    pub(crate) fn answer(self) -> Result<FoundMatches> {
        let Self { pattern, common, proper, language } = self;
        let words = named_or_english(language.as_deref())?.dictionary();
        let query = MatchQuery { common, clean: true, proper, limit: Some(MOST_MATCHES) };
        let Matches { found, total } = Matches::new(words, &pattern, &query)?;
        Ok(FoundMatches { matches: found, total })
    }
}

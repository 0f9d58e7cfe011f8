//! Ranked phrases and matches, which on a device are the reader's work and not the engine's.

use serde::{Deserialize, Serialize};

use super::solver::TextQuery;
use crate::player::Result;
use crate::player::language::named_or_english;
use crate::solver::{Match, MatchQuery, Matches, PhraseQuery, Shortlist};

const MOST_MATCHES: usize = 500;

/// What a ranking takes beside a [`TextQuery`].
#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams))]
#[cfg_attr(feature = "server", into_params(parameter_in = Query))]
pub(crate) struct BestQuery {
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
    /// The names of people and places too.
    #[serde(default)]
    proper: bool,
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
    /// False if rare words were passed over for lack of time, so that the total is too low.
    complete: bool,
}

impl BestQuery {
    pub(crate) fn answer(
        self,
        asked: TextQuery,
        is_time_up: impl FnMut() -> bool,
    ) -> Result<BestPhrases> {
        let query = PhraseQuery {
            include: Shortlist::words_of(&self.include),
            exclude: Shortlist::words_of(&self.exclude),
            lengths: PhraseQuery::parse_lengths(&self.lengths)?,
            pattern: Some(self.pattern),
            proper: self.proper,
            ..asked.query()
        };
        let words = named_or_english(asked.language.as_deref())?.dictionary();
        let Shortlist { phrases, left, is_complete, is_exact } =
            Shortlist::new(words, &asked.text, query, is_time_up)?;
        Ok(BestPhrases { phrases, left, complete: is_complete, exact: is_exact })
    }
}

impl PatternQuery {
    pub(crate) fn answer(self, mut is_time_up: impl FnMut() -> bool) -> Result<FoundMatches> {
        let Self { pattern, common, proper, language } = self;
        let words = named_or_english(language.as_deref())?.dictionary();
        let query = MatchQuery { common, clean: true, proper, limit: Some(MOST_MATCHES) };
        let mut is_late = false;
        let mut look = || {
            is_late = is_time_up();
            is_late
        };
        let Matches { found, total } =
            Matches::until(&words.clone().into(), &pattern, &query, &mut look)?;
        Ok(FoundMatches { matches: found, total, complete: !is_late })
    }
}

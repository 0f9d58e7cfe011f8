//! The solver, capped so that it cannot slow anyone's game.

use std::time::Duration;

use axum::Json;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use utoipa::{IntoParams, ToSchema};

use crate::lexicon::Lexicon;
use crate::player::Error;
use crate::server::error::{ApiError, Result};
use crate::server::extract::Query;
use crate::server::readers::off_thread;
use crate::solver::{self, Described, InputError, Pattern, PhraseQuery, Phrases, Rack, Solver};

const MOST_WORDS: usize = 500;
const MOST_PHRASES: u64 = 200;
const SEARCH_TIME: Duration = Duration::from_millis(100);
const WAIT_FOR_A_TURN: Duration = Duration::from_secs(1);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct RackQuery {
    /// Up to 64 letters, with `?` for a blank.
    #[param(example = "retains")]
    letters: String,
    /// A shape such as `c_t` or `*ing`.
    #[param(nullable = false, example = "*")]
    pattern: Option<String>,
    /// Only words that use every tile.
    #[serde(default)]
    exact: bool,
    /// Only common words.
    #[serde(default)]
    common: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct TextQuery {
    /// Up to 64 letters.
    #[param(example = "dormitory")]
    text: String,
    /// The most words in a phrase.
    #[param(nullable = false)]
    max_words: Option<u8>,
    /// The fewest letters in a word.
    #[serde(default)]
    min: u8,
    /// Only common words.
    #[serde(default)]
    common: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct FoundWords {
    /// The first 500, longest first. None is blocked.
    words: Vec<Described>,
    total: usize,
}

#[derive(Serialize, ToSchema)]
pub(super) struct FoundPhrases {
    /// At most 200. None holds a blocked word.
    phrases: Vec<String>,
    /// False if the search stopped at its limit of phrases or of time.
    complete: bool,
}

/// One query runs at a time, so the solver never has more than one core.
async fn in_turn<T: Send + 'static>(
    work: impl FnOnce(&Lexicon) -> std::result::Result<T, InputError> + Send + 'static,
) -> Result<Json<T>> {
    static TURN: Semaphore = Semaphore::const_new(1);
    let turn = tokio::time::timeout(WAIT_FOR_A_TURN, TURN.acquire())
        .await
        .map_err(|_| ApiError::TooMany)?;
    let answer = off_thread(move || {
        let _turn = turn;
        work(&Lexicon::builtin()).map_err(|error| Error::Invalid(error.message()))
    });
    answer.await.map(Json)
}

/// The words that letters make.
#[utoipa::path(get, path = "/api/solve", params(RackQuery),
    responses((status = 200, description = "The words", body = FoundWords)))]
pub(super) async fn solve(Query(asked): Query<RackQuery>) -> Result<Json<FoundWords>> {
    let RackQuery { letters, pattern, exact, common } = asked;
    in_turn(move |english| {
        let rack = Rack::parse(&letters, english.alphabet())?;
        let pattern = pattern.map(|it| Pattern::parse(&it, english.alphabet())).transpose()?;
        let query =
            solver::Query { exact, pattern, common, clean: true, ..solver::Query::default() };
        let (first, total) = Solver::new(english).first(&rack, &query, MOST_WORDS);
        Ok(FoundWords { words: first.iter().map(Described::from).collect(), total })
    })
    .await
}

/// Anagrams of several words, as many as are found in a tenth of a second.
#[utoipa::path(get, path = "/api/phrase", params(TextQuery),
    responses((status = 200, description = "The phrases", body = FoundPhrases)))]
pub(super) async fn phrase(Query(asked): Query<TextQuery>) -> Result<Json<FoundPhrases>> {
    in_turn(move |english| {
        let query = PhraseQuery {
            min: asked.min.into(),
            max_words: asked.max_words.map(usize::from),
            common: asked.common,
            clean: true,
            limit: Some(MOST_PHRASES),
            ..PhraseQuery::default()
        };
        let (phrases, complete) =
            Phrases::new(english, &asked.text, &query)?.found_within(SEARCH_TIME);
        Ok(FoundPhrases { phrases, complete })
    })
    .await
}

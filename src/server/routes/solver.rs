//! The solver, capped so that it cannot slow anyone's game.

use std::time::{Duration, Instant};

use axum::Json;
use tokio::sync::Semaphore;

use crate::api::crossword::{BestPhrases, BestQuery, FoundMatches, PatternQuery};
use crate::api::solver::{FoundPhrases, FoundWords, RackQuery, TextQuery};
use crate::local::system::wall_clock;
use crate::player;
use crate::server::error::{ApiError, Result};
use crate::server::extract::Query;
use crate::server::language;
use crate::server::readers::off_thread;

const WAIT_FOR_A_TURN: Duration = Duration::from_secs(1);
const RANKING_TIME: Duration = Duration::from_millis(100);

/// One query runs at a time, so the solver never has more than one core.
pub(super) async fn in_turn<T: Send + 'static>(
    work: impl FnOnce() -> player::Result<T> + Send + 'static,
) -> Result<Json<T>> {
    static TURN: Semaphore = Semaphore::const_new(1);
    let turn = tokio::time::timeout(WAIT_FOR_A_TURN, TURN.acquire())
        .await
        .map_err(|_| ApiError::SolverBusy)?;
    let answer = off_thread(move || {
        let _turn = turn;
        work()
    });
    answer.await.map(Json)
}

/// The words that letters make.
#[utoipa::path(get, path = "/api/solve", params(RackQuery),
    responses((status = 200, description = "The words", body = FoundWords)))]
pub(super) async fn solve(Query(asked): Query<RackQuery>) -> Result<Json<FoundWords>> {
    language::prepare_named(asked.language.as_deref()).await?;
    in_turn(move || asked.answer()).await
}

/// Anagrams of several words, as many as are found in a tenth of a second.
#[utoipa::path(get, path = "/api/phrase", params(TextQuery),
    responses((status = 200, description = "The phrases", body = FoundPhrases)))]
pub(super) async fn phrase(Query(asked): Query<TextQuery>) -> Result<Json<FoundPhrases>> {
    language::prepare_named(asked.language.as_deref()).await?;
    in_turn(move || asked.answer(wall_clock)).await
}

/// The most natural anagrams of several words that are found in a tenth of a second.
#[utoipa::path(get, path = "/api/phrase/best", params(TextQuery, BestQuery),
    responses((status = 200, description = "The phrases", body = BestPhrases)))]
pub(super) async fn best_phrases(
    Query(asked): Query<TextQuery>,
    Query(ranking): Query<BestQuery>,
) -> Result<Json<BestPhrases>> {
    language::prepare_named(asked.language.as_deref()).await?;
    in_turn(move || ranking.answer(asked, timer())).await
}

/// The words and known phrases that fit a pattern, commonest first.
#[utoipa::path(get, path = "/api/match", params(PatternQuery),
    responses((status = 200, description = "The matches", body = FoundMatches)))]
pub(super) async fn matches(Query(asked): Query<PatternQuery>) -> Result<Json<FoundMatches>> {
    language::prepare_named(asked.language.as_deref()).await?;
    in_turn(move || asked.answer(timer())).await
}

/// Tells whether the time is up. It starts when it is first asked.
fn timer() -> impl FnMut() -> bool {
    let mut started = None;
    move || started.get_or_insert_with(Instant::now).elapsed() > RANKING_TIME
}

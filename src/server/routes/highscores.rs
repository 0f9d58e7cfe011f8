use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Query};
use crate::server::player::Player;
use crate::service::{boards, wall_clock};
use crate::store::Score;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct BoardName {
    /// The board's name.
    #[param(pattern = "^[A-Za-z0-9_-]{1,64}$", example = "wordscramble_animals_60s")]
    game: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Candidate {
    score: i64,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Board {
    scores: Vec<Score>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Prospect {
    qualifies: bool,
    rank: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct NewEntry {
    /// The game's id.
    id: String,
    /// At most 24 characters. If empty: the last name used, or "Anonymous".
    #[serde(default)]
    name: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Entered {
    board: String,
    rank: usize,
    scores: Vec<Score>,
}

/// A board's top 10, best first.
#[utoipa::path(get, path = "/api/highscores", params(BoardName),
    responses((status = 200, description = "The board", body = Board)))]
pub(super) async fn list(
    State(app): State<App>,
    Query(board): Query<BoardName>,
) -> Result<Json<Board>> {
    let scores = app.readers.read(move |store| boards::top(store, &board.game)).await?;
    Ok(Json(Board { scores }))
}

/// The rank that a score would take.
#[utoipa::path(get, path = "/api/highscores/check", params(BoardName, Candidate),
    responses((status = 200, description = "The rank, or null", body = Prospect)))]
pub(super) async fn check(
    app: State<App>,
    board: Query<BoardName>,
    Query(candidate): Query<Candidate>,
) -> Result<Json<Prospect>> {
    let rank = boards::rank_among(&list(app, board).await?.scores, candidate.score);
    Ok(Json(Prospect { qualifies: rank.is_some(), rank }))
}

/// Enters the score that the server counted, once, for the player's own finished, ranked game.
#[utoipa::path(post, path = "/api/highscores", request_body = NewEntry,
    responses((status = 201, description = "The board with the entry", body = Entered)))]
pub(super) async fn enter(
    State(app): State<App>,
    player: Player,
    Body(entry): Body<NewEntry>,
) -> Result<(StatusCode, Json<Entered>)> {
    let entered = app.writer.write(player.game(&entry.id), move |store, games| {
        let session = games.settled(store, &player.id, &entry.id, wall_clock())?;
        let (board, rank) = boards::enter(store, session, &entry.name)?;
        Ok(Entered { board: board.into(), rank, scores: boards::top(store, board)? })
    });
    Ok((StatusCode::CREATED, Json(entered.await?)))
}

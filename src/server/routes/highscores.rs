use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderValue, StatusCode};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::api::games::{Board, Entered, NewEntry};
use crate::player::boards;
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Query};
use crate::server::readers::ANYONE;
use crate::server::visitor::Visitor;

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
pub(super) struct Prospect {
    qualifies: bool,
    rank: Option<usize>,
}

/// A board with its JSON, which is written once for all who share the read.
pub(in crate::server) struct ReadBoard {
    board: Board,
    json: Bytes,
}

async fn read(app: &App, name: &str) -> Result<Arc<ReadBoard>> {
    let own_read = async {
        let name = name.to_owned();
        let scores = app.readers.read(ANYONE, move |player| player.shared_board(&name)).await?;
        let board = Board { scores };
        let json = serde_json::to_vec(&board).expect("a board has string keys").into();
        Ok(Arc::new(ReadBoard { board, json }))
    };
    app.boards.get(name, own_read).await
}

/// A board's top 10, best first.
#[utoipa::path(get, path = "/api/highscores", params(BoardName),
    responses((status = 200, description = "The board", body = Board)))]
pub(super) async fn list(
    State(app): State<App>,
    Query(board): Query<BoardName>,
) -> Result<impl IntoResponse> {
    let json = read(&app, &board.game).await?.json.clone();
    Ok(([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], json))
}

/// The rank that a score would take.
#[utoipa::path(get, path = "/api/highscores/check", params(BoardName, Candidate),
    responses((status = 200, description = "The rank, or null", body = Prospect)))]
pub(super) async fn check(
    State(app): State<App>,
    Query(board): Query<BoardName>,
    Query(candidate): Query<Candidate>,
) -> Result<Json<Prospect>> {
    let rank = boards::rank_among(&read(&app, &board.game).await?.board.scores, candidate.score);
    Ok(Json(Prospect { qualifies: rank.is_some(), rank }))
}

/// Enters the score that the server counted, once, for the player's own finished, ranked game.
/// The same request sent again gets the same entry.
#[utoipa::path(post, path = "/api/highscores", request_body = NewEntry,
    responses((status = 201, description = "The board with the entry", body = Entered)))]
pub(super) async fn enter(
    State(app): State<App>,
    visitor: Visitor,
    Body(entry): Body<NewEntry>,
) -> Result<(StatusCode, Json<Entered>)> {
    let entered = app.writer.in_game(&visitor.id, entry.id, move |player, games, id| {
        let session = games.settled(player, id)?;
        Entered::by(player, session, &entry.name)
    });
    Ok((StatusCode::CREATED, Json(entered.await?)))
}

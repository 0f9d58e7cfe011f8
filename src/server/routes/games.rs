use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::game::{Move, Options};
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Path};
use crate::server::player::{Player, SetCookie};
use crate::service::{GameView, wall_clock};

#[derive(Deserialize, ToSchema)]
pub(super) struct NumberedMove {
    /// One above the last view's.
    seq: u64,
    #[serde(flatten)]
    played: Move,
}

/// Starts a game, and sets the player's cookie if there is none.
#[utoipa::path(post, path = "/api/games",
    request_body(content = Options, example = json!({"game": "sprint", "category": "animals"})),
    responses((status = 201, description = "The opening view", body = GameView, links(
        ("view" = (operation_id = "view", parameters(("id" = "$response.body#/id")))),
        ("play" = (operation_id = "play", parameters(("id" = "$response.body#/id")),
            request_body = json!({"seq": 1}))),
        ("enter" = (operation_id = "enter", request_body = json!({"id": "$response.body#/id"}))),
    ))))]
pub(super) async fn start(
    State(app): State<App>,
    player: Player,
    Body(options): Body<Options>,
) -> Result<(StatusCode, SetCookie, Json<GameView>)> {
    let cookie = player.cookie_if_new(&app);
    let view =
        app.writer.write(move |store, games| games.start(store, &player.id, options, wall_clock()));
    Ok((StatusCode::CREATED, cookie, Json(view.await?)))
}

/// The view now. A deadline that has passed is stored first.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The view", body = GameView)))]
pub(super) async fn view(
    State(app): State<App>,
    player: Player,
    Path(id): Path<String>,
) -> Result<Json<GameView>> {
    let now = wall_clock();
    app.writer.write(move |store, games| games.view(store, &player.id, &id, now)).await.map(Json)
}

/// Makes a move. The last move sent again is answered and not made twice; any other `seq` is 409.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = String, Path)),
    request_body = NumberedMove,
    responses((status = 200, description = "The view, once the move is stored", body = GameView)))]
pub(super) async fn play(
    State(app): State<App>,
    player: Player,
    Path(id): Path<String>,
    Body(NumberedMove { seq, played }): Body<NumberedMove>,
) -> Result<Json<GameView>> {
    // Read on arrival, so that a wait for the disk costs the player no time.
    let now = wall_clock();
    let view = app
        .writer
        .write(move |store, games| games.play(store, (&player.id, &id), (seq, &played), now));
    view.await.map(Json)
}

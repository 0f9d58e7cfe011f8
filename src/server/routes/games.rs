use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;

use crate::api::games::{NewGame, NumberedMove};
use crate::player::GameView;
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Path};
use crate::server::visitor::{SetCookie, Visitor};

/// Starts a game, and sets the player's cookie if there is none.
#[utoipa::path(post, path = "/api/games",
    request_body(content = NewGame, example = json!({"game": "sprint", "category": "animals"})),
    responses((status = 201, description = "The opening view", body = GameView, links(
        ("view" = (operation_id = "view", parameters(("id" = "$response.body#/id")))),
        ("play" = (operation_id = "play", parameters(("id" = "$response.body#/id")),
            request_body = json!({"seq": 1}))),
        ("enter" = (operation_id = "enter", request_body = json!({"id": "$response.body#/id"}))),
    ))))]
pub(super) async fn start(
    State(app): State<App>,
    visitor: Visitor,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, SetCookie, Json<GameView>)> {
    let plan = match new.plan_on_built_in_words()? {
        Some(plan) => plan,
        // Indexing a list must not hold up the thread that everyone's moves go through.
        None => app.readers.read(&visitor.id, move |player| new.plan(player)).await?,
    };
    let cookie = visitor.cookie_if_new(&app);
    let view = app.writer.for_player(&visitor.id, move |player, games| games.start(player, plan));
    Ok((StatusCode::CREATED, cookie, Json(view.await?)))
}

/// The view now. A deadline that has passed is stored first.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The view", body = GameView)))]
pub(super) async fn view(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<GameView>> {
    app.writer.in_game(&visitor.id, id, |player, games, id| games.view(player, id)).await.map(Json)
}

/// Makes a move. The last move sent again is answered and not made twice; any other `seq` is 409.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = String, Path)),
    request_body = NumberedMove,
    responses((status = 200, description = "The view, once the move is stored", body = GameView)))]
pub(super) async fn play(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
    Body(NumberedMove { seq, played }): Body<NumberedMove>,
) -> Result<Json<GameView>> {
    let view = app
        .writer
        .in_game(&visitor.id, id, move |player, games, id| games.play(player, id, seq, &played));
    view.await.map(Json)
}

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};

use crate::api::games::{NewGame, NumberedMove};
use crate::classes::is_homework;
use crate::player::{ChosenLists, GameView, Plan};
use crate::server::error::{ApiError, Result};
use crate::server::extract::{Body, Path, RequestKey};
use crate::server::school::SignedIn;
use crate::server::visitor::{SetCookie, Visitor};
use crate::server::{App, language};

/// Whose game the path names. Homework never looks at the player's cookie, nor leaves a trace of it.
pub(super) enum Owner {
    Player(Visitor),
    Pupil(SignedIn),
}

impl FromRequestParts<App> for Owner {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Path(id) = Path::<String>::from_request_parts(parts, app).await?;
        if is_homework(&id) {
            return SignedIn::from_request_parts(parts, app).await.map(Self::Pupil);
        }
        let Ok(visitor) = Visitor::from_request_parts(parts, app).await;
        Ok(Self::Player(visitor))
    }
}

fn json(view: impl serde::Serialize) -> Response {
    Json(view).into_response()
}

/// Starts a game, and sets the player's cookie if there is none. A request with an
/// `Idempotency-Key` header that the player has used before opens the game that it started.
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
    RequestKey(key): RequestKey,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, SetCookie, Json<GameView>)> {
    let plan = match new.plan_on_built_in_words()? {
        Some(Plan { options, lists, .. }) => {
            let language = language::prepared(&app, &visitor, lists.language).await?;
            Plan::ordinary(options, &ChosenLists::built_in(language))
        }
        // Indexing a list must not hold up the thread that everyone's moves go through.
        None => {
            app.readers
                .read(&visitor.id, move |player| {
                    new.plan(player).inspect(|it| it.lists.prepare_to_deal())
                })
                .await?
        }
    };
    language::prepare(plan.lists.judge()).await?;
    let (cookie, plan) = (visitor.cookie_if_new(&app), Plan { key, ..plan });
    Ok((StatusCode::CREATED, cookie, Json(app.writer.start(&visitor.id, plan).await?)))
}

/// The view now. A deadline that has passed is stored first.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The view", body = GameView)))]
pub(super) async fn view(
    State(app): State<App>,
    owner: Owner,
    Path(id): Path<String>,
) -> Result<Response> {
    let visitor = match owner {
        Owner::Player(visitor) => visitor,
        Owner::Pupil(pupil) => return pupil.read(move |it| it.view(&id)).await.map(json),
    };
    app.writer.in_game(&visitor.id, id, |player, games, id| games.view(player, id)).await.map(json)
}

/// Makes a move. The last move sent again is answered and not made twice; any other `seq`, or
/// a `round` that has passed, is 409.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = String, Path)),
    request_body = NumberedMove,
    responses((status = 200, description = "The view, once the move is stored", body = GameView)))]
pub(super) async fn play(
    State(app): State<App>,
    owner: Owner,
    Path(id): Path<String>,
    Body(numbered): Body<NumberedMove>,
) -> Result<Response> {
    let visitor = match owner {
        Owner::Player(visitor) => visitor,
        Owner::Pupil(pupil) => {
            return pupil.write(move |it| it.play(&id, &numbered)).await.map(json);
        }
    };
    let view = app
        .writer
        .in_game(&visitor.id, id, move |player, games, id| games.play(player, id, &numbered));
    view.await.map(json)
}

//! The daily, challenges and practice.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::api::games::Invitation;
use crate::player::daily::{self, Calendar};
use crate::player::language::named;
use crate::player::{self, GameView, Plan, Player};
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Path, Query, RequestKey};
use crate::server::language::{self, InLanguage};
use crate::server::visitor::{SetCookie, Visitor};

#[derive(Deserialize, IntoParams, ToSchema)]
#[into_params(parameter_in = Query)]
pub(super) struct LocalDate {
    /// A date where the player is, as YYYY-MM-DD.
    #[param(example = "2026-01-31")]
    #[schema(example = "2026-01-31")]
    date: String,
    /// The code of the words' language; the player's setting if left out.
    #[param(nullable = false, example = "en")]
    language: Option<String>,
}

pub(super) type Started = Result<(StatusCode, SetCookie, Json<GameView>)>;

pub(super) async fn start(
    app: &App,
    visitor: Visitor,
    plan: impl FnOnce(&mut Player) -> player::Result<Plan> + Send + 'static,
) -> Started {
    let cookie = visitor.cookie_if_new(app);
    let view = app.writer.for_player(&visitor.id, move |player, games| {
        let plan = plan(player)?;
        games.start(player, plan)
    });
    Ok((StatusCode::CREATED, cookie, Json(view.await?)))
}

/// Opens a date's puzzle as the player left it. The date must have begun somewhere.
#[utoipa::path(post, path = "/api/daily", request_body = LocalDate,
    responses((status = 201, description = "The view", body = GameView)))]
pub(super) async fn open_daily(
    State(app): State<App>,
    visitor: Visitor,
    Body(asked): Body<LocalDate>,
) -> Started {
    let date = daily::parse_date(&asked.date)?;
    let language = language::prepared(&app, &visitor, named(asked.language.as_deref())?).await?;
    start(&app, visitor, move |_| Plan::daily(language, date)).await
}

/// The player's streak as of their own date, and the days that they have played.
#[utoipa::path(get, path = "/api/daily", params(LocalDate),
    responses((status = 200, description = "The streak and the days", body = Calendar)))]
pub(super) async fn calendar(
    State(app): State<App>,
    visitor: Visitor,
    Query(asked): Query<LocalDate>,
) -> Result<Json<Calendar>> {
    let today = daily::parse_date(&asked.date)?;
    let language = named(asked.language.as_deref())?;
    app.readers.read(&visitor.id, move |it| it.naming(language).calendar(today)).await.map(Json)
}

/// What a code challenges the player to.
#[utoipa::path(get, path = "/api/challenges/{code}", params(("code" = String, Path)),
    responses((status = 200, description = "The game and its score", body = Invitation)))]
pub(super) async fn invitation(Path(code): Path<String>) -> Result<Json<Invitation>> {
    Ok(Json(Invitation::of(&code)?))
}

/// Starts the game that a code holds.
#[utoipa::path(post, path = "/api/challenges/{code}", params(("code" = String, Path)),
    responses((status = 201, description = "The opening view", body = GameView)))]
pub(super) async fn accept(
    State(app): State<App>,
    visitor: Visitor,
    RequestKey(key): RequestKey,
    Path(code): Path<String>,
) -> Started {
    let plan = Plan { key, ..Plan::challenge(&code)? };
    language::prepare(plan.lists.judge()).await?;
    start(&app, visitor, |_| Ok(plan)).await
}

/// Starts a round of the cards that are due; 404 if none is.
#[utoipa::path(post, path = "/api/practice", params(InLanguage),
    responses((status = 201, description = "The opening view", body = GameView)))]
pub(super) async fn practise(
    State(app): State<App>,
    visitor: Visitor,
    RequestKey(key): RequestKey,
    Query(language): Query<InLanguage>,
) -> Started {
    let language = language.named()?;
    let plan = app.readers.read(&visitor.id, move |it| it.naming(language).practice_plan()).await?;
    language::prepare(plan.lists.judge()).await?;
    start(&app, visitor, move |_| Ok(Plan { key, ..plan })).await
}

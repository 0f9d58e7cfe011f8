//! Drills, and the decks of their racks.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;

use super::solver::in_turn;
use crate::api::drill::{DrillMove, DrillQuery, Moved, Questions};
use crate::lexicon::{Entries, Language};
use crate::player::decks::{Decks, RackReview};
use crate::player::{self, Error, Player};
use crate::server::error::Result;
use crate::server::extract::{Body, LongBody, Query};
use crate::server::visitor::{SetCookie, Visitor};
use crate::server::{App, language};
use crate::text::message;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct OnList {
    /// One of the host's packs, or the id of a list that the player keeps.
    #[param(nullable = false)]
    list: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Today {
    /// When the player's today ends, in milliseconds since 1970.
    midnight: i64,
}

/// Someone else's list is refused, so that its link gives no answers away.
fn entries(player: &mut Player, name: &str) -> player::Result<Entries> {
    if !player.has_pack(name) && !player.kept_lists()?.iter().any(|kept| kept.list == name) {
        return Err(Error::NotFound(message!(no_such_list)));
    }
    Ok(player.list_named(name, None)?.entries)
}

/// Racks to study, likeliest first, with their words, hooks and meanings.
#[utoipa::path(get, path = "/api/drill", params(DrillQuery, OnList),
    responses((status = 200, description = "The questions", body = Questions)))]
pub(super) async fn drill_questions(
    State(app): State<App>,
    visitor: Visitor,
    Query(asked): Query<DrillQuery>,
    Query(OnList { list }): Query<OnList>,
) -> Result<Json<Questions>> {
    let list = match list {
        Some(name) => Some(app.readers.read(&visitor.id, move |it| entries(it, &name)).await?),
        None => language::prepare_named(asked.language.as_deref()).await.map(|()| None)?,
    };
    in_turn(move || asked.answer(list)).await
}

/// Judges a guess in a drill, and stores nothing.
#[utoipa::path(post, path = "/api/drill/moves", request_body = DrillMove,
    responses((status = 200, description = "The verdict and the next state", body = Moved)))]
pub(super) async fn drill_move(LongBody(played): LongBody<DrillMove>) -> Result<Json<Moved>> {
    language::prepare(played.language.as_deref().and_then(Language::of_code)).await?;
    Ok(Json(played.make()?))
}

/// The player's decks of drilled racks, with what is due.
#[utoipa::path(get, path = "/api/me/decks", params(Today),
    responses((status = 200, description = "The decks", body = Decks)))]
pub(super) async fn decks(
    State(app): State<App>,
    visitor: Visitor,
    Query(Today { midnight }): Query<Today>,
) -> Result<Json<Decks>> {
    app.readers.read(&visitor.id, move |player| player.decks(midnight)).await.map(Json)
}

/// Stores how a rack went, and schedules it.
#[utoipa::path(post, path = "/api/me/decks", request_body = RackReview,
    responses((status = 204, description = "It is stored")))]
pub(super) async fn review_rack(
    State(app): State<App>,
    visitor: Visitor,
    Body(review): Body<RackReview>,
) -> Result<(StatusCode, SetCookie, ())> {
    let cookie = visitor.cookie_if_new(&app);
    app.writer.for_player(&visitor.id, move |player, _| player.review_rack(&review)).await?;
    Ok((StatusCode::NO_CONTENT, cookie, ()))
}

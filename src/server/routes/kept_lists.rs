//! The player's own named lists, for a browser that has no engine to keep them.

use axum::Json;
use axum::extract::{Extension, Request, State};
use axum::http::StatusCode;

use super::lists::{OWN_LIST, with_list};
use crate::api::list_reading::ReadQuery;
use crate::api::lists::{KeptLists, OpenedList, dealt};
use crate::player::kept_lists::{KeptList, Label};
use crate::server::connections::Peer;
use crate::server::error::Result;
use crate::server::extract::{Body, Path, Query};
use crate::server::visitor::{SetCookie, Visitor};
use crate::server::{App, usage};

/// The player's named lists, without their words.
#[utoipa::path(get, path = "/api/me/lists",
    responses((status = 200, description = "The lists", body = KeptLists)))]
pub(super) async fn kept_lists(
    State(app): State<App>,
    visitor: Visitor,
) -> Result<Json<KeptLists>> {
    let lists = app.readers.read(&visitor.id, |player| player.kept_lists()).await?;
    Ok(Json(KeptLists { lists }))
}

/// One of them, with its words.
#[utoipa::path(get, path = "/api/me/lists/{key}", params(("key" = String, Path)),
    responses((status = 200, description = "The list", body = OpenedList)))]
pub(super) async fn open_list(
    State(app): State<App>,
    visitor: Visitor,
    Path(key): Path<String>,
) -> Result<Json<OpenedList>> {
    app.readers.read(&visitor.id, move |player| OpenedList::of(player, &key)).await.map(Json)
}

/// Keeps a word list of up to 8 MiB under a key of 1 to 64 letters and digits, in place of any
/// that the key had. That one's id and codes go on dealing what they dealt.
#[utoipa::path(post, path = "/api/me/lists/{key}", params(("key" = String, Path), Label, ReadQuery),
    request_body(content = String, content_type = "text/plain", example = "friend\nschool"),
    responses((status = 200, description = "The list as kept", body = KeptList)))]
pub(super) async fn save_list(
    State(app): State<App>,
    visitor: Visitor,
    Extension(peer): Extension<Peer>,
    Path(key): Path<String>,
    Query(label): Query<Label>,
    Query(query): Query<ReadQuery>,
    request: Request,
) -> Result<(SetCookie, Json<KeptList>)> {
    let (entries, list) = with_list(query, request, OWN_LIST, |mut read| {
        read.make_list().map(|list| (dealt(&list.entries), list))
    })
    .await?;
    usage::keep_list(&app, visitor.id.clone(), peer.address, list.clone()).await?;
    let kept = app
        .writer
        .for_player(&visitor.id, move |player, _| player.save_list(&key, &label, &list, entries));
    Ok((visitor.cookie_if_new(&app), Json(kept.await?)))
}

/// Renames a kept list, and sets whether the links that are made for it are strict.
#[utoipa::path(put, path = "/api/me/lists/{key}", params(("key" = String, Path)),
    request_body = Label, responses((status = 200, description = "The list as kept", body = KeptList)))]
pub(super) async fn label_list(
    State(app): State<App>,
    visitor: Visitor,
    Path(key): Path<String>,
    Body(label): Body<Label>,
) -> Result<Json<KeptList>> {
    let kept = app.writer.for_player(&visitor.id, move |player, _| player.label_list(&key, &label));
    kept.await.map(Json)
}

/// Takes a list out of the player's own. Its id and codes go on working.
#[utoipa::path(delete, path = "/api/me/lists/{key}", params(("key" = String, Path)),
    responses((status = 204, description = "It is not kept")))]
pub(super) async fn delete_list(
    State(app): State<App>,
    visitor: Visitor,
    Path(key): Path<String>,
) -> Result<StatusCode> {
    app.writer.for_player(&visitor.id, move |player, _| player.delete_list(&key)).await?;
    Ok(StatusCode::NO_CONTENT)
}

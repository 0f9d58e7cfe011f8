use axum::Json;
use axum::extract::{Extension, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use crate::api::list_reading::{Preview, ReadList, ReadQuery};
use crate::api::lists::{Choices, Summary, Understood};
use crate::local::system::entropy;
use crate::player::storage::CodedList;
use crate::player::{self, Error};
use crate::server::connections::Peer;
use crate::server::error::Result;
use crate::server::extract::{Limit, OptionalBody, Path, Query, read_body};
use crate::server::readers::{ANYONE, off_thread};
use crate::server::visitor::{SetCookie, Visitor};
use crate::server::{App, address, usage};
use crate::text::message;

/// A browser with no engine previews and keeps here all that another would on its device.
pub(super) const OWN_LIST: Limit = Limit(8 << 20, "8 MiB");
/// What a workbook or a document may unpack to.
const MOST_UNPACKED: usize = 32 << 20;
/// More than 8 MiB of real words are. A preview takes 40 bytes for a row that came in three.
const MOST_PREVIEWED_ROWS: usize = 1_000_000;

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct NewCode {
    /// Whether the page that it opens starts strict games.
    strict: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct ListCode {
    /// Eight letters, which stand for the list's id.
    code: String,
    /// The page that offers its games.
    link: String,
}

/// Reads a body as a list, and does `work` with it. That may take a second and much memory, so
/// lists take turns, and leave the other cores to the games.
pub(super) async fn with_list<T: Send + 'static>(
    query: ReadQuery,
    request: Request,
    limit: Limit,
    work: impl FnOnce(ReadList) -> player::Result<T> + Send + 'static,
) -> Result<T> {
    static TURNS: Semaphore = Semaphore::const_new(2);
    let bytes = read_body(request, limit).await?;
    let turn = TURNS.acquire().await;
    off_thread(move || {
        let _turn = turn;
        work(query.read(&bytes, MOST_UNPACKED)?)
    })
    .await
}

/// Stores a word list of up to 1 MiB, in any format that the command line reads.
#[utoipa::path(post, path = "/api/lists", params(ReadQuery),
    request_body(content = String, content_type = "text/plain", example = "friend\nschool"),
    responses((status = 201, description = "Its id, and what was understood", body = Understood)))]
pub(super) async fn add(
    State(app): State<App>,
    visitor: Visitor,
    Extension(peer): Extension<Peer>,
    Query(query): Query<ReadQuery>,
    request: Request,
) -> Result<(StatusCode, SetCookie, Json<Understood>)> {
    let share_url = app.share_url.clone();
    let understand = |read| Understood::of(read, share_url);
    let (list, understood) = with_list(query, request, Limit(1 << 20, "1 MiB"), understand).await?;
    let cookie = visitor.cookie_if_new(&app);
    usage::keep_list(&app, visitor.id, peer.address, list).await?;
    Ok((StatusCode::CREATED, cookie, Json(understood)))
}

/// Reads a word list of up to 8 MiB and a million rows, and stores nothing.
#[utoipa::path(post, path = "/api/list-preview", params(ReadQuery),
    request_body(content = String, content_type = "text/plain", example = "friend\nschool"),
    responses((status = 200, description = "Its rows, and how it was read", body = Preview)))]
pub(super) async fn preview(
    Query(query): Query<ReadQuery>,
    request: Request,
) -> Result<Json<Preview>> {
    let preview = |read: ReadList| match read.row_count() {
        ..=MOST_PREVIEWED_ROWS => Preview::of(read),
        _ => Err(Error::Invalid(message!(body_too_many_items))),
    };
    with_list(query, request, OWN_LIST, preview).await.map(Json)
}

/// A stored list by its id or its code, or one of the host's packs by its name.
#[utoipa::path(get, path = "/api/lists/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The list, without its words", body = Summary)))]
pub(super) async fn describe(
    State(app): State<App>,
    Path(id): Path<String>,
) -> Result<Json<Summary>> {
    let share_url = app.share_url.clone();
    let summary = app.readers.read(ANYONE, move |it| Summary::named(it, &id, share_url)).await?;
    usage::note_list(&app, &summary.id);
    Ok(Json(summary))
}

fn link(app: &App, headers: &HeaderMap, name: &str) -> String {
    format!("{}/lists/{name}", address::to_share(app, headers))
}

/// A stored list's short code. Asking again gives the same one.
#[utoipa::path(post, path = "/api/lists/{id}/code", params(("id" = String, Path)),
    request_body = NewCode, responses((status = 200, description = "The code", body = ListCode)))]
pub(super) async fn list_code(
    State(app): State<App>,
    headers: HeaderMap,
    Path(name): Path<String>,
    OptionalBody(NewCode { strict }): OptionalBody<NewCode>,
) -> Result<Json<ListCode>> {
    let id = app.readers.read(ANYONE, move |it| Ok(it.stored_list(&name)?.id().to_owned())).await?;
    usage::note_list(&app, &id);
    let coded = CodedList { id: id.clone(), strict };
    let made = app.writer.locking(&[&id], move |store, _| {
        store.list_code(&coded, entropy)?.ok_or_else(|| Error::NotFound(message!(no_such_list)))
    });
    let code = made.await?;
    Ok(Json(ListCode { link: link(&app, &headers, &code), code }))
}

/// The link of a stored list's code or id, as a QR code.
#[utoipa::path(get, path = "/api/lists/{id}/qr", params(("id" = String, Path)),
    responses((status = 200, description = "An image", body = String, content_type = "image/svg+xml")))]
pub(super) async fn list_qr_code(
    State(app): State<App>,
    headers: HeaderMap,
    Path(name): Path<String>,
) -> Result<impl IntoResponse> {
    let link = link(&app, &headers, &name.replace(' ', ""));
    app.readers.read(ANYONE, move |it| it.stored_list(&name).map(drop)).await?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], address::qr_image(&link).unwrap_or_default()))
}

/// The host's packs, and the languages that a list can be in.
#[utoipa::path(get, path = "/api/lists",
    responses((status = 200, description = "Packs and languages", body = Choices)))]
pub(super) async fn choices(State(app): State<App>) -> Result<Json<Choices>> {
    off_thread(move || Ok(Choices::on(&app.home))).await.map(Json)
}

//! Making a room, and reading about one. Play goes over its WebSocket.

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::csv_file;
use crate::local::system::{self, wall_clock};
use crate::rooms::messages::RoomView;
use crate::rooms::{Code, Report, Setup};
use crate::server::error::Result;
use crate::server::extract::{Body, Path, Query, RequestKey};
use crate::server::visitor::{SetCookie, Visitor};
use crate::server::{App, address, rooms};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewRoom {
    /// The host's name. One who only watches needs none.
    #[serde(default)]
    name: String,
    #[serde(default)]
    watch: bool,
    setup: Setup,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Invite {
    #[serde(flatten)]
    room: RoomView,
    /// The page that joins the room.
    link: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct WhichRace {
    /// Its number in the room, from 1. Left out, the latest.
    race: Option<u32>,
}

fn link(app: &App, headers: &HeaderMap, code: impl std::fmt::Display) -> String {
    format!("{}/rooms/{code}", address::to_share(app, headers))
}

/// Makes a room, with the player as its host. Connect to `/api/rooms/{code}/socket` to play.
/// A request with an `Idempotency-Key` header that the player has used before gives the same room.
#[utoipa::path(post, path = "/api/rooms",
    request_body(content = NewRoom, example = json!({"name": "Ada", "setup": {"game": "warp"}})),
    responses((status = 201, description = "The room", body = Invite, links(
        ("invite" = (operation_id = "invite", parameters(("code" = "$response.body#/code")))),
        ("qr_code" = (operation_id = "qr_code", parameters(("code" = "$response.body#/code")))),
    ))))]
pub(super) async fn create(
    State(app): State<App>,
    visitor: Visitor,
    headers: HeaderMap,
    RequestKey(key): RequestKey,
    Body(NewRoom { name, watch, setup }): Body<NewRoom>,
) -> Result<(StatusCode, SetCookie, Json<Invite>)> {
    rooms::index_list(&app, &setup).await?;
    let mut seed = key.unwrap_or_else(system::secret) + &visitor.id;
    loop {
        let (code, id, name, setup) =
            (Code::from_seed(&seed), visitor.id.clone(), name.clone(), setup.clone());
        let made = app.writer.in_room(code, move |rooms| {
            let now = rooms.now;
            Ok(rooms.create(code, (&id, &name, watch), setup)?.map(|room| room.view(now)))
        });
        if let Some(room) = made.await? {
            let invite = Invite { room, link: link(&app, &headers, code) };
            return Ok((StatusCode::CREATED, visitor.cookie_if_new(&app), Json(invite)));
        }
        seed.push('+');
    }
}

/// The room as anyone with its code may see it. Sets the player's cookie if there is none.
#[utoipa::path(get, path = "/api/rooms/{code}", params(("code" = String, Path)),
    responses((status = 200, description = "The room", body = Invite)))]
pub(super) async fn invite(
    State(app): State<App>,
    visitor: Visitor,
    headers: HeaderMap,
    Path(code): Path<String>,
) -> Result<(SetCookie, Json<Invite>)> {
    let code = code.parse()?;
    let room = app.writer.in_room(code, move |it| Ok(it.settled(code)?.view(wall_clock()))).await?;
    Ok((visitor.cookie_if_new(&app), Json(Invite { link: link(&app, &headers, &room.code), room })))
}

/// The room's link as a QR code.
#[utoipa::path(get, path = "/api/rooms/{code}/qr", params(("code" = String, Path)),
    responses((status = 200, description = "An image", body = String, content_type = "image/svg+xml")))]
pub(super) async fn qr_code(
    State(app): State<App>,
    headers: HeaderMap,
    Path(code): Path<String>,
) -> Result<impl IntoResponse> {
    let link = link(&app, &headers, code.parse::<Code>()?);
    Ok(([(CONTENT_TYPE, "image/svg+xml")], address::qr_image(&link).unwrap_or_default()))
}

/// For the host, after a race: how each player fared with each word.
#[utoipa::path(get, path = "/api/rooms/{code}/report", params(("code" = String, Path), WhichRace),
    responses((status = 200, description = "The race", body = Report)))]
pub(super) async fn report(
    State(app): State<App>,
    visitor: Visitor,
    Path(code): Path<String>,
    Query(WhichRace { race }): Query<WhichRace>,
) -> Result<Json<Report>> {
    let code = code.parse()?;
    app.writer.in_room(code, move |rooms| rooms.report(code, &visitor.id, race)).await.map(Json)
}

/// The same as a spreadsheet.
#[utoipa::path(get, path = "/api/rooms/{code}/report.csv", params(("code" = String, Path), WhichRace),
    responses((status = 200, description = "A row for each player", body = String, content_type = "text/csv")))]
pub(super) async fn spreadsheet(
    app: State<App>,
    visitor: Visitor,
    code: Path<String>,
    race: Query<WhichRace>,
) -> Result<impl IntoResponse> {
    let Json(report) = report(app, visitor, code, race).await?;
    Ok(csv_file(&format!("wordtwirl-race-{}.csv", report.race), report.to_csv()))
}

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Renaming;
use crate::classes::{Pupil, PupilHistory};
use crate::server::address::{self, QrPath};
use crate::server::error::Result;
use crate::server::extract::{Body, LongBody, Path, RequestKey};
use crate::server::readers::off_thread;
use crate::server::school::KeyHolder;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PupilsToAdd {
    /// First names of at most 40 characters.
    pupils: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct AddedPupils {
    pupils: Vec<Pupil>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Cards {
    /// The page where a code is typed.
    address: String,
    cards: Vec<PupilCard>,
}

#[derive(Serialize, ToSchema)]
struct PupilCard {
    #[serde(flatten)]
    pupil: Pupil,
    /// That page, with the code as its fragment.
    link: String,
    qr: QrPath,
}

/// Each pupil's code, with its link and that link's QR code.
#[utoipa::path(get, path = "/api/classes/{id}/cards", params(("id" = String, Path)),
    security(("teacher_key" = [])),
    responses((status = 200, description = "A card for each pupil", body = Cards)))]
pub(super) async fn cards(holder: KeyHolder, headers: HeaderMap) -> Result<Json<Cards>> {
    let address = format!("{}/homework", address::to_share(&holder.app, &headers));
    let pupils = holder.read(|teacher| teacher.pupils()).await?;
    off_thread(move || {
        let card = |pupil: Pupil| {
            let link = format!("{address}#{}", pupil.code);
            PupilCard { qr: QrPath::of(&link).unwrap_or_default(), pupil, link }
        };
        let cards = pupils.into_iter().map(card).collect();
        Ok(Json(Cards { address, cards }))
    })
    .await
}

/// Adds all these pupils, or none. An `Idempotency-Key` makes it safe to repeat.
#[utoipa::path(post, path = "/api/classes/{id}/pupils", params(("id" = String, Path)),
    security(("teacher_key" = [])), request_body = PupilsToAdd,
    responses((status = 201, description = "The new pupils", body = AddedPupils)))]
pub(super) async fn add_pupils(
    holder: KeyHolder,
    RequestKey(request): RequestKey,
    LongBody(new): LongBody<PupilsToAdd>,
) -> Result<(StatusCode, Json<AddedPupils>)> {
    let pupils = holder.write(move |it| it.add_pupils(&new.pupils, request.as_deref())).await?;
    Ok((StatusCode::CREATED, Json(AddedPupils { pupils })))
}

/// One pupil over the weeks.
#[utoipa::path(get, path = "/api/classes/{id}/pupils/{pupil}",
    params(("id" = String, Path), ("pupil" = String, Path)), security(("teacher_key" = [])),
    responses((status = 200, description = "Their work at each assignment", body = PupilHistory)))]
pub(super) async fn pupil_history(
    holder: KeyHolder,
    Path((_, pupil)): Path<(String, String)>,
) -> Result<Json<PupilHistory>> {
    holder.read(move |teacher| teacher.history(&pupil)).await.map(Json)
}

/// Renames a pupil.
#[utoipa::path(patch, path = "/api/classes/{id}/pupils/{pupil}",
    params(("id" = String, Path), ("pupil" = String, Path)), security(("teacher_key" = [])),
    request_body = Renaming, responses((status = 200, description = "The pupil", body = Pupil)))]
pub(super) async fn rename_pupil(
    holder: KeyHolder,
    Path((_, pupil)): Path<(String, String)>,
    Body(new): Body<Renaming>,
) -> Result<Json<Pupil>> {
    holder.write(move |teacher| teacher.rename_pupil(&pupil, &new.name)).await.map(Json)
}

/// Removes a pupil, with all their work.
#[utoipa::path(delete, path = "/api/classes/{id}/pupils/{pupil}",
    params(("id" = String, Path), ("pupil" = String, Path)), security(("teacher_key" = [])),
    responses((status = 204, description = "Removed")))]
pub(super) async fn remove_pupil(
    holder: KeyHolder,
    Path((_, pupil)): Path<(String, String)>,
) -> Result<StatusCode> {
    holder.write(move |teacher| teacher.remove_pupil(&pupil)).await.map(|()| StatusCode::NO_CONTENT)
}

/// Gives a pupil a new code, and signs them out everywhere. Their work stays.
#[utoipa::path(post, path = "/api/classes/{id}/pupils/{pupil}/code",
    params(("id" = String, Path), ("pupil" = String, Path)), security(("teacher_key" = [])),
    responses((status = 200, description = "The pupil", body = Pupil)))]
pub(super) async fn replace_code(
    holder: KeyHolder,
    Path((_, pupil)): Path<(String, String)>,
) -> Result<Json<Pupil>> {
    holder.write(move |teacher| teacher.replace_code(&pupil)).await.map(Json)
}

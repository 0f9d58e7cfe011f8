//! A teacher's routes. All but the first take the class's key, and are 404 without it.

mod assignments;
mod pupils;

use axum::Json;
use axum::extract::{Extension, State};
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::classes::{Founding, SchoolClass};
use crate::local::system;
use crate::server::connections::Peer;
use crate::server::error::Result;
use crate::server::extract::{Body, LongBody, RequestKey};
use crate::server::school::{self, Claim, KeyHolder};
use crate::server::{App, address};

pub(super) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_class))
        .routes(routes!(show_class, rename_class, delete_class))
        .routes(routes!(replace_key))
        .routes(routes!(pupils::cards))
        .routes(routes!(pupils::add_pupils))
        .routes(routes!(pupils::pupil_history, pupils::rename_pupil, pupils::remove_pupil))
        .routes(routes!(pupils::replace_code))
        .routes(routes!(assignments::assign))
        .routes(routes!(assignments::change_assignment, assignments::delete_assignment))
        .routes(routes!(assignments::copy_assignment))
        .routes(routes!(assignments::homework_report))
        .routes(routes!(assignments::homework_spreadsheet))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ClassToMake {
    /// At most 60 characters.
    name: String,
    /// Up to 200 first names of at most 40 characters. Two may be the same.
    #[serde(default)]
    pupils: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Renaming {
    name: String,
}

#[derive(Serialize, ToSchema)]
struct TeacherKey {
    /// The server keeps only its hash, so it cannot be asked for later.
    teacher_key: String,
    /// The class's page, with the key as its fragment.
    link: String,
}

#[derive(Serialize, ToSchema)]
struct NewClass {
    #[serde(flatten)]
    class: SchoolClass,
    #[serde(flatten)]
    key: TeacherKey,
}

impl TeacherKey {
    fn new(app: &App, headers: &HeaderMap, class: &str, teacher_key: String) -> Self {
        let link = format!("{}/classes/{class}#{teacher_key}", address::to_share(app, headers));
        Self { teacher_key, link }
    }
}

/// Makes a class. Within an hour, the same request with the same random `Idempotency-Key` gives
/// the same class and key.
#[utoipa::path(post, path = "/api/classes",
    request_body(content = ClassToMake, example = json!({"name": "4B", "pupils": ["Ada", "Bo"]})),
    responses((status = 201, description = "The class, and its key", body = NewClass)))]
async fn create_class(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    RequestKey(request): RequestKey,
    LongBody(new): LongBody<ClassToMake>,
) -> Result<(StatusCode, Json<NewClass>)> {
    let founding = Founding::new(&new.name, &new.pupils, &request.unwrap_or_else(system::secret))?;
    app.limits.iter().try_for_each(|limits| limits.admit_class(peer.address))?;
    let (id, share_url) = (founding.id(), app.share_url.clone());
    let (class, key) = school::write(&app, &[&id], move |school| {
        let (mut teacher, key) = school.found(&founding)?;
        Ok((teacher.describe(share_url)?, key))
    })
    .await?;
    let key = TeacherKey::new(&app, &headers, &class.id, key);
    Ok((StatusCode::CREATED, Json(NewClass { class, key })))
}

/// The class, with its pupils and assignments.
#[utoipa::path(get, path = "/api/classes/{id}", params(("id" = String, Path)),
    security(("teacher_key" = [])),
    responses((status = 200, description = "The class", body = SchoolClass)))]
async fn show_class(holder: KeyHolder) -> Result<Json<SchoolClass>> {
    let share_url = holder.app.share_url.clone();
    holder.read(|teacher| teacher.describe(share_url)).await.map(Json)
}

/// Renames the class.
#[utoipa::path(patch, path = "/api/classes/{id}", params(("id" = String, Path)),
    security(("teacher_key" = [])), request_body = Renaming,
    responses((status = 200, description = "The class", body = SchoolClass)))]
async fn rename_class(holder: KeyHolder, Body(new): Body<Renaming>) -> Result<Json<SchoolClass>> {
    holder.write(move |teacher| teacher.rename(&new.name)).await?;
    show_class(holder).await
}

/// Deletes the class, with its pupils, its assignments and all their work.
#[utoipa::path(delete, path = "/api/classes/{id}", params(("id" = String, Path)),
    security(("teacher_key" = [])), responses((status = 204, description = "Deleted")))]
async fn delete_class(holder: KeyHolder) -> Result<StatusCode> {
    holder.write(|teacher| teacher.delete_class()).await.map(|()| StatusCode::NO_CONTENT)
}

/// Replaces the key. The old one opens nothing from then on, but this request can be repeated with
/// it and the same random `Idempotency-Key`, should the answer be lost.
#[utoipa::path(post, path = "/api/classes/{id}/key", params(("id" = String, Path)),
    security(("teacher_key" = [])),
    responses((status = 200, description = "The new key", body = TeacherKey)))]
async fn replace_key(
    State(app): State<App>,
    Claim(old): Claim,
    headers: HeaderMap,
    RequestKey(request): RequestKey,
) -> Result<Json<TeacherKey>> {
    let (id, claimed, key) = (old.class.clone(), old.clone(), request.clone());
    school::read(&app, move |it| it.teacher_with_new_key(&claimed, key.as_deref()).map(drop))
        .await?;
    let replaced =
        school::write(&app, &[&id], move |it| it.replace_key(&old, request.as_deref())).await?;
    Ok(Json(TeacherKey::new(&app, &headers, &id, replaced)))
}

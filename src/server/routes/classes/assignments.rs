use axum::Json;
use axum::extract::Extension;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use jiff::tz::TimeZone;

use crate::api::list_reading::ReadList;
use crate::classes::{
    Assignment, AssignmentChange, AssignmentCopy, ChosenWords, HomeworkReport, ListSource,
    NewAssignment,
};
use crate::server::App;
use crate::server::connections::Peer;
use crate::server::error::Result;
use crate::server::extract::{LongBody, OptionalBody, Path, RequestKey};
use crate::server::readers::ANYONE;
use crate::server::routes::csv_file;
use crate::server::school::KeyHolder;

async fn chosen_words(app: &App, source: ListSource) -> Result<ChosenWords> {
    let chosen = app.readers.read(ANYONE, move |player| {
        let list = match source {
            ListSource::Named(name) => player.list_named(&name, None)?,
            ListSource::Given { language, rows } => {
                ReadList::of_table(&rows, language)?.make_list()?
            }
        };
        ChosenWords::of(&list.entries)
    });
    chosen.await
}

/// Sets a list as homework. An `Idempotency-Key` makes it safe to repeat.
#[utoipa::path(post, path = "/api/classes/{id}/assignments", params(("id" = String, Path)),
    security(("teacher_key" = [])), request_body = NewAssignment,
    responses((status = 201, description = "The assignment", body = Assignment)))]
pub(super) async fn assign(
    holder: KeyHolder,
    Extension(peer): Extension<Peer>,
    RequestKey(request): RequestKey,
    LongBody(new): LongBody<NewAssignment>,
) -> Result<(StatusCode, Json<Assignment>)> {
    let list = chosen_words(&holder.app, new.list.clone()).await?;
    holder.app.limits.iter().try_for_each(|limits| limits.admit_assignment(peer.address))?;
    let made = holder.write(move |teacher| {
        let zone = TimeZone::system();
        teacher.assign(new, list, zone.iana_name().unwrap_or("UTC"), request.as_deref())
    });
    Ok((StatusCode::CREATED, Json(made.await?)))
}

/// Changes an assignment.
#[utoipa::path(patch, path = "/api/classes/{id}/assignments/{assignment}",
    params(("id" = String, Path), ("assignment" = String, Path)), security(("teacher_key" = [])),
    request_body = AssignmentChange,
    responses((status = 200, description = "The assignment", body = Assignment)))]
pub(super) async fn change_assignment(
    holder: KeyHolder,
    Path((_, id)): Path<(String, String)>,
    LongBody(change): LongBody<AssignmentChange>,
) -> Result<Json<Assignment>> {
    let list = match &change.list {
        Some(source) => Some(chosen_words(&holder.app, source.clone()).await?),
        None => None,
    };
    holder.write(move |teacher| teacher.change_assignment(&id, change, list)).await.map(Json)
}

/// Deletes an assignment, with all the work at it.
#[utoipa::path(delete, path = "/api/classes/{id}/assignments/{assignment}",
    params(("id" = String, Path), ("assignment" = String, Path)), security(("teacher_key" = [])),
    responses((status = 204, description = "Deleted")))]
pub(super) async fn delete_assignment(
    holder: KeyHolder,
    Path((_, id)): Path<(String, String)>,
) -> Result<StatusCode> {
    holder.write(move |it| it.delete_assignment(&id)).await.map(|()| StatusCode::NO_CONTENT)
}

/// Sets an assignment again: for the next week, in another class, or only its hardest words. An
/// `Idempotency-Key` makes it safe to repeat.
#[utoipa::path(post, path = "/api/classes/{id}/assignments/{assignment}/copy",
    params(("id" = String, Path), ("assignment" = String, Path)), security(("teacher_key" = [])),
    request_body = AssignmentCopy,
    responses((status = 201, description = "The copy", body = Assignment)))]
pub(super) async fn copy_assignment(
    holder: KeyHolder,
    Extension(peer): Extension<Peer>,
    Path((_, id)): Path<(String, String)>,
    RequestKey(request): RequestKey,
    OptionalBody(copy): OptionalBody<AssignmentCopy>,
) -> Result<(StatusCode, Json<Assignment>)> {
    holder.app.limits.iter().try_for_each(|limits| limits.admit_assignment(peer.address))?;
    let other = copy.to.as_ref().map(|to| to.class.clone());
    let made = holder
        .write_also(other.as_deref(), move |it| it.copy_assignment(&id, copy, request.as_deref()));
    Ok((StatusCode::CREATED, Json(made.await?)))
}

/// How each pupil has fared with each word so far.
#[utoipa::path(get, path = "/api/classes/{id}/assignments/{assignment}/report",
    params(("id" = String, Path), ("assignment" = String, Path)), security(("teacher_key" = [])),
    responses((status = 200, description = "The report", body = HomeworkReport)))]
pub(super) async fn homework_report(
    holder: KeyHolder,
    Path((_, id)): Path<(String, String)>,
) -> Result<Json<HomeworkReport>> {
    holder.read(move |teacher| teacher.report(&id)).await.map(Json)
}

/// The same as a spreadsheet.
#[utoipa::path(get, path = "/api/classes/{id}/assignments/{assignment}/report.csv",
    params(("id" = String, Path), ("assignment" = String, Path)), security(("teacher_key" = [])),
    responses((status = 200, description = "A row for each pupil", body = String, content_type = "text/csv")))]
pub(super) async fn homework_spreadsheet(
    holder: KeyHolder,
    Path((_, id)): Path<(String, String)>,
) -> Result<impl IntoResponse> {
    let file = holder.read(move |it| it.report(&id).map(|it| (it.file_name(), it.to_csv())));
    file.await.map(|(name, bytes)| csv_file(&name, bytes))
}

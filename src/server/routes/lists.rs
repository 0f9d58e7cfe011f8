use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::lists::{Choices, Summary, Understood, parse};
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Limit, Path, Query, read_body};
use crate::server::readers::{ANYONE, off_thread};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Language {
    /// The code of the list's alphabet; `en` if left out.
    #[param(nullable = false, example = "fr")]
    language: Option<String>,
}

/// Stores a word list of up to 1 MiB, in any shape and encoding that the command line reads.
#[utoipa::path(post, path = "/api/lists", params(Language),
    request_body(content = String, content_type = "text/plain", example = "friend\nschool"),
    responses((status = 201, description = "Its id, and what was understood", body = Understood)))]
pub(super) async fn add(
    State(app): State<App>,
    Query(Language { language }): Query<Language>,
    request: Request,
) -> Result<(StatusCode, Json<Understood>)> {
    let bytes = read_body(request, Limit(1 << 20, "1 MiB")).await?;
    let share_url = app.share_url.clone();
    let (list, understood) = off_thread(move || {
        let language = language.as_deref();
        Understood::of(parse(&bytes, language)?, language, share_url)
    })
    .await?;
    app.writer.keep_list(list).await?;
    Ok((StatusCode::CREATED, Json(understood)))
}

/// A stored list, or one of the host's packs by its name.
#[utoipa::path(get, path = "/api/lists/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The list, without its words", body = Summary)))]
pub(super) async fn describe(
    State(app): State<App>,
    Path(id): Path<String>,
) -> Result<Json<Summary>> {
    let share_url = app.share_url.clone();
    app.readers.read(ANYONE, move |player| Summary::named(player, &id, share_url)).await.map(Json)
}

/// The host's packs, and the languages that a list can be in.
#[utoipa::path(get, path = "/api/lists",
    responses((status = 200, description = "Packs and languages", body = Choices)))]
pub(super) async fn choices(State(app): State<App>) -> Result<Json<Choices>> {
    off_thread(move || Ok(Choices::on(&app.home))).await.map(Json)
}

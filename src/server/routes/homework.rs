//! A pupil's routes. Their moves go by a game's usual ones.

use axum::Json;
use axum::extract::{Extension, State};
use axum::http::{HeaderMap, StatusCode};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::classes::{HomeworkView, PupilHome};
use crate::server::App;
use crate::server::connections::Peer;
use crate::server::error::Result;
use crate::server::extract::{Body, Path};
use crate::server::school::{self, SignedIn};
use crate::server::visitor::SetCookie;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SignIn {
    /// Case, spaces and hyphens do not matter.
    code: String,
}

/// Signs a pupil in, in place of any other, and sets the pupil's cookie. A wrong code is 404, or
/// 429 if its address has sent many. A right one is never refused.
#[utoipa::path(post, path = "/api/pupil", request_body = SignIn,
    responses((status = 200, description = "What is due", body = PupilHome)))]
pub(super) async fn sign_in(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    Body(SignIn { code }): Body<SignIn>,
) -> Result<(SetCookie, Json<PupilHome>)> {
    let typed = code.clone();
    let look_up =
        school::read(&app, move |it| Ok(it.learner_with_code(&typed)?.class_id().to_owned()));
    let class = match &app.limits {
        Some(limits) => limits.code_tries.pace(peer.address, look_up).await?,
        None => look_up.await?,
    };
    end_sign_in(&app, &headers).await?;
    let (secret, home) = school::write(&app, &[&class], move |school| {
        let mut learner = school.learner_with_code(&code)?;
        let home = learner.home()?;
        Ok((learner.sign_in()?, home))
    })
    .await?;
    Ok((school::pupil_cookie(&app, Some(&secret)), Json(home)))
}

/// The pupil who is signed in, and their homework.
#[utoipa::path(get, path = "/api/pupil",
    responses((status = 200, description = "What is due", body = PupilHome)))]
pub(super) async fn pupil_home(pupil: SignedIn) -> Result<Json<PupilHome>> {
    pupil.read(|learner| learner.home()).await.map(Json)
}

/// Signs the pupil out on this device, if one is signed in.
#[utoipa::path(delete, path = "/api/pupil", responses((status = 204, description = "Signed out")))]
pub(super) async fn sign_out(
    State(app): State<App>,
    headers: HeaderMap,
) -> Result<(StatusCode, SetCookie, ())> {
    end_sign_in(&app, &headers).await?;
    Ok((StatusCode::NO_CONTENT, school::pupil_cookie(&app, None), ()))
}

async fn end_sign_in(app: &App, headers: &HeaderMap) -> Result<()> {
    let Some(secret) = school::pupil_secret(headers).map(str::to_owned) else { return Ok(()) };
    school::write(app, &[school::SIGN_INS], move |mut school| school.sign_out(&secret)).await
}

/// Starts the pupil's game at an assignment, or gives it as it was left. Its moves go to
/// `/api/games/{id}/moves`, whose answers have this form too.
#[utoipa::path(post, path = "/api/assignments/{id}/games", params(("id" = String, Path)),
    responses((status = 201, description = "The view", body = HomeworkView)))]
pub(super) async fn open_homework(
    pupil: SignedIn,
    Path(id): Path<String>,
) -> Result<(StatusCode, Json<HomeworkView>)> {
    Ok((StatusCode::CREATED, Json(pupil.write(move |learner| learner.open(&id)).await?)))
}

use axum::Json;
use axum::body::HttpBody;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::{Mutex, Semaphore};

use crate::api::me::{ActivityQuery, Me, SettingChange};
use crate::game::GameKind;
use crate::lists::decode;
use crate::player::activity::Activity;
use crate::player::profile::{Imported, Profile, Scope};
use crate::player::settings::Key;
use crate::player::sync::Part;
use crate::player::{Error, Player, Settings};
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Limit, Path, Query, malformed_body, parse_body, read_body};
use crate::server::language::InLanguage;
use crate::server::readers::off_thread;
use crate::server::visitor::{SetCookie, Visitor};
use crate::text::{Message, message};

/// More than 128 MiB of games have. Each item takes memory, however few bytes it came in.
const MOST_PROFILE_COMMAS: usize = 16 << 20;

/// What the server knows of the player. Sets or renews their cookie.
#[utoipa::path(get, path = "/api/me", params(InLanguage),
    responses((status = 200, description = "The player", body = Me)))]
pub(super) async fn profile(
    State(app): State<App>,
    visitor: Visitor,
    Query(language): Query<InLanguage>,
) -> Result<(SetCookie, Json<Me>)> {
    let language = language.named()?;
    let (cookie, solver, share_url) = (visitor.cookie(&app), app.has_solver, app.share_url.clone());
    let me = app
        .readers
        .read(&visitor.id, move |player| Me::of(&mut player.naming(language), solver, share_url));
    Ok((cookie, Json(me.await?)))
}

/// Replaces the player's settings. A field that is left out takes its default, unless it was
/// added after this route was: then it stays as it is.
#[utoipa::path(put, path = "/api/me/settings", request_body = Settings,
    responses((status = 200, description = "The settings as stored", body = Settings)))]
pub(super) async fn save_settings(
    State(app): State<App>,
    visitor: Visitor,
    Body(given): Body<Value>,
) -> Result<(SetCookie, Json<Settings>)> {
    let settings =
        Settings::deserialize(&given).map_err(|it| malformed_body(Message::verbatim(it)))?;
    let saved = app.writer.for_player(&visitor.id, move |player, _| {
        player.take_settings(&settings, Key::all().iter().filter(|key| key.is_replaced_by(&given)))
    });
    Ok((visitor.cookie_if_new(&app), Json(saved.await?)))
}

/// Changes one setting.
#[utoipa::path(post, path = "/api/me/settings", request_body = SettingChange,
    responses((status = 200, description = "The settings as stored", body = Settings)))]
pub(super) async fn change_setting(
    State(app): State<App>,
    visitor: Visitor,
    Body(change): Body<SettingChange>,
) -> Result<(SetCookie, Json<Settings>)> {
    let saved = app.writer.for_player(&visitor.id, move |player, _| change.make(player));
    Ok((visitor.cookie_if_new(&app), Json(saved.await?)))
}

/// Merges a part of a device's journal, of up to 4 MiB, and answers with a part of the server's.
#[utoipa::path(post, path = "/api/me/sync", request_body = Part,
    responses((status = 200, description = "What the device lacks", body = Part)))]
pub(super) async fn sync(
    State(app): State<App>,
    visitor: Visitor,
    request: Request,
) -> Result<(SetCookie, Json<Part>)> {
    let part: Part = parse_body(&read_body(request, Limit(4 << 20, "4 MiB")).await?)?;
    let part = off_thread(move || part.checked()).await?;
    let answer = if part.has_corrections() {
        app.writer.correcting(&visitor.id, |player| player.answer_part(part)).await
    } else {
        app.writer.for_player(&visitor.id, |player, _| player.answer_part(part)).await
    };
    Ok((visitor.cookie_if_new(&app), Json(answer?)))
}

/// Resets the player's statistics and high score for one game, in one language.
#[utoipa::path(delete, path = "/api/me/stats/{game}", params(("game" = GameKind, Path), InLanguage),
    responses((status = 204, description = "Reset")))]
pub(super) async fn reset_statistics(
    State(app): State<App>,
    visitor: Visitor,
    Path(game): Path<GameKind>,
    Query(language): Query<InLanguage>,
) -> Result<StatusCode> {
    let language = language.named()?;
    app.writer
        .for_player(&visitor.id, move |player, _| player.naming(language).reset_statistics(&[game]))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The games, words and score of each of the player's last days.
#[utoipa::path(get, path = "/api/me/activity", params(ActivityQuery, InLanguage),
    responses((status = 200, description = "The days", body = Activity)))]
pub(super) async fn activity(
    State(app): State<App>,
    visitor: Visitor,
    Query(query): Query<ActivityQuery>,
    Query(language): Query<InLanguage>,
) -> Result<Json<Activity>> {
    let language = language.named()?;
    app.readers
        .read(&visitor.id, move |player| query.answer(&mut player.naming(language)))
        .await
        .map(Json)
}

/// The player's data as one file, without unfinished games: their records hold their answers.
/// An unfinished daily or level gives the words found in it.
#[utoipa::path(get, path = "/api/me/export",
    responses((status = 200, description = "A profile", body = Object)))]
pub(super) async fn export(State(app): State<App>, visitor: Visitor) -> Result<impl IntoResponse> {
    let profile = app.readers.read(&visitor.id, |player| player.export(None, Scope::FinishedGames));
    let name = [(CONTENT_DISPOSITION, r#"attachment; filename="wordtwirl-profile.json""#)];
    Ok((name, Json(profile.await?)))
}

/// Adds a profile of up to 128 MiB to the player's data. Its scores enter no shared board.
#[utoipa::path(post, path = "/api/me/import", request_body = Object,
    responses((status = 200, description = "What was added", body = Imported)))]
pub(super) async fn import(
    State(app): State<App>,
    visitor: Visitor,
    request: Request,
) -> Result<(SetCookie, Json<Imported>)> {
    // Reading a profile takes several times its size in memory, so profiles take turns. A small one
    // waits only once it has arrived, so that a slow sender holds nobody up.
    static LARGE: Mutex<()> = Mutex::const_new(());
    static SMALL: Semaphore = Semaphore::const_new(2);
    let is_small = request.body().size_hint().upper().is_some_and(|bytes| bytes <= 16 << 20);
    let large_turn = if is_small { None } else { Some(LARGE.lock().await) };
    let bytes = read_body(request, Limit(128 << 20, "128 MiB")).await?;
    let small_turn = if is_small { Some(SMALL.acquire().await) } else { None };
    let profile = off_thread(move || {
        if bytes.iter().filter(|&&byte| byte == b',').count() > MOST_PROFILE_COMMAS {
            return Err(Error::Invalid(message!(body_too_many_items)));
        }
        let profile = Profile::parse(&decode::text(&bytes).unwrap_or_default());
        // The turn goes with the work, which outlasts a sender who leaves.
        Ok((profile.inspect(Profile::prepare_languages)?, (large_turn, small_turn)))
    });
    let (profile, _turn) = profile.await?;
    let read = move |player: &mut Player| Ok((profile.settings_for(player)?, profile));
    let (settings, mut profile) = app.readers.read(&visitor.id, read).await?;
    let cookie = visitor.cookie_if_new(&app);
    let mut imported = Imported::default();
    // Other players' moves go between the slices. After a failure, importing again adds the rest.
    while let Some(slice) = profile.take_slice() {
        let merge = app
            .writer
            .for_player(&visitor.id, move |player, _| player.import(&slice, Scope::FinishedGames));
        let Imported { games, known } = merge.await?;
        imported = Imported { games: imported.games + games, known: imported.known + known };
    }
    let rest = app.writer.correcting(&visitor.id, move |player| {
        player.change_settings(&settings)?;
        player.import(&profile, Scope::FinishedGames)
    });
    rest.await.map(|_| (cookie, Json(imported)))
}

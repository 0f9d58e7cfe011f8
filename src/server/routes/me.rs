use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use crate::game::{Corrections, GameKind};
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Limit, Path, read_body};
use crate::server::player::{Player, SetCookie};
use crate::server::readers::off_thread;
use crate::service::profile::{Imported, Profile, Scope};
use crate::service::statistics::Statistics;
use crate::service::{ServiceError, Settings, practice, wall_clock};
use crate::store::Unfinished;

#[derive(Serialize, ToSchema)]
pub(super) struct Me {
    /// The name last put on a leaderboard.
    name: Option<String>,
    settings: Settings,
    stats: Statistics,
    /// The latest unfinished games, newest first.
    games: Vec<Unfinished>,
    corrections: Corrections,
    /// Whether this server has the solver.
    solver: bool,
    /// Where other devices reach this server; null if it listens on its own machine alone.
    share_url: Option<String>,
    /// The practice cards that are waiting today.
    cards_due: usize,
}

/// What the server knows of the player. Sets or renews their cookie.
#[utoipa::path(get, path = "/api/me",
    responses((status = 200, description = "The player", body = Me)))]
pub(super) async fn profile(
    State(app): State<App>,
    player: Player,
) -> Result<(SetCookie, Json<Me>)> {
    let (cookie, solver, share_url) = (player.cookie(&app), app.has_solver, app.share_url.clone());
    let me = app.readers.read(move |store| {
        Ok(Me {
            name: store.last_name(&player.id)?,
            settings: store.settings(&player.id)?,
            stats: Statistics::load(store, &player.id)?,
            solver,
            share_url,
            cards_due: practice::queue(store, &player.id, wall_clock())?.len(),
            corrections: store.corrections(&player.id)?,
            games: store.unfinished_games(&player.id)?,
        })
    });
    Ok((cookie, Json(me.await?)))
}

/// Replaces the player's settings. A field that is left out takes its default.
#[utoipa::path(put, path = "/api/me/settings", request_body = Settings,
    responses((status = 200, description = "The settings as stored", body = Settings)))]
pub(super) async fn save_settings(
    State(app): State<App>,
    player: Player,
    Body(settings): Body<Settings>,
) -> Result<(SetCookie, Json<Settings>)> {
    settings.check()?;
    let cookie = player.cookie_if_new(&app);
    let saved = app.writer.write(player.subject(), move |store, _| {
        store.set_settings(&player.id, &settings)?;
        Ok(settings)
    });
    Ok((cookie, Json(saved.await?)))
}

/// Resets the player's statistics and high score for one game.
#[utoipa::path(delete, path = "/api/me/stats/{game}", params(("game" = GameKind, Path)),
    responses((status = 204, description = "Reset")))]
pub(super) async fn reset_statistics(
    State(app): State<App>,
    player: Player,
    Path(game): Path<GameKind>,
) -> Result<StatusCode> {
    app.writer
        .write(player.subject(), move |store, _| Ok(store.reset_totals(&player.id, game)?))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The player's data as one file, without unfinished games: their records hold their answers.
#[utoipa::path(get, path = "/api/me/export",
    responses((status = 200, description = "A profile", body = Object)))]
pub(super) async fn export(State(app): State<App>, player: Player) -> Result<impl IntoResponse> {
    let profile = app.readers.read(move |store| {
        let settings = store.settings(&player.id)?;
        Profile::gather(store, &player.id, settings, Scope::FinishedGames)
    });
    let name = [(CONTENT_DISPOSITION, r#"attachment; filename="wordtwirl-profile.json""#)];
    Ok((name, Json(profile.await?)))
}

/// Adds a profile of up to 16 MiB to the player's data. Its scores enter no shared board.
#[utoipa::path(post, path = "/api/me/import", request_body = Object,
    responses((status = 200, description = "What was added", body = Imported)))]
pub(super) async fn import(
    State(app): State<App>,
    player: Player,
    request: Request,
) -> Result<(SetCookie, Json<Imported>)> {
    let bytes = read_body(request, Limit(16 << 20, "16 MiB")).await?;
    let mut profile =
        off_thread(move || Profile::parse(&encoding_rs::UTF_8.decode(&bytes).0)).await?;
    let cookie = player.cookie_if_new(&app);
    let mut imported = Imported::default();
    // Other players' moves go between the slices. After a failure, importing again adds the rest.
    while let Some(slice) = profile.take_slice() {
        let id = player.id.clone();
        let merge =
            move |store: &mut _, _: &mut _| slice.merge_into(store, &id, Scope::FinishedGames);
        let Imported { games, known } = app.writer.write(player.subject(), merge).await?;
        imported = Imported { games: imported.games + games, known: imported.known + known };
    }
    let rest = app.writer.write(player.subject(), move |store, games| {
        let mut settings: Settings = store.settings(&player.id)?;
        for (key, value) in profile.chosen_settings() {
            key.set(&mut settings, &value).map_err(ServiceError::Invalid)?;
        }
        store.set_settings(&player.id, &settings)?;
        games.corrected(store, &player.id)?;
        profile.merge_into(store, &player.id, Scope::FinishedGames)
    });
    rest.await.map(|_| (cookie, Json(imported)))
}

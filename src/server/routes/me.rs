use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use crate::game::{Corrections, GameKind};
use crate::player::Settings;
use crate::player::profile::{Imported, Profile, Scope};
use crate::player::statistics::Statistics;
use crate::player::storage::Unfinished;
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Limit, Path, read_body};
use crate::server::readers::off_thread;
use crate::server::visitor::{SetCookie, Visitor};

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
    visitor: Visitor,
) -> Result<(SetCookie, Json<Me>)> {
    let (cookie, solver, share_url) = (visitor.cookie(&app), app.has_solver, app.share_url.clone());
    let me = app.readers.read(&visitor.id, move |player| {
        Ok(Me {
            name: player.last_name()?,
            settings: player.settings()?,
            stats: player.statistics()?,
            solver,
            share_url,
            cards_due: player.cards_due()?.len(),
            corrections: player.corrections()?,
            games: player.unfinished()?,
        })
    });
    Ok((cookie, Json(me.await?)))
}

/// Replaces the player's settings. A field that is left out takes its default.
#[utoipa::path(put, path = "/api/me/settings", request_body = Settings,
    responses((status = 200, description = "The settings as stored", body = Settings)))]
pub(super) async fn save_settings(
    State(app): State<App>,
    visitor: Visitor,
    Body(settings): Body<Settings>,
) -> Result<(SetCookie, Json<Settings>)> {
    let cookie = visitor.cookie_if_new(&app);
    let saved = app.writer.for_player(&visitor.id, move |player, _| {
        player.replace_settings(&settings).map(|()| settings)
    });
    Ok((cookie, Json(saved.await?)))
}

/// Resets the player's statistics and high score for one game.
#[utoipa::path(delete, path = "/api/me/stats/{game}", params(("game" = GameKind, Path)),
    responses((status = 204, description = "Reset")))]
pub(super) async fn reset_statistics(
    State(app): State<App>,
    visitor: Visitor,
    Path(game): Path<GameKind>,
) -> Result<StatusCode> {
    app.writer.for_player(&visitor.id, move |player, _| player.reset_statistics(&[game])).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The player's data as one file, without unfinished games: their records hold their answers.
#[utoipa::path(get, path = "/api/me/export",
    responses((status = 200, description = "A profile", body = Object)))]
pub(super) async fn export(State(app): State<App>, visitor: Visitor) -> Result<impl IntoResponse> {
    let profile = app.readers.read(&visitor.id, |player| {
        let settings = player.settings()?;
        player.export(settings, Scope::FinishedGames)
    });
    let name = [(CONTENT_DISPOSITION, r#"attachment; filename="wordtwirl-profile.json""#)];
    Ok((name, Json(profile.await?)))
}

/// Adds a profile of up to 16 MiB to the player's data. Its scores enter no shared board.
#[utoipa::path(post, path = "/api/me/import", request_body = Object,
    responses((status = 200, description = "What was added", body = Imported)))]
pub(super) async fn import(
    State(app): State<App>,
    visitor: Visitor,
    request: Request,
) -> Result<(SetCookie, Json<Imported>)> {
    let bytes = read_body(request, Limit(16 << 20, "16 MiB")).await?;
    let mut profile =
        off_thread(move || Profile::parse(&encoding_rs::UTF_8.decode(&bytes).0)).await?;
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
        player.change_settings(&profile.chosen_settings())?;
        player.import(&profile, Scope::FinishedGames)
    });
    rest.await.map(|_| (cookie, Json(imported)))
}

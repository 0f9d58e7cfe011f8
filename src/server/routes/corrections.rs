use axum::Json;
use axum::extract::State;

use crate::api::me::NewCorrection;
use crate::game::Corrections;
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Path, Query};
use crate::server::language::InLanguage;
use crate::server::visitor::{SetCookie, Visitor};

/// Records "never ask me this word" or "accept this word". Ranked games ignore both.
#[utoipa::path(post, path = "/api/me/corrections", request_body = NewCorrection,
    responses((status = 200, description = "All the player's corrections", body = Corrections)))]
pub(super) async fn correct(
    State(app): State<App>,
    visitor: Visitor,
    Body(correction): Body<NewCorrection>,
) -> Result<(SetCookie, Json<Corrections>)> {
    let cookie = visitor.cookie_if_new(&app);
    let all = app.writer.correcting(&visitor.id, move |player| correction.make(player));
    Ok((cookie, Json(all.await?)))
}

/// Takes a correction back.
#[utoipa::path(delete, path = "/api/me/corrections/{word}", params(("word" = String, Path), InLanguage),
    responses((status = 200, description = "The corrections that are left", body = Corrections)))]
pub(super) async fn undo(
    State(app): State<App>,
    visitor: Visitor,
    Path(word): Path<String>,
    Query(language): Query<InLanguage>,
) -> Result<Json<Corrections>> {
    let language = language.named()?;
    let all = app.writer.correcting(&visitor.id, move |player| {
        let mut player = player.naming(language);
        player.undo_correction(&word)?;
        player.corrections()
    });
    all.await.map(Json)
}

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::lists;
use crate::game::Corrections;
use crate::lexicon::Alphabet;
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Path};
use crate::server::player::{Player, SetCookie};
use crate::service::corrections::{self, Verdict};

#[derive(Deserialize, ToSchema)]
pub(super) struct Correction {
    word: String,
    verdict: Verdict,
    /// The code of the word's alphabet; `en` if left out.
    language: Option<String>,
}

/// Records "never ask me this word" or "accept this word". Ranked games ignore both.
#[utoipa::path(post, path = "/api/me/corrections", request_body = Correction,
    responses((status = 200, description = "All the player's corrections", body = Corrections)))]
pub(super) async fn correct(
    State(app): State<App>,
    player: Player,
    Body(Correction { word, verdict, language }): Body<Correction>,
) -> Result<(SetCookie, Json<Corrections>)> {
    let cookie = player.cookie_if_new(&app);
    let alphabet = lists::alphabet(language.as_deref())?.unwrap_or_else(Alphabet::english);
    let all = app.writer.write(player.subject(), move |store, games| {
        corrections::set(store, &player.id, &word, verdict, alphabet)?;
        games.corrected(store, &player.id)?;
        Ok(store.corrections(&player.id)?)
    });
    Ok((cookie, Json(all.await?)))
}

/// Takes a correction back.
#[utoipa::path(delete, path = "/api/me/corrections/{word}", params(("word" = String, Path)),
    responses((status = 200, description = "The corrections that are left", body = Corrections)))]
pub(super) async fn undo(
    State(app): State<App>,
    player: Player,
    Path(word): Path<String>,
) -> Result<Json<Corrections>> {
    let all = app.writer.write(player.subject(), move |store, games| {
        corrections::undo(store, &player.id, &word)?;
        games.corrected(store, &player.id)?;
        Ok(store.corrections(&player.id)?)
    });
    all.await.map(Json)
}

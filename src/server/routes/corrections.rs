use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::ToSchema;

use super::lists;
use crate::game::Corrections;
use crate::lexicon::Alphabet;
use crate::player::corrections::Correction;
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Path};
use crate::server::visitor::{SetCookie, Visitor};

#[derive(Deserialize, ToSchema)]
#[schema(as = Correction)]
pub(super) struct NewCorrection {
    word: String,
    verdict: Correction,
    /// The code of the word's alphabet; `en` if left out.
    language: Option<String>,
}

/// Records "never ask me this word" or "accept this word". Ranked games ignore both.
#[utoipa::path(post, path = "/api/me/corrections", request_body = NewCorrection,
    responses((status = 200, description = "All the player's corrections", body = Corrections)))]
pub(super) async fn correct(
    State(app): State<App>,
    visitor: Visitor,
    Body(NewCorrection { word, verdict, language }): Body<NewCorrection>,
) -> Result<(SetCookie, Json<Corrections>)> {
    let cookie = visitor.cookie_if_new(&app);
    let alphabet = lists::alphabet(language.as_deref())?.unwrap_or_else(Alphabet::english);
    let all = app.writer.correcting(&visitor.id, move |player| {
        player.correct(&word, verdict, alphabet)?;
        player.corrections()
    });
    Ok((cookie, Json(all.await?)))
}

/// Takes a correction back.
#[utoipa::path(delete, path = "/api/me/corrections/{word}", params(("word" = String, Path)),
    responses((status = 200, description = "The corrections that are left", body = Corrections)))]
pub(super) async fn undo(
    State(app): State<App>,
    visitor: Visitor,
    Path(word): Path<String>,
) -> Result<Json<Corrections>> {
    let all = app.writer.correcting(&visitor.id, move |player| {
        player.undo_correction(&word)?;
        player.corrections()
    });
    all.await.map(Json)
}

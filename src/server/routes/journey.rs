use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::modes::{Started, start};
use crate::player::GameView;
use crate::player::journey::{JourneyMap, WordsLearned};
use crate::player::language::named;
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{OptionalBody, Query};
use crate::server::language::{self, InLanguage};
use crate::server::visitor::Visitor;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct LevelChoice {
    /// The player's next level if left out.
    #[schema(minimum = 1, example = 1)]
    level: Option<u32>,
    /// The code of the words' language; the player's setting if left out.
    language: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ChapterChoice {
    /// Every chapter if left out.
    #[param(minimum = 1)]
    chapter: Option<u32>,
}

/// Opens a level as the player left it, or afresh if its last play is over. It must be no further
/// than their next level.
#[utoipa::path(post, path = "/api/journey", request_body = Option<LevelChoice>,
    responses((status = 201, description = "The view", body = GameView)))]
pub(super) async fn open_level(
    State(app): State<App>,
    visitor: Visitor,
    OptionalBody(choice): OptionalBody<LevelChoice>,
) -> Started {
    let language = language::prepared(&app, &visitor, named(choice.language.as_deref())?).await?;
    start(&app, visitor, move |player| player.naming(Some(language)).level_plan(choice.level)).await
}

/// The chapters, with the player's stars in each level.
#[utoipa::path(get, path = "/api/journey", params(InLanguage),
    responses((status = 200, description = "The map", body = JourneyMap)))]
pub(super) async fn map(
    State(app): State<App>,
    visitor: Visitor,
    Query(language): Query<InLanguage>,
) -> Result<Json<JourneyMap>> {
    let language = language.named()?;
    app.readers.read(&visitor.id, move |it| it.naming(language).journey_map()).await.map(Json)
}

/// The words in the grids of the levels that the player has won.
#[utoipa::path(get, path = "/api/journey/words", params(ChapterChoice, InLanguage),
    responses((status = 200, description = "The words of each level", body = WordsLearned)))]
pub(super) async fn words_learned(
    State(app): State<App>,
    visitor: Visitor,
    Query(choice): Query<ChapterChoice>,
    Query(language): Query<InLanguage>,
) -> Result<Json<WordsLearned>> {
    let language = language.named()?;
    app.readers
        .read(&visitor.id, move |it| it.naming(language).words_learned(choice.chapter))
        .await
        .map(Json)
}

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::local::system::entropy;
use crate::player::definitions::Definition;
use crate::player::language::named_or_english;
use crate::player::random_words;
use crate::server::error::Result;
use crate::server::extract::Query;
use crate::server::language;
use crate::server::readers::off_thread;

const DEFAULT_COUNT: usize = 50;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    /// 50 if left out.
    #[param(minimum = 1, maximum = 500, nullable = false)]
    count: Option<usize>,
    /// The code of the dictionary's language; `en` if left out.
    #[param(nullable = false, example = "en")]
    language: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RandomWords {
    words: Vec<&'static str>,
}

/// Distinct easy words of 4 to 8 letters, none of them blocked.
#[utoipa::path(get, path = "/api/wordsearch/random-words", params(Wanted),
    responses((status = 200, description = "The words", body = RandomWords)))]
pub(super) async fn random(Query(wanted): Query<Wanted>) -> Result<Json<RandomWords>> {
    let language = named_or_english(wanted.language.as_deref())?;
    language::prepare([language]).await?;
    let words = random_words::draw(language, wanted.count.unwrap_or(DEFAULT_COUNT), entropy())?;
    Ok(Json(RandomWords { words }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Asked {
    word: String,
    /// The code of the dictionary's language; `en` if left out.
    #[param(nullable = false, example = "en")]
    language: Option<String>,
}

/// A word's meanings, or the words near it.
#[utoipa::path(get, path = "/api/define", params(Asked),
    responses((status = 200, description = "What the dictionary says", body = Definition)))]
pub(super) async fn define(Query(asked): Query<Asked>) -> Result<Json<Definition>> {
    let language = named_or_english(asked.language.as_deref())?;
    off_thread(move || Ok(Definition::of(&asked.word, language))).await.map(Json)
}

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::lexicon::Language;
use crate::local::system::entropy;
use crate::player::definitions::Definition;
use crate::player::random_words;
use crate::server::error::Result;
use crate::server::extract::Query;
use crate::server::readers::off_thread;

const DEFAULT_COUNT: usize = 50;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wanted {
    /// 50 if left out.
    #[param(minimum = 1, maximum = 500, nullable = false)]
    count: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct RandomWords {
    words: Vec<&'static str>,
}

/// Distinct easy words of 4 to 8 letters, none of them blocked.
#[utoipa::path(get, path = "/api/wordsearch/random-words", params(Wanted),
    responses((status = 200, description = "The words", body = RandomWords)))]
pub(super) async fn random(Query(wanted): Query<Wanted>) -> Result<Json<RandomWords>> {
    Ok(Json(RandomWords {
        words: random_words::draw(wanted.count.unwrap_or(DEFAULT_COUNT), entropy())?,
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Asked {
    word: String,
}

/// A word's meanings, or the words near it.
#[utoipa::path(get, path = "/api/define", params(Asked),
    responses((status = 200, description = "What the dictionary says", body = Definition)))]
pub(super) async fn define(Query(asked): Query<Asked>) -> Result<Json<Definition>> {
    off_thread(move || Ok(Definition::of(&asked.word, Language::english()))).await.map(Json)
}

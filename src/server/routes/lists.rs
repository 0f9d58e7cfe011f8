use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::game::{Game, GameKind, Options};
use crate::lexicon::Alphabet;
use crate::lists::ParsedList;
use crate::local::packs::{self, Pack};
use crate::player::{self, ChosenLists, Error, OwnList};
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Limit, Path, Query, read_body};
use crate::server::readers::{ANYONE, off_thread};
use crate::text::message;

const SAMPLE: usize = 100;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Language {
    /// The code of the list's alphabet; `en` if left out.
    #[param(nullable = false, example = "fr")]
    language: Option<String>,
}

/// What can be told of a list without giving its words away.
#[derive(Serialize, ToSchema)]
pub(super) struct Summary {
    id: String,
    /// The number of words.
    words: usize,
    language: &'static str,
    /// The games that have something to deal from it, with their default options. A pack of
    /// 1,000 words or more is tried as the dictionary.
    games: Vec<GameKind>,
    /// Where other devices reach this server; null if it listens on its own machine alone.
    share_url: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Understood {
    #[serde(flatten)]
    summary: Summary,
    /// The first 100 words in alphabetical order, without blocked ones.
    sample: Vec<String>,
    /// The number of words that games will not show.
    blocked: usize,
    /// The number of entries that are no plain word.
    skipped: usize,
    skipped_examples: Vec<String>,
    /// Whether accents were dropped from so many words that another language may fit better.
    looks_foreign: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Choices {
    /// The host's word packs.
    packs: Vec<Pack>,
    languages: Vec<LanguageName>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct LanguageName {
    code: &'static str,
    name: &'static str,
}

pub(super) fn alphabet(code: Option<&str>) -> player::Result<Option<&'static Alphabet>> {
    let unknown = || Error::Invalid(message!(no_such_language));
    code.map(|code| Alphabet::from_code(code).ok_or_else(unknown)).transpose()
}

fn summarise(app: &App, id: &str, list: &OwnList) -> Summary {
    let use_of =
        if packs::exists(&app.home, id) { ChosenLists::of_pack } else { ChosenLists::dealing_from };
    let words = use_of(list.clone()).words();
    let deals = |game: &GameKind| Game::start(Options::new(*game), words.clone(), 0).is_ok();
    Summary {
        id: id.into(),
        words: list.lexicon.len(),
        language: list.lexicon.alphabet().code(),
        games: GameKind::ALL.iter().copied().filter(deals).collect(),
        share_url: app.share_url.clone(),
    }
}

/// Stores a word list of up to 1 MiB, in any shape and encoding that the command line reads.
#[utoipa::path(post, path = "/api/lists", params(Language),
    request_body(content = String, content_type = "text/plain", example = "friend\nschool"),
    responses((status = 201, description = "Its id, and what was understood", body = Understood)))]
pub(super) async fn add(
    State(app): State<App>,
    Query(Language { language }): Query<Language>,
    request: Request,
) -> Result<(StatusCode, Json<Understood>)> {
    let bytes = read_body(request, Limit(1 << 20, "1 MiB")).await?;
    let alphabet = alphabet(language.as_deref())?;
    let shared = app.clone();
    let (list, understood) = off_thread(move || {
        let parsed = ParsedList::of(&bytes, alphabet.unwrap_or_else(Alphabet::english), None)
            .map_err(|why| Error::Invalid(why.about(message!(list_pasted))))?;
        let list = OwnList::copied(parsed.list.to_lexicon());
        let shown = list.lexicon.words().filter(|word| !word.is_blocked());
        let mut shown: Vec<_> = shown.map(|word| (word.as_str(), word.spelling())).collect();
        shown.sort_unstable();
        let understood = Understood {
            summary: summarise(&shared, list.id(), &list),
            sample: shown.iter().take(SAMPLE).map(|word| word.1.into()).collect(),
            blocked: list.lexicon.len() - shown.len(),
            looks_foreign: alphabet.is_none() && parsed.looks_foreign(),
            skipped: parsed.skipped,
            skipped_examples: parsed.examples,
        };
        Ok((list, understood))
    })
    .await?;
    app.writer.keep_list(list).await?;
    Ok((StatusCode::CREATED, Json(understood)))
}

/// A stored list, or one of the host's packs by its name.
#[utoipa::path(get, path = "/api/lists/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The list, without its words", body = Summary)))]
pub(super) async fn describe(
    State(app): State<App>,
    Path(id): Path<String>,
) -> Result<Json<Summary>> {
    let shared = app.clone();
    app.readers
        .read(ANYONE, move |player| Ok(summarise(&shared, &id, &player.list_named(&id, None)?)))
        .await
        .map(Json)
}

/// The host's packs, and the languages that a list can be in.
#[utoipa::path(get, path = "/api/lists",
    responses((status = 200, description = "Packs and languages", body = Choices)))]
pub(super) async fn choices(State(app): State<App>) -> Result<Json<Choices>> {
    let packs = off_thread(move || {
        let open = |name: String| {
            Some(packs::describe(name.clone(), &packs::list(&app.home, &name, None).ok()?.lexicon))
        };
        Ok(packs::names(&app.home).into_iter().filter_map(open).collect())
    });
    let languages =
        Alphabet::all().iter().map(|it| LanguageName { code: it.code(), name: it.name() });
    Ok(Json(Choices { packs: packs.await?, languages: languages.collect() }))
}

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde::de::IgnoredAny;
use utoipa::ToSchema;

use crate::game::{Move, Options};
use crate::player::{self, ChosenLists, Error, GameView, Plan, Player};
use crate::server::App;
use crate::server::error::Result;
use crate::server::extract::{Body, Path, malformed_body};
use crate::server::visitor::{SetCookie, Visitor};
use crate::text::{message, quoted};

#[derive(Deserialize, ToSchema)]
pub(super) struct NumberedMove {
    /// One above the last view's.
    seq: u64,
    #[serde(flatten)]
    played: Move,
}

/// The options of `play`. A list is a stored list's id, or the name of one of the host's packs.
#[derive(Deserialize, ToSchema)]
pub(super) struct NewGame {
    #[serde(flatten)]
    options: Options,
    /// A list to replace the dictionary.
    words: Option<String>,
    /// A list to deal from.
    deal_from: Option<String>,
    /// Hunt's extra word packs. Those that the host does not have are passed over.
    #[serde(default)]
    packs: Vec<String>,
    /// Flattening would let a misspelt option pass in silence.
    #[serde(flatten)]
    #[schema(ignore)]
    unknown: BTreeMap<String, IgnoredAny>,
}

impl NewGame {
    fn open_lists(&self, player: &mut Player) -> player::Result<ChosenLists> {
        let mut open = |id: &Option<String>, alphabet| {
            id.as_ref().map(|id| player.list_named(id, alphabet)).transpose()
        };
        let words = open(&self.words, None)?;
        let deal_from = open(&self.deal_from, words.as_ref().map(|it| it.lexicon.alphabet()))?;
        let lists = ChosenLists { words, deal_from, packs: Vec::new() };
        if lists.deal_from.as_ref().is_some_and(|it| it.lexicon.alphabet() != lists.alphabet()) {
            return Err(Error::Invalid(message!(lists_differ_in_language)));
        }
        player.add_packs(lists, self.options.game, &self.packs)
    }
}

/// Starts a game, and sets the player's cookie if there is none.
#[utoipa::path(post, path = "/api/games",
    request_body(content = NewGame, example = json!({"game": "sprint", "category": "animals"})),
    responses((status = 201, description = "The opening view", body = GameView, links(
        ("view" = (operation_id = "view", parameters(("id" = "$response.body#/id")))),
        ("play" = (operation_id = "play", parameters(("id" = "$response.body#/id")),
            request_body = json!({"seq": 1}))),
        ("enter" = (operation_id = "enter", request_body = json!({"id": "$response.body#/id"}))),
    ))))]
pub(super) async fn start(
    State(app): State<App>,
    visitor: Visitor,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, SetCookie, Json<GameView>)> {
    if let Some(name) = new.unknown.keys().next() {
        return Err(malformed_body(message!(body_has_unknown_option, name = quoted(name))));
    }
    let (cookie, options) = (visitor.cookie_if_new(&app), new.options.clone());
    let mut lists = ChosenLists::default();
    if new.words.is_some() || new.deal_from.is_some() || !new.packs.is_empty() {
        // Indexing a list must not hold up the thread that everyone's moves go through.
        lists = app.readers.read(&visitor.id, move |player| new.open_lists(player)).await?;
    }
    let view = app.writer.for_player(&visitor.id, move |player, games| {
        games.start(player, Plan::ordinary(options, &lists))
    });
    Ok((StatusCode::CREATED, cookie, Json(view.await?)))
}

/// The view now. A deadline that has passed is stored first.
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = 200, description = "The view", body = GameView)))]
pub(super) async fn view(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<GameView>> {
    app.writer.in_game(&visitor.id, id, |player, games, id| games.view(player, id)).await.map(Json)
}

/// Makes a move. The last move sent again is answered and not made twice; any other `seq` is 409.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = String, Path)),
    request_body = NumberedMove,
    responses((status = 200, description = "The view, once the move is stored", body = GameView)))]
pub(super) async fn play(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
    Body(NumberedMove { seq, played }): Body<NumberedMove>,
) -> Result<Json<GameView>> {
    let view = app
        .writer
        .in_game(&visitor.id, id, move |player, games, id| games.play(player, id, seq, &played));
    view.await.map(Json)
}

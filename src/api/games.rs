use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::game::{GameKind, Move, Options};
use crate::player::boards::Score;
use crate::player::challenge::Challenge;
use crate::player::{ChosenLists, Error, Plan, Player, Result, Session, UnixMs, language};
use crate::text::{message, quoted};
#[cfg(feature = "server")]
use {crate::game::Game, crate::player::is_next_move};

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NumberedMove {
    /// One above the last view's.
    seq: u64,
    /// The `round` that was on show. If another is by now, the move is not made.
    round: Option<u32>,
    /// With `next`: the player's options now. The rounds to come take its `timer`.
    options: Option<Options>,
    #[serde(flatten)]
    played: Move,
}

/// The options of `play`. A list is a stored list's id, or the name of one of the host's packs.
#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NewGame {
    #[serde(flatten)]
    options: Options,
    /// A list to replace the dictionary.
    words: Option<String>,
    /// A list to deal from.
    deal_from: Option<String>,
    /// Hunt's extra word packs. Those that the host does not have are passed over.
    #[serde(default)]
    packs: Vec<String>,
    /// The code of the built-in words' language; the player's setting if left out. A list has its own.
    language: Option<String>,
    /// Flattening would let a misspelt option pass in silence.
    #[serde(flatten)]
    #[cfg_attr(feature = "server", schema(ignore))]
    unknown: BTreeMap<String, IgnoredAny>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Invitation {
    game: GameKind,
    score_to_beat: i64,
    /// The code of the words' language.
    language: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Board {
    pub(crate) scores: Vec<Score>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NewEntry {
    /// The game's id.
    pub(crate) id: String,
    /// At most 24 characters. If empty: the last name used, or "Anonymous".
    #[serde(default)]
    pub(crate) name: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Entered {
    board: String,
    rank: usize,
    scores: Vec<Score>,
}

impl NumberedMove {
    /// The last move sent again is let pass, and not made twice.
    pub(crate) fn make(&self, session: &mut Session, now: UnixMs) -> Result<()> {
        if session.takes_turn(now, self.seq, self.round, &self.played)? {
            if let (Move::Next { .. }, Some(options)) = (&self.played, &self.options) {
                session.set_timer(options.timer)?;
            }
            session.play(now, &self.played);
        }
        Ok(())
    }
}

#[cfg(feature = "server")]
impl NumberedMove {
    pub(crate) fn played(&self) -> &Move {
        &self.played
    }

    /// For a game that has no clock. False if it is the last move, sent again.
    pub(crate) fn is_next_in(&self, game: &mut Game) -> Result<bool> {
        is_next_move(game, game.now(), self.seq, self.round, &self.played)
    }
}

impl NewGame {
    /// None if it names a list, which [`NewGame::plan`] opens.
    pub(crate) fn plan_on_built_in_words(&self) -> Result<Option<Plan>> {
        if let Some(name) = self.unknown.keys().next() {
            let cause = message!(body_has_unknown_option, name = quoted(name));
            return Err(Error::Invalid(message!(malformed_body, cause)));
        }
        let names_none = self.words.is_none() && self.deal_from.is_none() && self.packs.is_empty();
        let language = language::named(self.language.as_deref())?;
        let lists = ChosenLists { language, ..ChosenLists::default() };
        Ok(names_none.then(|| Plan::ordinary(self.options.clone(), &lists)))
    }

    pub(crate) fn plan(self, player: &mut Player) -> Result<Plan> {
        if let Some(plan) = self.plan_on_built_in_words()? {
            return Ok(plan);
        }
        let mut open = |id: &Option<String>, alphabet| {
            id.as_ref().map(|id| player.list_named(id, alphabet)).transpose()
        };
        let words = open(&self.words, None)?;
        let deal_from = open(&self.deal_from, words.as_ref().map(|it| it.lexicon.alphabet()))?;
        let language = language::named(self.language.as_deref())?;
        let language = language.filter(|_| words.is_none() && deal_from.is_none());
        let lists = ChosenLists { words, deal_from, packs: Vec::new(), language };
        if lists.deal_from.as_ref().is_some_and(|it| it.lexicon.alphabet() != lists.alphabet()) {
            return Err(Error::Invalid(message!(lists_differ_in_language)));
        }
        let lists = player.add_packs(lists, self.options.game, &self.packs)?;
        Ok(Plan::ordinary(self.options, &lists))
    }
}

impl Invitation {
    pub(crate) fn of(code: &str) -> Result<Self> {
        let Challenge { options, score, alphabet } = Challenge::parse(code)?;
        Ok(Self { game: options.game, score_to_beat: score, language: alphabet.code() })
    }
}

impl Entered {
    pub(crate) fn by(player: &mut Player, session: &Session, name: &str) -> Result<Self> {
        let (board, rank) = match player.entered_as(session, name)? {
            Some(place) => place,
            None => player.enter_score(session, name)?,
        };
        Ok(Self { board: board.into(), rank, scores: player.shared_board(board)? })
    }
}

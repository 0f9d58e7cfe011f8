//! The games that a server is running, cached in front of the store.

use std::collections::HashMap;

use serde::Serialize;

use super::home::Home;
use super::{LOCAL_PLAYER, Lists, Plan, Result, ServiceError, Session, Sidelines, Topic, boards};
use crate::game::{MAX_MOVES, Move, Phase, View};
use crate::store::{self, GameKey, Store, UnixMs};

/// A game stays cached until at least this many others have been used after it.
const GENERATION: usize = 8192;
/// A game that is still unfinished this long after its start is gone. It is deleted an hour
/// later, when no server can still be adding to it.
const ABANDONED_MS: UnixMs = 30 * 24 * HOUR_MS;
const HOUR_MS: UnixMs = 3_600_000;

/// A view, with what the server knows beside it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GameView {
    id: String,
    /// The number of moves made. The next move carries this plus one.
    seq: u32,
    #[serde(flatten)]
    view: View,
    /// The player's best score in this kind of game.
    high_score: Option<i64>,
    /// The leaderboard, if this game can be ranked.
    board: Option<String>,
    /// The rank that the final score would take, until it is entered.
    qualifies: Option<usize>,
    /// Whether the player's corrections hold in this game.
    takes_corrections: bool,
    #[serde(flatten)]
    sidelines: Sidelines,
}

/// Every method runs inside a transaction that has locked the player, and has called
/// [`OpenGames::refresh`] for any game that it names. If it fails, [`OpenGames::forget`] follows.
pub(crate) struct OpenGames {
    home: Home,
    /// By player and id: everyone's game of one daily has the same id.
    recent: HashMap<(String, String), Session>,
    older: HashMap<(String, String), Session>,
}

impl OpenGames {
    pub(crate) fn new(home: Home) -> Self {
        Self { home, recent: HashMap::new(), older: HashMap::new() }
    }

    pub(crate) fn forget(&mut self) {
        self.recent.clear();
        self.older.clear();
    }

    /// Forgets those of these games that another server has added to.
    pub(crate) fn refresh(&mut self, store: &mut Store, games: &[GameKey]) -> store::Result<()> {
        let keys = games.iter().map(|game| (game.player.into(), game.id.into()));
        let cached = keys.filter_map(|key| self.recent.get(&key).or_else(|| self.older.get(&key)));
        let next: Vec<_> = cached.map(Session::next_event).collect();
        let stale =
            next.iter().zip(store.have_commits_at(&next)?).filter(|&(_, is_taken)| is_taken);
        let stale: Vec<(String, String)> =
            stale.map(|((game, _), _)| (game.player.into(), game.id.into())).collect();
        stale.iter().for_each(|(player, id)| drop(self.take(player, id)));
        Ok(())
    }

    /// Deletes some abandoned games, and gives their number. The terminal's are never abandoned.
    pub(crate) fn delete_abandoned(store: &mut Store, now: UnixMs) -> Result<usize> {
        Ok(store.delete_unfinished(now - ABANDONED_MS - HOUR_MS, LOCAL_PLAYER)?)
    }

    /// Makes the player's games read their corrections again, on every server.
    pub(crate) fn corrected(&mut self, store: &mut Store, player: &str) -> Result<()> {
        self.forget_player(player);
        Ok(Topic::Corrections(player.into()).announce(store)?)
    }

    pub(crate) fn forget_player(&mut self, player: &str) {
        self.recent.retain(|_, session| session.player() != player);
        self.older.retain(|_, session| session.player() != player);
    }

    pub(crate) fn start(
        &mut self,
        store: &mut Store,
        player: &str,
        plan: Plan,
        now: UnixMs,
    ) -> Result<GameView> {
        if let Some(id) = plan.lasting_id()
            && store.has_commit_at(GameKey { player, id: &id }, 0)?
        {
            // The caller did not know the id, so the cached copy was not checked.
            self.take(player, &id);
            return self.view(store, player, &id, now);
        }
        let settings = store.settings(player)?;
        let mut session = Session::start(store, player, &settings, plan, now)?;
        session.write(store)?;
        session.committed();
        describe(store, self.keep(session))
    }

    pub(crate) fn view(
        &mut self,
        store: &mut Store,
        player: &str,
        id: &str,
        now: UnixMs,
    ) -> Result<GameView> {
        let session = self.settled(store, player, id, now)?;
        describe(store, session)
    }

    /// Makes move number `seq`. The last move sent again is answered, and not made twice.
    pub(crate) fn play(
        &mut self,
        store: &mut Store,
        (player, id): (&str, &str),
        (seq, played): (u64, &Move),
        now: UnixMs,
    ) -> Result<GameView> {
        let is_next = |session: &Session| {
            seq == u64::from(session.game().moves()) + 1 && seq <= MAX_MOVES.into()
        };
        let mut is_made = false;
        let session = self.update(store, GameKey { player, id }, now, |session| {
            is_made = is_next(session);
            drop(if is_made { session.play(now, played) } else { session.view_at(now) });
        })?;
        let game = session.game();
        if is_made || (seq == u64::from(game.moves()) && game.is_last_move(played)) {
            return describe(store, session);
        }
        Err(ServiceError::Conflict(match game.moves() {
            MAX_MOVES => "This game has had its limit of 20,000 moves. Start a new one.".into(),
            moves => format!("This game has moved on. Fetch it again, and send seq {}.", moves + 1),
        }))
    }

    /// The game with its clock settled and stored.
    pub(crate) fn settled(
        &mut self,
        store: &mut Store,
        player: &str,
        id: &str,
        now: UnixMs,
    ) -> Result<&Session> {
        self.update(store, GameKey { player, id }, now, |session| drop(session.view_at(now)))
    }

    fn update(
        &mut self,
        store: &mut Store,
        key: GameKey,
        now: UnixMs,
        change: impl FnOnce(&mut Session),
    ) -> Result<&Session> {
        let cached = self.take(key.player, key.id);
        let open_lists = |store: &mut Store, sources: &_| Lists::open(sources, store, &self.home);
        let load = || Session::load(store, key, open_lists);
        let mut session = cached.map_or_else(load, Ok)?;
        if session.is_abandoned(now - ABANDONED_MS) {
            let why = "This game was left unfinished for 30 days, and has gone. Start a new one.";
            return Err(ServiceError::NotFound(why.into()));
        }
        change(&mut session);
        session.write(store)?;
        session.committed();
        Ok(self.keep(session))
    }

    fn take(&mut self, player: &str, id: &str) -> Option<Session> {
        let key = (player.into(), id.into());
        self.recent.remove(&key).or_else(|| self.older.remove(&key))
    }

    fn keep(&mut self, session: Session) -> &Session {
        if self.recent.len() >= GENERATION {
            self.older = std::mem::take(&mut self.recent);
        }
        self.recent
            .entry((session.player().into(), session.id().into()))
            .insert_entry(session)
            .into_mut()
    }
}

fn describe(store: &mut Store, session: &Session) -> Result<GameView> {
    let view = session.game().view();
    Ok(GameView {
        id: session.id().into(),
        seq: session.game().moves(),
        high_score: session.high_score(),
        board: session.board().map(str::to_owned),
        qualifies: if view.phase == Phase::Over {
            boards::open_rank(store, session)?
        } else {
            None
        },
        takes_corrections: session.takes_corrections(),
        sidelines: session.sidelines(),
        view,
    })
}

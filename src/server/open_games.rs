//! The games that a server is running, cached in front of the store.

use std::collections::HashMap;

use crate::api::games::NumberedMove;
use crate::lexicon::Language;
use crate::local::LOCAL_PLAYER;
use crate::player::storage::{self, GameKey};
use crate::player::{Error, GameView, Plan, Player, Result, Session, UnixMs};
use crate::store::SqlStore;
use crate::text::message;

/// A game stays cached until at least this many others have been used after it.
const GENERATION: usize = 8192;
/// A game that is still unfinished this long after its start is gone. It is deleted an hour
/// later, when no server can still be adding to it.
const ABANDONED_MS: UnixMs = 30 * 24 * HOUR_MS;
const HOUR_MS: UnixMs = 3_600_000;

/// Every method runs inside a transaction that has locked the player, and has called
/// [`OpenGames::refresh`] for any game that it names. If it fails, [`OpenGames::forget`] follows.
#[derive(Default)]
pub(super) struct OpenGames {
    /// By player and id: everyone's game of one daily has the same id.
    recent: HashMap<(String, String), Session>,
    older: HashMap<(String, String), Session>,
}

impl OpenGames {
    pub(super) fn forget(&mut self) {
        self.recent.clear();
        self.older.clear();
    }

    /// Forgets those of these games that another server has added to.
    pub(super) fn refresh(
        &mut self,
        store: &mut SqlStore,
        games: &[GameKey],
    ) -> storage::Result<()> {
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
    pub(super) fn delete_abandoned(store: &mut SqlStore, now: UnixMs) -> Result<usize> {
        Ok(store.delete_unfinished(now - ABANDONED_MS - HOUR_MS, LOCAL_PLAYER)?)
    }

    pub(super) fn is_on_long_list(&self, player: &str, id: &str) -> bool {
        self.recent.get(&(player.into(), id.into())).is_some_and(|it| it.lists().are_long())
    }

    /// The language whose words a game's next request may need.
    pub(super) fn language(
        &self,
        store: &mut SqlStore,
        game: GameKey,
    ) -> storage::Result<Option<&'static Language>> {
        let key = (game.player.into(), game.id.into());
        match self.recent.get(&key).or_else(|| self.older.get(&key)) {
            Some(session) => Ok(session.lists().judge()),
            None => Ok(store.language_of_game(game)?.as_deref().and_then(Language::of_code)),
        }
    }

    pub(super) fn forget_player(&mut self, player: &str) {
        self.recent.retain(|_, session| session.key().player != player);
        self.older.retain(|_, session| session.key().player != player);
    }

    pub(super) fn start(&mut self, player: &mut Player, plan: Plan) -> Result<GameView> {
        // A daily is read afresh: its id was not known, so a cached copy has not been checked.
        let session = player.open_in_batch(plan)?;
        self.take(player.id(), session.id());
        player.describe(self.keep(session))
    }

    pub(super) fn view(&mut self, player: &mut Player, id: &str) -> Result<GameView> {
        let session = self.settled(player, id)?;
        player.describe(session)
    }

    pub(super) fn play(
        &mut self,
        player: &mut Player,
        id: &str,
        numbered: &NumberedMove,
    ) -> Result<GameView> {
        let session = self.update(player, id, |session, now| numbered.make(session, now))?;
        player.describe(session)
    }

    /// The game with its clock settled and stored.
    pub(super) fn settled(&mut self, player: &mut Player, id: &str) -> Result<&Session> {
        self.update(player, id, |session, now| {
            session.view_at(now);
            Ok(())
        })
    }

    /// What `change` did is stored even if it then refused.
    fn update(
        &mut self,
        player: &mut Player,
        id: &str,
        change: impl FnOnce(&mut Session, UnixMs) -> Result<()>,
    ) -> Result<&Session> {
        let mut session = self.take(player.id(), id).map_or_else(|| player.load(id), Ok)?;
        if session.is_abandoned(player.now() - ABANDONED_MS) {
            return Err(Error::NotFound(message!(game_expired)));
        }
        let outcome = change(&mut session, player.now());
        player.save_in_batch(&mut session)?;
        let session = self.keep(session);
        outcome.map(|()| session)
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
            .entry((session.key().player.into(), session.id().into()))
            .insert_entry(session)
            .into_mut()
    }
}

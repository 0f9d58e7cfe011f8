//! The games that a player has left, whose clocks may have run on without them.

use super::storage::Unfinished;

use super::{Error, Player, Result, Session, StorageError};
use crate::game::Phase;

/// None for a game that cannot be opened. Whoever asks for that game is told why.
pub(super) fn opened(loaded: Result<Session>) -> Result<Option<Session>> {
    match loaded {
        Err(Error::Storage(error)) if !matches!(error, StorageError::Unreadable(_)) => {
            Err(error.into())
        }
        loaded => Ok(loaded.ok()),
    }
}

impl Player<'_> {
    /// The latest games that can be gone on with, newest first.
    pub(crate) fn unfinished(&mut self) -> Result<Vec<Unfinished>> {
        let mut games = self.store.unfinished_games(self.id)?;
        for game in &mut games {
            let Some(session) = opened(self.load_without_lists(&game.id))? else { continue };
            game.language = Some(session.game.record().header.language.clone());
            game.deadline =
                session.game.deadline().map(|at| game.started_at.saturating_add_unsigned(at));
        }
        Ok(games)
    }

    /// In the terminal: ends the games whose time ran out while it was closed, so that they count
    /// and are ranked. Those that can pause did so when it closed.
    pub(crate) fn settle_games(&mut self) -> Result<()> {
        let now = self.now;
        for game in self.unfinished()?.iter().filter(|it| it.deadline.is_some_and(|at| at <= now)) {
            let Some(mut session) = opened(self.load(&game.id))? else { continue };
            session.take_up(now);
            if session.view_at(now).phase == Phase::Over {
                self.atomically(|player| {
                    player.save(&mut session, |it| drop(it.view_at(now)))?;
                    let rank = player.open_rank(&session)?;
                    rank.map(|_| player.enter_score(&session, "")).transpose().map(drop)
                })?;
            }
        }
        Ok(())
    }
}

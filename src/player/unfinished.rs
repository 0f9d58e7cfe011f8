//! The games that a player has left, whose clocks may have run on without them.

use super::storage::{MOST_UNFINISHED, Unfinished};
use super::sync::Role;
use super::{Error, Player, Result, Session, StorageError};
use crate::game::{Move, Phase};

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

    /// Makes room for a new game among those that are offered. One that no screen would offer again
    /// ends as it was left, so that its finds count. A server's clients may hold any number by id.
    pub(super) fn end_oldest_games(&mut self) -> Result<()> {
        while self.role != Role::Server
            && let Some(oldest) = self.store.unfinished_games(self.id)?.get(MOST_UNFINISHED - 1)
            && let Some(mut session) = opened(self.load_without_lists(&oldest.id))?
            && session.game.play(session.game.now(), &Move::Quit).phase == Phase::Over
        {
            self.store.mark_over(session.key())?;
            // One with no find adds nothing to the statistics or the cards.
            session.saved.is_over = session.game.words_found() == 0;
            self.save_in_batch(&mut session)?;
        }
        Ok(())
    }

    /// In the terminal: ends the games whose time ran out while it was closed, so that they count
    /// and are ranked. Those that can pause did so when it closed.
    #[cfg(feature = "cli")]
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

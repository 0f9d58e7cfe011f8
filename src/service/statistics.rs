use serde::Serialize;

use super::Result;
use crate::game::{Game, GameKind};
use crate::store::{GameResult, Store, Totals, UnixMs};

/// A player's statistics for all four games.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Statistics {
    unscramble: Totals,
    warp: Totals,
    sprint: Totals,
    hunt: Totals,
}

impl Statistics {
    pub(crate) fn of(&self, game: GameKind) -> &Totals {
        match game {
            GameKind::Unscramble => &self.unscramble,
            GameKind::Warp => &self.warp,
            GameKind::Sprint => &self.sprint,
            GameKind::Hunt => &self.hunt,
        }
    }

    pub(crate) fn load(store: &mut Store, player: &str) -> Result<Self> {
        Ok(Self {
            unscramble: store.totals(player, GameKind::Unscramble)?,
            warp: store.totals(player, GameKind::Warp)?,
            sprint: store.totals(player, GameKind::Sprint)?,
            hunt: store.totals(player, GameKind::Hunt)?,
        })
    }
}

pub(crate) fn reset(store: &mut Store, player: &str, games: &[GameKind]) -> Result<()> {
    store
        .transaction(|store| Ok(games.iter().try_for_each(|&it| store.reset_totals(player, it))?))
}

/// Sums up a game that is over.
pub(super) fn result(id: &str, game: &Game, ended_at: UnixMs) -> GameResult {
    let view = game.view();
    let solved = view.history.iter().filter(|round| round.right).map(|round| &round.word);
    let (words_found, words_possible) = if view.game.is_one_rack() {
        view.progress()
    } else {
        (solved.clone().count() as u32, view.history.len() as u32)
    };
    let words = view.found.iter().map(|found| &found.word).chain(solved);
    let streaks = view.history.split(|round| !round.right).map(|run| run.len() as u32);
    GameResult {
        id: id.into(),
        game: view.game,
        ended_at,
        score: view.score,
        won: words_found == words_possible,
        words_found,
        words_possible,
        bonus_words: view.found.iter().filter(|found| found.bonus).count() as u32,
        best_streak: streaks.max().unwrap_or(0),
        longest_word: words
            .rev()
            .max_by_key(|word| word.chars().count())
            .cloned()
            .unwrap_or_default(),
        played_ms: game.played_ms().try_into().unwrap_or(u32::MAX),
    }
}

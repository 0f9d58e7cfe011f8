use serde::{Deserialize, Serialize};

use super::{MemoryStore, number_key};
use crate::game::record::{Event, Header};
use crate::game::{GameKind, Record};
use crate::lexicon::order::sort_by_key;
use crate::player::storage::{
    DAILY_PREFIX, GameKey, GameStorage, LEVEL_PREFIX, MOST_UNFINISHED, PRACTICE_PREFIX, Result,
    StoredGame, Unfinished,
};
use crate::player::{Policy, StorageError, UnixMs};
use crate::text::message;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct GameRow {
    started_at: UnixMs,
    policy: Policy,
    header: Header,
}

#[derive(Serialize, Deserialize)]
pub(super) struct OpenGame {
    started_at: UnixMs,
    game: GameKind,
}

/// As a unique key does in SQL.
fn once(is_new: bool) -> Result<()> {
    is_new.then_some(()).ok_or_else(|| StorageError::Unavailable(message!(store_written_twice)))
}

impl GameStorage for MemoryStore {
    fn add_game(
        &mut self,
        game: GameKey,
        started_at: UnixMs,
        policy: &Policy,
        header: &Header,
    ) -> Result<()> {
        let row = GameRow { started_at, policy: policy.clone(), header: header.clone() };
        self.open_games
            .put(&[game.player, game.id], OpenGame { started_at, game: header.options.game });
        once(self.games.add(&[game.player, game.id], row))
    }

    fn append(&mut self, game: GameKey, first: usize, events: &[Event]) -> Result<()> {
        once(self.commits.add(&[game.player, game.id, &number_key(first as u64)], events.into()))
    }

    fn has_commit_at(&mut self, game: GameKey, first: usize) -> Result<bool> {
        Ok(self.commits.get(&[game.player, game.id, &number_key(first as u64)]).is_some())
    }

    fn mark_over(&mut self, GameKey { player, id }: GameKey) -> Result<()> {
        self.open_games.remove(&[player, id]);
        Ok(())
    }

    fn remove_game(&mut self, game: GameKey) -> Result<()> {
        self.games.remove(&[game.player, game.id]);
        self.commits.remove_under(&[game.player, game.id], |_, _| true);
        self.mark_over(game)
    }

    fn game(&mut self, GameKey { player, id }: GameKey) -> Result<Option<StoredGame>> {
        let events = self.commits.under(&[player, id]).flat_map(|it| it.1).cloned().collect();
        Ok(self.games.get(&[player, id]).cloned().map(|GameRow { started_at, policy, header }| {
            StoredGame { id: id.into(), started_at, policy, record: Record { header, events } }
        }))
    }

    fn game_ids(&mut self, player: &str, only_finished: bool) -> Result<Vec<String>> {
        let is_wanted = |id: &str| !only_finished || self.open_games.get(&[player, id]).is_none();
        let mut games: Vec<_> = self.games.under(&[player]).filter(|it| is_wanted(it.0)).collect();
        sort_by_key(&mut games, |(_, row)| row.started_at);
        Ok(games.into_iter().map(|(id, _)| id.into()).collect())
    }

    fn unfinished_games(&mut self, player: &str) -> Result<Vec<Unfinished>> {
        let mut games: Vec<_> = (self.open_games.under(&[player]))
            .filter(|(id, _)| {
                ![DAILY_PREFIX, LEVEL_PREFIX, PRACTICE_PREFIX].iter().any(|it| id.starts_with(it))
            })
            .map(|(id, &OpenGame { started_at, game })| Unfinished {
                id: id.into(),
                game,
                started_at,
                language: None,
                deadline: None,
            })
            .collect();
        sort_by_key(&mut games, |game| std::cmp::Reverse(game.started_at));
        games.truncate(MOST_UNFINISHED);
        Ok(games)
    }

    fn unfinished_levels(&mut self, player: &str) -> Result<Vec<String>> {
        let ids = self.open_games.under(&[player]).map(|(id, _)| id);
        Ok(ids.filter(|id| id.starts_with(LEVEL_PREFIX)).map(Into::into).collect())
    }
}

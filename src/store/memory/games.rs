use super::MemoryStore;
use crate::game::Record;
use crate::game::record::{Event, Header};
use crate::player::storage::{
    DAILY_PREFIX, GameKey, GameStorage, MOST_UNFINISHED, PRACTICE_PREFIX, Result, StoredGame,
    Unfinished,
};
use crate::player::{Policy, StorageError, UnixMs};
use crate::text::message;

#[derive(Clone)]
pub(super) struct GameRow {
    started_at: UnixMs,
    is_over: bool,
    policy: Policy,
    header: Header,
}

/// Padded, so that keys sort as their numbers do.
fn number_key(first: usize) -> String {
    format!("{first:010}")
}

/// As a unique key does in SQL.
fn once(is_new: bool) -> Result<()> {
    is_new.then_some(()).ok_or_else(|| StorageError::Unavailable(message!(store_written_twice)))
}

impl MemoryStore {
    fn games_by_age(&self, player: &str) -> Vec<(&str, &GameRow)> {
        let mut games: Vec<_> = self.games.under(&[player]).collect();
        games.sort_by_key(|(_, row)| row.started_at);
        games
    }
}

impl GameStorage for MemoryStore {
    fn add_game(
        &mut self,
        game: GameKey,
        started_at: UnixMs,
        policy: &Policy,
        header: &Header,
    ) -> Result<()> {
        let row =
            GameRow { started_at, is_over: false, policy: policy.clone(), header: header.clone() };
        once(self.games.add(&[game.player, game.id], row))
    }

    fn append(&mut self, game: GameKey, first: usize, events: &[Event]) -> Result<()> {
        once(self.commits.add(&[game.player, game.id, &number_key(first)], events.into()))
    }

    fn has_commit_at(&mut self, game: GameKey, first: usize) -> Result<bool> {
        Ok(self.commits.get(&[game.player, game.id, &number_key(first)]).is_some())
    }

    fn mark_over(&mut self, GameKey { player, id }: GameKey) -> Result<()> {
        if let Some(row) = self.games.get(&[player, id]) {
            self.games.put(&[player, id], GameRow { is_over: true, ..row.clone() });
        }
        Ok(())
    }

    fn game(&mut self, GameKey { player, id }: GameKey) -> Result<Option<StoredGame>> {
        let events = self.commits.under(&[player, id]).flat_map(|it| it.1).cloned().collect();
        Ok(self.games.get(&[player, id]).cloned().map(
            |GameRow { started_at, policy, header, .. }| StoredGame {
                id: id.into(),
                started_at,
                policy,
                record: Record { header, events },
            },
        ))
    }

    fn game_ids(&mut self, player: &str, only_finished: bool) -> Result<Vec<String>> {
        let games = self.games_by_age(player).into_iter();
        Ok(games.filter(|(_, row)| row.is_over || !only_finished).map(|it| it.0.into()).collect())
    }

    fn unfinished_games(&mut self, player: &str) -> Result<Vec<Unfinished>> {
        let open = self.games_by_age(player).into_iter().rev().filter(|(id, row)| {
            !row.is_over && !id.starts_with(DAILY_PREFIX) && !id.starts_with(PRACTICE_PREFIX)
        });
        let unfinished = |(id, row): (&str, &GameRow)| Unfinished {
            id: id.into(),
            game: row.header.options.game,
            started_at: row.started_at,
        };
        Ok(open.take(MOST_UNFINISHED).map(unfinished).collect())
    }

    fn add_list(&mut self, id: &str, text: &str) -> Result<()> {
        self.lists.add(&[id], text.into());
        Ok(())
    }

    fn list(&mut self, id: &str) -> Result<Option<String>> {
        Ok(self.lists.get(&[id]).cloned())
    }
}

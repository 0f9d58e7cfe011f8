use super::SqlStore;
use super::database::{Row, values};
use crate::game::Record;
use crate::game::record::{Event, Header};
use crate::player::storage::{
    GameKey, GameStorage, MOST_UNFINISHED, Result, StoredGame, Unfinished,
};
use crate::player::{Policy, UnixMs};

impl GameStorage for SqlStore {
    fn add_game(
        &mut self,
        GameKey { player, id }: GameKey,
        started_at: UnixMs,
        policy: &Policy,
        header: &Header,
    ) -> Result<()> {
        let game = header.options.game.name();
        let (header, policy) = (serde_json::to_string(header)?, serde_json::to_string(policy)?);
        self.run(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, 0, ?5, ?6)",
            values![id, player, game, started_at, header, policy],
        )
    }

    fn append(&mut self, game: GameKey, first: usize, events: &[Event]) -> Result<()> {
        self.run(
            "INSERT INTO events VALUES (?1, ?2, ?3, ?4)",
            values![game.id, game.player, first as i64, serde_json::to_string(events)?],
        )
    }

    fn has_commit_at(&mut self, game: GameKey, first: usize) -> Result<bool> {
        Ok(self.have_commits_at(&[(game, first)])?[0])
    }

    fn mark_over(&mut self, game: GameKey) -> Result<()> {
        let sql = "UPDATE games SET is_over = 1 WHERE id = ?1 AND player = ?2";
        self.run(sql, values![game.id, game.player])
    }

    fn remove_game(&mut self, GameKey { player, id }: GameKey) -> Result<()> {
        self.run("DELETE FROM events WHERE game = ?1 AND player = ?2", values![id, player])?;
        self.run("DELETE FROM games WHERE id = ?1 AND player = ?2", values![id, player])
    }

    fn game(&mut self, GameKey { player, id }: GameKey) -> Result<Option<StoredGame>> {
        let Some((started_at, policy, header)) = self.row(
            "SELECT started_at, terms_json, header_json FROM games WHERE id = ?1 AND player = ?2",
            values![id, player],
            |row| Ok((row.integer()?, row.json()?, row.json()?)),
        )?
        else {
            return Ok(None);
        };
        let sql = "SELECT events_json FROM events WHERE game = ?1 AND player = ?2 ORDER BY first";
        let commits: Vec<Vec<Event>> = self.rows(sql, values![id, player], Row::json)?;
        let record = Record { header, events: commits.into_iter().flatten().collect() };
        Ok(Some(StoredGame { id: id.into(), started_at, policy, record }))
    }

    fn game_ids(&mut self, player: &str, only_finished: bool) -> Result<Vec<String>> {
        let sql =
            "SELECT id FROM games WHERE player = ?1 AND is_over >= ?2 ORDER BY started_at, id";
        self.rows(sql, values![player, i64::from(only_finished)], Row::text)
    }

    fn unfinished_games(&mut self, player: &str) -> Result<Vec<Unfinished>> {
        self.rows(
            "SELECT id, game, started_at FROM games WHERE player = ?1 AND is_over = 0 AND id NOT LIKE 'daily-%'
             AND id NOT LIKE 'level-%' AND id NOT LIKE 'practice-%'
             ORDER BY started_at DESC LIMIT ?2", values![player, MOST_UNFINISHED as i64],
            |row| {
                let (id, game, started_at) = (row.text()?, row.parsed()?, row.integer()?);
                Ok(Unfinished { id, game, started_at, language: None, deadline: None })
            },
        )
    }

    fn unfinished_levels(&mut self, player: &str) -> Result<Vec<String>> {
        let sql = "SELECT id FROM games WHERE player = ?1 AND is_over = 0 AND id LIKE 'level-%'";
        self.rows(sql, values![player], Row::text)
    }
}

impl SqlStore {
    /// [`GameStorage::has_commit_at`] for many games, in one round trip.
    pub(crate) fn have_commits_at(&mut self, games: &[(GameKey, usize)]) -> Result<Vec<bool>> {
        let sql = "SELECT first FROM events WHERE game = ?1 AND player = ?2 AND first = ?3";
        let keys = games
            .iter()
            .map(|(game, first)| vec![game.id.into(), game.player.into(), (*first as i64).into()]);
        Ok(self.db.query_each(sql, keys.collect())?.iter().map(|rows| !rows.is_empty()).collect())
    }

    /// The code of its alphabet. None if there is no such game, or it cannot be read.
    pub(crate) fn language_of_game(&mut self, game: GameKey) -> Result<Option<String>> {
        let sql = "SELECT header_json FROM games WHERE id = ?1 AND player = ?2";
        let header =
            self.row(sql, values![game.id, game.player], |row| Ok(row.json::<Header>().ok()))?;
        Ok(header.flatten().map(|header| header.language))
    }

    /// Deletes some of the unfinished games that were started before `cutoff`, and gives their
    /// number. Dailies and levels are kept, as are the games of player `spared`.
    pub(crate) fn delete_unfinished(&mut self, cutoff: UnixMs, spared: &str) -> Result<usize> {
        let games = self.rows(
            "SELECT id, player FROM games WHERE is_over = 0 AND started_at < ?1 AND player <> ?2
             AND id NOT LIKE 'daily-%' AND id NOT LIKE 'level-%' LIMIT 100",
            values![cutoff, spared],
            |row| Ok((row.text()?, row.text()?)),
        )?;
        for (id, player) in &games {
            self.remove_game(GameKey { player, id })?;
        }
        Ok(games.len())
    }
}

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::database::{Row, values};
use super::{Result, Store, UnixMs};
use crate::game::record::Event;
use crate::game::{GameKind, Record};

/// Names one player's copy of a game.
#[derive(Clone, Copy)]
pub(crate) struct GameKey<'a> {
    pub(crate) player: &'a str,
    pub(crate) id: &'a str,
}

/// A game, with the `terms` on which the service runs it.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredGame<Terms> {
    pub(crate) id: String,
    pub(crate) started_at: UnixMs,
    pub(crate) terms: Terms,
    pub(crate) record: Record,
}

/// A game that can be gone on with.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Unfinished {
    pub(crate) id: String,
    pub(crate) game: GameKind,
    /// Milliseconds since 1970.
    pub(crate) started_at: i64,
}

impl Store {
    /// Adds a game without its events.
    pub(crate) fn add_game(
        &mut self,
        GameKey { player, id }: GameKey,
        started_at: UnixMs,
        terms: &impl Serialize,
        record: &Record,
    ) -> Result<()> {
        let (header, terms) =
            (serde_json::to_string(&record.header)?, serde_json::to_string(terms)?);
        self.run(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, 0, ?5, ?6)",
            values![id, player, record.options().game.name(), started_at, header, terms],
        )
    }

    /// Appends events from number `first` on. The caller has checked, under the player's lock, that
    /// the number is free; if it is not, the transaction fails.
    pub(crate) fn append(&mut self, game: GameKey, first: usize, events: &[Event]) -> Result<()> {
        self.run(
            "INSERT INTO events VALUES (?1, ?2, ?3, ?4)",
            values![game.id, game.player, first as i64, serde_json::to_string(events)?],
        )
    }

    /// Whether a commit starts at this event, as the next one does for a game that was read whole.
    pub(crate) fn has_commit_at(&mut self, game: GameKey, first: usize) -> Result<bool> {
        Ok(self.have_commits_at(&[(game, first)])?[0])
    }

    /// The same for many games, in one round trip.
    pub(crate) fn have_commits_at(&mut self, games: &[(GameKey, usize)]) -> Result<Vec<bool>> {
        let sql = "SELECT first FROM events WHERE game = ?1 AND player = ?2 AND first = ?3";
        let keys = games
            .iter()
            .map(|(game, first)| vec![game.id.into(), game.player.into(), (*first as i64).into()]);
        Ok(self.db.query_each(sql, keys.collect())?.iter().map(|rows| !rows.is_empty()).collect())
    }

    /// Deletes some of the unfinished games that were started before `cutoff`, and gives their
    /// number. Dailies are kept, as are the games of player `spared`.
    pub(crate) fn delete_unfinished(&mut self, cutoff: UnixMs, spared: &str) -> Result<usize> {
        let games = self.rows(
            "SELECT id, player FROM games WHERE is_over = 0 AND started_at < ?1 AND player <> ?2
             AND id NOT LIKE 'daily-%' LIMIT 100",
            values![cutoff, spared],
            |row| Ok((row.text()?, row.text()?)),
        )?;
        for (id, player) in &games {
            self.run(
                "DELETE FROM events WHERE game = ?1 AND player = ?2",
                values![&**id, &**player],
            )?;
            self.run("DELETE FROM games WHERE id = ?1 AND player = ?2", values![&**id, &**player])?;
        }
        Ok(games.len())
    }

    pub(crate) fn mark_over(&mut self, game: GameKey) -> Result<()> {
        let sql = "UPDATE games SET is_over = 1 WHERE id = ?1 AND player = ?2";
        self.run(sql, values![game.id, game.player])
    }

    pub(crate) fn game<Terms: DeserializeOwned>(
        &mut self,
        GameKey { player, id }: GameKey,
    ) -> Result<Option<StoredGame<Terms>>> {
        let Some((started_at, terms, header)) = self.row(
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
        Ok(Some(StoredGame { id: id.into(), started_at, terms, record }))
    }

    /// The ids of the player's games, oldest first.
    pub(crate) fn game_ids(&mut self, player: &str, only_finished: bool) -> Result<Vec<String>> {
        let sql =
            "SELECT id FROM games WHERE player = ?1 AND is_over >= ?2 ORDER BY started_at, id";
        self.rows(sql, values![player, i64::from(only_finished)], Row::text)
    }

    /// The player's latest unfinished games, newest first. Dailies and practice have their own ways back.
    pub(crate) fn unfinished_games(&mut self, player: &str) -> Result<Vec<Unfinished>> {
        self.rows(
            "SELECT id, game, started_at FROM games WHERE player = ?1 AND is_over = 0 AND id NOT LIKE 'daily-%'
             AND id NOT LIKE 'practice-%'
             ORDER BY started_at DESC LIMIT 10",
            values![player],
            |row| {
                Ok(Unfinished { id: row.text()?, game: row.parsed()?, started_at: row.integer()? })
            },
        )
    }
}

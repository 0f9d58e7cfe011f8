//! Leaderboards, known by name only.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::database::{Row, values};
use super::{Result, Store, StoreError};

pub(crate) const BOARD_SIZE: usize = 10;

/// An entry on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Score {
    /// Usually the game's id, which is its player's secret.
    #[serde(skip)]
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) score: i64,
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    pub(crate) at: Timestamp,
}

fn read_score(row: &mut Row) -> Result<Score> {
    let (id, name, score) = (row.text()?, row.text()?, row.integer()?);
    let at = Timestamp::from_millisecond(row.integer()?);
    Ok(Score {
        id,
        name,
        score,
        at: at.map_err(|error| StoreError::Unreadable(error.to_string()))?,
    })
}

impl Store {
    /// A board's best entries. Of equal scores the earlier comes first.
    pub(crate) fn best_scores(&mut self, board: &str, limit: usize) -> Result<Vec<Score>> {
        self.rows(
            "SELECT id, name, score, at FROM scores WHERE board = ?1 AND is_removed = 0
             ORDER BY score DESC, at, id LIMIT ?2",
            values![board, i64::try_from(limit).unwrap_or(i64::MAX)],
            read_score,
        )
    }

    /// False if an entry with this id was ever made.
    pub(crate) fn add_score(
        &mut self,
        board: &str,
        entry: &Score,
        player: Option<&str>,
    ) -> Result<bool> {
        let added = self.db.execute(
            "INSERT INTO scores VALUES (?1, ?2, ?3, ?4, ?5, 0, ?6) ON CONFLICT DO NOTHING",
            values![
                &*entry.id,
                board,
                &*entry.name,
                entry.score,
                entry.at.as_millisecond(),
                player
            ],
        )?;
        Ok(added == 1)
    }

    pub(crate) fn rename_score(&mut self, id: &str, name: &str) -> Result<()> {
        self.run("UPDATE scores SET name = ?2 WHERE id = ?1 AND is_removed = 0", values![id, name])
    }

    pub(crate) fn add_imported_score(
        &mut self,
        player: &str,
        board: &str,
        entry: &Score,
    ) -> Result<()> {
        self.run(
            "INSERT INTO imported_scores VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO NOTHING",
            values![
                player,
                &*entry.id,
                board,
                &*entry.name,
                entry.score,
                entry.at.as_millisecond()
            ],
        )
    }

    /// The entries that the player made here or imported, each with its board.
    pub(crate) fn scores_of(&mut self, player: &str) -> Result<Vec<(Score, String)>> {
        self.rows(
            "SELECT id, name, score, at, board FROM scores WHERE player = ?1 AND is_removed = 0
             UNION SELECT id, name, score, at, board FROM imported_scores WHERE player = ?1
             ORDER BY at, id",
            values![player],
            |row| Ok((read_score(row)?, row.text()?)),
        )
    }

    pub(crate) fn has_score(&mut self, id: &str) -> Result<bool> {
        Ok(self.row("SELECT score FROM scores WHERE id = ?1", values![id], Row::integer)?.is_some())
    }

    pub(crate) fn has_own_score(&mut self, player: &str, id: &str) -> Result<bool> {
        let sql = "SELECT score FROM scores WHERE id = ?1 AND player = ?2";
        Ok(self.row(sql, values![id, player], Row::integer)?.is_some())
    }

    pub(crate) fn remove_score(&mut self, id: &str) -> Result<()> {
        self.run("UPDATE scores SET is_removed = 1, name = '' WHERE id = ?1", values![id])
    }

    pub(crate) fn board_names(&mut self) -> Result<Vec<String>> {
        let sql = "SELECT DISTINCT board FROM scores WHERE is_removed = 0 ORDER BY board";
        self.rows(sql, &[], Row::text)
    }
}

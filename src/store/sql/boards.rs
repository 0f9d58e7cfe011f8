use jiff::Timestamp;

use super::SqlStore;
use super::database::{Row, values};
use crate::player::StorageError;
use crate::player::boards::Score;
use crate::player::storage::{BoardStorage, Result};

fn read_score(row: &mut Row) -> Result<Score> {
    let (id, name, score) = (row.text()?, row.text()?, row.integer()?);
    let at = Timestamp::from_millisecond(row.integer()?);
    Ok(Score { id, name, score, at: at.map_err(StorageError::unreadable)? })
}

impl BoardStorage for SqlStore {
    fn best_scores(&mut self, board: &str, limit: usize) -> Result<Vec<Score>> {
        self.rows(
            "SELECT id, name, score, at FROM scores WHERE board = ?1 AND is_removed = 0
             ORDER BY score DESC, at, id LIMIT ?2",
            values![board, i64::try_from(limit).unwrap_or(i64::MAX)],
            read_score,
        )
    }

    fn add_score(&mut self, board: &str, entry: &Score, player: Option<&str>) -> Result<bool> {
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

    fn rename_score(&mut self, id: &str, name: &str) -> Result<()> {
        self.run("UPDATE scores SET name = ?2 WHERE id = ?1 AND is_removed = 0", values![id, name])
    }

    fn add_imported_score(&mut self, player: &str, board: &str, entry: &Score) -> Result<()> {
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

    fn scores_of(&mut self, player: &str) -> Result<Vec<(Score, String)>> {
        self.rows(
            "SELECT id, name, score, at, board FROM scores WHERE player = ?1 AND is_removed = 0
             UNION SELECT id, name, score, at, board FROM imported_scores WHERE player = ?1
             ORDER BY at, id",
            values![player],
            |row| Ok((read_score(row)?, row.text()?)),
        )
    }

    fn has_score(&mut self, id: &str) -> Result<bool> {
        Ok(self.row("SELECT score FROM scores WHERE id = ?1", values![id], Row::integer)?.is_some())
    }

    fn has_own_score(&mut self, player: &str, id: &str) -> Result<bool> {
        let sql = "SELECT score FROM scores WHERE id = ?1 AND player = ?2";
        Ok(self.row(sql, values![id, player], Row::integer)?.is_some())
    }

    fn remove_score(&mut self, id: &str) -> Result<()> {
        self.run("UPDATE scores SET is_removed = 1, name = '' WHERE id = ?1", values![id])
    }

    fn board_names(&mut self) -> Result<Vec<String>> {
        let sql = "SELECT DISTINCT board FROM scores WHERE is_removed = 0 ORDER BY board";
        self.rows(sql, &[], Row::text)
    }
}

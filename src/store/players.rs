use serde::Serialize;
use serde::de::DeserializeOwned;

use super::database::{Row, values};
use super::{Result, Store};
use crate::game::GameKind;

impl Store {
    /// The name that the player last put on a leaderboard.
    pub(crate) fn last_name(&mut self, player: &str) -> Result<Option<String>> {
        let sql = "SELECT name FROM players WHERE id = ?1 AND name IS NOT NULL";
        self.row(sql, values![player], Row::text)
    }

    pub(crate) fn set_last_name(&mut self, player: &str, name: &str) -> Result<()> {
        self.run(
            "INSERT INTO players (id, name) VALUES (?1, ?2)
             ON CONFLICT (id) DO UPDATE SET name = ?2",
            values![player, name],
        )
    }

    pub(crate) fn settings<T: DeserializeOwned + Default>(&mut self, player: &str) -> Result<T> {
        let sql = "SELECT settings_json FROM players WHERE id = ?1 AND settings_json IS NOT NULL";
        Ok(self.row(sql, values![player], Row::json)?.unwrap_or_default())
    }

    pub(crate) fn set_settings(&mut self, player: &str, settings: &impl Serialize) -> Result<()> {
        self.run(
            "INSERT INTO players (id, settings_json) VALUES (?1, ?2)
             ON CONFLICT (id) DO UPDATE SET settings_json = ?2",
            values![player, serde_json::to_string(settings)?],
        )
    }

    pub(crate) fn high_score(&mut self, player: &str, game: GameKind) -> Result<Option<i64>> {
        let sql = "SELECT score FROM high_scores WHERE player = ?1 AND game = ?2";
        self.row(sql, values![player, game.name()], Row::integer)
    }

    pub(crate) fn raise_high_score(
        &mut self,
        player: &str,
        game: GameKind,
        score: i64,
    ) -> Result<()> {
        self.run(
            "INSERT INTO high_scores VALUES (?1, ?2, ?3)
             ON CONFLICT (player, game) DO UPDATE SET score = ?3 WHERE high_scores.score < ?3",
            values![player, game.name(), score],
        )
    }

    /// The racks of a pool that the player has been dealt, as sorted letters.
    pub(crate) fn seen_racks(&mut self, player: &str, pool: &str) -> Result<Vec<String>> {
        let sql = "SELECT rack FROM seen_racks WHERE player = ?1 AND pool = ?2";
        self.rows(sql, values![player, pool], Row::text)
    }

    pub(crate) fn seen_pools(&mut self, player: &str) -> Result<Vec<String>> {
        self.rows(
            "SELECT DISTINCT pool FROM seen_racks WHERE player = ?1",
            values![player],
            Row::text,
        )
    }

    pub(crate) fn add_seen_rack(&mut self, player: &str, pool: &str, rack: &str) -> Result<()> {
        let sql = "INSERT INTO seen_racks VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
        self.run(sql, values![player, pool, rack])
    }

    pub(crate) fn forget_seen_racks(
        &mut self,
        player: &str,
        pool: &str,
        (shortest, longest): (usize, usize),
    ) -> Result<()> {
        self.run(
            "DELETE FROM seen_racks
             WHERE player = ?1 AND pool = ?2 AND LENGTH(rack) BETWEEN ?3 AND ?4",
            values![player, pool, shortest as i64, longest as i64],
        )
    }
}

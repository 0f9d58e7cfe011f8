use super::SqlStore;
use super::database::{Row, values};
use crate::game::Corrections;
use crate::player::Settings;
use crate::player::corrections::Correction;
use crate::player::storage::{PlayerStorage, Result};

impl PlayerStorage for SqlStore {
    fn last_name(&mut self, player: &str) -> Result<Option<String>> {
        let sql = "SELECT name FROM players WHERE id = ?1 AND name IS NOT NULL";
        self.row(sql, values![player], Row::text)
    }

    fn set_last_name(&mut self, player: &str, name: &str) -> Result<()> {
        self.run(
            "INSERT INTO players (id, name) VALUES (?1, ?2)
             ON CONFLICT (id) DO UPDATE SET name = ?2",
            values![player, name],
        )
    }

    fn settings(&mut self, player: &str) -> Result<Settings> {
        let sql = "SELECT settings_json FROM players WHERE id = ?1 AND settings_json IS NOT NULL";
        Ok(self.row(sql, values![player], Row::json)?.unwrap_or_default())
    }

    fn set_settings(&mut self, player: &str, settings: &Settings) -> Result<()> {
        self.run(
            "INSERT INTO players (id, settings_json) VALUES (?1, ?2)
             ON CONFLICT (id) DO UPDATE SET settings_json = ?2",
            values![player, serde_json::to_string(settings)?],
        )
    }

    fn seen_racks(&mut self, player: &str, pool: &str) -> Result<Vec<String>> {
        let sql = "SELECT rack FROM seen_racks WHERE player = ?1 AND pool = ?2";
        self.rows(sql, values![player, pool], Row::text)
    }

    fn seen_pools(&mut self, player: &str) -> Result<Vec<String>> {
        self.rows(
            "SELECT DISTINCT pool FROM seen_racks WHERE player = ?1",
            values![player],
            Row::text,
        )
    }

    fn add_seen_rack(&mut self, player: &str, pool: &str, rack: &str) -> Result<()> {
        let sql = "INSERT INTO seen_racks VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
        self.run(sql, values![player, pool, rack])
    }

    fn forget_seen_racks(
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

    fn corrections(&mut self, player: &str) -> Result<Corrections> {
        let sql = "SELECT word, verdict FROM corrections WHERE player = ?1";
        let mut all = Corrections::default();
        for (word, verdict) in
            self.rows(sql, values![player], |row| Ok((row.text()?, row.text()?)))?
        {
            if verdict == "never" { &mut all.never } else { &mut all.accept }.insert(word);
        }
        Ok(all)
    }

    fn set_correction(&mut self, player: &str, word: &str, correction: Correction) -> Result<()> {
        self.run(
            "INSERT INTO corrections VALUES (?1, ?2, ?3)
             ON CONFLICT (player, word) DO UPDATE SET verdict = ?3",
            values![player, word, correction.name()],
        )
    }

    fn remove_correction(&mut self, player: &str, word: &str) -> Result<bool> {
        let sql = "DELETE FROM corrections WHERE player = ?1 AND word = ?2";
        Ok(self.db.execute(sql, values![player, word])? == 1)
    }
}

use super::SqlStore;
use super::database::{Row, values};
use crate::player::storage::{JournalStorage, Result};

impl JournalStorage for SqlStore {
    fn fact(&mut self, player: &str, topic: &str, name: &str) -> Result<Option<String>> {
        let sql = "SELECT fact_json FROM facts WHERE player = ?1 AND topic = ?2 AND name = ?3";
        self.row(sql, values![player, topic, name], Row::text)
    }

    fn facts_of(&mut self, player: &str, topic: &str) -> Result<Vec<String>> {
        let sql = "SELECT fact_json FROM facts WHERE player = ?1 AND topic = ?2";
        self.rows(sql, values![player, topic], Row::text)
    }

    fn put_fact(&mut self, player: &str, topic: &str, name: &str, json: &str) -> Result<()> {
        self.run(
            "INSERT INTO facts
             VALUES (?1, ?2, ?3, (SELECT COALESCE(MAX(number), 0) + 1 FROM facts WHERE player = ?1), ?4)
             ON CONFLICT (player, topic, name) DO UPDATE SET number = excluded.number, fact_json = ?4",
            values![player, topic, name, json],
        )
    }

    fn facts_after(
        &mut self,
        player: &str,
        number: u32,
        limit: usize,
    ) -> Result<Vec<(u32, String)>> {
        self.rows(
            "SELECT number, fact_json FROM facts WHERE player = ?1 AND number > ?2
             ORDER BY number LIMIT ?3",
            values![player, i64::from(number), limit as i64],
            |row| Ok((row.integer()? as u32, row.text()?)),
        )
    }

    fn note(&mut self, player: &str, name: &str) -> Result<Option<String>> {
        let sql = "SELECT text FROM sync_notes WHERE player = ?1 AND name = ?2";
        self.row(sql, values![player, name], Row::text)
    }

    fn set_note(&mut self, player: &str, name: &str, text: &str) -> Result<()> {
        self.run(
            "INSERT INTO sync_notes VALUES (?1, ?2, ?3)
             ON CONFLICT (player, name) DO UPDATE SET text = ?3",
            values![player, name, text],
        )
    }
}

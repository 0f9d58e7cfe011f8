//! Rooms, each a numbered log. rooms/ decides what an entry holds.

use std::collections::BTreeMap;

use serde::Serialize;

use super::database::{Row, Value, values};
use super::{Result, SqlStore, UnixMs};

/// When each seat last had a connection.
pub(crate) type LastSeen = BTreeMap<usize, UnixMs>;

impl SqlStore {
    /// False if the code is in use.
    pub(crate) fn add_room(&mut self, code: &str, now: UnixMs) -> Result<bool> {
        let sql = "INSERT INTO rooms VALUES (?1, ?2, '{}') ON CONFLICT DO NOTHING";
        Ok(self.db.execute(sql, values![code, now])? == 1)
    }

    pub(crate) fn add_room_entry(
        &mut self,
        code: &str,
        number: usize,
        entry: &impl Serialize,
    ) -> Result<()> {
        self.run(
            "INSERT INTO room_entries VALUES (?1, ?2, ?3)",
            values![code, number as i64, serde_json::to_string(entry)?],
        )
    }

    /// For each room, the JSON of its entries from a number on.
    pub(crate) fn room_entries(&mut self, rooms: &[(&str, usize)]) -> Result<Vec<Vec<String>>> {
        let sql = "SELECT entry_json FROM room_entries WHERE room = ?1 AND number >= ?2
                   ORDER BY number";
        let keys = rooms.iter().map(|&(code, first)| vec![code.into(), Value::from(first as i64)]);
        let logs = self.db.query_each(sql, keys.collect())?;
        logs.into_iter().map(|mut rows| rows.iter_mut().map(Row::text).collect()).collect()
    }

    pub(crate) fn mark_room_active(&mut self, code: &str, now: UnixMs) -> Result<()> {
        self.run("UPDATE rooms SET active_at = ?2 WHERE code = ?1", values![code, now])
    }

    pub(crate) fn last_seen(&mut self, code: &str) -> Result<LastSeen> {
        let sql = "SELECT seen_json FROM rooms WHERE code = ?1";
        Ok(self.row(sql, values![code], Row::json)?.unwrap_or_default())
    }

    pub(crate) fn set_last_seen(&mut self, code: &str, seen: &LastSeen) -> Result<()> {
        let sql = "UPDATE rooms SET seen_json = ?2 WHERE code = ?1";
        self.run(sql, values![code, serde_json::to_string(seen)?])
    }

    /// Deletes some of the rooms that were last active before `cutoff`, and gives their number.
    pub(crate) fn delete_idle_rooms(&mut self, cutoff: UnixMs) -> Result<usize> {
        let sql = "SELECT code FROM rooms WHERE active_at < ?1 LIMIT 20";
        let codes = self.rows(sql, values![cutoff], Row::text)?;
        for code in &codes {
            self.run("DELETE FROM room_entries WHERE room = ?1", values![&**code])?;
            self.run("DELETE FROM rooms WHERE code = ?1", values![&**code])?;
        }
        Ok(codes.len())
    }
}

//! Notes when players and lists were last used, and deletes those that a host has given up.

use std::collections::HashSet;

use super::database::{Row, values};
use super::{Atomic, Result, SqlStore, UnixMs};
use crate::lexicon::Language;
use crate::player::{decks, language};

/// Entries on the shared boards stay, as nobody's.
const DELETE_PLAYER: [&str; 12] = [
    "DELETE FROM events WHERE player = ?1 AND game IN (SELECT id FROM games WHERE player = ?1)",
    "DELETE FROM games WHERE player = ?1",
    "DELETE FROM players WHERE id = ?1",
    "DELETE FROM seen_racks WHERE player = ?1",
    "DELETE FROM imported_scores WHERE player = ?1",
    "DELETE FROM levels WHERE player = ?1",
    "DELETE FROM kept_lists WHERE player = ?1",
    "DELETE FROM facts WHERE player = ?1",
    "DELETE FROM sync_notes WHERE player = ?1",
    "DELETE FROM list_uses WHERE player = ?1",
    "DELETE FROM visits WHERE player = ?1",
    "UPDATE scores SET player = NULL WHERE player = ?1",
];
/// These are kept apart for each language.
const DELETE_PROGRESS: [&str; 6] = [
    "DELETE FROM totals WHERE player = ?1",
    "DELETE FROM results WHERE player = ?1",
    "DELETE FROM high_scores WHERE player = ?1",
    "DELETE FROM corrections WHERE player = ?1",
    "DELETE FROM dailies WHERE player = ?1",
    "DELETE FROM cards WHERE player = ?1",
];

impl SqlStore {
    pub(crate) fn note_visit(&mut self, player: &str, now: UnixMs) -> Result<()> {
        let sql = "INSERT INTO visits VALUES (?1, ?2) ON CONFLICT (player) DO UPDATE SET at = ?2";
        self.run(sql, values![player, now])
    }

    /// Does nothing if there is no such list.
    pub(crate) fn note_list_use(
        &mut self,
        list: &str,
        player: &str,
        bytes: usize,
        now: UnixMs,
    ) -> Result<()> {
        self.run(
            "INSERT INTO list_uses SELECT id, ?2, ?3, ?4 FROM lists WHERE id = ?1
             ON CONFLICT (list, player) DO UPDATE SET at = ?3",
            values![list, player, now, bytes as i64],
        )
    }

    /// The id and size of each list that a player has sent since a time.
    pub(crate) fn lists_sent(
        &mut self,
        player: &str,
        since: UnixMs,
    ) -> Result<Vec<(String, usize)>> {
        self.rows(
            "SELECT list, bytes FROM list_uses WHERE player = ?1 AND at >= ?2",
            values![player, since],
            |row| Ok((row.text()?, row.integer()? as usize)),
        )
    }

    /// Those who have not come since `cutoff`, apart from player `spared`.
    pub(crate) fn idle_players(&mut self, cutoff: UnixMs, spared: &str) -> Result<Vec<String>> {
        let sql = "SELECT player FROM visits WHERE at < ?1 AND player <> ?2";
        self.rows(sql, values![cutoff, spared], Row::text)
    }

    /// Those that nobody has sent, opened or played since `cutoff`. The lists of open rooms, those
    /// kept by a player who is not idle, and those of all the games of player `spared` are in use.
    pub(crate) fn idle_lists(&mut self, cutoff: UnixMs, spared: &str) -> Result<Vec<String>> {
        let mut lists = self.rows(
            "SELECT id FROM lists WHERE NOT EXISTS
             (SELECT 1 FROM list_uses WHERE list = id AND at >= ?1)
             AND NOT EXISTS (SELECT 1 FROM kept_lists WHERE list = lists.id
                AND player NOT IN (SELECT player FROM visits WHERE at < ?1 AND player <> ?2))",
            values![cutoff, spared],
            Row::text,
        )?;
        let users = self.rows(
            "SELECT terms_json FROM games
             WHERE (started_at >= ?1 OR player = ?2) AND terms_json LIKE '%\"stored\"%'
             UNION SELECT entry_json FROM room_entries WHERE entry_json LIKE '%\"deal_from\"%'",
            values![cutoff, spared],
            Row::text,
        )?;
        let named: HashSet<&str> = users.iter().flat_map(|json| json.split('"')).collect();
        lists.retain(|list| !named.contains(list.as_str()));
        Ok(lists)
    }

    /// Deletes all that is stored of a player, unless they have come back meanwhile.
    pub(crate) fn delete_idle_player(&mut self, player: &str, cutoff: UnixMs) -> Result<bool> {
        let sql = "SELECT at FROM visits WHERE player = ?1 AND at < ?2";
        self.transaction(|store| {
            store.lock(&[player])?;
            let is_idle = store.row(sql, values![player, cutoff], Row::integer)?.is_some();
            if is_idle {
                DELETE_PLAYER.iter().try_for_each(|sql| store.run(sql, values![player]))?;
                let owners = Language::all().iter().map(|it| language::owner(player, it));
                for owner in owners.chain([decks::owner(player)]) {
                    DELETE_PROGRESS.iter().try_for_each(|sql| store.run(sql, values![&*owner]))?;
                }
            }
            Ok(is_idle)
        })
    }

    /// The same for a list.
    pub(crate) fn delete_idle_list(&mut self, list: &str, cutoff: UnixMs) -> Result<bool> {
        let sql = "SELECT player FROM list_uses WHERE list = ?1 AND at >= ?2
                   UNION ALL SELECT player FROM kept_lists WHERE list = ?1 LIMIT 1";
        self.transaction(|store| {
            store.lock(&[list])?;
            let is_idle = store.row(sql, values![list, cutoff], Row::text)?.is_none();
            if is_idle {
                store.run("DELETE FROM lists WHERE id = ?1", values![list])?;
                store.run("DELETE FROM list_codes WHERE list = ?1", values![list])?;
                store.run("DELETE FROM list_uses WHERE list = ?1", values![list])?;
            }
            Ok(is_idle)
        })
    }
}

use std::time::UNIX_EPOCH;

use super::database::{Row, values};
use super::{Atomic, Database, Result, SqlStore, StorageError};
use crate::player::practice::Card;

/// A released migration never changes: add another. `:now` in one stands for the time.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
    include_str!("migrations/6.sql"),
    include_str!("migrations/7.sql"),
    include_str!("migrations/8.sql"),
    include_str!("migrations/9.sql"),
];
/// The migration that gives cards their columns of times.
const CARD_TIMES: usize = 9;

/// The migrations that a database at `version` lacks.
pub(super) fn pending(version: usize) -> Result<&'static [&'static str]> {
    MIGRATIONS.get(version..).ok_or(StorageError::Newer(version))
}

impl SqlStore {
    pub(super) fn migrated(db: Box<dyn Database>) -> Result<Self> {
        let mut store = Self { db, is_in_transaction: false, damage: None };
        if !pending(store.db.schema_version()?)?.is_empty() {
            store.transaction(|store| {
                store.lock(&["schema"])?;
                // Read again under the lock: another program may have got there first.
                let version = store.db.schema_version()?;
                let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis().to_string();
                let mut scripts = pending(version)?.iter().zip(version + 1..);
                scripts.try_for_each(|(script, version)| {
                    store.db.migrate(&script.replace(":now", &now), version)?;
                    if version == CARD_TIMES { store.fill_card_times() } else { Ok(()) }
                })
            })?;
        }
        Ok(store)
    }

    /// A card that cannot be read is left as it is, rather than keep the store shut.
    fn fill_card_times(&mut self) -> Result<()> {
        for player in self.rows("SELECT DISTINCT player FROM cards", &[], Row::text)? {
            let sql = "SELECT card_json FROM cards WHERE player = ?1";
            let cards = self.rows(sql, values![&*player], |row| Ok(row.json::<Card>()))?;
            for card in cards.into_iter().flatten() {
                self.run(
                    "UPDATE cards SET due_at = ?3, reviewed_at = ?4 WHERE player = ?1 AND word = ?2",
                    values![&*player, card.word, card.due_at, card.reviewed_at],
                )?;
            }
        }
        Ok(())
    }
}

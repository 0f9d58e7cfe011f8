use std::time::UNIX_EPOCH;

use super::{Atomic, Database, Result, SqlStore, StorageError};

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
];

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
                    store.db.migrate(&script.replace(":now", &now), version)
                })
            })?;
        }
        Ok(store)
    }
}

use super::{Result, Store, StoreError};

/// A released migration never changes: add another.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];

/// The migrations that a database at `version` lacks.
pub(super) fn pending(version: usize) -> Result<&'static [&'static str]> {
    MIGRATIONS.get(version..).ok_or(StoreError::Newer(version))
}

impl Store {
    pub(super) fn migrated(mut self) -> Result<Self> {
        if !pending(self.db.schema_version()?)?.is_empty() {
            self.transaction(|store| {
                store.lock(&["schema"])?;
                // Read again under the lock: another program may have got there first.
                let version = store.db.schema_version()?;
                let mut scripts = pending(version)?.iter().zip(version + 1..);
                scripts.try_for_each(|(script, version)| store.db.migrate(script, version))
            })?;
        }
        Ok(self)
    }
}

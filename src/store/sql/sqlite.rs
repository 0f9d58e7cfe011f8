use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rusqlite::types::{Assign, Null, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, ToSql, params_from_iter};

use super::database::{Database, Row, Value};
use super::{Result, SqlStore, StorageError, network_folder, schema};
use crate::text::{Message, message, system_fault};

/// How long to wait for another connection's write.
const PATIENCE: Duration = Duration::from_secs(3);
/// "WTWL", in the file's header.
const APPLICATION_ID: i32 = 0x5754_574c;

/// The `fullfsync`s make macOS empty the drive's own cache, and do nothing elsewhere.
const DURABLE: &str = "PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON";
/// What is deleted, such as a class, must not stay readable in the file's free pages.
const ERASING: &str = "PRAGMA secure_delete = ON";
const WRITE_AHEAD_LOG: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
/// For a network folder: the log's index is shared memory, which two machines cannot share.
const ROLLBACK_JOURNAL: &str = "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL";

pub(super) struct Sqlite {
    connection: Connection,
    /// The path and identity of the file that is open; none in memory.
    file: Option<(PathBuf, u64)>,
}

impl Sqlite {
    pub(super) fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut sqlite = Self::connect(path, OpenFlags::default())?;
        // A file that is not ours to change is refused before the first write.
        schema::pending(sqlite.schema_version()?)?;
        sqlite.use_journal(network_folder::holds(path))?;
        Ok(sqlite)
    }

    fn connect(path: &Path, flags: OpenFlags) -> Result<Self> {
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(PATIENCE)?;
        connection.set_prepared_statement_cache_capacity(96);
        connection.execute_batch(DURABLE)?;
        connection.execute_batch(ERASING)?;
        let sqlite = Self { connection, file: Some((path.into(), identity(path)?)) };
        sqlite.check_owner().map(|()| sqlite)
    }

    #[cfg(any(test, fuzzing))]
    pub(super) fn in_memory() -> Result<Self> {
        Ok(Self { connection: Connection::open_in_memory()?, file: None })
    }

    fn check_owner(&self) -> Result<()> {
        let sql = "SELECT application_id = ?1 OR NOT EXISTS (SELECT 1 FROM sqlite_schema)
                   FROM pragma_application_id";
        let is_ours: bool = self.connection.query_row(sql, [APPLICATION_ID], |row| row.get(0))?;
        is_ours
            .then_some(())
            .ok_or_else(|| StorageError::Damaged(message!(store_has_foreign_tables)))
    }

    /// SQLite does not wait its turn to change the journal, so programs that start together retry.
    fn use_journal(&self, is_on_network: bool) -> Result<()> {
        let sql = if is_on_network { ROLLBACK_JOURNAL } else { WRITE_AHEAD_LOG };
        let started = Instant::now();
        loop {
            match self.connection.execute_batch(sql) {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                        && started.elapsed() < PATIENCE =>
                {
                    thread::sleep(Duration::from_millis(5));
                }
                outcome => return Ok(outcome?),
            }
        }
    }

    /// SQLite goes on writing to a deleted file without complaint, and all of that would be lost.
    fn check_file(&self) -> Result<()> {
        match &self.file {
            Some((path, opened)) if identity(path).ok() != Some(*opened) => {
                Err(StorageError::Unavailable(message!(store_file_moved)))
            }
            _ => Ok(()),
        }
    }

    fn run(&self, sql: &'static str) -> Result<()> {
        self.check_file()?;
        Ok(self.connection.prepare_cached(sql)?.execute([]).map(drop)?)
    }
}

impl SqlStore {
    /// Copies a SQLite file as it is at one moment into an empty one, while others write to it.
    /// Nothing is migrated, so the release that wrote it can open the copy.
    pub(crate) fn back_up(source: &Path, copy: &Path) -> Result<()> {
        let sqlite = Sqlite::connect(source, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
        // As bytes, since a path need not be UTF-8.
        let copy = copy.as_os_str().as_encoded_bytes();
        Ok(sqlite.connection.execute("VACUUM INTO CAST(?1 AS TEXT)", [copy]).map(drop)?)
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<u64> {
    fs::metadata(path).map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Elsewhere an open file cannot be replaced.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<u64> {
    fs::metadata(path).map(|_| 0)
}

impl Database for Sqlite {
    fn execute(&mut self, sql: &'static str, parameters: &[Value]) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params_from_iter(parameters))?)
    }

    fn query(&mut self, sql: &'static str, parameters: &[Value]) -> Result<Vec<Row>> {
        if self.connection.is_autocommit() {
            self.check_file()?;
        }
        let mut statement = self.connection.prepare_cached(sql)?;
        let width = statement.column_count();
        let rows = statement.query_map(params_from_iter(parameters), |row| {
            let values = (0..width).map(|column| match row.get_ref_unwrap(column) {
                ValueRef::Integer(number) => Value::Integer(number),
                ValueRef::Text(text) => String::from_utf8_lossy(text).into_owned().into(),
                _ => Value::Null,
            });
            Ok(Row(values.collect::<Vec<_>>().into_iter()))
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    fn begin(&mut self) -> Result<()> {
        self.run("BEGIN IMMEDIATE")
    }

    /// A transaction holds the whole file already.
    fn lock(&mut self, _: &[&str]) -> Result<()> {
        Ok(())
    }

    /// A file has one server.
    fn announce(&mut self, _: &str) -> Result<()> {
        Ok(())
    }

    fn commit(&mut self) -> Result<()> {
        self.run("COMMIT")
    }

    fn roll_back(&mut self) {
        // This fails when SQLite has rolled back by itself, as it does on a full disk.
        let _ = self.connection.execute_batch("ROLLBACK");
    }

    fn schema_version(&mut self) -> Result<usize> {
        let version: u32 =
            self.connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
        Ok(version as usize)
    }

    fn migrate(&mut self, script: &str, version: usize) -> Result<()> {
        Ok(self.connection.execute_batch(&format!(
            "{script} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
        ))?)
    }
}

impl ToSql for Value<'_> {
    fn to_sql(&self, slot: Assign<'_>) -> rusqlite::Result<()> {
        match self {
            Value::Null => Null.to_sql(slot),
            Value::Integer(number) => number.to_sql(slot),
            Value::Text(text) => text.as_ref().to_sql(slot),
        }
    }
}

impl From<rusqlite::Error> for StorageError {
    fn from(error: rusqlite::Error) -> Self {
        let cause = || Message::verbatim(&error);
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(cause()),
            // SQLite's own words hold the path, which a server must not tell its players.
            Some(ErrorCode::CannotOpen) => Self::Unavailable(message!(store_file_unopened)),
            _ => Self::Unavailable(cause()),
        }
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(system_fault(error.kind(), error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pragma(sqlite: &Sqlite, name: &str) -> i64 {
        sqlite.connection.pragma_query_value(None, name, |row| row.get(0)).unwrap()
    }

    #[test]
    fn a_file_that_moves_to_a_network_folder_keeps_its_rows_and_needs_no_shared_memory() {
        let folder = tempfile::TempDir::new().unwrap();
        let (path, index) = (folder.path().join("a.db"), folder.path().join("a.db-shm"));
        let mut local = Sqlite::open(&path).unwrap();
        local.migrate("CREATE TABLE t (n BIGINT); INSERT INTO t VALUES (1);", 1).unwrap();
        assert!(index.exists());
        let syncs = ["fullfsync", "checkpoint_fullfsync", "synchronous"];
        assert_eq!(syncs.map(|name| pragma(&local, name)), [1, 1, 2]);
        drop(local);

        let mut both = [(); 2].map(|()| {
            let remote = Sqlite::connect(&path, OpenFlags::default()).unwrap();
            remote.use_journal(true).map(|()| remote).unwrap()
        });
        both[0].execute("INSERT INTO t VALUES (2)", &[]).unwrap();
        assert_eq!(both[1].query("SELECT n FROM t", &[]).unwrap().len(), 2);
        assert_eq!(syncs.map(|name| pragma(&both[0], name)), [1, 1, 2]);
        assert!(!index.exists());
    }
}

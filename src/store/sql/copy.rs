//! Copies a SQLite store into another store.

use super::database::{Row, values};
use super::{Result, SqlStore};
use crate::player::storage::Atomic;

struct TableCopy {
    name: &'static str,
    any_row: &'static str,
    page: &'static str,
    insert: &'static str,
}

macro_rules! tables {
    ($($name:ident $columns:literal),* $(,)?) => {
        &[$(TableCopy {
            name: stringify!($name),
            any_row: concat!("SELECT * FROM ", stringify!($name), " LIMIT 1"),
            page: concat!(
                "SELECT rowid, * FROM ", stringify!($name),
                " WHERE rowid > ?1 ORDER BY rowid LIMIT 500"
            ),
            insert: concat!("INSERT INTO ", stringify!($name), " VALUES (", $columns, ")"),
        }),*]
    };
}

const TABLES: &[TableCopy] = tables![
    players "?1, ?2, ?3",
    games "?1, ?2, ?3, ?4, ?5, ?6, ?7",
    events "?1, ?2, ?3, ?4",
    seen_racks "?1, ?2, ?3",
    results "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12",
    high_scores "?1, ?2, ?3",
    scores "?1, ?2, ?3, ?4, ?5, ?6, ?7",
    imported_scores "?1, ?2, ?3, ?4, ?5, ?6",
    lists "?1, ?2",
    corrections "?1, ?2, ?3",
    dailies "?1, ?2, ?3, ?4",
    cards "?1, ?2, ?3, ?4, ?5, ?6",
    rooms "?1, ?2, ?3",
    room_entries "?1, ?2, ?3",
    facts "?1, ?2, ?3, ?4, ?5",
    sync_notes "?1, ?2, ?3",
    visits "?1, ?2",
    list_uses "?1, ?2, ?3, ?4",
    levels "?1, ?2, ?3, ?4, ?5",
    kept_lists "?1, ?2, ?3, ?4",
    list_codes "?1, ?2, ?3",
    classes "?1, ?2, ?3, ?4, ?5, ?6",
    pupils "?1, ?2, ?3, ?4, ?5",
    sign_ins "?1, ?2, ?3",
    assignments "?1, ?2, ?3, ?4, ?5, ?6, ?7",
    homework "?1, ?2, ?3, ?4, ?5, ?6",
    totals "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10",
];

impl SqlStore {
    /// Copies every row or none, and gives each table's count. None if `target` is not empty.
    pub(crate) fn copy_into(
        &mut self,
        target: &mut Self,
    ) -> Result<Option<Vec<(&'static str, usize)>>> {
        // The source's transaction keeps its writers out, so the copy is of one moment.
        self.transaction(|source| {
            target.transaction(|target| {
                for table in TABLES {
                    if !target.db.query(table.any_row, &[])?.is_empty() {
                        return Ok(None);
                    }
                }
                let copy = |table: &TableCopy| Ok((table.name, source.copy_table(table, target)?));
                TABLES.iter().map(copy).collect::<Result<_>>().map(Some)
            })
        })
    }

    fn copy_table(&mut self, table: &TableCopy, target: &mut Self) -> Result<usize> {
        let (mut last, mut count) = (0, 0);
        loop {
            let page: Vec<Row> = self.db.query(table.page, values![last])?;
            if page.is_empty() {
                return Ok(count);
            }
            count += page.len();
            for mut row in page {
                last = row.integer()?;
                target.run(table.insert, row.0.as_slice())?;
            }
        }
    }
}

//! A store in memory. By itself it lasts as long as the program.
//!
//! A device keeps its rows elsewhere too, and loads only those that a request turns out to need.
//! So the tables' names, keys and rows are a stored format: add to it, and change nothing in it.

mod boards;
mod games;
mod journal;
mod lists;
mod players;
mod results;
mod table;

pub(crate) use table::Key;
use table::{MemoryTable, Rows};

use crate::game::record::Event;
use crate::player::Settings;
use crate::player::activity::Quarter;
use crate::player::corrections::Correction;
use crate::player::daily::Day;
use crate::player::kept_lists::KeptList;
use crate::player::practice::Card;
use crate::player::statistics::GameResult;
use crate::player::storage::{Result, Storage, Transactions};

macro_rules! tables {
    ($($(#[$key:meta])* $name:ident: $table:ty,)+) => {
        #[derive(Default)]
        pub(crate) struct MemoryStore {
            is_in_transaction: bool,
            $($(#[$key])* $name: $table,)+
        }

        impl MemoryStore {
            fn tables(&mut self) -> impl Iterator<Item = (&'static str, &mut Rows)> {
                [$((stringify!($name), &mut self.$name.0)),+].into_iter()
            }
        }
    };
}

// Each table's comment gives its key.
tables! {
    /// Player, game's id.
    games: MemoryTable<games::GameRow, 2>,
    /// Player, game's id. The games that are not over, so that finding them loads no others.
    open_games: MemoryTable<games::OpenGame, 1>,
    /// Player, game's id, first event's number.
    commits: MemoryTable<Vec<Event>, 2>,
    /// List's id.
    lists: MemoryTable<String, 1>,
    /// Player, kept list's key.
    kept_lists: MemoryTable<KeptList, 1>,
    /// Player.
    names: MemoryTable<String, 1>,
    /// Player.
    settings: MemoryTable<Settings, 1>,
    /// Player, word.
    corrections: MemoryTable<Correction, 1>,
    /// Player, pool, rack.
    seen_racks: MemoryTable<(), 2>,
    /// Player, game's id.
    results: MemoryTable<GameResult, 2>,
    /// Player, game's name. The sums of the results, so that showing them loads none.
    totals: MemoryTable<results::Sums, 1>,
    /// Player, game's name, block of quarters. The results' sums by time, for the same reason.
    quarters: MemoryTable<Vec<Quarter>, 3>,
    /// Player, game's name.
    high_scores: MemoryTable<i64, 1>,
    /// Player, date.
    days: MemoryTable<Day, 1>,
    /// Player, language. Each level's number, stars and plays, in one row since opening reads all.
    levels: MemoryTable<Vec<[u32; 3]>, 1>,
    /// Player, word.
    cards: MemoryTable<Card, 1>,
    /// Entry's id.
    scores: MemoryTable<boards::ScoreRow, 0>,
    /// Player, entry's id.
    imported_scores: MemoryTable<boards::ScoreRow, 1>,
    /// Player, topic, name.
    facts: MemoryTable<journal::FactRow, 3>,
    /// Player, block of numbers, number. Each fact's topic and name, in the order of the journal.
    fact_order: MemoryTable<(String, String), 2>,
    /// Player. The number of the latest fact.
    last_facts: MemoryTable<u32, 1>,
    /// Player, name.
    sync_notes: MemoryTable<String, 1>,
}

/// Padded, so that keys sort as their numbers do.
fn number_key(number: u64) -> String {
    format!("{number:010}")
}

fn in_table(name: &str, key: Key) -> Key {
    [vec![name.into()], key].concat()
}

/// For a store whose rows are kept elsewhere. There a key begins with its table's name.
impl MemoryStore {
    /// Forgets every row, so that each is missed until it is loaded.
    pub(crate) fn unload(&mut self) {
        self.tables().for_each(|(_, table)| table.unload());
    }

    /// Takes all the rows whose keys begin with any of `starts`. Gives the number that are damaged.
    pub(crate) fn load(&mut self, starts: &[Key], rows: &[(Key, String)]) -> usize {
        let mut damaged = 0;
        for (name, table) in self.tables() {
            let own =
                |key: &Key| key.split_first().filter(|it| it.0 == name).map(|it| it.1.to_vec());
            let rows = rows.iter().filter_map(|(key, json)| Some((own(key)?, json)));
            damaged += rows.filter(|(key, json)| !table.load_row(key.clone(), json)).count();
            let starts = starts
                .iter()
                .filter_map(|it| if it.is_empty() { Some(Key::new()) } else { own(it) });
            starts.for_each(|start| table.mark_loaded(start));
        }
        damaged
    }

    pub(crate) fn need_everything(&mut self) {
        self.tables().for_each(|(_, table)| table.need(&[]));
    }

    /// The starts of the keys that were needed and not loaded. If there are any, whatever needed
    /// them has seen too few rows, and must be rolled back and run again.
    pub(crate) fn take_missed(&mut self) -> Vec<Key> {
        let missed = self.tables().map(|(name, table)| (name, table.take_missed()));
        missed.flat_map(|(name, keys)| keys.into_iter().map(move |it| in_table(name, it))).collect()
    }

    /// The rows that this transaction has changed; None for those that it removed.
    pub(crate) fn changes(&mut self) -> Vec<(Key, Option<String>)> {
        let changes = self.tables().map(|(name, table)| (name, table.changes()));
        changes
            .flat_map(|(name, rows)| {
                rows.into_iter().map(move |(key, row)| (in_table(name, key), row))
            })
            .collect()
    }
}

impl Storage for MemoryStore {}

impl Transactions for MemoryStore {
    fn is_in_transaction(&self) -> bool {
        self.is_in_transaction
    }

    fn begin(&mut self) -> Result<()> {
        self.is_in_transaction = true;
        self.tables().for_each(|(_, table)| table.begin());
        Ok(())
    }

    fn commit(&mut self) -> Result<()> {
        self.is_in_transaction = false;
        self.tables().for_each(|(_, table)| table.commit());
        Ok(())
    }

    fn roll_back(&mut self) {
        self.is_in_transaction = false;
        self.tables().for_each(|(_, table)| table.roll_back());
    }
}

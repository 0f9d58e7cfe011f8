//! A store that lasts as long as the program.

mod boards;
mod games;
mod players;
mod table;

use table::{Table, Undo};

use crate::game::record::Event;
use crate::player::Settings;
use crate::player::corrections::Correction;
use crate::player::daily::Day;
use crate::player::practice::Card;
use crate::player::statistics::GameResult;
use crate::player::storage::{Result, Storage, Transactions};

/// Each table's comment gives its key.
#[derive(Default)]
pub(crate) struct MemoryStore {
    is_in_transaction: bool,
    /// Player, game's id.
    games: Table<games::GameRow>,
    /// Player, game's id, first event's number.
    commits: Table<Vec<Event>>,
    /// List's id.
    lists: Table<String>,
    /// Player.
    names: Table<String>,
    /// Player.
    settings: Table<Settings>,
    /// Player, word.
    corrections: Table<Correction>,
    /// Player, pool, rack.
    seen_racks: Table<()>,
    /// Player, game's id.
    results: Table<GameResult>,
    /// Player, game's name.
    high_scores: Table<i64>,
    /// Player, date.
    days: Table<Day>,
    /// Player, word.
    cards: Table<Card>,
    /// Entry's id.
    scores: Table<boards::ScoreRow>,
    /// Player, entry's id.
    imported_scores: Table<boards::ScoreRow>,
}

impl MemoryStore {
    fn each_table(&mut self, act: fn(&mut dyn Undo)) {
        let Self {
            is_in_transaction: _,
            games,
            commits,
            lists,
            names,
            settings,
            corrections,
            seen_racks,
            results,
            high_scores,
            days,
            cards,
            scores,
            imported_scores,
        } = self;
        let tables: [&mut dyn Undo; _] = [
            games,
            commits,
            lists,
            names,
            settings,
            corrections,
            seen_racks,
            results,
            high_scores,
            days,
            cards,
            scores,
            imported_scores,
        ];
        tables.into_iter().for_each(act);
    }
}

impl Storage for MemoryStore {}

impl Transactions for MemoryStore {
    fn is_in_transaction(&self) -> bool {
        self.is_in_transaction
    }

    fn begin(&mut self) -> Result<()> {
        self.is_in_transaction = true;
        self.each_table(|table| table.begin());
        Ok(())
    }

    fn commit(&mut self) -> Result<()> {
        self.is_in_transaction = false;
        self.each_table(|table| table.commit());
        Ok(())
    }

    fn roll_back(&mut self) {
        self.is_in_transaction = false;
        self.each_table(|table| table.roll_back());
    }
}

//! Dailies and practice cards. Each merge keeps the further progress, so it can be repeated.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::database::{Row, values};
use super::{Result, Store, UnixMs};

/// How far a player has got with one date's puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Day {
    #[cfg_attr(feature = "server", schema(value_type = String, format = Date))]
    pub(crate) date: Date,
    pub(crate) found: u32,
    pub(crate) possible: u32,
}

/// A word to practise, and FSRS's memory of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Card {
    pub(crate) word: String,
    pub(crate) spelling: String,
    pub(crate) language: String,
    pub(crate) due_at: UnixMs,
    pub(crate) reviewed_at: Option<UnixMs>,
    pub(crate) reviews: u32,
    pub(crate) stability: f64,
    pub(crate) difficulty: f64,
}

impl Store {
    pub(crate) fn days(&mut self, player: &str) -> Result<Vec<Day>> {
        let sql = "SELECT date, found, possible FROM dailies WHERE player = ?1 ORDER BY date";
        self.rows(sql, values![player], |row| {
            Ok(Day {
                date: row.parsed()?,
                found: row.integer()? as u32,
                possible: row.integer()? as u32,
            })
        })
    }

    pub(crate) fn merge_day(&mut self, player: &str, day: &Day) -> Result<()> {
        self.run(
            "INSERT INTO dailies VALUES (?1, ?2, ?3, ?4) ON CONFLICT (player, date)
             DO UPDATE SET found = ?3, possible = ?4 WHERE dailies.found < ?3",
            values![player, day.date.to_string(), i64::from(day.found), i64::from(day.possible)],
        )
    }

    pub(crate) fn cards(&mut self, player: &str) -> Result<Vec<Card>> {
        self.rows(
            "SELECT card_json FROM cards WHERE player = ?1 ORDER BY word",
            values![player],
            Row::json,
        )
    }

    pub(crate) fn merge_card(&mut self, player: &str, card: &Card) -> Result<()> {
        self.run(
            "INSERT INTO cards VALUES (?1, ?2, ?3, ?4) ON CONFLICT (player, word)
             DO UPDATE SET reviews = ?3, card_json = ?4 WHERE cards.reviews < ?3",
            values![player, &*card.word, i64::from(card.reviews), serde_json::to_string(card)?],
        )
    }
}

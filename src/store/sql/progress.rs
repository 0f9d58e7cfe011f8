use super::SqlStore;
use super::database::{Row, values};
use crate::player::daily::Day;
use crate::player::practice::Card;
use crate::player::storage::{ProgressStorage, Result};

impl ProgressStorage for SqlStore {
    fn days(&mut self, player: &str) -> Result<Vec<Day>> {
        let sql = "SELECT date, found, possible FROM dailies WHERE player = ?1 ORDER BY date";
        self.rows(sql, values![player], |row| {
            Ok(Day {
                date: row.parsed()?,
                found: row.integer()? as u32,
                possible: row.integer()? as u32,
            })
        })
    }

    fn merge_day(&mut self, player: &str, day: &Day) -> Result<()> {
        self.run(
            "INSERT INTO dailies VALUES (?1, ?2, ?3, ?4) ON CONFLICT (player, date)
             DO UPDATE SET found = ?3, possible = ?4 WHERE dailies.found < ?3",
            values![player, day.date.to_string(), i64::from(day.found), i64::from(day.possible)],
        )
    }

    fn cards(&mut self, player: &str) -> Result<Vec<Card>> {
        self.rows(
            "SELECT card_json FROM cards WHERE player = ?1 ORDER BY word",
            values![player],
            Row::json,
        )
    }

    fn set_card(&mut self, player: &str, card: &Card) -> Result<()> {
        self.run(
            "DELETE FROM cards WHERE player = ?1 AND word = ?2",
            values![player, &*card.word],
        )?;
        self.merge_card(player, card)
    }

    fn merge_card(&mut self, player: &str, card: &Card) -> Result<()> {
        self.run(
            "INSERT INTO cards VALUES (?1, ?2, ?3, ?4) ON CONFLICT (player, word)
             DO UPDATE SET reviews = ?3, card_json = ?4 WHERE cards.reviews < ?3",
            values![player, &*card.word, i64::from(card.reviews), serde_json::to_string(card)?],
        )
    }
}

use std::ops::Range;

use super::SqlStore;
use super::database::{Row, values};
use crate::player::UnixMs;
use crate::player::daily::Day;
use crate::player::journey::LevelProgress;
use crate::player::practice::{Card, Due};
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
             DO UPDATE SET found = ?3, possible = ?4
             WHERE (dailies.found >= dailies.possible, dailies.found) < (?3 >= ?4, ?3)",
            values![player, day.date.to_string(), i64::from(day.found), i64::from(day.possible)],
        )
    }

    fn levels(&mut self, player: &str) -> Result<Vec<LevelProgress>> {
        self.rows(
            "SELECT language, level, stars, plays FROM levels WHERE player = ?1
             ORDER BY language, level",
            values![player],
            |row| {
                Ok(LevelProgress {
                    language: row.text()?,
                    level: row.integer()? as u32,
                    stars: row.integer()? as u32,
                    plays: row.integer()? as u32,
                })
            },
        )
    }

    fn merge_level(&mut self, player: &str, new: &LevelProgress) -> Result<()> {
        let [level, stars, plays] = [new.level, new.stars, new.plays].map(i64::from);
        self.run(
            "INSERT INTO levels VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (player, language, level)
             DO UPDATE SET stars = CASE WHEN levels.stars < ?4 THEN ?4 ELSE levels.stars END,
                plays = CASE WHEN levels.plays < ?5 THEN ?5 ELSE levels.plays END",
            values![player, &*new.language, level, stars, plays],
        )
    }

    fn cards(&mut self, player: &str) -> Result<Vec<Card>> {
        self.rows(
            "SELECT card_json FROM cards WHERE player = ?1 ORDER BY word",
            values![player],
            Row::json,
        )
    }

    fn due_cards(&mut self, player: &str, due: Due, limit: usize) -> Result<Vec<Card>> {
        let mut asked = limit.try_into().unwrap_or(i64::MAX);
        loop {
            let rows = self.rows(
                "SELECT card_json FROM cards
                 WHERE player = ?1 AND (reviewed_at IS NULL OR due_at <= ?2 OR reviewed_at > ?3)
                 ORDER BY reviewed_at IS NULL, due_at, word LIMIT ?4",
                values![player, due.by, due.or_reviewed_after, asked],
                |row| Ok(row.json::<Card>()),
            )?;
            let is_all = (rows.len() as i64) < asked;
            // One that cannot be read must not keep another from being practised.
            let cards = Vec::from_iter(rows.into_iter().flatten().take(limit));
            if is_all || cards.len() == limit {
                return Ok(cards);
            }
            asked = asked.saturating_mul(2);
        }
    }

    fn count_due_cards(&mut self, player: &str, due: Due) -> Result<usize> {
        self.count(
            "SELECT COUNT(*) FROM cards
             WHERE player = ?1 AND (reviewed_at IS NULL OR due_at <= ?2 OR reviewed_at > ?3)",
            values![player, due.by, due.or_reviewed_after],
        )
    }

    fn count_cards_reviewed(&mut self, player: &str, times: Range<UnixMs>) -> Result<usize> {
        self.count(
            "SELECT COUNT(*) FROM cards WHERE player = ?1 AND reviewed_at >= ?2 AND reviewed_at < ?3",
            values![player, times.start, times.end],
        )
    }

    fn card(&mut self, player: &str, word: &str) -> Result<Option<Card>> {
        let sql = "SELECT card_json FROM cards WHERE player = ?1 AND word = ?2";
        self.row(sql, values![player, word], Row::json)
    }

    fn set_card(&mut self, player: &str, card: &Card) -> Result<()> {
        let (reviews, json) = (i64::from(card.reviews), serde_json::to_string(card)?);
        self.run(
            "INSERT INTO cards VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (player, word)
             DO UPDATE SET reviews = ?3, card_json = ?4, due_at = ?5, reviewed_at = ?6",
            values![player, &*card.word, reviews, json, card.due_at, card.reviewed_at],
        )
    }
}

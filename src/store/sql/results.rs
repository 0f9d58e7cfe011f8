use std::ops::Range;

use super::SqlStore;
use super::database::{Row, values};
use crate::game::GameKind;
use crate::player::activity::{QUARTER_MS, Quarter};
use crate::player::statistics::{GameResult, Totals};
use crate::player::storage::{Atomic, Result, ResultStorage};

const ADD_RESULT: &str =
    "INSERT INTO results VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
     ON CONFLICT DO NOTHING";
const IMPROVE_RESULT: &str =
    "UPDATE results SET ended_at = ?4, score = ?5, won = ?6, words_found = ?7, words_possible = ?8,
        bonus_words = ?9, best_streak = ?10, longest_word = ?11, played_ms = ?12
     WHERE player = ?1 AND id = ?2 AND game = ?3 AND (words_found, bonus_words) < (?7, ?9)";
const ADD_TO_TOTALS: &str =
    "INSERT INTO totals SELECT player, game, 1, won, score, words_found, words_possible,
        bonus_words, best_streak, played_ms
     FROM results WHERE player = ?1 AND id = ?2
     ON CONFLICT (player, game) DO UPDATE SET games = totals.games + 1,
        won = totals.won + excluded.won, score = totals.score + excluded.score,
        words_found = totals.words_found + excluded.words_found,
        words_possible = totals.words_possible + excluded.words_possible,
        bonus_words = totals.bonus_words + excluded.bonus_words,
        best_streak = CASE WHEN totals.best_streak < excluded.best_streak
            THEN excluded.best_streak ELSE totals.best_streak END,
        played_ms = totals.played_ms + excluded.played_ms";
const DELETE_TOTALS: &str = "DELETE FROM totals WHERE player = ?1 AND game = ?2";
const COUNT_TOTALS: &str =
    "INSERT INTO totals SELECT player, game, COUNT(*), SUM(won), SUM(score), SUM(words_found),
        SUM(words_possible), SUM(bonus_words), MAX(best_streak), SUM(played_ms)
     FROM results WHERE player = ?1 AND game = ?2 GROUP BY player, game";

impl ResultStorage for SqlStore {
    fn add_result(&mut self, player: &str, result: &GameResult) -> Result<bool> {
        let row = values![
            player,
            &*result.id,
            result.game.name(),
            result.ended_at,
            result.score,
            i64::from(result.won),
            i64::from(result.words_found),
            i64::from(result.words_possible),
            i64::from(result.bonus_words),
            i64::from(result.best_streak),
            &*result.longest_word,
            i64::from(result.played_ms),
        ];
        self.transaction(|store| {
            if store.db.execute(ADD_RESULT, row)? == 1 {
                return store.run(ADD_TO_TOTALS, values![player, &*result.id]).map(|()| true);
            }
            let is_better = store.db.execute(IMPROVE_RESULT, row)? == 1;
            // That is rare, and the result that has gone may have held the best streak.
            if is_better {
                let key = values![player, result.game.name()];
                store.run(DELETE_TOTALS, key)?;
                store.run(COUNT_TOTALS, key)?;
            }
            Ok(is_better)
        })
    }

    fn results(&mut self, player: &str) -> Result<Vec<GameResult>> {
        self.rows(
            "SELECT id, game, ended_at, score, won, words_found, words_possible, bonus_words,
                best_streak, longest_word, played_ms
             FROM results WHERE player = ?1 ORDER BY ended_at, id",
            values![player],
            |row| {
                Ok(GameResult {
                    id: row.text()?,
                    game: row.parsed()?,
                    ended_at: row.integer()?,
                    score: row.integer()?,
                    won: row.integer()? != 0,
                    words_found: row.integer()? as u32,
                    words_possible: row.integer()? as u32,
                    bonus_words: row.integer()? as u32,
                    best_streak: row.integer()? as u32,
                    longest_word: row.text()?,
                    played_ms: row.integer()? as u32,
                })
            },
        )
    }

    fn totals(&mut self, player: &str, game: GameKind) -> Result<Totals> {
        let key = values![player, game.name()];
        let sums = self.row(
            "SELECT games, won, score, words_found, words_possible, bonus_words, best_streak, played_ms
             FROM totals WHERE player = ?1 AND game = ?2",
            key,
            |row| {
                Ok(Totals {
                    games: row.integer()?,
                    won: row.integer()?,
                    total_score: row.integer()?,
                    words_found: row.integer()?,
                    words_possible: row.integer()?,
                    bonus_words: row.integer()?,
                    best_streak: row.integer()?,
                    played_ms: row.integer()?,
                    ..Totals::default()
                })
            },
        )?;
        let longest_word = self.row(
            "SELECT longest_word FROM results WHERE player = ?1 AND game = ?2 AND longest_word <> ''
             ORDER BY LENGTH(longest_word) DESC, ended_at, id LIMIT 1",
            key,
            Row::text,
        )?;
        let high_score = self.high_score(player, game)?;
        Ok(Totals { longest_word, high_score, ..sums.unwrap_or_default() })
    }

    fn quarters(
        &mut self,
        player: &str,
        game: GameKind,
        numbers: Range<i64>,
    ) -> Result<Vec<Quarter>> {
        let (start, end) = (numbers.start * QUARTER_MS, numbers.end * QUARTER_MS);
        self.rows(
            "SELECT (ended_at - ?3) / ?5, COUNT(*), CAST(SUM(words_found) AS BIGINT),
                CAST(SUM(score) AS BIGINT)
             FROM results WHERE player = ?1 AND game = ?2 AND ended_at >= ?3 AND ended_at < ?4
             GROUP BY 1",
            values![player, game.name(), start, end, QUARTER_MS],
            |row| {
                Ok(Quarter {
                    number: numbers.start + row.integer()?,
                    games: row.integer()?,
                    words: row.integer()?,
                    score: row.integer()?,
                })
            },
        )
    }

    fn reset_totals(&mut self, player: &str, game: GameKind) -> Result<()> {
        let key = values![player, game.name()];
        self.run("DELETE FROM results WHERE player = ?1 AND game = ?2", key)?;
        self.run(DELETE_TOTALS, key)?;
        self.run("DELETE FROM high_scores WHERE player = ?1 AND game = ?2", key)
    }

    fn high_score(&mut self, player: &str, game: GameKind) -> Result<Option<i64>> {
        let sql = "SELECT score FROM high_scores WHERE player = ?1 AND game = ?2";
        self.row(sql, values![player, game.name()], Row::integer)
    }

    fn raise_high_score(&mut self, player: &str, game: GameKind, score: i64) -> Result<()> {
        self.run(
            "INSERT INTO high_scores VALUES (?1, ?2, ?3)
             ON CONFLICT (player, game) DO UPDATE SET score = ?3 WHERE high_scores.score < ?3",
            values![player, game.name(), score],
        )
    }
}

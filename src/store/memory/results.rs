use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::MemoryStore;
use crate::game::GameKind;
use crate::player::UnixMs;
use crate::player::statistics::{GameResult, Totals};
use crate::player::storage::{Result, ResultStorage};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Sums {
    totals: Totals,
    /// The end and the id of the game that found the longest word.
    longest_from: (UnixMs, String),
}

impl Sums {
    fn add(&mut self, result: &GameResult) {
        let Self { totals, longest_from } = self;
        totals.games += 1;
        totals.won += i64::from(result.won);
        totals.total_score += result.score;
        totals.words_found += i64::from(result.words_found);
        totals.words_possible += i64::from(result.words_possible);
        totals.bonus_words += i64::from(result.bonus_words);
        totals.best_streak = totals.best_streak.max(result.best_streak.into());
        totals.played_ms += i64::from(result.played_ms);
        let (word, from) = (&result.longest_word, (result.ended_at, result.id.clone()));
        let rank = |word: &str, from| (word.chars().count(), Reverse(from));
        let is_longer = |old: &String| rank(word, &from) > rank(old, &*longest_from);
        if !word.is_empty() && totals.longest_word.as_ref().is_none_or(is_longer) {
            (totals.longest_word, *longest_from) = (Some(word.clone()), from);
        }
    }
}

impl MemoryStore {
    fn sums(&self, player: &str, game: GameKind) -> Sums {
        self.totals.get(&[player, game.name()]).cloned().unwrap_or_default()
    }
}

impl ResultStorage for MemoryStore {
    fn add_result(&mut self, player: &str, result: &GameResult) -> Result<bool> {
        let is_new = self.results.add(&[player, &result.id], result.clone());
        if is_new {
            let mut sums = self.sums(player, result.game);
            sums.add(result);
            self.totals.put(&[player, result.game.name()], sums);
        }
        Ok(is_new)
    }

    fn results(&mut self, player: &str) -> Result<Vec<GameResult>> {
        let mut results: Vec<_> = self.results.under(&[player]).map(|it| it.1.clone()).collect();
        results.sort_by_key(|result| result.ended_at);
        Ok(results)
    }

    fn totals(&mut self, player: &str, game: GameKind) -> Result<Totals> {
        Ok(Totals { high_score: self.high_score(player, game)?, ..self.sums(player, game).totals })
    }

    fn reset_totals(&mut self, player: &str, game: GameKind) -> Result<()> {
        self.results.remove_under(&[player], |_, result| result.game == game);
        self.totals.remove(&[player, game.name()]);
        self.high_scores.remove(&[player, game.name()]);
        Ok(())
    }

    fn high_score(&mut self, player: &str, game: GameKind) -> Result<Option<i64>> {
        Ok(self.high_scores.get(&[player, game.name()]).copied())
    }

    fn raise_high_score(&mut self, player: &str, game: GameKind, score: i64) -> Result<()> {
        self.high_scores.put_if(&[player, game.name()], score, |&old| old < score);
        Ok(())
    }
}

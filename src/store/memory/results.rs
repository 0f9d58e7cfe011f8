use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::MemoryStore;
use crate::game::GameKind;
use crate::lexicon::order::sort_by_key;
use crate::player::UnixMs;
use crate::player::activity::{QUARTER_MS, Quarter};
use crate::player::statistics::{GameResult, Totals};
use crate::player::storage::{Result, ResultStorage};

/// The quarters of an hour that share a row: about eleven days.
const BLOCK: i64 = 1024;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Sums {
    totals: Totals,
    /// The end and the id of the game that found the longest word.
    longest_from: (UnixMs, String),
    /// The games that are also in the quarters. Earlier releases kept none there.
    #[serde(default)]
    in_quarters: i64,
}

impl Sums {
    fn add(&mut self, result: &GameResult) {
        let Self { totals, longest_from, in_quarters } = self;
        *in_quarters += 1;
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

    fn count(&mut self, player: &str, result: &GameResult) {
        let (game, mut sums) = (result.game.name(), self.sums(player, result.game));
        sums.add(result);
        self.totals.put(&[player, game], sums);

        let number = result.ended_at.div_euclid(QUARTER_MS);
        let key = [player, game, &number.div_euclid(BLOCK).to_string()];
        let mut block = self.quarters.get(&key).cloned().unwrap_or_default();
        let place = block.iter().position(|it| it.number == number).unwrap_or_else(|| {
            block.push(Quarter { number, ..Quarter::default() });
            block.len() - 1
        });
        block[place].games += 1;
        block[place].words += i64::from(result.words_found);
        block[place].score += result.score;
        self.quarters.put(&key, block);
    }

    fn forget_sums(&mut self, player: &str, game: GameKind) {
        self.totals.remove(&[player, game.name()]);
        self.quarters.remove_under(&[player, game.name()], |_, _| true);
    }

    fn recount(&mut self, player: &str, game: GameKind) {
        self.forget_sums(player, game);
        let all = self.results.under(&[player]).filter(|it| it.1.game == game);
        for result in all.map(|it| it.1.clone()).collect::<Vec<_>>() {
            self.count(player, &result);
        }
    }
}

impl ResultStorage for MemoryStore {
    fn add_result(&mut self, player: &str, result: &GameResult) -> Result<bool> {
        let (key, words) =
            ([player, &result.id], |it: &GameResult| (it.words_found, it.bonus_words));
        if self.results.add(&key, result.clone()) {
            self.count(player, result);
        } else if self.results.put_if(&key, result.clone(), |old| {
            old.game == result.game && words(old) < words(result)
        }) {
            self.recount(player, result.game);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn results(&mut self, player: &str) -> Result<Vec<GameResult>> {
        let mut results: Vec<_> = self.results.under(&[player]).map(|it| it.1.clone()).collect();
        sort_by_key(&mut results, |result| result.ended_at);
        Ok(results)
    }

    fn totals(&mut self, player: &str, game: GameKind) -> Result<Totals> {
        Ok(Totals { high_score: self.high_score(player, game)?, ..self.sums(player, game).totals })
    }

    fn quarters(
        &mut self,
        player: &str,
        game: GameKind,
        numbers: Range<i64>,
    ) -> Result<Vec<Quarter>> {
        let sums = self.sums(player, game);
        if sums.in_quarters != sums.totals.games {
            self.recount(player, game);
        }
        let blocks = (numbers.start.div_euclid(BLOCK)..=numbers.end.div_euclid(BLOCK))
            .filter_map(|block| self.quarters.get(&[player, game.name(), &block.to_string()]));
        Ok(blocks.flatten().filter(|it| numbers.contains(&it.number)).copied().collect())
    }

    fn reset_totals(&mut self, player: &str, game: GameKind) -> Result<()> {
        self.results.remove_under(&[player], |_, result| result.game == game);
        self.forget_sums(player, game);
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

use super::MemoryStore;
use crate::game::{Corrections, GameKind};
use crate::player::Settings;
use crate::player::corrections::Correction;
use crate::player::daily::Day;
use crate::player::practice::Card;
use crate::player::statistics::{GameResult, Totals};
use crate::player::storage::{PlayerStorage, ProgressStorage, Result, ResultStorage};

impl PlayerStorage for MemoryStore {
    fn last_name(&mut self, player: &str) -> Result<Option<String>> {
        Ok(self.names.get(&[player]).cloned())
    }

    fn set_last_name(&mut self, player: &str, name: &str) -> Result<()> {
        self.names.put(&[player], name.into());
        Ok(())
    }

    fn settings(&mut self, player: &str) -> Result<Settings> {
        Ok(self.settings.get(&[player]).cloned().unwrap_or_default())
    }

    fn set_settings(&mut self, player: &str, settings: &Settings) -> Result<()> {
        self.settings.put(&[player], settings.clone());
        Ok(())
    }

    fn corrections(&mut self, player: &str) -> Result<Corrections> {
        let words = |wanted| {
            let rows = self.corrections.under(&[player]).filter(|it| *it.1 == wanted);
            rows.map(|(word, _)| word.into()).collect()
        };
        Ok(Corrections { never: words(Correction::Never), accept: words(Correction::Accept) })
    }

    fn set_correction(&mut self, player: &str, word: &str, correction: Correction) -> Result<()> {
        self.corrections.put(&[player, word], correction);
        Ok(())
    }

    fn remove_correction(&mut self, player: &str, word: &str) -> Result<bool> {
        Ok(self.corrections.remove(&[player], |other, _| other == word) > 0)
    }

    fn seen_racks(&mut self, player: &str, pool: &str) -> Result<Vec<String>> {
        Ok(self.seen_racks.under(&[player, pool]).map(|(rack, ())| rack.into()).collect())
    }

    fn seen_pools(&mut self, player: &str) -> Result<Vec<String>> {
        let mut pools: Vec<_> = self.seen_racks.under(&[player]).map(|it| it.0.into()).collect();
        pools.dedup();
        Ok(pools)
    }

    fn add_seen_rack(&mut self, player: &str, pool: &str, rack: &str) -> Result<()> {
        self.seen_racks.add(&[player, pool, rack], ());
        Ok(())
    }

    fn forget_seen_racks(
        &mut self,
        player: &str,
        pool: &str,
        (shortest, longest): (usize, usize),
    ) -> Result<()> {
        let fits = |rack: &str, _: &()| (shortest..=longest).contains(&rack.chars().count());
        self.seen_racks.remove(&[player, pool], fits);
        Ok(())
    }
}

impl ResultStorage for MemoryStore {
    fn add_result(&mut self, player: &str, result: &GameResult) -> Result<bool> {
        Ok(self.results.add(&[player, &result.id], result.clone()))
    }

    fn results(&mut self, player: &str) -> Result<Vec<GameResult>> {
        let mut results: Vec<_> = self.results.under(&[player]).map(|it| it.1.clone()).collect();
        results.sort_by_key(|result| result.ended_at);
        Ok(results)
    }

    fn totals(&mut self, player: &str, game: GameKind) -> Result<Totals> {
        let mut totals = Totals { high_score: self.high_score(player, game)?, ..Totals::default() };
        let results = || self.results.under(&[player]).map(|it| it.1).filter(|it| it.game == game);
        for result in results() {
            totals.games += 1;
            totals.won += i64::from(result.won);
            totals.total_score += result.score;
            totals.words_found += i64::from(result.words_found);
            totals.words_possible += i64::from(result.words_possible);
            totals.bonus_words += i64::from(result.bonus_words);
            totals.best_streak = totals.best_streak.max(result.best_streak.into());
            totals.played_ms += i64::from(result.played_ms);
        }
        let with_words = results().filter(|result| !result.longest_word.is_empty());
        let longest = with_words
            .min_by_key(|it| (std::cmp::Reverse(it.longest_word.chars().count()), it.ended_at));
        Ok(Totals { longest_word: longest.map(|it| it.longest_word.clone()), ..totals })
    }

    fn reset_totals(&mut self, player: &str, game: GameKind) -> Result<()> {
        self.results.remove(&[player], |_, result| result.game == game);
        self.high_scores.remove(&[player], |name, _| name == game.name());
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

impl ProgressStorage for MemoryStore {
    fn days(&mut self, player: &str) -> Result<Vec<Day>> {
        Ok(self.days.under(&[player]).map(|(_, day)| day.clone()).collect())
    }

    fn merge_day(&mut self, player: &str, day: &Day) -> Result<()> {
        self.days
            .put_if(&[player, &day.date.to_string()], day.clone(), |old| old.found < day.found);
        Ok(())
    }

    fn cards(&mut self, player: &str) -> Result<Vec<Card>> {
        Ok(self.cards.under(&[player]).map(|(_, card)| card.clone()).collect())
    }

    fn merge_card(&mut self, player: &str, card: &Card) -> Result<()> {
        self.cards.put_if(&[player, &card.word], card.clone(), |old| old.reviews < card.reviews);
        Ok(())
    }
}

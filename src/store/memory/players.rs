use std::ops::Range;

use super::MemoryStore;
use crate::game::Corrections;
use crate::lexicon::order::{gather, sort_by_key};
use crate::player::corrections::Correction;
use crate::player::daily::Day;
use crate::player::journey::LevelProgress;
use crate::player::practice::{Card, Due};
use crate::player::storage::{PlayerStorage, ProgressStorage, Result};
use crate::player::{Settings, UnixMs};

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
            gather(rows.map(|(word, _)| word.into()))
        };
        Ok(Corrections { never: words(Correction::Never), accept: words(Correction::Accept) })
    }

    fn set_correction(&mut self, player: &str, word: &str, correction: Correction) -> Result<()> {
        self.corrections.put(&[player, word], correction);
        Ok(())
    }

    fn remove_correction(&mut self, player: &str, word: &str) -> Result<bool> {
        Ok(self.corrections.remove(&[player, word]))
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
        self.seen_racks.remove_under(&[player, pool], fits);
        Ok(())
    }
}

impl ProgressStorage for MemoryStore {
    fn days(&mut self, player: &str) -> Result<Vec<Day>> {
        Ok(self.days.under(&[player]).map(|(_, day)| day.clone()).collect())
    }

    fn merge_day(&mut self, player: &str, day: &Day) -> Result<()> {
        self.days.put_if(&[player, &day.date.to_string()], day.clone(), |old| {
            old.progress() < day.progress()
        });
        Ok(())
    }

    fn levels(&mut self, player: &str) -> Result<Vec<LevelProgress>> {
        let mut all = Vec::new();
        for (language, levels) in self.levels.under(&[player]) {
            all.extend(levels.iter().map(|&[level, stars, plays]| LevelProgress {
                language: language.into(),
                level,
                stars,
                plays,
            }));
        }
        Ok(all)
    }

    fn merge_level(&mut self, player: &str, new: &LevelProgress) -> Result<()> {
        let key = [player, &new.language];
        let mut levels = self.levels.get(&key).cloned().unwrap_or_default();
        let place = levels.partition_point(|&[level, ..]| level < new.level);
        match levels.get_mut(place).filter(|it| it[0] == new.level) {
            Some([_, stars, plays]) => {
                (*stars, *plays) = (new.stars.max(*stars), new.plays.max(*plays))
            }
            None => levels.insert(place, [new.level, new.stars, new.plays]),
        }
        self.levels.put(&key, levels);
        Ok(())
    }

    fn cards(&mut self, player: &str) -> Result<Vec<Card>> {
        Ok(self.cards.under(&[player]).map(|(_, card)| card.clone()).collect())
    }

    fn due_cards(&mut self, player: &str, due: Due, limit: usize) -> Result<Vec<Card>> {
        let cards = self.cards.under(&[player]).map(|(_, card)| card);
        let mut cards = Vec::from_iter(cards.filter(|card| due.includes(card)));
        sort_by_key(&mut cards, |&card| card.turn());
        Ok(cards.into_iter().take(limit).cloned().collect())
    }

    fn count_due_cards(&mut self, player: &str, due: Due) -> Result<usize> {
        Ok(self.cards.under(&[player]).filter(|(_, card)| due.includes(card)).count())
    }

    fn count_cards_reviewed(&mut self, player: &str, times: Range<UnixMs>) -> Result<usize> {
        let reviews = self.cards.under(&[player]).filter_map(|(_, card)| card.reviewed_at);
        Ok(reviews.filter(|at| times.contains(at)).count())
    }

    fn set_card(&mut self, player: &str, card: &Card) -> Result<()> {
        self.cards.put(&[player, &card.word], card.clone());
        Ok(())
    }

    fn card(&mut self, player: &str, word: &str) -> Result<Option<Card>> {
        Ok(self.cards.get(&[player, word]).cloned())
    }
}

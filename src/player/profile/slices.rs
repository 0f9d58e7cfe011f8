//! A profile in slices, so that a server's import holds up nobody's moves.

use super::Profile;
use crate::game::Corrections;
use crate::lexicon::Language;
use crate::player::progress::Progress;

const SLICE: usize = 200;

impl Profile {
    /// Loads the words that an import may need.
    pub(crate) fn prepare_languages(&self) {
        let lasting = self.games.iter().filter(|game| game.policy.is_lasting());
        let of_games = lasting.map(|game| Some(&*game.record.header.language));
        self.marks_of_finds().chain(of_games).for_each(|mark| Language::of_mark(mark).prepare());
    }

    /// Takes out a part that is quick to merge. None once only the name, settings and corrections
    /// are left.
    pub(crate) fn take_slice(&mut self) -> Option<Self> {
        if let Some(other) = self.languages.iter_mut().find(|it| it.has_play()) {
            return Some(Self { languages: vec![other.take_slice(SLICE)], ..Self::default() });
        }
        let mut slice = Self {
            high_scores: last(&mut self.high_scores, SLICE),
            results: last(&mut self.results, SLICE),
            scores: last(&mut self.scores, SLICE),
            games: last(&mut self.games, SLICE / 10),
            dailies: last(&mut self.dailies, SLICE),
            cards: last(&mut self.cards, SLICE),
            rack_cards: last(&mut self.rack_cards, SLICE),
            daily_finds: last(&mut self.daily_finds, SLICE / 10),
            levels: last(&mut self.levels, SLICE),
            level_finds: last(&mut self.level_finds, SLICE / 10),
            kept_lists: last(&mut self.kept_lists, 1),
            ..Self::default()
        };
        for _ in 0..SLICE {
            let Some(mut pool) = self.seen_racks.first_entry() else { break };
            let racks = slice.seen_racks.entry(pool.key().clone()).or_default();
            match pool.get_mut().pop_first() {
                Some(rack) => _ = racks.insert(rack),
                None => drop(pool.remove()),
            }
        }
        (slice.keys().next().is_some()
            || !slice.high_scores.is_empty()
            || !slice.dailies.is_empty()
            || !slice.daily_finds.is_empty()
            || !slice.levels.is_empty()
            || !slice.kept_lists.is_empty()
            || !slice.level_finds.is_empty())
        .then_some(slice)
    }
}

impl Progress {
    /// Takes out up to `count` of each thing but the corrections.
    fn take_slice(&mut self, count: usize) -> Self {
        Self {
            language: self.language.clone(),
            high_scores: last(&mut self.high_scores, count),
            results: last(&mut self.results, count),
            corrections: Corrections::default(),
            dailies: last(&mut self.dailies, count),
            cards: last(&mut self.cards, count),
        }
    }
}

/// Takes up to `count` from the end.
fn last<T>(all: &mut Vec<T>, count: usize) -> Vec<T> {
    all.split_off(all.len().saturating_sub(count))
}

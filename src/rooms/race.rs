//! One race: a game for each player, all from the same opening.

use std::collections::BTreeMap;

use super::Seat;
use super::messages::{News, RoomPhase};
use crate::game::record::Event;
use crate::game::{Game, Phase, RaceRules, Record, Seen, Taken, Words};
use crate::player::Result;
use crate::player::UnixMs;

pub(super) struct Race {
    pub(super) number: u32,
    /// Never the lobby.
    pub(super) phase: RoomPhase,
    pub(super) starts_at: UnixMs,
    pub(super) rules: RaceRules,
    pub(super) opening: Record,
    pub(super) words: Words,
    /// The racks of the room's earlier races.
    pub(super) seen: Seen,
    pub(super) racers: BTreeMap<Seat, Racer>,
    pub(super) claims: Vec<Claim>,
}

pub(super) struct Claim {
    at: u64,
    seat: Seat,
    pub(super) taken: Taken,
}

/// A game, and what the others have been told of it.
pub(super) struct Racer {
    pub(super) game: Game,
    pub(super) name: String,
    pub(super) score: i64,
    pub(super) words: usize,
    pub(super) scored_at: u64,
    pub(super) is_done: bool,
    /// A latecomer's is above 0.
    pub(super) joined_at: u64,
    /// Whether leaving the room is what ended the game.
    pub(super) has_left: bool,
    /// The game runs on unseen, so that the removal can be undone.
    pub(super) is_removed: bool,
}

impl Race {
    pub(super) fn is_on(&self) -> bool {
        self.phase != RoomPhase::Results
    }

    /// The racers who have not been removed.
    pub(super) fn field(&self) -> impl Iterator<Item = (Seat, &Racer)> {
        self.racers.iter().filter(|(_, it)| !it.is_removed).map(|(&seat, racer)| (seat, racer))
    }

    pub(super) fn racer(&self, seat: Seat) -> Option<&Racer> {
        self.racers.get(&seat).filter(|racer| !racer.is_removed)
    }

    pub(super) fn time(&self, now: UnixMs) -> u64 {
        now.saturating_sub(self.starts_at).max(0) as u64
    }

    pub(super) fn total_ms(&self) -> Option<u64> {
        self.rules.seconds.map(|seconds| u64::from(seconds) * 1000)
    }

    /// Gives a player a game, unless they have one. A latecomer's clock has been running.
    pub(super) fn deal_in(&mut self, seat: Seat, name: &str, now: UnixMs) -> Result<()> {
        if self.is_on() && !self.racers.contains_key(&seat) {
            let (words, seen) = (self.words.clone(), self.seen.clone());
            let mut game = Game::resume_unseen(self.opening.clone(), words, seen)?;
            self.claims.iter().for_each(|it| game.lose_word(it.at, &it.taken.word, &it.taken.by));
            let racer = Racer {
                game,
                name: name.into(),
                score: 0,
                words: 0,
                scored_at: 0,
                is_done: false,
                joined_at: self.time(now),
                has_left: false,
                is_removed: false,
            };
            self.racers.insert(seat, racer);
        }
        Ok(())
    }

    /// Takes one player's new events, and passes a claim on to the others.
    pub(super) fn follow(
        &mut self,
        seat: Seat,
        first: usize,
        events: &[Event],
    ) -> Result<Vec<News>> {
        let Some(racer) = self.racers.get_mut(&seat) else { return Ok(Vec::new()) };
        racer.game.follow(first, events)?;
        let (at, mut news) = (events.last().map_or(0, |event| event.at), Vec::new());
        if racer.game.score() != racer.score || racer.game.last_find().is_some() {
            (racer.score, racer.words) = (racer.game.score(), racer.game.words_found());
            racer.scored_at = at;
            news.push(News::Scored { seat, score: racer.score });
        }
        if let Some(word) = racer.game.last_find().filter(|_| self.rules.claims) {
            let taken = racer.game.claim(word, &racer.name);
            for (_, rival) in self.racers.iter_mut().filter(|(other, _)| **other != seat) {
                rival.game.lose_word(at, &taken.word, &taken.by);
            }
            news.push(News::Claimed { seat, word: taken.word.clone() });
            self.claims.push(Claim { at, seat, taken });
        }
        news.extend(self.newly_done());
        Ok(news)
    }

    /// Takes a player out of the race. With claims their game cannot be kept, as its words go back.
    pub(super) fn remove(&mut self, seat: Seat, now: UnixMs) -> Option<News> {
        if !self.rules.claims {
            self.racers.get_mut(&seat)?.is_removed = true;
            return None;
        }
        self.racers.remove(&seat);
        let (at, freed) = (self.time(now), self.claims.extract_if(.., |claim| claim.seat == seat));
        let words: Vec<String> = freed.map(|claim| claim.taken.word).collect();
        for rival in self.racers.values_mut() {
            words.iter().for_each(|word| rival.game.free_word(at, word));
        }
        (!words.is_empty()).then_some(News::Freed { words })
    }

    /// Ends the games of the seats that `is_meant` picks.
    pub(super) fn finish(&mut self, now: UnixMs, is_meant: impl Fn(Seat) -> bool) -> Vec<News> {
        let at = self.time(now);
        let meant = self.racers.iter_mut().filter(|(seat, _)| is_meant(**seat));
        meant.for_each(|(_, racer)| racer.game.finish(at));
        self.newly_done()
    }

    fn newly_done(&mut self) -> Vec<News> {
        let over = self.racers.iter_mut().filter(|(_, racer)| racer.game.phase() == Phase::Over);
        over.filter_map(|(&seat, racer)| {
            let is_news = !std::mem::replace(&mut racer.is_done, true) && !racer.is_removed;
            is_news.then_some(News::Finished { seat })
        })
        .collect()
    }
}

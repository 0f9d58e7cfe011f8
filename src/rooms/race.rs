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
    /// Each with its time.
    pub(super) claims: Vec<(u64, Taken)>,
}

/// A game, and what the others have been told of it.
pub(super) struct Racer {
    pub(super) game: Game,
    pub(super) name: String,
    pub(super) score: i64,
    pub(super) words: usize,
    pub(super) scored_at: u64,
    pub(super) is_done: bool,
}

impl Race {
    pub(super) fn is_on(&self) -> bool {
        self.phase != RoomPhase::Results
    }

    pub(super) fn time(&self, now: UnixMs) -> u64 {
        now.saturating_sub(self.starts_at).max(0) as u64
    }

    pub(super) fn total_ms(&self) -> Option<u64> {
        self.rules.seconds.map(|seconds| u64::from(seconds) * 1000)
    }

    /// Gives a player a game, unless they have one. A latecomer's clock has been running.
    pub(super) fn deal_in(&mut self, seat: Seat, name: &str) -> Result<()> {
        if self.is_on() && !self.racers.contains_key(&seat) {
            let (words, seen) = (self.words.clone(), self.seen.clone());
            let mut game = Game::resume_unseen(self.opening.clone(), words, seen)?;
            self.claims.iter().for_each(|(at, taken)| game.lose_word(*at, &taken.word, &taken.by));
            let name = name.into();
            let racer = Racer { game, name, score: 0, words: 0, scored_at: 0, is_done: false };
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
            let taken = Taken { word: word.into(), by: racer.name.clone() };
            for (_, rival) in self.racers.iter_mut().filter(|(other, _)| **other != seat) {
                rival.game.lose_word(at, &taken.word, &taken.by);
            }
            news.push(News::Claimed { seat, word: taken.word.clone() });
            self.claims.push((at, taken));
        }
        news.extend(self.newly_done());
        Ok(news)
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
            (!std::mem::replace(&mut racer.is_done, true)).then_some(News::Finished { seat })
        })
        .collect()
    }
}

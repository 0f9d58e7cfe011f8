use std::collections::{BTreeMap, BTreeSet};

use super::clock::Clock;
use super::record::{Deal, RaceRules};
use super::view::{Ending, Outcome, Phase, Round, Taken};
use crate::lexicon::Alphabet;
use crate::text::{Message, message};

/// The part of a game's state that all games share.
#[derive(Debug)]
pub(super) struct State {
    pub(super) now: u64,
    pub(super) played_ms: u64,
    pub(super) phase: Phase,
    pub(super) result: Option<Ending>,
    pub(super) outcome: Outcome,
    pub(super) score: i64,
    pub(super) gain: i64,
    pub(super) message: Message,
    pub(super) clock: Option<Clock>,
    /// The current deal, with its tiles in their current order.
    pub(super) deal: Deal,
    /// When the next word is to be dealt.
    pub(super) deal_due: Option<u64>,
    /// The answers of a rack that are still sought.
    pub(super) unfound: BTreeSet<String>,
    /// Each word that a clue was given to, and the clue.
    pub(super) clues: Vec<(String, String)>,
    pub(super) history: Vec<Round>,
    /// The number of words that ends the game.
    pub(super) rounds: Option<u32>,
    /// The real spelling of each word dealt or guessed, where it differs.
    pub(super) spellings: BTreeMap<String, String>,
    /// The last guess, if only the dictionary stood in its way.
    pub(super) unknown_word: Option<String>,
    pub(super) alphabet: &'static Alphabet,
    pub(super) race: Option<RaceRules>,
    pub(super) taken: Vec<Taken>,
}

impl State {
    pub(super) fn new(
        alphabet: &'static Alphabet,
        rounds: Option<u32>,
        race: Option<RaceRules>,
    ) -> Self {
        Self {
            now: 0,
            played_ms: 0,
            phase: Phase::Between,
            result: None,
            outcome: Outcome::Ok,
            score: 0,
            gain: 0,
            message: Message::NONE,
            clock: None,
            deal: Deal::default(),
            deal_due: Some(0),
            unfound: BTreeSet::new(),
            clues: Vec::new(),
            history: Vec::new(),
            rounds,
            spellings: BTreeMap::new(),
            unknown_word: None,
            alphabet,
            race,
            taken: Vec::new(),
        }
    }

    pub(super) fn advance(&mut self, to: u64) {
        if let Some(clock) = &mut self.clock {
            clock.elapse(to - self.now);
        }
        if self.phase == Phase::Playing {
            self.played_ms += to - self.now;
        }
        self.now = to;
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        self.clock.filter(|clock| clock.running).and_then(|it| self.now.checked_add(it.remaining))
    }

    pub(super) fn run_clock(&mut self, running: bool) {
        if let Some(clock) = &mut self.clock {
            clock.running = running;
        }
    }

    pub(super) fn pause(&mut self) {
        (self.phase, self.message) = (Phase::Paused, message!(paused));
        self.run_clock(false);
    }

    pub(super) fn add(&mut self, points: i64) {
        self.score += points;
        self.gain += points;
    }

    /// Takes points away, but leaves the score at 0 or above.
    pub(super) fn charge_down_to_zero(&mut self, points: i64) {
        self.add(-points.min(self.score));
    }

    pub(super) fn say(&mut self, outcome: Outcome, message: Message) {
        self.outcome = outcome;
        self.message = message;
    }

    /// Scores the current round as solved.
    pub(super) fn award_round(&mut self, points: i64) {
        self.add(points);
        if let Some(round) = self.history.last_mut() {
            (round.right, round.points) = (true, points);
        }
    }

    /// Ends the round, and with the last round the game.
    pub(super) fn end_round(&mut self, result: Ending) {
        if self.rounds.is_some_and(|rounds| self.history.len() >= rounds as usize) {
            self.end_game(Ending::Finished);
        } else {
            (self.phase, self.result) = (Phase::Between, Some(result));
        }
    }

    pub(super) fn end_game(&mut self, result: Ending) {
        (self.phase, self.result, self.deal_due) = (Phase::Over, Some(result), None);
        self.run_clock(false);
    }

    pub(super) fn has_claims(&self) -> bool {
        self.race.is_some_and(|race| race.claims)
    }

    /// Ends the game if no required word is left.
    pub(super) fn end_if_all_found(&mut self) {
        if self.unfound.is_empty() && self.phase != Phase::Over {
            self.end_game(if self.has_claims() { Ending::Finished } else { Ending::Won });
        }
    }

    /// The words that the next clue could be to.
    pub(super) fn clue_words(&self) -> impl Iterator<Item = &String> {
        let is_new = |word: &&String| self.clues.iter().all(|(clued, _)| clued != *word);
        self.unfound.difference(&self.deal.clueless).filter(is_new)
    }

    pub(super) fn word_length(&self) -> usize {
        self.deal.word.chars().count()
    }

    /// A word as messages write it.
    pub(super) fn in_capitals(&self, word: &str) -> String {
        self.alphabet.upper_case(self.spellings.get(word).map_or(word, String::as_str))
    }

    /// The dealt word as messages write it.
    pub(super) fn answer(&self) -> String {
        self.in_capitals(&self.deal.word)
    }

    pub(super) fn announce_hint(&self, position: usize) -> Message {
        let letter: String = self.deal.word.chars().skip(position).take(1).collect();
        message!(letter_is, position = position + 1, letter = self.alphabet.upper_case(&letter))
    }

    /// The dealt word with all but the letters at `shown` replaced by `_`.
    pub(super) fn pattern(&self, shown: &[usize]) -> String {
        let letters = self.deal.word.chars().enumerate();
        letters.map(|(i, letter)| if shown.contains(&i) { letter } else { '_' }).collect()
    }
}

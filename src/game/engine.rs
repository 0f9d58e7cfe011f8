//! Turns times and moves into events: the half of the engine that needs the dictionary and chance.

use super::chance::Chance;
use super::clue;
use super::deal::{self, Dealer, Pool};
use super::record::{self, Action, Deal, Event, Header, Twist};
use super::scramble::scramble;
use super::state::{MAX_MOVES, State};
use super::{
    Corrections, GameKind, Move, MoveKind, Options, Outcome, Phase, Record, RecordError, Seen,
    StartError, View, Words,
};
use crate::lexicon::raw::MAX_LETTERS;

/// A game in progress.
///
/// Times are milliseconds since the start. A time earlier than the last one counts as the last.
#[derive(Debug)]
pub struct Game {
    pub(super) record: Record,
    pub(super) state: State,
    words: Words,
    seen: Seen,
}

impl Game {
    /// Deals the first word. `entropy` decides the deals unless the options hold a seed: pass a
    /// fresh random number.
    pub fn start(options: Options, words: Words, entropy: u64) -> Result<Self, StartError> {
        Self::start_unseen(options, words, entropy, Seen::default(), None)
    }

    /// Starts a game that avoids the racks which the player has seen.
    pub(crate) fn start_unseen(
        mut options: Options,
        words: Words,
        entropy: u64,
        seen: Seen,
        twist: Option<Twist>,
    ) -> Result<Self, StartError> {
        options.check()?;
        let words = words.with_category(&options)?;
        for word in &mut options.deal {
            *word = as_tiles(word, &words);
        }
        deal::check_chosen_words(&options, &words)?;
        let header = Header {
            version: record::VERSION,
            seed: options.seed.unwrap_or(entropy),
            language: words.alphabet().code().into(),
            own_list: words.deals_own_words(),
            rounds: match (twist, options.game) {
                (Some(Twist::Challenge), GameKind::Unscramble) => Some(options.deal.len() as u32),
                _ => deal::count_rounds(&options, &words),
            },
            twist,
            options,
        };
        let state = State::new(&header);
        let mut game = Self { record: Record { header, events: Vec::new() }, state, words, seen };
        let pool = game.state.pool();
        let first = game.draw(&pool).map_err(StartError::NothingToDeal)?;
        game.append(0, Action::Deal(first));
        Ok(game)
    }

    /// Goes on with a saved game. `words` judges and deals from here on.
    pub fn resume(record: Record, words: Words) -> Result<Self, RecordError> {
        Self::resume_unseen(record, words, Seen::default())
    }

    pub(crate) fn resume_unseen(
        record: Record,
        words: Words,
        mut seen: Seen,
    ) -> Result<Self, RecordError> {
        let state = record.rebuild(|_| ())?;
        // A category needs the built-in words; with others, those are dealt instead.
        let words = words.clone().with_category(record.options()).unwrap_or(words);
        record.deals().for_each(|deal| seen.note(deal));
        Ok(Self { record, state, words, seen })
    }

    /// Settles the clock, then judges the move in the phase that results.
    pub fn play(&mut self, at: u64, played: &Move) -> View {
        self.settle(at);
        if self.state.moves == MAX_MOVES {
            // The record is full, so this move is answered but not kept.
            let outcome = if *played == Move::Tick { Outcome::Ok } else { Outcome::Refused };
            return View { outcome, gain: 0, ..self.view() };
        }
        let action = self.decide(played);
        self.append(self.now(), action);
        self.view_at(at)
    }

    /// Settles the clock without using up a move, as a screen does between moves.
    pub fn view_at(&mut self, at: u64) -> View {
        self.settle(at);
        self.view()
    }

    /// The view at the latest time that the game has been given.
    pub fn view(&self) -> View {
        self.state.view()
    }

    /// Everything that has happened so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The latest time that the game has been given.
    pub fn now(&self) -> u64 {
        self.state.table.now
    }

    /// Plays on with the player's latest corrections.
    pub(crate) fn correct(&mut self, corrections: Corrections) {
        self.words = self.words.clone().corrected(corrections);
    }

    /// Pauses a game that can pause, without a move and at no cost.
    pub(crate) fn suspend(&mut self) {
        if self.state.allows(MoveKind::Pause) {
            self.append(self.now(), Action::Suspension);
        }
    }

    pub(crate) fn phase(&self) -> Phase {
        self.state.table.phase
    }

    pub(crate) fn score(&self) -> i64 {
        self.state.table.score
    }

    /// The number of moves made, refused ones included.
    pub(crate) fn moves(&self) -> u32 {
        self.state.moves
    }

    pub(crate) fn is_last_move(&self, played: &Move) -> bool {
        let last = self.record.events.iter().rev().find_map(|event| event.action.as_move());
        last == Some(self.normalise(played))
    }

    /// The time spent with a word on show.
    pub(crate) fn played_ms(&self) -> u64 {
        self.state.table.played_ms
    }

    fn settle(&mut self, at: u64) {
        let at = at.max(self.now());
        while let Some(change) = self.state.next_change().filter(|&change| change <= at) {
            let action = if self.state.table.deadline() == Some(change) {
                Action::Expiry
            } else {
                self.draw(&self.state.pool()).map_or(Action::Exhausted, Action::Deal)
            };
            self.append(change, action);
        }
        self.state.table.advance(at);
    }

    fn decide(&self, played: &Move) -> Action {
        match self.normalise(played) {
            refused if !self.state.allows(refused.kind()) => {
                Action::Refusal { refused, reason: None }
            }
            Move::Guess { word } => Action::Guess {
                verdict: self.words.verdict(&word),
                spelling: self.words.spelling(&word),
                word,
            },
            Move::Clue => self.clue(),
            Move::Shuffle => Action::Shuffle { tiles: self.shuffled() },
            next @ Move::Next { level: Some(level) }
                if self.words.list_to_exhaust(self.record.options().game).is_none() =>
            {
                match self.draw(&level.pool()) {
                    Ok(_) => Action::Play(next),
                    Err(reason) => Action::Refusal { refused: next, reason: Some(reason) },
                }
            }
            other => Action::Play(other),
        }
    }

    /// The move as the record keeps it.
    fn normalise(&self, played: &Move) -> Move {
        match played {
            Move::Guess { word } => Move::guess(as_tiles(word, &self.words)),
            other => other.clone(),
        }
    }

    fn clue(&self) -> Action {
        let table = &self.state.table;
        let mut words: Vec<&String> = table.clue_words().collect();
        self.chance().shuffle(&mut words);
        let clue = |word: &String| {
            Some(Action::Clue {
                meaning: clue::for_word(word, &table.unfound)?,
                word: word.clone(),
            })
        };
        // Only a meaning that was removed since the deal can be missing.
        let none = || Action::Refusal { refused: Move::Clue, reason: None };
        words.into_iter().find_map(clue).unwrap_or_else(none)
    }

    fn chance(&self) -> Chance {
        Chance::for_move(self.record.header.seed, self.record.events.len())
    }

    fn shuffled(&self) -> String {
        let tiles = &self.state.table.deal.tiles;
        scramble(tiles, &self.words, &mut self.chance()).unwrap_or_else(|| tiles.clone())
    }

    /// The next deal, or a sentence on why there is none.
    fn draw(&self, pool: &Pool) -> Result<Deal, String> {
        let Header { options, seed, .. } = &self.record.header;
        let (words, seen, history) = (&self.words, &self.seen, &self.state.table.history);
        let dealer = Dealer { words, options, seed: *seed, seen, history };
        dealer.deal(pool).ok_or_else(|| deal::nothing_to_deal(options, words, pool))
    }

    pub(super) fn append(&mut self, at: u64, action: Action) {
        let event = Event { at, action };
        debug_assert!(self.state.admits(&event), "{event:?}");
        if let Action::Deal(deal) = &event.action {
            self.seen.note(deal);
        }
        self.state.apply(&event);
        self.record.events.push(event);
    }
}

/// Folds typed text, and cuts it just past the longest word so that a record stays small.
fn as_tiles(text: &str, words: &Words) -> String {
    words.alphabet().fold(text.trim()).chars().take(MAX_LETTERS + 1).collect()
}

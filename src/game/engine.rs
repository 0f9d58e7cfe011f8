//! Turns times and moves into events: the half of the engine that needs the dictionary and the seed.

use super::dealer::Dealer;
use super::error::{CannotStart, RecordError, StartError};
use super::machine::{MAX_MOVES, Machine};
use super::moves::{Move, MoveKind};
use super::options::{Options, Timer};
use super::pool::Pool;
use super::record::{self, Action, Deal, Event, Header, Record, Variant};
use super::rng::Rng;
use super::scramble::scramble;
use super::seen::Seen;
use super::spec::Layout;
use super::view::{Outcome, Phase, View};
use super::words::{Corrections, Words};
use super::{clue, deal, games, listed};
use crate::lexicon::without_punctuation;
use crate::text::{Locale, Message};

/// A game in progress.
///
/// Times are milliseconds since the start. A time earlier than the last one counts as the last.
#[derive(Debug)]
pub struct Game {
    pub(super) record: Record,
    pub(super) machine: Machine,
    pub(super) words: Words,
    seen: Seen,
}

impl Game {
    /// Deals the first word. `entropy` decides the deals unless the options hold a seed: pass a
    /// fresh random number.
    pub fn start(options: Options, words: Words, entropy: u64) -> Result<Self, StartError> {
        Ok(Self::start_unseen(options, words, entropy, Seen::default(), None)?)
    }

    /// Starts a game that avoids the racks which the player has seen.
    pub(crate) fn start_unseen(
        mut options: Options,
        words: Words,
        entropy: u64,
        seen: Seen,
        variant: Option<Variant>,
    ) -> Result<Self, CannotStart> {
        games::check(&options).map_err(CannotStart::BadOption)?;
        let words = words.with_category(&options).map_err(CannotStart::BadOption)?;
        let chosen = options.deal.iter().map(|word| deal::chosen_word(word, &options, &words));
        options.deal = chosen.collect::<Result<_, _>>().map_err(CannotStart::BadOption)?;
        let header = Header {
            version: record::VERSION,
            seed: options.seed.unwrap_or(entropy),
            language: words.alphabet().code().into(),
            own_list: words.deals_own_words(),
            as_written: words.has_own_words() || options.strict,
            rounds: match (variant, options.game.spec().layout) {
                (Some(Variant::Challenge), Layout::EndlessRounds) => {
                    Some(options.deal.len() as u32)
                }
                _ => deal::counted_entries(&options, &words).map(|it| it.len() as u32),
            },
            variant,
            options,
        };
        let (machine, words) = (Machine::new(&header), words.by_rules_of(&header));
        let mut game = Self { record: Record { header, events: Vec::new() }, machine, words, seen };
        let first = game.draw_next().map_err(CannotStart::NothingToDeal)?;
        game.append(0, Action::Deal(first.into()));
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
        let machine = record.rebuild(|_| ())?;
        // A category needs the built-in words; with others, those are dealt instead.
        let words = words
            .clone()
            .with_category(record.options())
            .unwrap_or(words)
            .by_rules_of(&record.header);
        record.deals().for_each(|deal| seen.note(deal));
        Ok(Self { record, machine, words, seen })
    }

    /// Settles the clock, then judges the move in the phase that results.
    pub fn play(&mut self, at: u64, played: &Move) -> View {
        self.settle(at);
        if self.machine.moves == MAX_MOVES {
            // The record is full, so this move is answered but not kept.
            let outcome = if *played == Move::Tick { Outcome::Ok } else { Outcome::Refused };
            return View { outcome, gain: 0, ..self.view() };
        }
        let (action, obstacle) = self.decide(played);
        self.append(self.now(), action);
        if let Some(why) = obstacle {
            // The record has it only in English.
            self.machine.state.message = why;
        }
        self.view_at(at)
    }

    /// Settles the clock without using up a move, as a screen does between moves.
    pub fn view_at(&mut self, at: u64) -> View {
        self.settle(at);
        self.view()
    }

    /// The view at the latest time that the game has been given.
    pub fn view(&self) -> View {
        self.machine.view()
    }

    /// Everything that has happened so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The latest time that the game has been given.
    pub fn now(&self) -> u64 {
        self.machine.state.now
    }

    /// Plays on with the player's latest corrections.
    pub(crate) fn correct(&mut self, corrections: Corrections) {
        self.words = self.words.clone().corrected(corrections);
    }

    /// When the game next changes by itself.
    pub(crate) fn next_change(&self) -> Option<u64> {
        self.machine.next_change()
    }

    /// The number of words that have scored.
    pub(crate) fn words_found(&self) -> usize {
        self.view().found.len() + self.machine.state.history.iter().filter(|it| it.right).count()
    }

    /// Pauses a game that can pause, without a move and at no cost.
    #[cfg(feature = "cli")]
    pub(crate) fn suspend(&mut self) {
        if self.machine.allows(MoveKind::Pause) {
            self.append(self.now(), Action::Suspension);
        }
    }

    /// Between rounds, changes the clock of those to come, without a move.
    pub(crate) fn set_timer(&mut self, timer: Option<Timer>) -> Result<(), Message> {
        games::check(&Options { timer, ..self.record.options().clone() })?;
        if timer != self.record.timer() && self.machine.allows(MoveKind::Next) {
            self.append(self.now(), Action::Retime { timer });
        }
        Ok(())
    }

    /// Settles the clock, and gives the number of the word then on show.
    pub(crate) fn round_at(&mut self, at: u64) -> u32 {
        self.settle(at);
        self.machine.state.history.len() as u32
    }

    pub(crate) fn phase(&self) -> Phase {
        self.machine.state.phase
    }

    pub(crate) fn score(&self) -> i64 {
        self.machine.state.score
    }

    /// The score that others could match: without the words that only this player may use.
    pub(crate) fn fair_score(&self) -> i64 {
        self.score() - self.own_points(usize::MAX)
    }

    /// What those words scored in the first rounds.
    pub(crate) fn own_points(&self, rounds: usize) -> i64 {
        self.machine.state.own_points.iter().filter(|it| it.0 <= rounds).map(|it| it.1).sum()
    }

    /// For each round of one word that has ended: its deal, if it was missed.
    pub(crate) fn ended_rounds(&self) -> Vec<Option<&Deal>> {
        let rounds = self.machine.state.history.iter().zip(self.record.deals());
        rounds
            .take(self.rounds_ended())
            .map(|(round, deal)| (!round.right).then_some(deal))
            .collect()
    }

    pub(crate) fn rounds_ended(&self) -> usize {
        let state = &self.machine.state;
        let ended = state.history.len() - usize::from(state.result.is_none());
        if self.record.options().game.is_one_rack() { 0 } else { ended }
    }

    /// When the clock will reach zero, if it is running.
    pub(crate) fn deadline(&self) -> Option<u64> {
        self.machine.state.deadline()
    }

    /// The number of moves made, refused ones included.
    pub(crate) fn moves(&self) -> u32 {
        self.machine.moves
    }

    pub(crate) fn is_last_move(&self, played: &Move) -> bool {
        let last = self.record.events.iter().rev().find_map(|event| event.action.as_move());
        match (last, self.normalise(played)) {
            // Whether a guess keeps its punctuation depends on the deal, which may have changed.
            (Some(Move::Guess { word: last }), Move::Guess { word }) => {
                without_punctuation(last) == without_punctuation(word)
            }
            (last, played) => last == Some(played),
        }
    }

    /// The time spent with a word on show.
    pub(crate) fn played_ms(&self) -> u64 {
        self.machine.state.played_ms
    }

    fn settle(&mut self, at: u64) {
        let at = at.max(self.now());
        while let Some(change) = self.machine.next_change().filter(|&change| change <= at) {
            let action = if self.machine.state.deadline() == Some(change) {
                Action::Expiry
            } else {
                self.draw_next().map_or(Action::Exhausted, |deal| Action::Deal(deal.into()))
            };
            self.append(change, action);
        }
        self.machine.state.advance(at);
    }

    /// With the obstacle, if one refuses the move.
    fn decide(&self, played: &Move) -> (Action, Option<Message>) {
        let action = match self.normalise(played) {
            refused if !self.machine.allows(refused.kind()) => {
                Action::Refusal { refused, reason: None }
            }
            Move::Guess { word } => self.judge(word),
            Move::Clue => self.clue(),
            Move::Shuffle => Action::Shuffle { tiles: self.shuffled() },
            other => match self.obstacle(&other) {
                Some(why) => {
                    // A record is the same in every locale.
                    let reason = Some(Locale::ENGLISH.speak(|| why.to_string()));
                    return (Action::Refusal { refused: other, reason }, Some(why));
                }
                None => Action::Play(other),
            },
        };
        (action, None)
    }

    /// Why the rules refuse this move, or why there would be nothing to deal after it.
    fn obstacle(&self, played: &Move) -> Option<Message> {
        if let Some(why) = self.machine.rules.obstacle(&self.machine.state, played) {
            return Some(why);
        }
        let goes_by_pool = listed::entries(self.record.options(), &self.words).is_none();
        self.draw(&self.machine.rules.pool_after(played).filter(|_| goes_by_pool)?).err()
    }

    /// The move as the record keeps it.
    fn normalise(&self, played: &Move) -> Move {
        match played {
            Move::Guess { word } => Move::guess(self.as_tiles(word)),
            other => other.clone(),
        }
    }

    fn clue(&self) -> Action {
        let state = &self.machine.state;
        let mut words: Vec<&String> = state.clue_words().collect();
        self.rng().shuffle(&mut words);
        let clue = |word: &String| {
            let picture = clue::picture(word, &self.words).map(String::from);
            let meaning = clue::for_word(word, &self.words, &state.unfound);
            let meaning = meaning.or(picture.is_some().then(String::new))?;
            Some(Action::Clue { word: word.clone(), meaning, picture })
        };
        let letter = || {
            let mut words: Vec<&String> = state.letter_words().collect();
            self.rng().shuffle(&mut words);
            let least_known = words.into_iter().min_by_key(|word| state.letters_given(word))?;
            Some(Action::Letter { word: least_known.clone() })
        };
        // Only a meaning that was removed since the deal can be missing.
        let none = || Action::Refusal { refused: Move::Clue, reason: None };
        words.into_iter().find_map(clue).or_else(letter).unwrap_or_else(none)
    }

    fn rng(&self) -> Rng {
        Rng::for_move(self.record.header.seed, self.record.events.len())
    }

    fn shuffled(&self) -> String {
        let tiles = &self.machine.state.deal.tiles;
        scramble(tiles, &self.words, &mut self.rng()).unwrap_or_else(|| tiles.clone())
    }

    fn draw_next(&self) -> Result<Deal, Message> {
        self.draw(&self.machine.rules.pool(&self.machine.state))
    }

    /// The next deal, or why there is none.
    fn draw(&self, pool: &Pool) -> Result<Deal, Message> {
        let Header { options, seed, .. } = &self.record.header;
        let (words, seen, history) = (&self.words, &self.seen, &self.machine.state.history);
        let dealer = Dealer { words, options, seed: *seed, seen, history };
        let deal = match self.record.header {
            #[cfg(feature = "server")]
            Header { variant: Some(Variant::Homework), rounds: Some(listed), .. } => {
                dealer.deal_homework(listed as usize)
            }
            _ => dealer.deal(pool),
        };
        deal.ok_or_else(|| deal::nothing_to_deal(options, words, pool))
    }

    pub(super) fn append(&mut self, at: u64, action: Action) {
        let event = Event { at, action };
        debug_assert!(self.machine.admits(&event), "{event:?}");
        if let Action::Deal(deal) = &event.action {
            self.seen.note(deal);
        }
        self.machine.apply(&event);
        self.record.events.push(event);
    }
}

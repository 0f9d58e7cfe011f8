//! Unscramble as homework: no clock, three tries at a word, and a missed word comes back once.

use crate::game::moves::{Move, MoveKind};
use crate::game::options::{Level, Options, Timer};
use crate::game::pool::Pool;
use crate::game::record::Header;
use crate::game::rules::Rules;
use crate::game::state::State;
use crate::game::view::{Ending, Outcome, Phase, View};
use crate::text::message;

/// So many wrong attempts at a word are a miss.
const HOMEWORK_TRIES: usize = 3;

pub(crate) fn homework_options(strict: bool) -> Options {
    Options { timer: Some(Timer::Off), strict, ..Options::new(super::SPEC.kind) }
}

#[derive(Debug)]
pub(super) struct Homework {
    /// The number of words in the list. Later rounds are the missed ones again.
    listed: usize,
    tries_left: usize,
    /// How many of the word's first letters have been given.
    letters: usize,
}

impl Homework {
    pub(super) fn new(header: &Header) -> Self {
        Self { listed: header.rounds.unwrap_or(0) as usize, tries_left: HOMEWORK_TRIES, letters: 0 }
    }

    fn is_return(&self, state: &State) -> bool {
        state.history.len() > self.listed
    }

    /// A word with no clue gives up to half its letters instead.
    fn can_give_letter(&self, state: &State) -> bool {
        let has_clue = state.deal.prompt.is_some() || state.deal.picture.is_some();
        !has_clue && self.letters < state.word_length() / 2
    }

    fn miss(&self, state: &mut State) {
        let (word, returns) = (state.deal.spelling().to_owned(), !self.is_return(state));
        state.message = message!(homework_word_shown, word, returns);
        state.rounds = state.rounds.map(|rounds| rounds.saturating_add(returns.into()));
        state.end_round(Ending::Wrong);
    }
}

impl Rules for Homework {
    fn pool(&self, _: &State) -> Pool {
        Level::default().pool()
    }

    /// A hint is the word spoken, which is for the front end to do.
    fn moves(&self, state: &State) -> &'static [MoveKind] {
        match state.phase {
            Phase::Playing if self.can_give_letter(state) => {
                &[MoveKind::Hint, MoveKind::Skip, MoveKind::Reveal]
            }
            Phase::Playing => &[MoveKind::Hint, MoveKind::Skip],
            Phase::Between => &[MoveKind::Next],
            Phase::Paused | Phase::Over => &[],
        }
    }

    fn dealt(&mut self, state: &mut State) {
        (self.tries_left, self.letters) = (HOMEWORK_TRIES, 0);
        state.message = match self.is_return(state) {
            true => message!(homework_word_returns),
            false => message!(unscramble_go_entry, letters = state.word_length()),
        };
    }

    fn guess(&mut self, state: &mut State, word: &str, is_word: bool) {
        if is_word && state.uses_every_tile(word) {
            state.award_round(word, 0);
            let word = state.spellings.get(word).map_or(word, String::as_str).to_owned();
            state.say(Outcome::Correct, message!(homework_right, word));
            return state.end_round(Ending::Right);
        }
        self.tries_left -= 1;
        state.say(Outcome::Wrong, message!(homework_wrong, tries = self.tries_left));
        if self.tries_left == 0 {
            self.miss(state);
        }
    }

    fn play(&mut self, state: &mut State, played: &Move) {
        match played {
            Move::Next { .. } => state.deal_due = Some(state.now),
            Move::Hint => state.message = message!(homework_word_spoken),
            Move::Reveal { .. } => {
                state.message = state.announce_hint(self.letters);
                self.letters += 1;
            }
            Move::Skip => self.miss(state),
            _ => {}
        }
    }

    fn tries_left(&self) -> usize {
        self.tries_left
    }

    /// A pupil can neither leave the homework nor add to the dictionary.
    fn describe(&self, state: &State, view: &mut View) {
        view.hint = (self.letters > 0).then(|| state.pattern(&Vec::from_iter(0..self.letters)));
        view.allowed.retain(|&kind| kind != MoveKind::Quit);
        view.unknown_word = None;
    }
}

//! Unscramble: one word against the clock.

use super::clock::Clock;
use super::deal::Pool;
use super::record::Twist;
use super::rules::Rules;
use super::table::Table;
use super::{Ending, Level, Move, MoveKind, Options, Outcome, Phase, Timer, View};
use crate::lexicon::raw::same_letters;

/// The positions that the first and second hints show.
const HINTED: [usize; 2] = [0, 3];
const PAUSE_COST: i64 = 1;

/// What a level sets.
pub(crate) struct Terms {
    pub(crate) letters: usize,
    pub(crate) seconds: u32,
    pub(crate) points: i64,
    pub(crate) hints: usize,
}

impl Level {
    pub(crate) const fn terms(self) -> Terms {
        match self {
            Self::Beginner => Terms { letters: 4, seconds: 80, points: 1, hints: 0 },
            Self::Intermediate => Terms { letters: 5, seconds: 100, points: 2, hints: 1 },
            Self::Advanced => Terms { letters: 6, seconds: 120, points: 4, hints: 2 },
        }
    }

    pub(super) fn pool(self) -> Pool {
        Pool::easy(self.terms().letters..=self.terms().letters)
    }
}

#[derive(Debug)]
pub(super) struct Unscramble {
    level: Level,
    timer: Option<Timer>,
    twist: Option<Twist>,
    hints_used: usize,
    guessed_wrong: bool,
}

impl Unscramble {
    pub(super) fn new(options: &Options, twist: Option<Twist>) -> Self {
        let level = options.level.unwrap_or_default();
        Self { level, timer: options.timer, twist, hints_used: 0, guessed_wrong: false }
    }

    fn is_practice(&self) -> bool {
        self.twist == Some(Twist::Practice)
    }

    /// A short word from a player's list has no fourth letter to show.
    fn hints_left(&self, table: &Table) -> usize {
        let hints = &HINTED[self.hints_used..self.level.terms().hints];
        hints.iter().filter(|&&position| position < table.word_length()).count()
    }
}

impl Rules for Unscramble {
    fn pool(&self, _: &Table) -> Pool {
        self.level.pool()
    }

    fn moves(&self, table: &Table) -> &'static [MoveKind] {
        let is_practice = self.is_practice();
        match table.phase {
            Phase::Playing if is_practice && self.hints_left(table) > 0 => {
                &[MoveKind::Hint, MoveKind::Skip]
            }
            Phase::Playing if is_practice => &[MoveKind::Skip],
            Phase::Playing if self.hints_left(table) > 0 => &[MoveKind::Hint, MoveKind::Pause],
            Phase::Playing => &[MoveKind::Pause],
            Phase::Between => &[MoveKind::Next],
            Phase::Paused | Phase::Over => &[],
        }
    }

    fn dealt(&mut self, table: &mut Table) {
        if self.twist == Some(Twist::Challenge) {
            let fitting =
                Level::ALL.iter().find(|level| level.terms().letters == table.word_length());
            self.level = *fitting.unwrap_or(&self.level);
        }
        table.clock = match self.timer {
            Some(Timer::Off) => None,
            Some(Timer::Seconds(seconds)) => Some(Clock::start(seconds.into())),
            _ => Some(Clock::start(self.level.terms().seconds.into())),
        };
        table.message = format!("Make a word from all {} letters.", table.word_length());
    }

    fn guess(&mut self, table: &mut Table, word: &str, is_word: bool) {
        if is_word && same_letters(word, &table.deal.word) {
            let points = self.level.terms().points;
            let gain = if self.is_practice() { String::new() } else { format!(" +{points}") };
            table.say(Outcome::Correct, format!("Right! {}{gain}", table.loud(word)));
            table.award_round(points);
            table.run_clock(false);
            table.end_round(Ending::Right);
        } else {
            self.guessed_wrong = true;
            // Each keystroke is a guess, so an unfinished word is not worth a remark.
            let is_whole = word.chars().count() >= table.word_length();
            table.say(Outcome::Wrong, if is_whole { "Not that one. Keep trying." } else { "" });
        }
    }

    fn play(&mut self, table: &mut Table, played: &Move) {
        match played {
            Move::Next { level } => {
                self.level = level.filter(|_| !self.is_practice()).unwrap_or(self.level);
                (self.hints_used, self.guessed_wrong) = (0, false);
                table.deal_due = Some(table.now);
            }
            Move::Hint => {
                let position = HINTED[self.hints_used];
                self.hints_used += 1;
                table.message = table.announce_hint(position);
            }
            Move::Skip => {
                table.message = table.reveal();
                table.run_clock(false);
                table.end_round(Ending::Wrong);
            }
            Move::Pause => table.charge_down_to_zero(PAUSE_COST),
            _ => {}
        }
    }

    fn expire(&mut self, table: &mut Table) {
        table.message = format!("Time is up. {}", table.reveal());
        table.run_clock(false);
        table.end_round(if self.guessed_wrong { Ending::Wrong } else { Ending::Timeout });
    }

    fn describe(&self, table: &Table, view: &mut View) {
        view.level = (!self.is_practice()).then_some(self.level);
        view.hints_left = self.hints_left(table) as u32;
        view.hint =
            (self.level.terms().hints > 0).then(|| table.pattern(&HINTED[..self.hints_used]));
    }
}

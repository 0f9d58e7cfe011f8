//! Unscramble: one word against the clock.

#[cfg(feature = "server")]
pub(super) mod homework;

use crate::game::clock::Clock;
use crate::game::kind::GameKind;
use crate::game::moves::{Move, MoveKind};
use crate::game::options::{Level, Options, Timer};
use crate::game::pool::Pool;
use crate::game::record::Variant;
use crate::game::rules::Rules;
use crate::game::spec::{Choice, GameSpec, Layout, OptionSpec};
use crate::game::state::State;
use crate::game::view::{Ending, Outcome, Phase, View};
use crate::lexicon::raw::MAX_LETTERS;
use crate::text::{Message, message};

/// The positions that the first and second hints show.
const HINTED: [usize; 2] = [0, 3];
const PAUSE_COST: i64 = 1;
/// The clocks that screens offer, in seconds.
const CLOCKS: [u32; 6] = [15, 30, 60, 120, 180, 300];

pub(super) static SPEC: GameSpec = GameSpec {
    kind: GameKind::Unscramble,
    number: 0,
    title: || message!(unscramble_title),
    layout: Layout::EndlessRounds,
    rules: |header| match header.variant {
        #[cfg(feature = "server")]
        Some(Variant::Homework) => Box::new(homework::Homework::new(header)),
        variant => Box::new(Unscramble::new(&header.options, variant)),
    },
    options: &[
        OptionSpec {
            name: "level",
            label: || message!(option_level),
            help: Some(|| message!(unscramble_level_help)),
            choices: || Level::ALL.iter().map(|it| Choice::Word(it.name())).collect(),
        },
        OptionSpec {
            name: "timer",
            label: || message!(option_timer),
            help: Some(|| message!(unscramble_timer_help)),
            choices: || [vec![Choice::Unset("level")], Choice::list(CLOCKS, &["off"])].concat(),
        },
    ],
    defaults: |options| options.level = Some(Level::default()),
    check: |options| match options.timer {
        Some(Timer::Seconds(0)) => Err(message!(timer_of_no_seconds)),
        Some(Timer::Auto) => Err(message!(no_auto_timer)),
        _ => Ok(()),
    },
    rack_lengths: |_| 2..=MAX_LETTERS,
    length_option: Some("level"),
    finish_deal: |_, _, _| (),
    board: None,
    race_seconds: None,
    takes_packs: false,
    other_paths: &[],
};

/// How missed words are practised: with every hint, and no clock.
pub(crate) fn practice_options() -> Options {
    Options { level: Some(Level::Advanced), timer: Some(Timer::Off), ..Options::new(SPEC.kind) }
}

/// What a level sets.
pub(crate) struct LevelRules {
    pub(crate) letters: usize,
    pub(crate) seconds: u32,
    pub(crate) points: i64,
    pub(crate) hints: usize,
}

impl Level {
    pub(crate) const fn rules(self) -> LevelRules {
        match self {
            Self::Beginner => LevelRules { letters: 4, seconds: 80, points: 1, hints: 0 },
            Self::Intermediate => LevelRules { letters: 5, seconds: 100, points: 2, hints: 1 },
            Self::Advanced => LevelRules { letters: 6, seconds: 120, points: 4, hints: 2 },
        }
    }

    fn pool(self) -> Pool {
        Pool::easy(self.rules().letters..=self.rules().letters)
    }
}

#[derive(Debug)]
struct Unscramble {
    level: Level,
    timer: Option<Timer>,
    variant: Option<Variant>,
    hints_used: usize,
    guessed_wrong: bool,
}

impl Unscramble {
    fn new(options: &Options, variant: Option<Variant>) -> Self {
        let level = options.level.unwrap_or_default();
        Self { level, timer: options.timer, variant, hints_used: 0, guessed_wrong: false }
    }

    fn is_practice(&self) -> bool {
        self.variant == Some(Variant::Practice)
    }

    /// A list's entries are of any length, so each has the hints of the level that deals its length.
    fn hints(&self, state: &State) -> usize {
        if !state.deal.listed || self.is_practice() {
            return self.level.rules().hints;
        }
        let levels = Level::ALL.iter().map(|level| level.rules());
        levels.filter(|it| it.letters <= state.word_length()).map(|it| it.hints).max().unwrap_or(0)
    }

    /// A short word has no fourth letter to show.
    fn hints_left(&self, state: &State) -> usize {
        let hints = HINTED.get(self.hints_used..self.hints(state)).unwrap_or_default();
        hints.iter().filter(|&&position| position < state.word_length()).count()
    }
}

impl Rules for Unscramble {
    fn pool(&self, _: &State) -> Pool {
        self.level.pool()
    }

    fn pool_after(&self, played: &Move) -> Option<Pool> {
        if let Move::Next { level } = played { level.map(Level::pool) } else { None }
    }

    fn moves(&self, state: &State) -> &'static [MoveKind] {
        let is_practice = self.is_practice();
        match state.phase {
            Phase::Playing if is_practice && self.hints_left(state) > 0 => {
                &[MoveKind::Hint, MoveKind::Skip]
            }
            Phase::Playing if is_practice => &[MoveKind::Skip],
            Phase::Playing if self.hints_left(state) > 0 => &[MoveKind::Hint, MoveKind::Pause],
            Phase::Playing => &[MoveKind::Pause],
            Phase::Between => &[MoveKind::Next],
            Phase::Paused | Phase::Over => &[],
        }
    }

    fn refusal(&self, kind: MoveKind) -> Option<Message> {
        match kind {
            MoveKind::Hint => Some(message!(no_hints_left)),
            MoveKind::Next => Some(message!(unscramble_finish_first)),
            _ => None,
        }
    }

    fn set_timer(&mut self, timer: Option<Timer>) {
        self.timer = timer;
    }

    fn dealt(&mut self, state: &mut State) {
        if self.variant == Some(Variant::Challenge) {
            let fitting =
                Level::ALL.iter().find(|level| level.rules().letters == state.word_length());
            self.level = *fitting.unwrap_or(&self.level);
        }
        state.clock = match self.timer {
            Some(Timer::Off) => None,
            Some(Timer::Seconds(seconds)) => Some(Clock::start(seconds.into())),
            _ => Some(Clock::start(self.level.rules().seconds.into())),
        };
        let letters = state.word_length();
        state.message = match letters == 1 || state.deal.shape.is_some() {
            true => message!(unscramble_go_entry, letters),
            false => message!(unscramble_go, letters),
        };
    }

    fn guess(&mut self, state: &mut State, word: &str, is_word: bool) {
        if is_word && state.uses_every_tile(word) {
            let points = self.level.rules().points;
            state.award_round(word, points);
            let (word, is_scored) = (state.in_capitals(word), !self.is_practice());
            state.say(Outcome::Correct, message!(unscramble_right, word, is_scored, points));

            state.run_clock(false);
            state.end_round(Ending::Right);
        } else {
            self.guessed_wrong = true;
            // Each keystroke is a guess, so an unfinished word is not worth a remark.
            let is_whole = state.length(word) >= state.word_length();
            state.say(
                Outcome::Wrong,
                if is_whole { message!(unscramble_wrong) } else { Message::NONE },
            );
        }
    }

    fn play(&mut self, state: &mut State, played: &Move) {
        match played {
            Move::Next { level } => {
                self.level = level.filter(|_| !self.is_practice()).unwrap_or(self.level);
                (self.hints_used, self.guessed_wrong) = (0, false);
                state.deal_due = Some(state.now);
            }
            Move::Hint => {
                let position = HINTED[self.hints_used];
                self.hints_used += 1;
                state.message = state.announce_hint(position);
            }
            Move::Skip => {
                state.message = message!(unscramble_skipped, word = state.answer());
                state.run_clock(false);
                state.end_round(Ending::Wrong);
            }
            Move::Pause => state.charge_down_to_zero(PAUSE_COST),
            _ => {}
        }
    }

    fn expire(&mut self, state: &mut State) {
        state.message = message!(unscramble_time_is_up, word = state.answer());
        state.run_clock(false);
        state.end_round(if self.guessed_wrong { Ending::Wrong } else { Ending::Timeout });
    }

    fn describe(&self, state: &State, view: &mut View) {
        view.level = (!self.is_practice()).then_some(self.level);
        view.prices.extend((!self.is_practice()).then_some((MoveKind::Pause, PAUSE_COST)));
        view.hints_left = self.hints_left(state) as u32;
        view.hint = (self.hints(state) > 0).then(|| state.pattern(&HINTED[..self.hints_used]));
    }
}

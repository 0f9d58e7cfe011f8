//! Hunt: every word in a long rack.

use std::ops::RangeInclusive;

use crate::game::clock::Clock;
use crate::game::finds::Finds;
use crate::game::kind::GameKind;
use crate::game::moves::{Move, MoveKind};
use crate::game::options::{Length, Options, Timer};
use crate::game::pool::{Pool, span};
use crate::game::record::Deal;
use crate::game::rules::Rules;
use crate::game::spec::{Choice, GameSpec, Layout, OptionSpec};
use crate::game::state::State;
use crate::game::view::{Ending, Outcome, Phase, View};
use crate::lexicon::raw::Flags;
use crate::text::{Message, message};

/// The lengths that a player may ask for.
const LENGTHS: RangeInclusive<usize> = 4..=15;
const DEFAULT_SECONDS: u32 = 180;
const DEFAULT_BONUS_EVERY: u32 = 5;
const DEFAULT_BONUS_SECONDS: u32 = 10;
const SHORTEST: usize = 3;
const AUTO_SECONDS_PER_WORD: u64 = 5;
const MISS_COST: i64 = 1;

pub(super) static SPEC: GameSpec = GameSpec {
    kind: GameKind::Hunt,
    number: 3,
    title: || message!(hunt_title),
    layout: Layout::Rack,
    rules: |header| Box::new(Hunt::new(&header.options)),
    options: &[
        OptionSpec {
            name: "length",
            label: || message!(option_length),
            help: Some(|| message!(hunt_length_help)),
            choices: || {
                [vec![Choice::Word("random")], Choice::list(LENGTHS.map(|n| n as u32), &[])]
                    .concat()
            },
        },
        OptionSpec {
            name: "timer",
            label: || message!(option_timer),
            help: Some(|| message!(hunt_timer_help)),
            choices: || Choice::list([60, 120, 180, 240, 300, 600], &["auto", "off"]),
        },
        OptionSpec {
            name: "bonus_every",
            label: || message!(option_bonus_every),
            help: Some(|| message!(hunt_bonus_help)),
            choices: || Choice::list([0, 1, 2, 3, 4, 5, 10], &[]),
        },
        OptionSpec {
            name: "bonus_seconds",
            label: || message!(option_bonus_seconds),
            help: None,
            choices: || Choice::list([5, 10, 15, 20, 30, 60], &[]),
        },
    ],
    defaults: |options| {
        options.length = Some(Length::Random);
        options.timer = Some(Timer::Seconds(DEFAULT_SECONDS));
        options.bonus_every = Some(DEFAULT_BONUS_EVERY);
        options.bonus_seconds = Some(DEFAULT_BONUS_SECONDS);
    },
    check: |options| match (options.timer, options.length) {
        (Some(Timer::Seconds(0)), _) => Err(message!(timer_of_no_seconds)),
        (_, Some(Length::Letters(length))) if !LENGTHS.contains(&(length as usize)) => Err(
            message!(no_such_length, game = message!(hunt_title), length, lengths = span(&LENGTHS)),
        ),
        _ => Ok(()),
    },
    rack_lengths: |options| options.fixed_length().unwrap_or(LENGTHS),
    length_option: Some("length"),
    finish_deal: |deal, words, _| {
        let letters = words.tiling().cut(&deal.word).into_iter().flat_map(|it| it.chars().next());
        deal.values = letters.map(|letter| words.alphabet().value(letter)).collect();
    },
    board: None,
    race_seconds: Some(DEFAULT_SECONDS),
    takes_packs: true,
    other_paths: &[],
};

/// What a word that uses every letter adds.
struct Prize {
    points: i64,
    seconds: u64,
    remark: fn(Message) -> Message,
}

const ORIGINAL: Prize =
    Prize { points: 50, seconds: 60, remark: |scored| message!(hunt_original_word, scored) };
const EVERY_LETTER: Prize =
    Prize { points: 25, seconds: 30, remark: |scored| message!(hunt_every_letter, scored) };
const NO_PRIZE: Prize = Prize { points: 0, seconds: 0, remark: |scored| scored };

#[derive(Debug)]
struct Hunt {
    length: Length,
    timer: Timer,
    bonus_every: usize,
    bonus_seconds: u64,
    finds: Finds,
}

impl Hunt {
    fn new(options: &Options) -> Self {
        Self {
            length: options.length.unwrap_or(Length::Random),
            timer: options.timer.unwrap_or(Timer::Seconds(DEFAULT_SECONDS)),
            bonus_every: options.bonus_every.unwrap_or(DEFAULT_BONUS_EVERY) as usize,
            bonus_seconds: options.bonus_seconds.unwrap_or(DEFAULT_BONUS_SECONDS).into(),
            finds: Finds::default(),
        }
    }
}

fn prize(deal: &Deal, word: &str) -> Prize {
    if word == deal.word {
        ORIGINAL
    } else if word.len() == deal.word.len() {
        EVERY_LETTER
    } else {
        NO_PRIZE
    }
}

fn points(state: &State, word: &str) -> i64 {
    let (deal, tiles) = (&state.deal, state.tiling.cut(&state.deal.word));
    let value = |letter| {
        let mut values = tiles.iter().zip(&deal.values);
        values.find(|&(&tile, _)| tile == letter).map_or(1, |(_, &value)| i64::from(value))
    };
    state.tiling.cut(word).into_iter().map(value).sum::<i64>() + prize(deal, word).points
}

impl Rules for Hunt {
    fn pool(&self, _: &State) -> Pool {
        let (lengths, answers) = match self.length {
            Length::Letters(letters) => (letters as usize..=letters as usize, None),
            // Long racks run to hundreds of words.
            Length::Random => (6..=10, Some(12..=60)),
        };
        Pool {
            length_first: true,
            tier: Flags::COMMON.with(Flags::BASE),
            shortest_answer: Some(SHORTEST),
            answers,
            ..Pool::easy(lengths)
        }
    }

    fn moves(&self, state: &State) -> &'static [MoveKind] {
        match state.phase {
            Phase::Playing if state.race.is_some() => &[MoveKind::Shuffle],
            Phase::Playing => &[MoveKind::Shuffle, MoveKind::Pause, MoveKind::Solve],
            _ => &[],
        }
    }

    fn dealt(&mut self, state: &mut State) {
        self.finds = Finds::new(state);
        state.clock = match self.timer {
            Timer::Seconds(seconds) => Some(Clock::start(seconds.into())),
            Timer::Auto => {
                Some(Clock::start(AUTO_SECONDS_PER_WORD * state.deal.answers.len() as u64))
            }
            Timer::Off => None,
        };
    }

    fn guess(&mut self, state: &mut State, word: &str, is_word: bool) {
        if self.finds.reject(state, word, is_word, SHORTEST) {
            return state.add(if state.outcome == Outcome::Taken { 0 } else { -MISS_COST });
        }
        let prize = prize(&state.deal, word);
        let mut seconds = 0;
        if let (Some(clock), None) = (&mut state.clock, state.race) {
            // No count is a multiple of 0, which is how 0 means never.
            let is_milestone = (self.finds.count() + 1).is_multiple_of(self.bonus_every);
            seconds = prize.seconds + if is_milestone { self.bonus_seconds } else { 0 };
            clock.refill(seconds);
        }
        let remark = |scored| match (prize.remark)(scored) {
            scored if seconds > 0 => message!(hunt_time_added, scored, seconds),
            scored => scored,
        };
        self.finds.accept(state, word, points(state, word), remark);
    }

    fn play(&mut self, state: &mut State, played: &Move) {
        match played {
            Move::Shuffle => state.message = message!(shuffled),
            Move::Solve => {
                state.message = message!(hunt_solved);
                state.end_game(Ending::Solved);
            }
            _ => {}
        }
    }

    fn describe(&self, state: &State, view: &mut View) {
        self.finds.describe(state, view, |word| points(state, word));
    }
}

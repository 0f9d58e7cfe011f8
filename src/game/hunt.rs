//! Hunt: every word in a long rack.

use std::fmt::Write as _;
use std::ops::RangeInclusive;

use super::clock::Clock;
use super::deal::Pool;
use super::finds::Finds;
use super::record::Deal;
use super::rules::Rules;
use super::table::Table;
use super::{Ending, Length, Move, MoveKind, Options, Outcome, Phase, Timer, View};
use crate::lexicon::raw::Flags;

/// The lengths that a player may ask for.
pub(crate) const LENGTHS: RangeInclusive<usize> = 4..=15;
pub(crate) const DEFAULT_SECONDS: u32 = 180;
pub(crate) const DEFAULT_BONUS_EVERY: u32 = 5;
pub(crate) const DEFAULT_BONUS_SECONDS: u32 = 10;
const SHORTEST: usize = 3;
const AUTO_SECONDS_PER_WORD: u64 = 5;
const MISS_COST: i64 = 1;

/// What a word that uses every letter adds.
struct Prize {
    points: i64,
    seconds: u64,
    remark: &'static str,
}

const ORIGINAL: Prize = Prize { points: 50, seconds: 60, remark: ", the original word" };
const EVERY_LETTER: Prize = Prize { points: 25, seconds: 30, remark: ", every letter" };
const NO_PRIZE: Prize = Prize { points: 0, seconds: 0, remark: "" };

#[derive(Debug)]
pub(super) struct Hunt {
    length: Length,
    timer: Timer,
    bonus_every: usize,
    bonus_seconds: u64,
    finds: Finds,
}

impl Hunt {
    pub(super) fn new(options: &Options) -> Self {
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

fn points(deal: &Deal, word: &str) -> i64 {
    let value = |letter| {
        let mut values = deal.word.chars().zip(&deal.values);
        values.find(|&(tile, _)| tile == letter).map_or(1, |(_, &value)| i64::from(value))
    };
    word.chars().map(value).sum::<i64>() + prize(deal, word).points
}

impl Rules for Hunt {
    fn pool(&self, _: &Table) -> Pool {
        let (lengths, answers) = match self.length {
            Length::Letters(letters) => (letters as usize..=letters as usize, None),
            // Long racks run to hundreds of words.
            Length::Random => (6..=10, Some(12..=60)),
        };
        Pool {
            lengths,
            length_first: true,
            tier: Flags::COMMON.with(Flags::BASE),
            shortest_answer: Some(SHORTEST),
            answers,
        }
    }

    fn moves(&self, table: &Table) -> &'static [MoveKind] {
        match table.phase {
            Phase::Playing if table.race.is_some() => &[MoveKind::Shuffle],
            Phase::Playing => &[MoveKind::Shuffle, MoveKind::Pause, MoveKind::Solve],
            _ => &[],
        }
    }

    fn dealt(&mut self, table: &mut Table) {
        self.finds = Finds::new(table);
        table.clock = match self.timer {
            Timer::Seconds(seconds) => Some(Clock::start(seconds.into())),
            Timer::Auto => {
                Some(Clock::start(AUTO_SECONDS_PER_WORD * table.deal.answers.len() as u64))
            }
            Timer::Off => None,
        };
    }

    fn guess(&mut self, table: &mut Table, word: &str, is_word: bool) {
        if self.finds.reject(table, word, is_word, SHORTEST) {
            return table.add(if table.outcome == Outcome::Taken { 0 } else { -MISS_COST });
        }
        let prize = prize(&table.deal, word);
        let mut remark = prize.remark.to_owned();
        if let (Some(clock), None) = (&mut table.clock, table.race) {
            // No count is a multiple of 0, which is how 0 means never.
            let is_milestone = (self.finds.count() + 1).is_multiple_of(self.bonus_every);
            let seconds = prize.seconds + if is_milestone { self.bonus_seconds } else { 0 };
            clock.refill(seconds);
            if seconds > 0 {
                let _ = write!(remark, ", +{seconds} s");
            }
        }
        self.finds.accept(table, word, points(&table.deal, word), &remark);
    }

    fn play(&mut self, table: &mut Table, played: &Move) {
        match played {
            Move::Shuffle => table.message = "Shuffled.".into(),
            Move::Solve => {
                table.message = "Here are the answers.".into();
                table.end_game(Ending::Solved);
            }
            _ => {}
        }
    }

    fn describe(&self, table: &Table, view: &mut View) {
        self.finds.describe(table, view, |word| points(&table.deal, word));
    }
}

//! Sprint: as many words as time allows.

use std::fmt::Write as _;
use std::ops::RangeInclusive;

use super::clock::Clock;
use super::deal::Pool;
use super::rules::Rules;
use super::table::Table;
use super::{Category, Ending, Move, MoveKind, Options, Outcome, Phase, Timer, View};
use crate::lexicon::Word;
use crate::lexicon::raw::{Flags, MAX_LETTERS, same_letters};

/// The clocks to choose from, in seconds.
pub(crate) const CLOCKS: [u32; 4] = [30, 60, 90, 120];
pub(crate) const DEFAULT_CLOCK: u32 = 60;
const WORDS_WITHOUT_CLOCK: u32 = 20;
/// The lengths that `random` deals: first the warm-up, then any but the shortest.
const RANDOM_LENGTHS: RangeInclusive<usize> = 4..=8;
const WARM_UP_LENGTHS: [usize; 6] = [4, 4, 5, 5, 6, 6];
const POINTS_PER_LETTER: i64 = 10;
const MAX_MULTIPLIER: u32 = 5;
const SKIP_COST: i64 = 10;
const VERDICT_MS: u64 = 1200;

#[derive(Debug)]
pub(super) struct Sprint {
    /// None on a player's own list.
    category: Option<Category>,
    seconds: Option<u32>,
    whole_dictionary: bool,
    streak: u32,
    /// The position that this word's hint put right.
    hinted: Option<usize>,
}

impl Sprint {
    pub(super) fn new(options: &Options, own_list: bool) -> Self {
        Self {
            category: (!own_list).then(|| options.category.unwrap_or_default()),
            seconds: match options.timer {
                Some(Timer::Off) => None,
                Some(Timer::Seconds(seconds)) => Some(seconds),
                _ => Some(DEFAULT_CLOCK),
            },
            whole_dictionary: options.requires_all(),
            streak: 0,
            hinted: None,
        }
    }

    fn score(&self, table: &mut Table, word: &str) {
        let base = table.word_length() as i64 * POINTS_PER_LETTER;
        let multiplier = i64::from(self.streak.min(MAX_MULTIPLIER));
        let mut points = base * multiplier;
        let mut factors = String::new();
        if multiplier > 1 {
            let _ = write!(factors, " × {multiplier} (streak)");
        }
        if self.hinted.is_some() {
            points /= 2;
            factors += " ÷ 2 (hint)";
        }
        let sum = if factors.is_empty() { factors } else { format!("{base} (base){factors} = ") };
        table.say(Outcome::Correct, format!("Correct! {} = {sum}{points} pts", table.loud(word)));
        table.award_round(points);
    }

    fn hint(&mut self, table: &mut Table) {
        let word: Vec<char> = table.deal.word.chars().collect();
        let mut tiles: Vec<char> = table.deal.tiles.chars().collect();
        let mut misplaced = (0..word.len()).filter(|&i| tiles[i] != word[i]);
        let first = misplaced.next().expect("a scramble differs from its word");
        let holder = misplaced.find(|&i| tiles[i] == word[first]).expect("and has its letters");
        tiles.swap(first, holder);
        table.deal.tiles = tiles.into_iter().collect();
        table.message = table.announce_hint(first);
        self.hinted = Some(first);
    }
}

/// Whether the `random` category deals this word.
pub(crate) fn is_random_word(word: Word) -> bool {
    word.flags().has(Flags::EASY.with(Flags::BASE)) && RANDOM_LENGTHS.contains(&word.as_str().len())
}

/// In a race others may still be seeking the word.
fn with_answer(verdict: &str, table: &Table) -> String {
    if table.race.is_some() { verdict.into() } else { format!("{verdict} {}", table.reveal()) }
}

fn end_round(table: &mut Table, result: Ending, wait_ms: u64) {
    table.deal_due = Some(table.now.saturating_add(wait_ms));
    table.end_round(result);
}

impl Rules for Sprint {
    fn pool(&self, table: &Table) -> Pool {
        if self.category != Some(Category::Random) {
            return Pool::easy(3..=MAX_LETTERS);
        }
        let later = RANDOM_LENGTHS.start() + 1..=*RANDOM_LENGTHS.end();
        let lengths = WARM_UP_LENGTHS.get(table.history.len()).map_or(later, |&n| n..=n);
        let pool = Pool { length_first: true, ..Pool::easy(lengths) };
        if self.whole_dictionary { Pool { tier: Flags::NONE, ..pool } } else { pool }
    }

    fn moves(&self, table: &Table) -> &'static [MoveKind] {
        match (table.phase, self.hinted) {
            (Phase::Playing, None) => &[MoveKind::Hint, MoveKind::Skip],
            (Phase::Playing, Some(_)) => &[MoveKind::Skip],
            _ => &[],
        }
    }

    fn dealt(&mut self, table: &mut Table) {
        self.hinted = None;
        // Later words keep the last verdict on show: 1.2 s is too short to read it.
        if table.history.len() == 1 {
            table.message = "Go! Use every letter.".into();
            table.clock = self.seconds.map(|seconds| Clock::start(seconds.into()));
            if self.seconds.or(table.race.and_then(|race| race.seconds)).is_none() {
                table.rounds.get_or_insert(WORDS_WITHOUT_CLOCK);
            }
        }
    }

    fn guess(&mut self, table: &mut Table, word: &str, is_word: bool) {
        if is_word && same_letters(word, &table.deal.word) {
            self.streak += 1;
            self.score(table, word);
            end_round(table, Ending::Right, VERDICT_MS);
        } else {
            self.streak = 0;
            table.say(Outcome::Wrong, with_answer("Wrong.", table));
            end_round(table, Ending::Wrong, VERDICT_MS);
        }
    }

    fn play(&mut self, table: &mut Table, played: &Move) {
        match played {
            Move::Hint => self.hint(table),
            Move::Skip => {
                self.streak = 0;
                table.charge_down_to_zero(SKIP_COST);
                table.message = with_answer("Skipped.", table);
                end_round(table, Ending::Wrong, 0);
            }
            _ => {}
        }
    }

    fn describe(&self, table: &Table, view: &mut View) {
        view.category = self.category;
        view.streak = self.streak;
        view.hints_left = u32::from(self.hinted.is_none());
        view.hint = self.hinted.map(|position| table.pattern(&[position]));
    }
}

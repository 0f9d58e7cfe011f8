//! Sprint: as many words as time allows.

use std::ops::RangeInclusive;

use crate::game::clock::Clock;
use crate::game::kind::GameKind;
use crate::game::moves::{Move, MoveKind};
use crate::game::options::{Category, Options, Timer};
use crate::game::pool::Pool;
use crate::game::rules::Rules;
use crate::game::spec::{Choice, GameSpec, Layout, OptionSpec};
use crate::game::state::State;
use crate::game::view::{Ending, Outcome, Phase, View};
#[cfg(feature = "cli")]
use crate::lexicon::Word;
use crate::lexicon::raw::{Flags, MAX_LETTERS};
use crate::text::{Message, message, one_of};

/// The clocks to choose from, in seconds.
const CLOCKS: [u32; 4] = [30, 60, 90, 120];
const DEFAULT_CLOCK: u32 = 60;
const WORDS_WITHOUT_CLOCK: u32 = 20;
/// The lengths that `random` deals: first the warm-up, then any but the shortest.
const RANDOM_LENGTHS: RangeInclusive<usize> = 4..=8;
const WARM_UP_LENGTHS: [usize; 6] = [4, 4, 5, 5, 6, 6];
const POINTS_PER_LETTER: i64 = 10;
const MAX_MULTIPLIER: u32 = 5;
const SKIP_COST: i64 = 10;
const VERDICT_MS: u64 = 1200;

pub(super) static SPEC: GameSpec = GameSpec {
    kind: GameKind::Sprint,
    number: 2,
    title: || message!(sprint_title),
    layout: Layout::OneTryRounds,
    rules: |header| Box::new(Sprint::new(&header.options, header.own_list)),
    options: &[
        OptionSpec {
            name: "category",
            label: || message!(option_category),
            help: Some(|| message!(sprint_category_help)),
            choices: || Category::ALL.iter().map(|it| Choice::Word(it.name())).collect(),
        },
        OptionSpec {
            name: "timer",
            label: || message!(option_timer),
            help: Some(|| message!(sprint_timer_help)),
            choices: clocks,
        },
    ],
    defaults: |options| {
        options.category = Some(Category::default());
        options.timer = Some(Timer::Seconds(DEFAULT_CLOCK));
    },
    check: |options| match options.timer {
        None | Some(Timer::Off) => Ok(()),
        Some(Timer::Seconds(seconds)) if CLOCKS.contains(&seconds) => Ok(()),
        Some(_) => {
            Err(message!(no_such_timer, game = message!(sprint_title), choices = one_of(clocks())))
        }
    },
    rack_lengths: |_| 2..=MAX_LETTERS,
    length_option: None,
    finish_deal: |_, _, _| (),
    board: Some(board),
    race_seconds: Some(DEFAULT_CLOCK),
    takes_packs: false,
    other_paths: &["/puzzles/wordscramble"],
};

fn clocks() -> Vec<Choice> {
    Choice::list(CLOCKS, &["off"])
}

fn board(options: &Options) -> Option<String> {
    let (seconds, category) = (seconds(options)?, options.category.unwrap_or_default());
    let deals_rare_words = options.requires_all() && category == Category::Random;
    (!deals_rare_words).then(|| format!("wordscramble_{category}_{seconds}s"))
}

fn seconds(options: &Options) -> Option<u32> {
    match options.timer {
        Some(Timer::Off) => None,
        Some(Timer::Seconds(seconds)) => Some(seconds),
        _ => Some(DEFAULT_CLOCK),
    }
}

#[derive(Debug)]
struct Sprint {
    /// None on a player's own list.
    category: Option<Category>,
    seconds: Option<u32>,
    whole_dictionary: bool,
    streak: u32,
    /// The position that this word's hint put right.
    hinted: Option<usize>,
}

impl Sprint {
    fn new(options: &Options, own_list: bool) -> Self {
        Self {
            category: (!own_list).then(|| options.category.unwrap_or_default()),
            seconds: seconds(options),
            whole_dictionary: options.requires_all(),
            streak: 0,
            hinted: None,
        }
    }

    fn score(&self, state: &mut State, word: &str) {
        let base = state.word_length() as i64 * POINTS_PER_LETTER;
        let multiplier = i64::from(self.streak.min(MAX_MULTIPLIER));
        let points = base * multiplier / if self.hinted.is_some() { 2 } else { 1 };
        state.award_round(word, points);
        let word = state.in_capitals(word);
        let verdict = match (multiplier > 1, self.hinted.is_some()) {
            (false, false) => message!(sprint_right, word, points),
            (true, false) => message!(sprint_right_streak, word, base, multiplier, points),
            (false, true) => message!(sprint_right_hint, word, base, points),
            (true, true) => message!(sprint_right_streak_hint, word, base, multiplier, points),
        };
        state.say(Outcome::Correct, verdict);
    }

    fn hint(&mut self, state: &mut State) {
        let (word, mut tiles) =
            (state.tiling.cut(&state.deal.word), state.tiling.cut(&state.deal.tiles));
        let mut misplaced = (0..word.len()).filter(|&i| tiles[i] != word[i]);
        // An entry such as "I" is in order already.
        let first = misplaced.next().unwrap_or(0);
        let holder = misplaced.find(|&i| tiles[i] == word[first]).unwrap_or(first);
        tiles.swap(first, holder);
        // In an entry of two scripts, the swap could fuse a virama with its new neighbour.
        let swapped = tiles.concat();
        if state.uses_every_tile(&swapped) {
            state.deal.tiles = swapped;
        }
        state.message = state.announce_hint(first);
        self.hinted = Some(first);
    }
}

/// Whether the `random` category deals this word.
#[cfg(feature = "cli")]
pub(crate) fn is_random_word(word: Word) -> bool {
    word.flags().has(Flags::EASY.with(Flags::BASE)) && RANDOM_LENGTHS.contains(&word.length())
}

/// In a race others may still be seeking the word.
fn with_answer(verdict: Message, state: &State) -> Message {
    if state.race.is_some() {
        verdict
    } else {
        message!(sprint_with_answer, verdict, word = state.answer())
    }
}

fn end_round(state: &mut State, result: Ending, wait_ms: u64) {
    state.deal_due = Some(state.now.saturating_add(wait_ms));
    state.end_round(result);
}

impl Rules for Sprint {
    fn pool(&self, state: &State) -> Pool {
        if self.category != Some(Category::Random) {
            return Pool::easy(3..=MAX_LETTERS);
        }
        let later = RANDOM_LENGTHS.start() + 1..=*RANDOM_LENGTHS.end();
        let lengths = WARM_UP_LENGTHS.get(state.history.len()).map_or(later, |&n| n..=n);
        let pool = Pool { length_first: true, ..Pool::easy(lengths) };
        if self.whole_dictionary { Pool { tier: Flags::NONE, ..pool } } else { pool }
    }

    fn moves(&self, state: &State) -> &'static [MoveKind] {
        match (state.phase, self.hinted) {
            (Phase::Playing, None) => &[MoveKind::Hint, MoveKind::Skip],
            (Phase::Playing, Some(_)) => &[MoveKind::Skip],
            _ => &[],
        }
    }

    fn refusal(&self, kind: MoveKind) -> Option<Message> {
        (kind == MoveKind::Hint).then(|| message!(no_hints_left))
    }

    fn dealt(&mut self, state: &mut State) {
        self.hinted = None;
        // Later words keep the last verdict on show: 1.2 s is too short to read it.
        if state.history.len() == 1 {
            state.message = message!(sprint_go);
            state.clock = self.seconds.map(|seconds| Clock::start(seconds.into()));
            if self.seconds.or(state.race.and_then(|race| race.seconds)).is_none() {
                state.rounds.get_or_insert(WORDS_WITHOUT_CLOCK);
            }
        }
    }

    fn guess(&mut self, state: &mut State, word: &str, is_word: bool) {
        if is_word && state.uses_every_tile(word) {
            self.streak += 1;
            self.score(state, word);
            end_round(state, Ending::Right, VERDICT_MS);
        } else {
            self.streak = 0;
            state.say(Outcome::Wrong, with_answer(message!(sprint_wrong), state));
            end_round(state, Ending::Wrong, VERDICT_MS);
        }
    }

    fn play(&mut self, state: &mut State, played: &Move) {
        match played {
            Move::Hint => self.hint(state),
            Move::Skip => {
                self.streak = 0;
                state.charge_down_to_zero(SKIP_COST);
                state.message = with_answer(message!(sprint_skipped), state);
                end_round(state, Ending::Wrong, 0);
            }
            _ => {}
        }
    }

    fn describe(&self, state: &State, view: &mut View) {
        view.prices.insert(MoveKind::Skip, SKIP_COST);
        view.category = self.category;
        view.streak = self.streak;
        view.hints_left = u32::from(self.hinted.is_none());
        view.hint = self.hinted.map(|position| state.pattern(&[position]));
    }
}

//! Warp: every word in six letters.

use crate::game::finds::Finds;
use crate::game::kind::GameKind;
use crate::game::moves::{Move, MoveKind};
use crate::game::options::Timer;
use crate::game::pool::Pool;
use crate::game::rules::Rules;
use crate::game::spec::{GameSpec, Layout};
use crate::game::state::State;
use crate::game::view::{Phase, View};
use crate::text::message;

const LETTERS: usize = 6;
const SHORTEST: usize = 4;
const SHUFFLE_COST: i64 = 5;

pub(super) static SPEC: GameSpec = GameSpec {
    kind: GameKind::Warp,
    number: 1,
    title: || message!(warp_title),
    layout: Layout::Rack,
    rules: |_| Box::<Warp>::default(),
    options: &[],
    defaults: |_| (),
    check: |options| match options.timer {
        None | Some(Timer::Off) => Ok(()),
        Some(_) => Err(message!(game_has_no_clock, game = message!(warp_title))),
    },
    rack_lengths: |_| LETTERS..=LETTERS,
    length_option: None,
    finish_deal: |_, _, _| (),
    board: None,
    race_seconds: Some(120),
    takes_packs: false,
    other_paths: &[],
};

#[derive(Debug, Default)]
struct Warp {
    finds: Finds,
}

fn points(state: &State, word: &str) -> i64 {
    state.length(word) as i64
}

impl Rules for Warp {
    fn pool(&self, _: &State) -> Pool {
        Pool {
            shortest_answer: Some(SHORTEST),
            answers: Some(5..=30),
            ..Pool::easy(LETTERS..=LETTERS)
        }
    }

    fn moves(&self, state: &State) -> &'static [MoveKind] {
        if state.phase == Phase::Playing { &[MoveKind::Shuffle] } else { &[] }
    }

    fn dealt(&mut self, state: &mut State) {
        self.finds = Finds::new(state);
    }

    fn guess(&mut self, state: &mut State, word: &str, is_word: bool) {
        if !self.finds.reject(state, word, is_word, SHORTEST) {
            self.finds.accept(state, word, points(state, word), |scored| scored);
        }
    }

    fn play(&mut self, state: &mut State, played: &Move) {
        if *played == Move::Shuffle {
            state.add(-SHUFFLE_COST);
            state.message = message!(warp_shuffled, cost = SHUFFLE_COST);
        }
    }

    fn describe(&self, state: &State, view: &mut View) {
        self.finds.describe(state, view, |word| points(state, word));
        view.prices.insert(MoveKind::Shuffle, SHUFFLE_COST);
        let slot = |(word, is_found): (&str, bool)| {
            if is_found { word.into() } else { "-".repeat(state.length(word)) }
        };
        view.slots = Finds::required(state).map(slot).collect();
    }
}

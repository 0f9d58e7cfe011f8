//! Weave: fill a small crossword with the words in a rack.

mod choice;
mod layout;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::game::finds::{CLUE_COST, Finds};
use crate::game::grid::{self, Cell, GAP, Run};
use crate::game::kind::GameKind;
use crate::game::moves::{Move, MoveKind};
use crate::game::options::{Length, Options, Timer};
use crate::game::pool::{Pool, span};
use crate::game::rules::Rules;
use crate::game::spec::{Choice, GameSpec, Layout, OptionSpec};
use crate::game::state::State;
use crate::game::view::{Ending, Entry, Helps, Outcome, Phase, View};
use crate::text::{Message, message};

const LENGTHS: RangeInclusive<usize> = 3..=7;
const USUAL_LENGTHS: RangeInclusive<usize> = 5..=7;
const SHORTEST: usize = 3;
const BONUS_WORDS_A_HELP: u32 = 3;
const HIDDEN: &str = "-";

pub(super) static SPEC: GameSpec = GameSpec {
    kind: GameKind::Weave,
    number: 4,
    title: || message!(weave_title),
    layout: Layout::Rack,
    rules: |header| Box::new(Weave::new(&header.options)),
    options: &[OptionSpec {
        name: "length",
        label: || message!(option_length),
        help: Some(|| message!(weave_length_help)),
        choices: || {
            [vec![Choice::Word("random")], Choice::list(LENGTHS.map(|n| n as u32), &[])].concat()
        },
    }],
    defaults: |options| options.length = Some(Length::Random),
    check: |options| match (options.timer, options.length) {
        (Some(Timer::Seconds(_) | Timer::Auto), _) => {
            Err(message!(game_has_no_clock, game = message!(weave_title)))
        }
        (_, Some(Length::Letters(length))) if !LENGTHS.contains(&(length as usize)) => {
            Err(message!(
                no_such_length,
                game = message!(weave_title),
                length,
                lengths = span(&LENGTHS)
            ))
        }
        _ => Ok(()),
    },
    rack_lengths: |options| options.fixed_length().unwrap_or(LENGTHS),
    length_option: Some("length"),
    finish_deal: choice::finish_deal,
    board: None,
    race_seconds: Some(180),
    takes_packs: false,
    other_paths: &[],
};

#[derive(Debug)]
struct Weave {
    lengths: RangeInclusive<usize>,
    finds: Finds,
    runs: Vec<Run>,
    revealed: BTreeSet<Cell>,
    helps: Helps,
}

fn points(state: &State, word: &str) -> i64 {
    state.length(word) as i64
}

impl Weave {
    fn new(options: &Options) -> Self {
        Self {
            lengths: options.fixed_length().unwrap_or(USUAL_LENGTHS),
            finds: Finds::default(),
            runs: Vec::new(),
            revealed: BTreeSet::new(),
            helps: Helps { free: 0, paid: 0, bonus_words_to_next: BONUS_WORDS_A_HELP, stars: 3 },
        }
    }

    fn runs_through(&self, cell: Cell) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| run.cells.contains(&cell))
    }

    fn is_hidden(&self, state: &State, cell: Cell) -> bool {
        !self.revealed.contains(&cell)
            && self.runs_through(cell).all(|run| state.unfound.contains(&run.word))
    }

    /// The hidden cell that a player has asked for. If they named none, it is the one that is in
    /// most words, and then earliest in one. Records replay by this choice, so it never changes.
    fn cell_to_reveal(
        &self,
        state: &State,
        row: Option<u32>,
        col: Option<u32>,
    ) -> Result<Cell, Message> {
        match (row, col) {
            (Some(row), Some(col)) => match (row as usize, col as usize) {
                cell if self.runs_through(cell).next().is_none() => {
                    Err(message!(weave_no_such_cell))
                }
                cell if !self.is_hidden(state, cell) => Err(message!(weave_cell_shows)),
                cell => Ok(cell),
            },
            (None, None) => {
                (self.runs.iter().flat_map(|run| run.cells.iter().copied().enumerate()))
                    .filter(|&(_, cell)| self.is_hidden(state, cell))
                    .min_by_key(|&(place, cell)| (self.runs_through(cell).count() == 1, place))
                    .map(|(_, cell)| cell)
                    .ok_or_else(|| message!(weave_cell_shows))
            }
            _ => Err(message!(weave_half_a_cell)),
        }
    }

    fn reveal(&mut self, state: &mut State, cell: Cell) {
        self.revealed.insert(cell);
        self.pay_for_help(state);
        if let Some(run) = self.runs_through(cell).next() {
            let place = run.cells.iter().take_while(|&&it| it != cell).count();
            let letter = state.tiling.cut(&run.word).get(place).copied().unwrap_or_default();
            state.message = message!(
                weave_revealed,
                position = place + 1,
                number = run.number,
                direction = run.direction.name(),
                letter = state.alphabet.upper_case(letter)
            );
        }
        self.words_struck_off(state);
    }

    /// A help is paid for in stars. A race has only points, and the helped would always win it.
    fn price(&self, state: &State) -> i64 {
        if state.race.is_some() && self.helps.free == 0 { CLUE_COST } else { 0 }
    }

    fn count_bonus_word(&mut self, state: &mut State) {
        self.helps.bonus_words_to_next -= 1;
        if self.helps.bonus_words_to_next == 0 {
            self.helps.free += 1;
            self.helps.bonus_words_to_next = BONUS_WORDS_A_HELP;
            state.message = message!(weave_help_earned, scored = state.message.clone());
        }
    }

    fn shown<'a>(&self, state: &State, cell: Cell, letter: &'a str) -> &'a str {
        if !letter.starts_with(GAP) && self.is_hidden(state, cell) { HIDDEN } else { letter }
    }

    fn entry(&self, state: &State, run: &Run) -> Entry {
        let letters = run.cells.iter().zip(state.tiling.cut(&run.word));
        let is_found = !state.unfound.contains(&run.word);
        let clue = state.clues.iter().find(|(word, _)| *word == run.word && !is_found);
        Entry {
            number: run.number,
            direction: run.direction,
            row: run.cells[0].0 as u32,
            col: run.cells[0].1 as u32,
            pattern: letters.map(|(&cell, letter)| self.shown(state, cell, letter)).collect(),
            word: (is_found || state.phase == Phase::Over).then(|| run.word.clone()),
            clue: clue.map(|(_, it)| it.meaning.clone()),
            picture: clue.and_then(|(_, it)| it.picture.clone()),
        }
    }
}

impl Rules for Weave {
    fn pool(&self, _: &State) -> Pool {
        // Three letters make two words only if they are anagrams.
        let fewest = (self.lengths.start() - 1).min(4);
        Pool {
            length_first: true,
            shortest_answer: Some(SHORTEST),
            answers: Some(fewest..=usize::MAX),
            limits_own_dictionary: true,
            ..Pool::easy(self.lengths.clone())
        }
    }

    fn moves(&self, state: &State) -> &'static [MoveKind] {
        if state.phase == Phase::Playing { &[MoveKind::Shuffle, MoveKind::Reveal] } else { &[] }
    }

    fn obstacle(&self, state: &State, played: &Move) -> Option<Message> {
        let Move::Reveal { row, col } = *played else { return None };
        self.cell_to_reveal(state, row, col).err()
    }

    fn dealt(&mut self, state: &mut State) {
        self.finds = Finds::new(state);
        self.runs = grid::runs(&state.deal.grid, state.tiling);
        // Another spelling would not fit the cells, so it is a bonus word.
        state.deal.variants.clear();
    }

    fn guess(&mut self, state: &mut State, word: &str, is_word: bool) {
        // A level keeps its grid, even if the dictionary drops one of its words.
        let is_word = is_word || state.deal.answers.iter().any(|it| it == word);
        if self.finds.reject(state, word, is_word, SHORTEST) {
            return;
        }
        self.finds.accept(state, word, points(state, word), |scored| scored);
        match state.outcome {
            Outcome::Bonus => self.count_bonus_word(state),
            _ => self.words_struck_off(state),
        }
    }

    fn play(&mut self, state: &mut State, played: &Move) {
        match *played {
            Move::Shuffle => state.message = message!(shuffled),
            Move::Reveal { row, col } => {
                if let Ok(cell) = self.cell_to_reveal(state, row, col) {
                    self.reveal(state, cell);
                }
            }
            _ => {}
        }
    }

    fn pay_for_help(&mut self, state: &mut State) {
        state.add(-self.price(state));
        match self.helps.free {
            0 => {
                self.helps.paid += 1;
                self.helps.stars = if self.helps.paid <= 2 { 2 } else { 1 };
            }
            _ => self.helps.free -= 1,
        }
    }

    /// A word whose cells all show is found, for no points.
    fn words_struck_off(&mut self, state: &mut State) {
        for run in &self.runs {
            let shows = run.cells.iter().all(|&cell| !self.is_hidden(state, cell));
            if shows && state.unfound.contains(&run.word) {
                self.finds.give(state, &run.word);
                let (before, word) = (state.message.clone(), state.in_capitals(&run.word));
                state.message = match state.outcome {
                    Outcome::Correct => message!(weave_find_fills, scored = before, word),
                    _ => message!(weave_word_is_full, word),
                };
            }
        }
        state.end_if_all_found();
    }

    fn describe(&self, state: &State, view: &mut View) {
        self.finds.describe_words(state, view, |word| points(state, word));
        let row = |(row, letters): (usize, &String)| -> String {
            let cells = state.tiling.cut(letters).into_iter().enumerate();
            cells.map(|(col, letter)| self.shown(state, (row, col), letter)).collect()
        };
        view.grid = state.deal.grid.iter().enumerate().map(row).collect();
        view.entries = self.runs.iter().map(|run| self.entry(state, run)).collect();
        view.helps = Some(self.helps);
        view.stars = (state.result == Some(Ending::Won)).then_some(self.helps.stars);
        if let price @ 1.. = self.price(state) {
            view.prices.extend([MoveKind::Clue, MoveKind::Reveal].map(|help| (help, price)));
        }
    }
}

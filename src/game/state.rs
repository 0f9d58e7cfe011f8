//! Applies events. Nothing here needs a dictionary or chance.

use std::collections::BTreeMap;

use super::clock::Clock;
use super::deal::Pool;
use super::record::{Action, Deal, Event, Header, Twist, Verdict};
use super::rules::{self, Rules};
use super::table::Table;
use super::{Ending, GameKind, Move, MoveKind, Outcome, Phase, Round, Taken, View};
use crate::lexicon::Alphabet;
use crate::lexicon::raw::{MAX_LETTERS, fits_in, same_letters};

/// After this many moves a game ends as `finished`.
pub(crate) const MAX_MOVES: u32 = 20_000;
const CLUE_COST: i64 = 2;

#[derive(Debug)]
pub(super) struct State {
    game: GameKind,
    rules: Box<dyn Rules>,
    pub(super) table: Table,
    pub(super) moves: u32,
}

impl State {
    pub(super) fn new(header: &Header) -> Self {
        let alphabet = Alphabet::of_stored_code(&header.language);
        let race = if let Some(Twist::Race(rules)) = header.twist { Some(rules) } else { None };
        Self {
            game: header.options.game,
            rules: rules::for_game(header),
            table: Table::new(alphabet, header.rounds, race),
            moves: 0,
        }
    }

    pub(super) fn pool(&self) -> Pool {
        self.rules.pool(&self.table)
    }

    pub(super) fn awaits_deal(&self) -> bool {
        self.table.deal_due == Some(self.table.now)
    }

    /// When the game next changes by itself. If time is up just as a deal is due, time is up.
    pub(super) fn next_change(&self) -> Option<u64> {
        self.table.deadline().into_iter().chain(self.table.deal_due).min()
    }

    pub(super) fn allows(&self, kind: MoveKind) -> bool {
        let phase = self.table.phase;
        match kind {
            MoveKind::Tick => true,
            MoveKind::Quit => phase != Phase::Over,
            MoveKind::Guess => phase == Phase::Playing,
            MoveKind::Clue => phase == Phase::Playing && self.table.clue_words().next().is_some(),
            MoveKind::Resume => phase == Phase::Paused,
            _ => self.rules.moves(&self.table).contains(&kind),
        }
    }

    /// Whether this event could have come next. Records from outside are checked with it.
    pub(super) fn admits(&self, event: &Event) -> bool {
        let table = &self.table;
        let change = self.next_change();
        let is_due = |time: Option<u64>| time == Some(event.at) && time == change;
        let is_settled = event.at >= table.now && change.is_none_or(|change| event.at < change);
        let is_turn = is_settled && self.moves < MAX_MOVES;
        match &event.action {
            Action::Deal(deal) => is_due(table.deal_due) && is_sound(deal),
            Action::Exhausted => is_due(table.deal_due) && !table.history.is_empty(),
            Action::Expiry => is_due(table.deadline()),
            Action::Suspension => is_turn && self.allows(MoveKind::Pause),
            Action::Claim { .. } => is_settled && table.has_claims() && self.game.is_one_rack(),
            Action::Finish => is_settled && table.race.is_some() && table.phase != Phase::Over,
            Action::Guess { .. } => is_turn && self.allows(MoveKind::Guess),
            Action::Shuffle { tiles } => {
                is_turn && self.allows(MoveKind::Shuffle) && same_letters(tiles, &table.deal.word)
            }
            Action::Clue { word, .. } => {
                is_turn && self.allows(MoveKind::Clue) && table.unfound.contains(word)
            }
            Action::Play(Move::Guess { .. } | Move::Shuffle | Move::Clue) => false,
            Action::Play(played) => is_turn && self.allows(played.kind()),
            Action::Refusal { .. } => is_turn,
        }
    }

    pub(super) fn apply(&mut self, event: &Event) {
        self.table.advance(event.at);
        match &event.action {
            Action::Deal(deal) => self.deal(deal),
            Action::Exhausted => self.table.end_game(Ending::Finished),
            Action::Expiry => self.rules.expire(&mut self.table),
            Action::Suspension => self.table.pause(),
            // The verdict on the player's own last move stays on show.
            Action::Claim { word, by } => {
                self.table.unfound.remove(word);
                self.table.taken.push(Taken { word: word.clone(), by: by.clone() });
                self.table.end_if_all_found();
            }
            Action::Finish => {
                self.table.say(Outcome::Ok, "The race is over.");
                self.table.end_game(Ending::Finished);
            }
            Action::Guess { word, verdict, spelling } => {
                self.table.spellings.extend(spelling.clone().map(|it| (word.clone(), it)));
                self.turn(|state| state.guess(word, *verdict));
            }
            Action::Shuffle { tiles } => self.turn(|state| {
                state.table.deal.tiles.clone_from(tiles);
                state.play(&Move::Shuffle);
            }),
            Action::Clue { word, meaning } => self.turn(|Self { table, .. }| {
                table.add(-CLUE_COST);
                // As in a crossword. Any word of ours might be the answer.
                table.message = format!("{meaning} ({})", word.chars().count());
                table.clues.push((word.clone(), meaning.clone()));
            }),
            Action::Play(played) => self.turn(|state| state.play(played)),
            Action::Refusal { refused, reason } => {
                self.turn(|state| state.refuse(refused.kind(), reason.as_deref()));
            }
        }
    }

    fn deal(&mut self, deal: &Deal) {
        let table = &mut self.table;
        (table.phase, table.result, table.deal_due) = (Phase::Playing, None, None);
        table.deal = deal.clone();
        table.spellings.extend(deal.spellings.clone());
        table.history.push(Round { word: deal.word.clone(), right: false, points: 0 });
        self.rules.dealt(table);
        if let (Some(race), 1) = (table.race, table.history.len()) {
            table.clock = race.seconds.map(|seconds| Clock::start(seconds.into()));
        }
    }

    fn turn(&mut self, act: impl FnOnce(&mut Self)) {
        (self.table.outcome, self.table.gain) = (Outcome::Ok, 0);
        act(self);
        self.moves += 1;
        if self.moves == MAX_MOVES && self.table.phase != Phase::Over {
            self.table.message = "That was move 20,000, the last that one game can hold.".into();
            self.table.end_game(Ending::Finished);
        }
    }

    fn guess(&mut self, word: &str, verdict: Verdict) {
        match verdict {
            Verdict::Blocked => self.table.say(Outcome::Ignored, "That one does not count here."),
            _ if word.is_empty() => self.table.say(Outcome::Ignored, ""),
            _ => self.rules.guess(&mut self.table, word, verdict == Verdict::Accepted),
        }
        let table = &mut self.table;
        let is_anagram = table.outcome == Outcome::Wrong && same_letters(word, &table.deal.word);
        table.unknown_word =
            (is_anagram || table.outcome == Outcome::NotAWord).then(|| word.into());
    }

    fn play(&mut self, played: &Move) {
        let table = &mut self.table;
        match played {
            Move::Tick => {}
            Move::Quit => {
                table.message = "You left the game.".into();
                table.end_game(Ending::Quit);
            }
            Move::Resume => {
                (table.phase, table.message) = (Phase::Playing, "Resumed.".into());
                table.run_clock(true);
            }
            Move::Pause => {
                table.pause();
                self.rules.play(table, played);
            }
            _ => self.rules.play(table, played),
        }
    }

    fn refuse(&mut self, kind: MoveKind, reason: Option<&str>) {
        let table = &mut self.table;
        table.outcome = Outcome::Refused;
        table.message = match (reason, table.phase, kind) {
            (Some(reason), ..) => reason.into(),
            // How the round ended is the explanation, and a late guess must not wipe it.
            (_, Phase::Between | Phase::Over, _) => return,
            (_, Phase::Paused, _) => "The game is paused. Resume it first.".into(),
            (_, _, MoveKind::Hint) if !self.game.is_one_rack() => "No hints left.".into(),
            (_, _, MoveKind::Clue) if self.game.is_one_rack() => "No clues left.".into(),
            (_, _, MoveKind::Resume) => "The game is not paused.".into(),
            (_, _, MoveKind::Next) if self.game == GameKind::Unscramble => {
                "Finish this round first.".into()
            }
            (_, _, MoveKind::Pause | MoveKind::Solve) if table.race.is_some() => {
                format!("A race has no {kind} move.")
            }
            _ => format!("{} has no {kind} move.", self.game.title()),
        };
    }

    pub(super) fn view(&self) -> View {
        let table = &self.table;
        let has_ended = table.result.is_some();
        let shows_history = table.phase == Phase::Over && !self.game.is_one_rack();
        let mut view = View {
            game: self.game,
            phase: table.phase,
            outcome: table.outcome,
            result: table.result,
            score: table.score,
            gain: table.gain,
            message: table.message.clone(),
            letters: table.deal.tiles.clone(),
            remaining_ms: table.clock.map(|clock| clock.remaining),
            total_ms: table.clock.map(|clock| clock.total),
            next_ms: self.next_change().map(|at| at - table.now),
            allowed: MoveKind::ALL.iter().copied().filter(|&kind| self.allows(kind)).collect(),
            answers: has_ended.then(|| table.deal.answers.clone()),
            original: has_ended.then(|| table.deal.word.clone()),
            hint: None,
            hints_left: 0,
            level: None,
            category: None,
            streak: 0,
            round: table.history.len() as u32,
            rounds: table.rounds,
            history: if shows_history { table.history.clone() } else { Vec::new() },
            slots: Vec::new(),
            found: Vec::new(),
            taken: table.taken.clone(),
            counts: Vec::new(),
            rank: None,
            next_rank: None,
            missed: Vec::new(),
            clues: Vec::new(),
            initials: Vec::new(),
            language: table.alphabet.code().into(),
            spellings: BTreeMap::new(),
            unknown_word: table.unknown_word.clone(),
        };
        self.rules.describe(table, &mut view);
        let found = view.found.iter().map(|found| &found.word);
        let shown = found
            .chain(view.taken.iter().map(|it| &it.word))
            .chain(view.answers.iter().flatten())
            .chain(view.history.iter().map(|it| &it.word));
        let spelled = shown.filter_map(|word| table.spellings.get_key_value(word));
        view.spellings = spelled.map(|(word, spelling)| (word.clone(), spelling.clone())).collect();
        if table.phase == Phase::Paused {
            (view.letters, view.hint, view.slots) = (String::new(), None, Vec::new());
        }
        view
    }
}

fn is_sound(deal: &Deal) -> bool {
    (2..=MAX_LETTERS).contains(&deal.word.chars().count())
        && deal.tiles != deal.word
        && same_letters(&deal.tiles, &deal.word)
        && deal.answers.is_sorted_by(|a, b| a < b)
        && deal.answers.contains(&deal.word)
        && deal.answers.iter().all(|answer| fits_in(answer, &deal.word))
}

//! Applies events. Nothing here needs a dictionary or random numbers.

use std::collections::BTreeMap;

use super::clock::Clock;
use super::finds::CLUE_COST;
use super::kind::GameKind;
use super::moves::{Move, MoveKind};
use super::record::{Action, Deal, Event, Header, Variant, Verdict};
use super::rules::Rules;
use super::state::State;
use super::view::{Ending, Outcome, Phase, Round, Taken, View};
use crate::lexicon::Alphabet;
use crate::lexicon::raw::{MAX_LETTERS, fits_in, same_letters};
use crate::text::{Message, message};

/// After this many moves a game ends as `finished`.
pub(crate) const MAX_MOVES: u32 = 20_000;

#[derive(Debug)]
pub(super) struct Machine {
    game: GameKind,
    pub(super) rules: Box<dyn Rules>,
    pub(super) state: State,
    pub(super) moves: u32,
}

impl Machine {
    pub(super) fn new(header: &Header) -> Self {
        let alphabet = Alphabet::of_stored_code(&header.language);
        let race = if let Some(Variant::Race(rules)) = header.variant { Some(rules) } else { None };
        Self {
            game: header.options.game,
            rules: (header.options.game.spec().rules)(header),
            state: State::new(alphabet, header.rounds, race),
            moves: 0,
        }
    }

    pub(super) fn awaits_deal(&self) -> bool {
        self.state.deal_due == Some(self.state.now)
    }

    /// When the game next changes by itself. If time is up just as a deal is due, time is up.
    pub(super) fn next_change(&self) -> Option<u64> {
        self.state.deadline().into_iter().chain(self.state.deal_due).min()
    }

    pub(super) fn allows(&self, kind: MoveKind) -> bool {
        let phase = self.state.phase;
        match kind {
            MoveKind::Tick => true,
            MoveKind::Quit => phase != Phase::Over,
            MoveKind::Guess => phase == Phase::Playing,
            MoveKind::Clue => phase == Phase::Playing && self.state.clue_words().next().is_some(),
            MoveKind::Resume => phase == Phase::Paused,
            _ => self.rules.moves(&self.state).contains(&kind),
        }
    }

    /// Whether this event could have come next. Records from outside are checked with it.
    pub(super) fn admits(&self, event: &Event) -> bool {
        let state = &self.state;
        let change = self.next_change();
        let is_due = |time: Option<u64>| time == Some(event.at) && time == change;
        let is_settled = event.at >= state.now && change.is_none_or(|change| event.at < change);
        let is_turn = is_settled && self.moves < MAX_MOVES;
        match &event.action {
            Action::Deal(deal) => is_due(state.deal_due) && is_sound(deal),
            Action::Exhausted => is_due(state.deal_due) && !state.history.is_empty(),
            Action::Expiry => is_due(state.deadline()),
            Action::Suspension => is_turn && self.allows(MoveKind::Pause),
            Action::Claim { .. } => is_settled && state.has_claims() && self.game.is_one_rack(),
            Action::Finish => is_settled && state.race.is_some() && state.phase != Phase::Over,
            Action::Guess { .. } => is_turn && self.allows(MoveKind::Guess),
            Action::Shuffle { tiles } => {
                is_turn && self.allows(MoveKind::Shuffle) && same_letters(tiles, &state.deal.word)
            }
            Action::Clue { word, .. } => {
                is_turn && self.allows(MoveKind::Clue) && state.unfound.contains(word)
            }
            Action::Play(Move::Guess { .. } | Move::Shuffle | Move::Clue) => false,
            Action::Play(played) => is_turn && self.allows(played.kind()),
            Action::Refusal { .. } => is_turn,
        }
    }

    pub(super) fn apply(&mut self, event: &Event) {
        self.state.advance(event.at);
        match &event.action {
            Action::Deal(deal) => self.deal(deal),
            Action::Exhausted => self.state.end_game(Ending::Finished),
            Action::Expiry => self.rules.expire(&mut self.state),
            Action::Suspension => self.state.pause(),
            // The verdict on the player's own last move stays on show.
            Action::Claim { word, by } => {
                self.state.unfound.remove(word);
                self.state.taken.push(Taken { word: word.clone(), by: by.clone() });
                self.state.end_if_all_found();
            }
            Action::Finish => {
                self.state.say(Outcome::Ok, message!(race_is_over));
                self.state.end_game(Ending::Finished);
            }
            Action::Guess { word, verdict, spelling } => {
                self.state.spellings.extend(spelling.clone().map(|it| (word.clone(), it)));
                self.turn(|machine| machine.guess(word, *verdict));
            }
            Action::Shuffle { tiles } => self.turn(|machine| {
                machine.state.deal.tiles.clone_from(tiles);
                machine.play(&Move::Shuffle);
            }),
            Action::Clue { word, meaning } => self.turn(|Self { state, .. }| {
                state.add(-CLUE_COST);
                // As in a crossword. Any word of ours might be the answer.
                state.message = message!(clue_given, meaning, length = word.chars().count());
                state.clues.push((word.clone(), meaning.clone()));
            }),
            Action::Play(played) => self.turn(|machine| machine.play(played)),
            Action::Refusal { refused, reason } => {
                self.turn(|machine| machine.refuse(refused.kind(), reason.as_deref()));
            }
        }
    }

    fn deal(&mut self, deal: &Deal) {
        let state = &mut self.state;
        (state.phase, state.result, state.deal_due) = (Phase::Playing, None, None);
        state.deal = deal.clone();
        state.spellings.extend(deal.spellings.clone());
        state.history.push(Round { word: deal.word.clone(), right: false, points: 0 });
        self.rules.dealt(state);
        if let (Some(race), 1) = (state.race, state.history.len()) {
            state.clock = race.seconds.map(|seconds| Clock::start(seconds.into()));
        }
    }

    fn turn(&mut self, act: impl FnOnce(&mut Self)) {
        (self.state.outcome, self.state.gain) = (Outcome::Ok, 0);
        act(self);
        self.moves += 1;
        if self.moves == MAX_MOVES && self.state.phase != Phase::Over {
            self.state.message = message!(last_move_made);
            self.state.end_game(Ending::Finished);
        }
    }

    fn guess(&mut self, word: &str, verdict: Verdict) {
        match verdict {
            Verdict::Blocked => self.state.say(Outcome::Ignored, message!(guess_is_blocked)),
            _ if word.is_empty() => self.state.say(Outcome::Ignored, Message::NONE),
            _ => self.rules.guess(&mut self.state, word, verdict == Verdict::Accepted),
        }
        let state = &mut self.state;
        let is_anagram = state.outcome == Outcome::Wrong && same_letters(word, &state.deal.word);
        state.unknown_word =
            (is_anagram || state.outcome == Outcome::NotAWord).then(|| word.into());
    }

    fn play(&mut self, played: &Move) {
        let state = &mut self.state;
        match played {
            Move::Tick => {}
            Move::Quit => {
                state.message = message!(left_game);
                state.end_game(Ending::Quit);
            }
            Move::Resume => {
                (state.phase, state.message) = (Phase::Playing, message!(resumed));
                state.run_clock(true);
            }
            Move::Pause => {
                state.pause();
                self.rules.play(state, played);
            }
            _ => self.rules.play(state, played),
        }
    }

    fn refuse(&mut self, kind: MoveKind, reason: Option<&str>) {
        let state = &mut self.state;
        state.outcome = Outcome::Refused;
        state.message = match (reason, state.phase, kind) {
            (Some(reason), ..) => Message::verbatim(reason),
            // How the round ended is the explanation, and a late guess must not wipe it.
            (_, Phase::Between | Phase::Over, _) => return,
            (_, Phase::Paused, _) => message!(resume_first),
            _ if let Some(why) = self.rules.refusal(kind) => why,
            (_, _, MoveKind::Clue) if self.game.is_one_rack() => message!(no_clues_left),
            (_, _, MoveKind::Resume) => message!(not_paused),
            (_, _, MoveKind::Pause | MoveKind::Solve) if state.race.is_some() => {
                message!(race_lacks_move, name = kind.name())
            }
            _ => message!(game_lacks_move, game = self.game.title(), name = kind.name()),
        };
    }

    pub(super) fn view(&self) -> View {
        let state = &self.state;
        let has_ended = state.result.is_some();
        let shows_history = state.phase == Phase::Over && !self.game.is_one_rack();
        let mut view = View {
            game: self.game,
            phase: state.phase,
            outcome: state.outcome,
            result: state.result,
            score: state.score,
            gain: state.gain,
            message: state.message.to_string(),
            letters: state.deal.tiles.clone(),
            remaining_ms: state.clock.map(|clock| clock.remaining),
            total_ms: state.clock.map(|clock| clock.total),
            next_ms: self.next_change().map(|at| at - state.now),
            allowed: MoveKind::ALL.iter().copied().filter(|&kind| self.allows(kind)).collect(),
            prices: BTreeMap::new(),
            answers: has_ended.then(|| state.deal.answers.clone()),
            original: has_ended.then(|| state.deal.word.clone()),
            hint: None,
            hints_left: 0,
            level: None,
            category: None,
            streak: 0,
            round: state.history.len() as u32,
            rounds: state.rounds,
            history: if shows_history { state.history.clone() } else { Vec::new() },
            slots: Vec::new(),
            found: Vec::new(),
            taken: state.taken.clone(),
            counts: Vec::new(),
            rank: None,
            next_rank: None,
            missed: Vec::new(),
            clues: Vec::new(),
            initials: Vec::new(),
            language: state.alphabet.code().into(),
            spellings: BTreeMap::new(),
            unknown_word: state.unknown_word.clone(),
        };
        self.rules.describe(state, &mut view);
        let found = view.found.iter().map(|found| &found.word);
        let shown = found
            .chain(view.taken.iter().map(|it| &it.word))
            .chain(view.answers.iter().flatten())
            .chain(view.history.iter().map(|it| &it.word));
        let spelled = shown.filter_map(|word| state.spellings.get_key_value(word));
        view.spellings = spelled.map(|(word, spelling)| (word.clone(), spelling.clone())).collect();
        if state.phase == Phase::Paused {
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

//! Applies events. Nothing here needs a dictionary or random numbers.

use std::collections::BTreeMap;

use super::clock::Clock;
use super::finds::LETTER_COST;
use super::grid;
use super::kind::GameKind;
use super::moves::{Move, MoveKind};
use super::options::Timer;
use super::record::{Action, Deal, Event, Header, Near, Verdict};
use super::rules::Rules;
use super::state::State;
use super::view::{Clue, Ending, Outcome, Phase, Round, View};
use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{Language, Tiling};
use crate::text::{Message, message};

/// After this many moves a game ends as `finished`.
pub(crate) const MAX_MOVES: u32 = 20_000;

#[derive(Debug)]
pub(super) struct Machine {
    game: GameKind,
    is_strict: bool,
    pub(super) rules: Box<dyn Rules>,
    pub(super) state: State,
    pub(super) moves: u32,
}

impl Machine {
    pub(super) fn new(header: &Header) -> Self {
        Self {
            game: header.options.game,
            is_strict: header.options.strict,
            rules: (header.options.game.spec().rules)(header),
            state: State::new(header),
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
            MoveKind::Clue => {
                let mut words = self.state.clue_words().chain(self.state.letter_words());
                phase == Phase::Playing && words.next().is_some()
            }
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
            Action::Deal(deal) => is_due(state.deal_due) && is_sound(deal, state.tiling),
            Action::Exhausted => is_due(state.deal_due) && !state.history.is_empty(),
            Action::Expiry => is_due(state.deadline()),
            Action::Suspension => is_turn && self.allows(MoveKind::Pause),
            Action::Retime { timer } => {
                is_turn && self.allows(MoveKind::Next) && *timer != Some(Timer::Seconds(0))
            }
            Action::Claim { .. } => is_settled && state.has_claims() && self.game.is_one_rack(),
            Action::Release { word } => is_settled && state.taken.iter().any(|it| it.word == *word),
            Action::Finish => is_settled && state.race.is_some() && state.phase != Phase::Over,
            Action::Guess { .. } => is_turn && self.allows(MoveKind::Guess),
            Action::Shuffle { tiles } => {
                is_turn && self.allows(MoveKind::Shuffle) && state.uses_every_tile(tiles)
            }
            Action::Clue { word, .. } => {
                is_turn && self.allows(MoveKind::Clue) && state.unfound.contains(word)
            }
            Action::Letter { word } => {
                is_turn && self.allows(MoveKind::Clue) && state.letter_words().any(|it| it == word)
            }
            Action::Play(Move::Guess { .. } | Move::Shuffle | Move::Clue) => false,
            Action::Play(played) => {
                is_turn
                    && self.allows(played.kind())
                    && self.rules.obstacle(state, played).is_none()
            }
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
            Action::Retime { timer } => self.rules.set_timer(*timer),
            // The verdict on the player's own last move stays on show.
            Action::Claim { word, by } => {
                self.state.strike_off(word);
                self.state.taken.push(self.state.taken_by(word, by));
                self.rules.words_struck_off(&mut self.state);
            }
            Action::Release { word } => {
                self.state.taken.retain(|taken| taken.word != *word);
                if self.state.deal.answers.contains(word) {
                    self.state.unfound.insert(word.clone());
                }
            }
            Action::Finish => {
                self.state.say(Outcome::Ok, message!(race_is_over));
                self.state.end_game(Ending::Finished);
            }
            Action::Guess { word, verdict, spelling, own, near } => {
                self.state.spellings.extend(spelling.clone().map(|it| (word.clone(), it)));
                self.turn(|machine| machine.guess(word, *verdict, *near));
                if *own && self.state.gain > 0 {
                    self.state.own_points.push((self.state.history.len(), self.state.gain));
                }
            }
            Action::Shuffle { tiles } => self.turn(|machine| {
                machine.state.deal.tiles.clone_from(tiles);
                machine.play(&Move::Shuffle);
            }),
            Action::Clue { word, meaning, picture } => {
                self.turn(|Self { state, rules, .. }| {
                    rules.pay_for_help(state);
                    let (length, picture) = (state.length(word) as u32, picture.clone());
                    let clue = Clue { length, meaning: meaning.clone(), picture };
                    let meaning = if meaning.is_empty() { clue.text() } else { meaning.clone() };
                    // As in a crossword. Any word of ours might be the answer.
                    state.message = message!(clue_given, meaning, length);
                    state.clues.push((word.clone(), clue));
                })
            }
            Action::Letter { word } => self.turn(|Self { state, .. }| {
                state.add(-LETTER_COST);
                state.give_letter(word);
                let (meaning, length) = (state.beginning(word), state.length(word));
                state.message = message!(clue_given, meaning, length);
            }),
            Action::Play(played) => self.turn(|machine| machine.play(played)),
            Action::Refusal { refused, reason } => {
                self.turn(|machine| machine.refuse(refused, reason.as_deref()));
            }
        }
    }

    fn deal(&mut self, deal: &Deal) {
        let state = &mut self.state;
        (state.phase, state.result, state.deal_due) = (Phase::Playing, None, None);
        state.deal = deal.clone();
        if deal.listed {
            // An earlier entry may have had the same letters.
            state.spellings.remove(&deal.word);
            state.meanings.remove(&deal.word);
        }
        state.spellings.extend(deal.spellings.clone());
        state.meanings.extend(deal.meanings.clone());
        state.history.push(Round {
            word: deal.word.clone(),
            spelling: deal.listed.then(|| deal.spelling().into()),
            meaning: deal.meanings.get(&deal.word).cloned(),
            anagram: None,
            right: false,
            points: 0,
        });
        self.rules.dealt(state);
        if let (Some(race), 1) = (state.race, state.history.len()) {
            state.clock = race.seconds.map(|seconds| Clock::start(seconds.into()));
        }
    }

    fn turn(&mut self, act: impl FnOnce(&mut Self)) {
        (self.state.outcome, self.state.gain, self.state.idle_ms) = (Outcome::Ok, 0, 0);
        act(self);
        self.moves += 1;
        if self.moves == MAX_MOVES && self.state.phase != Phase::Over {
            self.state.message = message!(last_move_made);
            self.state.end_game(Ending::Finished);
        }
    }

    fn guess(&mut self, word: &str, verdict: Verdict, near: Option<Near>) {
        match verdict {
            _ if near == Some(Near::Accents) => {
                self.state.say(Outcome::Ignored, message!(guess_needs_accents));
            }
            _ if near == Some(Near::OtherWord) => {
                let word = self.state.alphabet.in_capitals(word);
                self.state.say(Outcome::Ignored, message!(guess_is_another_word, word));
            }
            Verdict::Blocked => self.state.say(Outcome::Ignored, message!(guess_is_blocked)),
            _ if word.is_empty() => self.state.say(Outcome::Ignored, Message::NONE),
            _ => self.rules.guess(&mut self.state, word, verdict == Verdict::Accepted),
        }
        let state = &mut self.state;
        let is_anagram = state.outcome == Outcome::Wrong && state.uses_every_tile(word);
        // Neither a phrase nor a strict game's word is the dictionary's to judge.
        let is_judged = !self.is_strict && state.deal.shape.is_none();
        let is_unknown = is_judged && (is_anagram || state.outcome == Outcome::NotAWord);
        state.unknown_word = is_unknown.then(|| word.into());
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

    fn refuse(&mut self, refused: &Move, reason: Option<&str>) {
        let has_only_letters = self.allows(MoveKind::Reveal)
            && !self.state.unfound.is_disjoint(&self.state.deal.clueless);
        let (state, kind) = (&mut self.state, refused.kind());
        state.outcome = Outcome::Refused;
        state.message = match (reason, state.phase, kind) {
            // The stored reason is in English, so it serves only where the rules cannot tell it.
            (Some(reason), ..) => {
                self.rules.obstacle(state, refused).unwrap_or_else(|| Message::verbatim(reason))
            }
            // How the round ended is the explanation, and a late guess must not wipe it.
            (_, Phase::Between | Phase::Over, _) => return,
            (_, Phase::Paused, _) => message!(resume_first),
            _ if let Some(why) = self.rules.refusal(kind) => why,
            (_, _, MoveKind::Clue) if has_only_letters => message!(no_clue_but_letter),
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
        let language = Language::of(state.alphabet);
        let mut view = View {
            game: self.game,
            phase: state.phase,
            outcome: state.outcome,
            result: state.result,
            score: state.score,
            gain: state.gain,
            message: state.message.to_string(),
            letters: state.deal.tiles.clone(),
            tiles: state.tiling.cut(&state.deal.tiles).into_iter().map(str::to_owned).collect(),
            shape: state.deal.shape.clone(),
            prompt: state.deal.prompt.clone(),
            picture: state.deal.picture.clone(),
            strict: self.is_strict && !self.game.is_one_rack(),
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
            grid: Vec::new(),
            entries: Vec::new(),
            helps: None,
            stars: None,
            found: Vec::new(),
            taken: state.taken.clone(),
            counts: Vec::new(),
            rank: None,
            next_rank: None,
            missed: Vec::new(),
            clues: Vec::new(),
            clue_is_letter: false,
            initials: Vec::new(),
            language: state.alphabet.code().into(),
            has_dictionary: language.is_some(),
            has_meanings: language.is_some_and(|it| it.has_meanings),
            spellings: BTreeMap::new(),
            meanings: BTreeMap::new(),
            cuts: BTreeMap::new(),
            unknown_word: state.unknown_word.clone(),
        };
        self.rules.describe(state, &mut view);
        if state.phase == Phase::Paused {
            (view.letters, view.tiles, view.slots) = Default::default();
            (view.hint, view.shape, view.prompt, view.picture) = (None, None, None, None);
        }
        state.annotate(&mut view);
        view
    }
}

fn is_sound(deal: &Deal, tiling: Tiling) -> bool {
    let length = tiling.count(&deal.word);
    let is_scrambled = (2..=MAX_LETTERS).contains(&length) && deal.tiles != deal.word;
    // Folding can make an entry longer than a list lets it be.
    (is_scrambled || (deal.listed && (1..=3 * MAX_LETTERS).contains(&length)))
        && tiling.same_tiles(&deal.tiles, &deal.word)
        && deal.shape.as_ref().is_none_or(|shape| shape.matches('_').count() == length)
        && deal.answers.is_sorted_by(|a, b| a < b)
        && deal.answers.contains(&deal.word)
        && deal.answers.iter().all(|answer| tiling.fits_in(answer, &deal.word))
        && (deal.grid.is_empty() || grid::holds(&deal.grid, &deal.answers, tiling))
}

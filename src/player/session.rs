//! A player's game and its place in the store.

use super::challenge::Challenge;
use super::journey::LevelView;
use super::mode::Mode;
use super::storage::GameKey;
use super::{ChosenLists, Error, ModeView, Policy, Result, UnixMs, daily};
use crate::game::{Game, MAX_MOVES, Move, Phase, Timer, View};
use crate::text::message;
#[cfg(feature = "cli")]
use {crate::game::MoveKind, crate::game::spec::Layout};

/// How much of the game the store has.
#[derive(Clone, Copy, Default)]
pub(super) struct Saved {
    pub(super) events: usize,
    /// The rounds of one word that have ended.
    pub(super) rounds: usize,
    pub(super) is_over: bool,
}

pub(crate) struct Session {
    pub(super) id: String,
    pub(super) player: String,
    pub(super) started_at: UnixMs,
    pub(super) policy: Policy,
    pub(super) lists: ChosenLists,
    pub(super) game: Game,
    pub(super) saved: Saved,
    pub(super) high_score: Option<i64>,
}

impl Session {
    pub(crate) fn key(&self) -> GameKey<'_> {
        GameKey { player: &self.player, id: &self.id }
    }

    pub(crate) fn id(&self) -> &str {
        &self.id
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn board(&self) -> Option<&str> {
        self.policy.board.as_deref()
    }

    pub(crate) fn is_ordinary(&self) -> bool {
        self.policy.mode.is_none()
    }

    pub(crate) fn mode_view(&self) -> ModeView {
        let has_code = self.policy.lists.is_empty() && !self.game.record().options().strict;
        let challenge = has_code.then(|| Challenge::of(&self.game)).flatten();
        let view = ModeView { code: challenge.map(|it| it.to_code()), ..ModeView::default() };
        match self.policy.mode {
            Some(Mode::Daily(date)) => {
                let share = daily::share_line(date, &self.game.view()).to_string();
                let share_path = Some(daily::share_path(self.policy.language(), date));
                ModeView { daily: Some(date), share: Some(share), share_path, ..view }
            }
            Some(Mode::Level(play)) => ModeView {
                journey: Some(LevelView::of(self.policy.language(), play)),
                code: None,
                ..view
            },
            Some(Mode::Challenge { score }) => ModeView { score_to_beat: Some(score), ..view },
            Some(Mode::Practice) => ModeView { practice: true, ..view },
            None => view,
        }
    }

    pub(crate) fn takes_corrections(&self) -> bool {
        self.policy.takes_corrections()
    }

    pub(crate) fn play(&mut self, now: UnixMs, played: &Move) -> View {
        self.game.play(self.game_time(now), played)
    }

    pub(crate) fn view_at(&mut self, now: UnixMs) -> View {
        self.game.view_at(self.game_time(now))
    }

    /// Settles the clock, and says whether move number `seq`, made while `round` was on show, is
    /// the next. It is not if it is the last move, sent again.
    pub(crate) fn takes_turn(
        &mut self,
        now: UnixMs,
        seq: u64,
        round: Option<u32>,
        played: &Move,
    ) -> Result<bool> {
        let at = self.game_time(now);
        is_next_move(&mut self.game, at, seq, round, played)
    }

    /// Changes the clock of the rounds to come. A mode keeps the clock that it set.
    pub(crate) fn set_timer(&mut self, timer: Option<Timer>) -> Result<()> {
        if self.is_ordinary() { self.game.set_timer(timer).map_err(Error::Invalid) } else { Ok(()) }
    }

    pub(crate) fn is_new(&self) -> bool {
        self.saved.events == 0
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.saved.events == self.game.record().events.len()
    }

    fn game_time(&self, now: UnixMs) -> u64 {
        now.saturating_sub(self.started_at).max(0) as u64
    }
}

#[cfg(feature = "cli")]
impl Session {
    pub(crate) fn lists(&self) -> &ChosenLists {
        &self.lists
    }

    pub(crate) fn high_score(&self) -> Option<i64> {
        self.high_score
    }

    /// Whether a miss that the player has just accepted can be guessed again.
    pub(crate) fn can_retry_miss(&self) -> bool {
        let view = self.game.view();
        self.takes_corrections()
            && view.game.spec().layout != Layout::OneTryRounds
            && view.allows(MoveKind::Guess)
    }

    pub(crate) fn suspend(&mut self) {
        self.game.suspend();
    }

    /// Picks the game up at its last event, paused if it can pause. If not, its clock has run on.
    pub(crate) fn take_up(&mut self, now: UnixMs) {
        self.game.suspend();
        let as_if_never_left = now.saturating_sub_unsigned(self.game.now());
        if self.game.view().next_ms.is_none() || as_if_never_left < self.started_at {
            self.started_at = as_if_never_left;
        }
    }

    /// Whether it is unfinished, and was started before `cutoff`. A daily or a level can always be
    /// gone on with.
    pub(crate) fn is_abandoned(&self, cutoff: UnixMs) -> bool {
        self.started_at < cutoff && !self.saved.is_over && !self.policy.is_lasting()
    }

    /// The number that the next stored event will have, unless another program has moved first.
    pub(crate) fn next_event(&self) -> (GameKey<'_>, usize) {
        (self.key(), self.saved.events)
    }
}

/// [`Session::takes_turn`], for any game at its own time `at`.
pub(crate) fn is_next_move(
    game: &mut Game,
    at: u64,
    seq: u64,
    round: Option<u32>,
    played: &Move,
) -> Result<bool> {
    let on_show = game.round_at(at);
    let refusal = match game.moves() {
        moves if seq == u64::from(moves) && game.is_last_move(played) => return Ok(false),
        MAX_MOVES => message!(game_is_full),
        moves if seq != u64::from(moves) + 1 => message!(game_moved_on, seq = moves + 1),
        _ if round.is_some_and(|round| round != on_show) => message!(round_has_passed),
        _ => return Ok(true),
    };
    Err(Error::Conflict(refusal))
}

impl Saved {
    pub(super) fn all_of(game: &Game) -> Self {
        Self {
            events: game.record().events.len(),
            rounds: game.rounds_ended(),
            is_over: game.phase() == Phase::Over,
        }
    }
}

//! One player's game in a race: what reaches it from outside, and what it must keep back.

use super::engine::Game;
use super::error::RecordError;
use super::record::{Action, Event};
use super::view::{Outcome, Phase, Taken, View};

impl Game {
    /// A word that this player has found, as their rivals are told of it.
    pub(crate) fn claim(&self, word: &str, name: &str) -> Taken {
        self.machine.state.taken_by(word, name)
    }

    /// Takes the events from number `first` on, unless it has made them itself.
    pub(crate) fn follow(&mut self, first: usize, events: &[Event]) -> Result<(), RecordError> {
        let known = self.record.events.len().checked_sub(first);
        for event in events.iter().skip(known.ok_or(RecordError::Damaged(first))?) {
            if !self.machine.admits(event) {
                return Err(RecordError::Damaged(self.record.events.len()));
            }
            self.append(event.at, event.action.clone());
        }
        Ok(())
    }

    /// The word that the last event scored.
    pub(crate) fn last_find(&self) -> Option<&str> {
        let has_scored = matches!(self.machine.state.outcome, Outcome::Correct | Outcome::Bonus);
        match &self.record.events.last()?.action {
            Action::Guess { word, .. } if has_scored => Some(word),
            _ => None,
        }
    }

    /// The clock must have been settled up to `at`, here and in the next two.
    pub(crate) fn lose_word(&mut self, at: u64, word: &str, rival: &str) {
        self.append(at.max(self.now()), Action::Claim { word: word.into(), by: rival.into() });
    }

    pub(crate) fn free_word(&mut self, at: u64, word: &str) {
        self.append(at.max(self.now()), Action::Release { word: word.into() });
    }

    pub(crate) fn finish(&mut self, at: u64) {
        if self.phase() != Phase::Over {
            self.append(at.max(self.now()), Action::Finish);
        }
    }

    /// The view while others still seek the answers. The game's own time stays as it is, so that
    /// every server's copy takes the same events.
    pub(crate) fn racing_view(&self, at: u64) -> View {
        let mut view = self.view();
        let passed = if view.phase == Phase::Over { 0 } else { at.saturating_sub(self.now()) };
        view.remaining_ms = view.remaining_ms.map(|ms| ms.saturating_sub(passed));
        view.next_ms = view.next_ms.map(|ms| ms.saturating_sub(passed));
        (view.answers, view.original) = (None, None);
        (view.history, view.missed) = (Vec::new(), Vec::new());
        for entry in &mut view.entries {
            entry.word.take_if(|word| *word != entry.pattern);
        }
        self.machine.state.annotate(&mut view);
        view
    }
}

//! How a player fared with each word of a game, for a report to a host or a teacher.

use serde::{Deserialize, Serialize};

use super::deal;
use super::engine::Game;
use super::moves::Move;
use super::record::{Action, Event, Verdict};

/// Enough to show how someone spells, and no more when a key is held down.
pub(super) const MOST_TYPED: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = AttemptMark))]
pub(crate) enum Mark {
    /// In homework, at the first attempt and without help.
    Found,
    /// In homework, right after hearing the word or after other attempts.
    Helped,
    /// Guessed wrongly, or in a rack never found.
    Missed,
    /// A rival claimed it.
    Taken,
    /// It was on show, and still unanswered, when time ran out or the race was ended.
    Stuck,
    /// The player skipped it, or stopped playing at it.
    GivenUp,
    #[default]
    NotReached,
}

/// One player at one word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Attempt {
    pub(crate) mark: Mark,
    /// What was guessed in its place.
    pub(crate) typed: Vec<String>,
    /// How long it was on show before an answer, or the end. Null in a rack and in homework.
    pub(crate) ms: Option<u64>,
    /// In homework, whether the word was spoken.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) heard: bool,
    /// In homework, whether a missed word was right when it came back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) corrected: bool,
}

impl Game {
    /// Each word that was asked for, as it is really written. The player came at time `since`.
    pub(crate) fn attempts(&self, since: u64) -> Vec<(String, Attempt)> {
        let state = &self.machine.state;
        if self.record.options().game.is_one_rack() {
            let attempt = |word: &String| {
                let mark = match state.taken.iter().any(|it| it.word == *word) {
                    true => Mark::Taken,
                    false if state.unfound.contains(word) => Mark::Missed,
                    false => Mark::Found,
                };
                (self.spelled(word), Attempt { mark, ..Attempt::default() })
            };
            return state.deal.answers.iter().map(attempt).collect();
        }
        let attempts = state.history.iter().zip(self.events_by_round()).map(|(round, events)| {
            let typed = self.guesses(events, |word, _| word != round.word);
            let answer = events.iter().find(|it| answers(&it.action));
            let end = answer.or(events.last()).map_or(0, |it| it.at);
            let ms = end.saturating_sub(events[0].at.max(since));
            let mark = match answer.map(|it| &it.action) {
                _ if round.right => Mark::Found,
                Some(Action::Guess { .. }) => Mark::Missed,
                Some(_) => Mark::GivenUp,
                None if ms > 0 => Mark::Stuck,
                None => Mark::NotReached,
            };
            let word = round.spelling.clone().unwrap_or_else(|| self.spelled(&round.word));
            (word, Attempt { mark, typed, ms: Some(ms), ..Attempt::default() })
        });
        attempts.collect()
    }

    /// The guesses at a rack that are not words. They belong to none of its answers.
    pub(crate) fn non_words(&self) -> Vec<String> {
        let is_rack = self.record.options().game.is_one_rack();
        self.guesses(&self.record.events, |_, verdict| is_rack && verdict == Verdict::Unknown)
    }

    /// The entries of the player's list, if this game deals each of them once.
    pub(crate) fn listed_words(&self) -> Vec<String> {
        deal::counted_entries(self.record.options(), &self.words).unwrap_or_default()
    }

    pub(super) fn events_by_round(&self) -> impl DoubleEndedIterator<Item = &[Event]> {
        self.record.events.chunk_by(|_, next| !matches!(next.action, Action::Deal(_)))
    }

    /// Each different guess that `is_meant` picks. A blocked word is never repeated to anyone.
    pub(super) fn guesses(
        &self,
        events: &[Event],
        is_meant: impl Fn(&str, Verdict) -> bool,
    ) -> Vec<String> {
        let mut guesses = Vec::new();
        for event in events {
            if let Action::Guess { word, verdict, spelling, .. } = &event.action
                && is_judged(word, *verdict)
                && is_meant(word, *verdict)
                && guesses.len() < MOST_TYPED
                && let spelling = spelling.as_ref().unwrap_or(word)
                && !guesses.contains(spelling)
            {
                guesses.push(spelling.clone());
            }
        }
        guesses
    }

    fn spelled(&self, word: &str) -> String {
        self.machine.state.spellings.get(word).map_or(word, String::as_str).into()
    }
}

/// Whether this is a guess that used up a try, or the player's choice to make none.
fn answers(action: &Action) -> bool {
    match action {
        Action::Guess { word, verdict, near, .. } => is_judged(word, *verdict) && near.is_none(),
        other => matches!(other, Action::Play(Move::Skip | Move::Quit)),
    }
}

pub(super) fn is_judged(word: &str, verdict: Verdict) -> bool {
    !word.is_empty() && verdict != Verdict::Blocked
}

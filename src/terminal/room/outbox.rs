//! The requests that the room has not answered, so that no guess waits or fails unseen.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const OVERDUE: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(super) struct Outbox {
    /// Each with the moment that it was made, and with its word if it is a guess.
    waiting: VecDeque<(Instant, Option<String>)>,
    /// The last guess that counted.
    counted: Option<String>,
}

impl Outbox {
    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn add(&mut self, word: Option<String>) {
        self.waiting.push_back((Instant::now(), word));
    }

    pub(super) fn overdue_words(&self) -> impl Iterator<Item = &str> {
        let overdue = self.waiting.iter().filter(|(made, _)| made.elapsed() > OVERDUE);
        overdue.filter_map(|(_, word)| word.as_deref())
    }

    /// Takes the oldest request, and gives its word if that is a guess which never counted.
    pub(super) fn answer(&mut self, has_counted: bool) -> Option<String> {
        let word = self.waiting.pop_front()?.1?;
        if has_counted {
            self.counted = Some(word.clone());
        }
        Some(word).filter(|word| Some(word) != self.counted.as_ref())
    }
}

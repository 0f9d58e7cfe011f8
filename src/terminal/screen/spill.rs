//! Keeps a key or a click that was meant for one screen from acting on the next.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::input::Key;

const SETTLING: Duration = Duration::from_millis(700);
/// Longer than a slow typist takes between two letters.
const TYPING: Duration = Duration::from_millis(1500);
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// When a game or a round ends, the player may still be typing.
#[derive(Default)]
pub(super) struct Spill {
    until: Option<Instant>,
    is_mid_word: bool,
}

impl Spill {
    pub(super) fn begin(now: Instant, is_mid_word: bool) -> Self {
        Self { until: Some(now + if is_mid_word { TYPING } else { SETTLING }), is_mid_word }
    }

    pub(super) fn is_on(&self, now: Instant) -> bool {
        self.until.is_some_and(|until| now < until)
    }

    /// Takes the keys of play until the player pauses. Any other key shows that they have looked up.
    pub(super) fn swallows(&mut self, key: Key, now: Instant) -> bool {
        if !self.is_on(now) {
            return false;
        }
        match key {
            Key::Char(letter) if letter.is_alphabetic() => *self = Self::begin(now, true),
            Key::Backspace => *self = Self::begin(now, true),
            Key::Enter if self.is_mid_word => *self = Self::begin(now, false),
            Key::Enter | Key::Tab | Key::SPACE | Key::Item(_) => {}
            _ => self.until = None,
        }
        self.until.is_some()
    }
}

/// The last click on a button, whose place another may have taken since.
#[derive(Default)]
pub(super) struct Clicks(Option<(Position, Instant)>);

impl Clicks {
    /// Whether this click only doubles the last. `key` is what stands under it.
    pub(super) fn is_double(&mut self, at: Position, key: Option<Key>, now: Instant) -> bool {
        if self.0.is_some_and(|(place, time)| place == at && now < time + DOUBLE_CLICK) {
            return true;
        }
        let repeats = matches!(key, None | Some(Key::Left | Key::Right | Key::Up | Key::Down));
        self.0 = (!repeats).then_some((at, now));
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_word_is_swallowed_to_its_end_and_no_further() {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let mut spill = Spill::begin(start, true);
        let keys = "ant".chars().map(Key::Char).chain([Key::Enter]);
        assert!(keys.zip(1..).all(|(key, second)| spill.swallows(key, at(second * 1000))));
        assert!(spill.swallows(Key::Enter, at(4100)));
        assert!(!spill.swallows(Key::Char('a'), at(5000)));
    }

    #[test]
    fn a_key_that_play_does_not_use_gets_through() {
        let now = Instant::now();
        let mut spill = Spill::begin(now, true);
        assert!(!spill.swallows(Key::Char('-'), now) && !spill.swallows(Key::Char('a'), now));
    }
}

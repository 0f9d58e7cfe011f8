//! One rack that was played in two places.

use std::collections::BTreeSet;

use super::engine::Game;
use super::machine::Machine;
use super::record::{Event, Record, Verdict};
use super::view::Phase;
use crate::lexicon::order::gather;

impl Game {
    /// This game, with the words that it lacks guessed at its last moment of play. None if it is no
    /// rack, or lacks none of them. The words have scored elsewhere, so they are not judged again.
    pub(crate) fn with_finds(&self, finds: &BTreeSet<String>) -> Option<Self> {
        let own: BTreeSet<String> = gather(self.view().found.into_iter().map(|it| it.word));
        let Record { header, events } = &self.record;
        if finds.is_subset(&own) || !header.options.game.is_one_rack() {
            return None;
        }
        let mut machine = Machine::new(header);
        let in_play = events.iter().enumerate().filter(|(_, event)| {
            machine.apply(event);
            machine.state.phase == Phase::Playing
        });
        let (played, ending) = events.split_at(in_play.map(|it| it.0 + 1).max()?);
        let record = Record { header: header.clone(), events: played.into() };
        let mut game = Self::resume(record, self.words.clone()).ok()?;

        let at = game.now();
        let guess =
            |word: &String| Event { at, action: self.guess(Verdict::Accepted, word.clone()) };
        let guesses = finds.difference(&own).map(guess);
        for event in guesses.chain(ending.iter().cloned()) {
            if game.machine.admits(&event) {
                game.append(event.at, event.action);
            }
        }
        // Time that the new words added does not bring a game back that had run out.
        if let (Phase::Over, Some(deadline)) = (self.phase(), game.next_change()) {
            game.view_at(deadline);
        }
        Some(game)
    }
}

//! What the dictionary and the list say of a guess.

use super::engine::Game;
use super::record::{Action, Near, Verdict};
use crate::lexicon::raw::{MAX_LETTERS, same_letters};
use crate::lexicon::{Alphabet, without_punctuation};

impl Game {
    /// Typed text, folded. Spaces and punctuation are dropped from a guess that has the right
    /// letters. Any other keeps them, so that a report shows it as it was typed.
    pub(super) fn as_tiles(&self, text: &str) -> String {
        let (deal, is_strict) = (&self.machine.state.deal, self.record.options().asks_strictly());
        if !deal.listed && !is_strict {
            return self.words.fold(text);
        }
        let folded = self.words.alphabet().fold_keeping(text, is_strict);
        let letters = without_punctuation(folded.clone());
        // Any number of accents can be heaped on one letter, and a record must stay small.
        let is_brief = letters.len() <= 4 * deal.word.len();
        let is_alike = || same_letters(&self.bare(&letters), &self.bare(&deal.word));
        match letters == deal.word || (is_brief && is_alike()) {
            true => letters,
            false => folded.trim().chars().take(MAX_LETTERS + 1).collect(),
        }
    }

    /// Without even the accents that its language keeps, since "nina" is near "niña" too.
    fn bare(&self, word: &str) -> String {
        Alphabet::english().fold(&self.words.alphabet().fold(word)).into_owned()
    }

    pub(super) fn judge(&self, word: String) -> Action {
        let (deal, is_strict) = (&self.machine.state.deal, self.record.options().asks_strictly());
        // No dictionary has a phrase, and "who're" without its apostrophe is a blocked word.
        if word == deal.word && (deal.listed || is_strict) {
            let verdict = Verdict::Accepted;
            return Action::Guess { word, verdict, spelling: None, own: false, near: None };
        }
        if !is_strict {
            return self.guess(self.words.verdict(&word), word);
        }
        let plain = self.words.fold(&word);
        let verdict = self.words.verdict(&plain);
        let near = if self.bare(&word) == self.bare(&deal.word) {
            Some(Near::Accents)
        } else {
            let is_anagram = self.words.tiling().same_tiles(&plain, deal.plain_word());
            (is_anagram && verdict == Verdict::Accepted).then_some(Near::OtherWord)
        };
        Action::Guess { word, verdict, spelling: None, own: false, near }
    }

    pub(super) fn guess(&self, verdict: Verdict, word: String) -> Action {
        let own = verdict == Verdict::Accepted
            && self.words.is_own(&word)
            && !self.machine.state.deal.answers.contains(&word);
        Action::Guess { verdict, spelling: self.words.spelling(&word), own, word, near: None }
    }
}

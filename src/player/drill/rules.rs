//! A drill's rules. Its state holds no answers, so a page can keep it and send it with each guess.

use serde::{Deserialize, Serialize};

use super::bag::rack_of;
use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{Alphabet, is_blocked};
use crate::player::decks::Outcome;
use crate::player::{Error, Result};
use crate::text::message;

/// How far a drill has got. At the start it needs only `racks`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct DrillState {
    /// The number of questions.
    pub(crate) racks: u32,
    /// The racks that have ended, counting each return.
    #[serde(default)]
    asked: u32,
    /// The questions that were given up, from 0. They follow the last in this order.
    #[serde(default)]
    misses: Vec<u32>,
    /// The finds in the current rack.
    #[serde(default)]
    pub(crate) found: Vec<String>,
    /// Whether its letters were tried as something that is no word.
    #[serde(default)]
    slipped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) enum DrillVerdict {
    Found,
    Repeated,
    NotAWord,
    /// A slip of the finger, which costs nothing.
    OtherLetters,
    /// A word that is not asked for, which costs nothing.
    Blocked,
    GivenUp,
}

/// What a guess did.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct DrillStep {
    pub(crate) verdict: DrillVerdict,
    /// The guess, folded.
    pub(crate) word: String,
    /// The finds in the rack that it was a guess at.
    pub(crate) found: Vec<String>,
    /// Whether that rack is over, so that its answers can be shown.
    pub(crate) ended: bool,
    /// What to store in the deck, if anything.
    pub(crate) outcome: Option<Outcome>,
    /// The question that is now current, from 0; null at the end.
    next: Option<usize>,
}

impl DrillState {
    pub(crate) fn current(&self) -> Option<usize> {
        match self.asked.checked_sub(self.racks) {
            None => Some(self.asked as usize),
            Some(returned) => self.misses.get(returned as usize).map(|&place| place as usize),
        }
    }

    /// Whether every rack has been asked once.
    pub(crate) fn is_on_misses(&self) -> bool {
        self.asked >= self.racks
    }

    /// `words` are the current question's answers. No guess gives it up.
    pub(crate) fn play(
        &mut self,
        words: &[String],
        guess: Option<&str>,
        alphabet: &Alphabet,
    ) -> Result<DrillStep> {
        let current = self.current().filter(|_| !words.is_empty());
        let current = current.ok_or_else(|| Error::Invalid(message!(drill_is_over)))?;
        let word = alphabet.fold(guess.unwrap_or_default().trim());
        let word: String = word.chars().take(MAX_LETTERS + 1).collect();
        let verdict = match guess {
            None => DrillVerdict::GivenUp,
            _ if self.found.contains(&word) => DrillVerdict::Repeated,
            _ if words.contains(&word) => DrillVerdict::Found,
            _ if rack_of(&word) != rack_of(&words[0]) => DrillVerdict::OtherLetters,
            _ if is_blocked(&word, alphabet) => DrillVerdict::Blocked,
            _ => DrillVerdict::NotAWord,
        };
        self.slipped |= verdict == DrillVerdict::NotAWord;
        self.found.extend((verdict == DrillVerdict::Found).then(|| word.clone()));
        let (found, is_right) =
            (self.found.clone(), words.iter().all(|it| self.found.contains(it)));
        let ended = is_right || guess.is_none();
        let outcome = ended.then(|| self.end_rack(current, is_right)).flatten();
        Ok(DrillStep { verdict, word, found, ended, outcome, next: self.current() })
    }

    /// Only a rack's first asking says how well it was remembered.
    fn end_rack(&mut self, current: usize, is_right: bool) -> Option<Outcome> {
        let outcome = match (is_right, self.is_on_misses()) {
            (true, true) => Some(Outcome::Relearned),
            (true, false) if self.slipped => Some(Outcome::Shaky),
            (true, false) => Some(Outcome::Right),
            (false, false) => Some(Outcome::Missed),
            (false, true) => None,
        };
        self.misses.extend((!is_right).then_some(current as u32));
        (self.asked, self.found, self.slipped) = (self.asked.saturating_add(1), Vec::new(), false);
        outcome
    }
}

#[cfg(feature = "cli")]
impl DrillState {
    pub(crate) fn new(racks: usize) -> Self {
        Self { racks: racks as u32, ..Self::default() }
    }

    /// With the current one.
    pub(crate) fn left(&self) -> usize {
        (self.racks as usize + self.misses.len()).saturating_sub(self.asked as usize)
    }

    /// The racks that were right when first asked, and all that have been asked.
    pub(crate) fn tally(&self) -> (usize, usize) {
        let asked = self.asked.min(self.racks) as usize;
        let mut missed = self.misses.clone();
        missed.sort_unstable();
        missed.dedup();
        (asked.saturating_sub(missed.len()), asked)
    }
}

//! A player's own corrections of the dictionary.

use super::sync::Fact;
use super::{Error, Player, Result};
use crate::game::Corrections;
use crate::lexicon::{Alphabet, is_blocked, is_word};
use crate::text::{Message, message};

/// They are loaded for each game.
pub(super) const MAX_CORRECTIONS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = Verdict))]
pub(crate) enum Correction {
    /// Never ask me this word.
    Never,
    /// Accept this word.
    Accept,
}

impl Correction {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Accept => "accept",
        }
    }
}

/// Every correction, in the order that lists show them.
pub(crate) fn listed(all: &Corrections) -> impl Iterator<Item = (Correction, &String)> {
    let never = all.never.iter().map(|word| (Correction::Never, word));
    never.chain(all.accept.iter().map(|word| (Correction::Accept, word)))
}

impl Player<'_> {
    pub(crate) fn corrections(&mut self) -> Result<Corrections> {
        Ok(self.store.corrections(self.id)?)
    }

    /// Records a correction, and says what it does.
    pub(crate) fn correct(
        &mut self,
        word: &str,
        correction: Correction,
        alphabet: &Alphabet,
    ) -> Result<Message> {
        let word = alphabet.fold(word.trim());
        let fault = if !is_word(&word) {
            message!(correction_not_a_word)
        } else if correction == Correction::Accept && is_blocked(&word, alphabet) {
            message!(correction_is_blocked)
        } else if listed(&self.corrections()?).count() >= MAX_CORRECTIONS {
            message!(too_many_corrections)
        } else {
            self.record_correction(&word, Some(correction))?;
            let word = alphabet.upper_case(&word);
            return Ok(match correction {
                Correction::Never => message!(correction_never, word),
                Correction::Accept => message!(correction_accepted, word),
            });
        };
        Err(Error::Invalid(fault))
    }

    pub(crate) fn undo_correction(&mut self, word: &str) -> Result<Message> {
        let all = self.corrections()?;
        for alphabet in Alphabet::all() {
            let folded = alphabet.fold(word.trim());
            let mut forms = [word, &folded].into_iter();
            if let Some(known) = forms.find(|form| listed(&all).any(|(_, it)| it == form)) {
                self.record_correction(known, None)?;
                return Ok(message!(correction_undone, word = alphabet.upper_case(&folded)));
            }
        }
        Err(Error::NotFound(message!(no_such_correction)))
    }

    fn record_correction(&mut self, word: &str, correction: Option<Correction>) -> Result<()> {
        self.record_latest(|at| Fact::Correction { at, word: word.into(), correction })
    }

    /// Adds imported corrections for the words that have none here.
    pub(super) fn merge_corrections(&mut self, imported: &Corrections) -> Result<()> {
        let here = self.corrections()?;
        let is_new = |word: &String| {
            is_word(word) && !here.never.contains(word) && !here.accept.contains(word)
        };
        let room = MAX_CORRECTIONS.saturating_sub(listed(&here).count());
        for (correction, word) in listed(imported).filter(|(_, word)| is_new(word)).take(room) {
            self.record_correction(word, Some(correction))?;
        }
        Ok(())
    }
}

//! A player's own corrections of the dictionary.

use super::sync::Fact;
use super::{Error, Player, Result};
use crate::game::Corrections;
use crate::lexicon::{Alphabet, Language, is_blocked, is_word};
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
    #[cfg(feature = "cli")]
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
        self.language().and_then(|language| self.corrections_in(language))
    }

    pub(super) fn corrections_in(&mut self, language: &Language) -> Result<Corrections> {
        Ok(self.store.corrections(&self.owner(language))?)
    }

    /// Those that hold for words of an alphabet, in play that counts under `language`. The two differ
    /// only on a player's own list.
    pub(super) fn corrections_for(
        &mut self,
        alphabet: &Alphabet,
        language: &Language,
    ) -> Result<Corrections> {
        let mut all = self.corrections_in(language)?;
        if let Some(other) = Language::of(alphabet).filter(|&it| it != language) {
            let Corrections { never, accept } = self.corrections_in(other)?;
            all.never.extend(never);
            all.accept.extend(accept);
        }
        Ok(all)
    }

    /// Records a correction in its alphabet's language, or the player's if that has no built-in
    /// words. Says what it does.
    pub(crate) fn correct(
        &mut self,
        word: &str,
        correction: Correction,
        alphabet: &Alphabet,
    ) -> Result<Message> {
        let language = Language::of(alphabet).map_or_else(|| self.language(), Ok)?;
        let word = alphabet.fold(word.trim());
        let fault = if !is_word(&word) {
            message!(correction_not_a_word)
        } else if correction == Correction::Accept && is_blocked(&word, alphabet) {
            message!(correction_is_blocked)
        } else if listed(&self.corrections_in(language)?).count() >= MAX_CORRECTIONS {
            message!(too_many_corrections)
        } else {
            self.record_correction(language, &word, Some(correction))?;
            let word = alphabet.upper_case(&word);
            return Ok(match correction {
                Correction::Never => message!(correction_never, word),
                Correction::Accept => message!(correction_accepted, word),
            });
        };
        Err(Error::Invalid(fault))
    }

    /// Unless a language is named, the others are tried after the player's own.
    pub(crate) fn undo_correction(&mut self, word: &str) -> Result<Message> {
        let (first, tries_all) = (self.language()?, self.named_language.is_none());
        let others = Language::all().iter().filter(|&it| tries_all && it != first);
        for language in [first].into_iter().chain(others) {
            let all = self.corrections_in(language)?;
            for alphabet in [language.alphabet()].into_iter().chain(Alphabet::all()) {
                let folded = alphabet.fold(word.trim());
                let mut forms = [word, &folded].into_iter();
                if let Some(known) = forms.find(|form| listed(&all).any(|(_, it)| it == form)) {
                    self.record_correction(language, known, None)?;
                    return Ok(message!(correction_undone, word = alphabet.upper_case(&folded)));
                }
            }
        }
        Err(Error::NotFound(message!(no_such_correction)))
    }

    fn record_correction(
        &mut self,
        language: &Language,
        word: &str,
        correction: Option<Correction>,
    ) -> Result<()> {
        self.record_latest(|at| Fact::Correction { at, word: word.into(), correction }.of(language))
    }

    /// Adds imported corrections for the words that have none here.
    pub(super) fn merge_corrections(
        &mut self,
        language: &Language,
        imported: &Corrections,
    ) -> Result<()> {
        let here = self.corrections_in(language)?;
        let is_new = |word: &String| {
            is_word(word) && !here.never.contains(word) && !here.accept.contains(word)
        };
        let room = MAX_CORRECTIONS.saturating_sub(listed(&here).count());
        for (correction, word) in listed(imported).filter(|(_, word)| is_new(word)).take(room) {
            self.record_correction(language, word, Some(correction))?;
        }
        Ok(())
    }
}

//! A player's own corrections of the dictionary.

use super::{Result, ServiceError};
use crate::game::Corrections;
use crate::lexicon::{Alphabet, is_word};
use crate::store::Store;

/// They are loaded for each game.
const MAX_CORRECTIONS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) enum Verdict {
    /// Never ask me this word.
    Never,
    /// Accept this word.
    Accept,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Never => "never",
            Self::Accept => "accept",
        }
    }
}

/// Every correction, in the order that lists show them.
pub(crate) fn listed(all: &Corrections) -> impl Iterator<Item = (Verdict, &String)> {
    let never = all.never.iter().map(|word| (Verdict::Never, word));
    never.chain(all.accept.iter().map(|word| (Verdict::Accept, word)))
}

/// Records a correction, and gives a sentence that says what it does.
pub(crate) fn set(
    store: &mut Store,
    player: &str,
    word: &str,
    verdict: Verdict,
    alphabet: &Alphabet,
) -> Result<String> {
    let word = alphabet.fold(word.trim());
    let fault = if !is_word(&word) {
        "That is not a word. Use 1 to 64 letters."
    } else if verdict == Verdict::Accept && alphabet.blocks(&word) {
        "That word is blocked. The block_words setting allows such words."
    } else if listed(&store.corrections(player)?).count() >= MAX_CORRECTIONS {
        "You have reached the limit of 5,000 corrections. Undo some first."
    } else {
        store.set_correction(player, &word, verdict.name())?;
        let does = if verdict == Verdict::Never {
            "will never be asked"
        } else {
            "is accepted from now on"
        };
        return Ok(format!(
            "{} {does}, except in ranked games, dailies and challenges.",
            alphabet.upper_case(&word)
        ));
    };
    Err(ServiceError::Invalid(fault.into()))
}

pub(crate) fn undo(store: &mut Store, player: &str, word: &str) -> Result<String> {
    for alphabet in Alphabet::all() {
        let folded = alphabet.fold(word.trim());
        if store.remove_correction(player, word)? || store.remove_correction(player, &folded)? {
            return Ok(format!(
                "The dictionary decides on {} again.",
                alphabet.upper_case(&folded)
            ));
        }
    }
    Err(ServiceError::NotFound(
        "You have no correction for that word. Check your list of them.".into(),
    ))
}

/// Adds imported corrections for the words that have none here.
pub(super) fn merge(store: &mut Store, player: &str, imported: &Corrections) -> Result<()> {
    let here = store.corrections(player)?;
    let is_new =
        |word: &String| is_word(word) && !here.never.contains(word) && !here.accept.contains(word);
    let room = MAX_CORRECTIONS.saturating_sub(listed(&here).count());
    for (verdict, word) in listed(imported).filter(|(_, word)| is_new(word)).take(room) {
        store.set_correction(player, word, verdict.name())?;
    }
    Ok(())
}

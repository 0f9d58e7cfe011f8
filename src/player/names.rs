//! The names that players give to leaderboards and rooms.

use super::{Error, Result};
use crate::lexicon::Language;
use crate::lexicon::normal::{Form, normalize};
use crate::text::message;

pub(crate) const MAX_NAME: usize = 24;

/// Whether a character moves the cursor, breaks the line, turns the text around or hides in it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a stored name is safe to show. The blocked list may have grown since it was entered.
pub(super) fn is_well_formed(name: &str) -> bool {
    name.chars().count() <= MAX_NAME && !name.contains(is_control)
}

/// The name as it is kept; empty if none was given.
pub(crate) fn check(name: &str) -> Result<String> {
    let name = normalize(name.trim_matches(' '), Form::Composed);
    let fault = if name.chars().count() > MAX_NAME {
        message!(name_too_long)
    } else if name.contains(is_control) {
        message!(name_has_controls)
    } else if has_blocked_word(&name) {
        message!(name_is_blocked)
    } else {
        return Ok(name.trim().into());
    };
    Err(Error::Invalid(fault))
}

/// Looks at whole words and at runs of them, never inside one: Scunthorpe is a town.
fn has_blocked_word(name: &str) -> bool {
    let letters: Vec<char> = name.chars().collect();
    let parts: Vec<String> = letters
        .split(|c| !c.is_alphabetic())
        .flat_map(|word| word.chunk_by(|a, b| !(a.is_lowercase() && b.is_uppercase())))
        .map(|part| Language::english().alphabet().fold(&String::from_iter(part)).into_owned())
        .collect();
    let mut runs = (1..=parts.len()).flat_map(|count| parts.windows(count));
    runs.any(|run| Language::english().blocks(&run.concat()))
}

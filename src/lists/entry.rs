//! What a spelling and a clue may hold.

use std::borrow::Cow;

use super::Why;
use crate::lexicon::normal::{Form, normalize};
use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{is_invisible, is_letter};

/// In characters.
const LONGEST_SPELLING: usize = 100;
const LONGEST_CLUE: usize = 500;
/// What may stand between a spelling's letters, and what may come before them.
const PUNCTUATION: &str = " -‐‑–'’‘ʼ.,!?¿¡/()&…·・׳״־،؟।་";
const OPENERS: &str = "'’‘ʼ¿¡";
/// They shape Persian and Indic letters, so a spelling keeps them, though folding does not.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Text without its invisible characters, and with ordinary spaces for those that do not break.
pub(super) fn visible(text: &str) -> Cow<'_, str> {
    let is_hard_space = |c| c == '\u{a0}' || c == '\u{202f}';
    // A variation selector, which follows many bullets, would pass for a letter's mark.
    let is_hidden = |c| is_invisible(c) || matches!(c, '\u{fe00}'..='\u{fe0f}');
    if text.is_ascii() || !text.contains(|c| is_hidden(c) || is_hard_space(c)) {
        return text.into();
    }
    // From Arabic to Mongolian, and emoji.
    let is_shaped =
        |c| matches!(c, '\u{600}'..='\u{18af}' | '\u{2600}'..='\u{27bf}' | '\u{1f300}'..);
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if !is_hidden(c) || (JOINERS.contains(&c) && shown.ends_with(is_shaped)) {
            shown.push(if is_hard_space(c) { ' ' } else { c });
        }
    }
    shown.into()
}

/// Visible text on one line, with single spaces.
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| (32..127).contains(&byte)) && !text.contains("  ") {
        return text.into();
    }
    Vec::from_iter(visible(text).split_whitespace()).join(" ").into()
}

/// Text as a spelling, or why it is none.
pub(super) fn spelling(text: &str) -> Result<Cow<'_, str>, Why> {
    if (1..=MAX_LETTERS).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_alphabetic()) {
        return Ok(text.into());
    }
    let mut text = tidy(text);
    // No form puts more than four characters together.
    if text.chars().count() > 4 * LONGEST_SPELLING {
        return Err(Why::TooLong);
    }
    if !text.is_ascii() {
        text = normalize(&text, Form::Composed).into();
    }
    let letters = text.chars().filter(|&c| is_letter(c)).count();
    let is_allowed = |c| is_letter(c) || PUNCTUATION.contains(c) || JOINERS.contains(&c);
    // "(to) go" is an entry, and "(verb)" is a remark.
    let starts_well = text.starts_with(|c| is_letter(c) || OPENERS.contains(c))
        || (text.starts_with('(') && !text.ends_with(')'));
    if letters == 0 || !starts_well || !text.chars().all(is_allowed) {
        Err(Why::Characters)
    } else if letters > MAX_LETTERS || text.chars().count() > LONGEST_SPELLING {
        Err(Why::TooLong)
    } else {
        Ok(text)
    }
}

/// Text as a clue, and whether it had to be cut.
pub(super) fn clue(text: &str) -> (Cow<'_, str>, bool) {
    let mut clue = tidy(text);
    if clue.contains(char::is_control) {
        clue = tidy(&clue.replace(char::is_control, " ")).into_owned().into();
    }
    let is_long = clue.len() > LONGEST_CLUE && clue.chars().count() > LONGEST_CLUE;
    (if is_long { shortened(&clue, LONGEST_CLUE - 1).into() } else { clue }, is_long)
}

pub(super) fn shortened(text: &str, length: usize) -> String {
    text.chars().take(length).chain(text.chars().nth(length).map(|_| '…')).collect()
}

//! The names and titles that a teacher types. No word is blocked: they may be a child's real name,
//! and only the class sees them.

use crate::lexicon::normal::{Form, normalize};
use crate::player::names::{is_control, is_unseen};
use crate::player::{Error, Result};
use crate::text::{message, quoted};

const LONGEST_NAME: usize = 40;
const LONGEST_TITLE: usize = 60;

pub(super) fn class_name(typed: &str) -> Result<String> {
    let name = tidy(typed, LONGEST_TITLE).filter(|it| !it.is_empty());
    name.ok_or_else(|| Error::Invalid(message!(bad_class_name)))
}

/// `number` is its place among those that were sent, from 1.
pub(super) fn pupil_name(typed: &str, number: usize) -> Result<String> {
    let name = tidy(typed, LONGEST_NAME).filter(|it| !it.is_empty());
    name.ok_or_else(|| Error::Invalid(message!(bad_pupil_name, number, name = quoted(typed))))
}

pub(super) fn title(typed: &str) -> Result<String> {
    tidy(typed, LONGEST_TITLE).ok_or_else(|| Error::Invalid(message!(bad_title)))
}

/// Drops the unseen marks that come with text pasted from a register. None if it is too long, or
/// not one line.
fn tidy(typed: &str, longest: usize) -> Option<String> {
    let text = normalize(typed.trim(), Form::Composed).replace('\t', " ");
    if text.contains(char::is_control) {
        return None;
    }
    let text = text.replace(is_control, "");
    let text = if text.chars().all(is_unseen) { "" } else { text.trim() };
    (text.chars().count() <= longest).then(|| text.into())
}

#[test]
fn a_name_is_kept_as_it_looks() {
    for (typed, kept) in [
        (" Dick\r", "Dick"),
        ("\u{feff}Zoe\u{308}", "Zoë"),
        ("\u{202b}נועה\u{202c}", "נועה"),
        ("Sam\tB", "Sam B"),
    ] {
        assert_eq!(pupil_name(typed, 1).unwrap(), kept);
    }
    assert!(pupil_name(&"é".repeat(40), 1).is_ok());
    for typed in ["", " ", "\u{3164}", "Ada\nBo", "A\0", &"é".repeat(41)] {
        assert!(pupil_name(typed, 1).is_err(), "{typed:?}");
    }
}

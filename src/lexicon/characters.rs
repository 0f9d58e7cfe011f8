//! What counts as a letter, in any alphabet.

use unicode_normalization::char::is_combining_mark;

use super::raw::MAX_LETTERS;

/// Whether a character can be a tile. Marks can, for the scripts that write vowels with them.
pub(crate) fn is_letter(c: char) -> bool {
    // U+02BC is an apostrophe that Unicode files as a letter.
    (c.is_alphabetic() && c != '\u{2bc}') || is_combining_mark(c)
}

/// Whether folded text is 1 to 64 letters.
pub(crate) fn is_word(text: &str) -> bool {
    (1..=MAX_LETTERS).contains(&text.chars().count()) && text.chars().all(is_letter)
}

/// Soft hyphens, joiners, marks of direction and the like, which come along with pasted text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}')
}

pub(crate) fn without_punctuation(mut folded: String) -> String {
    folded.retain(|c| is_letter(c) || c.is_numeric());
    folded
}

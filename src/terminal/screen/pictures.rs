//! Emoji, on whose width terminals disagree.

use std::num::NonZeroU16;

use ratatui::buffer::{Cell, CellDiffOption};
use unicode_width::UnicodeWidthStr;

const JOINER: char = '\u{200d}';
/// Asks for a symbol as a picture, which only some terminals then give two columns.
const AS_PICTURE: char = '\u{fe0f}';
const WIDE: NonZeroU16 = NonZeroU16::new(2).unwrap();

/// Parts a picture that is made of several, such as a cook of a person and a pan. A terminal that
/// cannot join them would show only the first. The scripts that need the joiner come before it.
pub(super) fn unjoined(text: &str) -> String {
    let before = [' '].into_iter().chain(text.chars());
    let kept = text.chars().zip(before).filter(|&(it, before)| it != JOINER || before < JOINER);
    kept.map(|(it, _)| it).collect()
}

/// Has such a symbol wipe its two columns first, and the cursor placed afresh after it.
pub(super) fn steady(cell: &mut Cell) {
    if cell.symbol().contains(AS_PICTURE) && cell.symbol().width() == 2 {
        let wiping = format!("  \u{8}\u{8}{}", cell.symbol());
        cell.set_symbol(&wiping).set_diff_option(CellDiffOption::ForcedWidth(WIDE));
    }
}

#[test]
fn only_pictures_are_unjoined() {
    assert_eq!(unjoined("🧑\u{200d}🍳 ශ්\u{200d}ර"), "🧑🍳 ශ්\u{200d}ර");
}

//! A list's clue as rows of text.

use unicode_width::UnicodeWidthStr;

use crate::lexicon::Tiling;
use crate::terminal::screen::{fitting, pictures};
use crate::terminal::text::printable;

/// At most `most` rows, broken between words where that can be done. An ellipsis marks a cut.
pub(super) fn rows(clue: &str, width: usize, most: usize) -> Vec<String> {
    let (mut rows, mut row) = (Vec::new(), String::new());
    for word in fitting::words(&pictures::unjoined(&printable(clue))) {
        // Thai and Chinese have no spaces to break at.
        let pieces = if word.width() > width { Tiling::Letters.cut(word) } else { vec![word] };
        for (number, piece) in pieces.into_iter().enumerate() {
            let gap = if number == 0 && !row.is_empty() { " " } else { "" };
            if row.width() + gap.len() + piece.width() > width {
                rows.push(std::mem::take(&mut row));
            } else {
                row.push_str(gap);
            }
            row.push_str(piece);
        }
    }
    rows.push(row);
    if rows.len() > most {
        rows.truncate(most);
        if let Some(last) = rows.last_mut() {
            if last.width() >= width {
                let last_tile = Tiling::Letters.cut(last).last().map_or(0, |it| it.len());
                last.truncate(last.rfind(' ').unwrap_or(last.len() - last_tile));
            }
            last.push('…');
        }
    }
    rows
}

#[test]
fn a_clue_wraps_between_words_and_shows_where_it_is_cut() {
    assert_eq!(rows("a place for plants", 11, 2), ["a place for", "plants"]);
    assert_eq!(rows("a place for plants", 11, 1), ["a place…"]);
    assert_eq!(rows("植物を育てる場所", 6, 2), ["植物を", "育て…"]);
    assert_eq!(rows("\u{1b}[2J\u{202e}red", 20, 1), ["\u{fffd}[2J\u{fffd}red"]);
}

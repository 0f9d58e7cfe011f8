//! Text in a place that may be too small for it, as a translation's often is.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthStr;

pub(super) const ELLIPSIS: &str = "…";

/// The start of a line, with an ellipsis if anything but spaces is left out.
pub(super) fn shortened(line: Line<'_>, width: usize) -> Line<'_> {
    if line.width() <= width || line.to_string().trim_end().width() <= width {
        return line;
    }
    let (mut spans, mut used) = (Vec::new(), 0);
    for letter in line.styled_graphemes(line.style) {
        used += letter.symbol.width();
        let symbol = if used < width { letter.symbol } else { ELLIPSIS };
        spans.push(Span::styled(symbol.to_owned(), letter.style));
        if used >= width {
            break;
        }
    }
    Line { spans, ..line }
}

pub(super) fn paragraph(lines: Vec<Line<'_>>) -> Paragraph<'_> {
    Paragraph::new(lines).wrap(Wrap { trim: false })
}

/// The rows that lines take once they are wrapped, down to the last that holds anything.
pub(super) fn height(lines: &[Line], width: u16) -> u16 {
    // No two rows in a row are both less than half full.
    let most = lines.iter().map(|line| 2 * line.width() / usize::from(width.max(1)) + 1);
    let mut trial = Buffer::empty(Rect::new(0, 0, width, most.sum::<usize>().min(500) as u16));
    paragraph(lines.to_vec()).render(trial.area, &mut trial);
    let last = trial.content.iter().rposition(|cell| cell.symbol() != " ");
    last.map_or(0, |index| trial.pos_of(index).1 + 1)
}

/// The pieces between which a row may break. French ties its punctuation to a word by U+00A0.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() && c != '\u{a0}').filter(|word| !word.is_empty())
}

#[test]
fn a_cut_shows_and_never_splits_a_wide_letter() {
    let cut = |text: &str, width| shortened(Line::from(text), width).to_string();
    assert_eq!(
        [cut("Wörter", 6), cut("Wörter  ", 6), cut("Wörter", 5)],
        ["Wörter", "Wörter  ", "Wört…"]
    );
    assert_eq!([cut("🐕🐕🐕", 5), cut("🐕🐕🐕", 4)], ["🐕🐕…", "🐕…"]);
    assert_eq!(height(&["eins zwei drei".into(), "".into()], 6), 3);
}

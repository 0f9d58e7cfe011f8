//! The words found in a rack.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::word_grid;
use crate::game::View;
use crate::terminal::screen::canvas::{Canvas, below};
use crate::terminal::screen::{fitting, look};
use crate::terminal::text;
use crate::text::{Message, message};

/// The rules begin this far above the foot of their list, unless they need more.
const RULES_ROWS: u16 = 4;

/// What a game draws its words from.
pub(crate) struct WordPanel<'a> {
    pub(crate) view: &'a View,
    /// The word so far, folded.
    pub(crate) typed: &'a str,
    pub(super) rules: [Message; 2],
    pub(super) scroll: &'a mut Option<usize>,
}

impl WordPanel<'_> {
    /// A list that scrolls, with the rules at its foot until a word is found.
    pub(crate) fn draw_list(
        self,
        canvas: &mut Canvas,
        area: Rect,
        title: Message,
        lines: impl FnOnce(u16) -> Vec<Line<'static>>,
    ) {
        let inside = area.inner(Margin::new(2, 1));
        let lines = lines(inside.width);
        let free = below(inside, lines.len());
        *self.scroll = Some(word_grid::draw(canvas, area, title, *self.scroll, |_| lines));
        if !self.view.found.is_empty() || !self.view.taken.is_empty() {
            return;
        }
        // A small window has room for the aim alone, or for neither. The help has both.
        for rules in [text::sentences(self.rules.clone()), self.rules[0].clone()] {
            let rules = vec![Line::styled(rules, look::QUIET)];
            let rows = fitting::height(&rules, free.width);
            if rows <= free.height {
                let above = free.height.saturating_sub(rows.max(RULES_ROWS));
                return canvas.wrapped(below(free, above.into()), rules);
            }
        }
    }
}

pub(super) fn is_taken(view: &View, word: &str) -> bool {
    view.taken.iter().any(|taken| taken.word == word)
}

/// A found word, marked if it is the latest or a rival's.
pub(crate) fn marked(view: &View, word: &str) -> Span<'static> {
    let spelling = view.spell(word);
    match view.found.last() {
        _ if is_taken(view, word) => Span::styled(format!("×{spelling}"), look::QUIET),
        Some(latest) if latest.word == word => {
            Span::styled(format!("▸{spelling}"), look::FOUND.bold())
        }
        _ => Span::styled(format!(" {spelling}"), look::FOUND),
    }
}

pub(crate) fn bonus_words(view: &View, width: u16) -> Vec<Line<'static>> {
    let bonus = view.found.iter().filter(|found| found.bonus);
    let rows = word_grid::rows(bonus.map(|it| marked(view, &it.word).into()).collect(), width);
    let heading = Line::styled(message!(screen_bonus_words), look::BOLD);
    (!rows.is_empty()).then_some(heading).into_iter().chain(rows).collect()
}

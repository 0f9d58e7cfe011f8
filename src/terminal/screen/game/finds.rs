//! The words found in a rack.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::word_grid;
use crate::game::View;
use crate::terminal::screen::canvas::{Canvas, below};
use crate::terminal::screen::look;
use crate::text::{Message, message};

/// What a game draws its words from.
pub(crate) struct WordPanel<'a> {
    pub(crate) view: &'a View,
    /// The word so far, folded.
    pub(crate) typed: &'a str,
    pub(super) rules: Message,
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
        *self.scroll = Some(word_grid::draw(canvas, area, title, *self.scroll, lines));
        if self.view.found.is_empty() && self.view.taken.is_empty() {
            let inside = area.inner(Margin::new(2, 1));
            let foot = below(inside, usize::from(inside.height).saturating_sub(4));
            canvas.wrapped(foot, vec![Line::styled(self.rules, look::QUIET)]);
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

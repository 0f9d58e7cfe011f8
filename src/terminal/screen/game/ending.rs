//! The screens at a game's end.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{GameScreen, word_grid};
use crate::game::{Ending, Round};
use crate::terminal::screen::canvas::{Canvas, below, row};
use crate::terminal::screen::look;
use crate::terminal::text;

impl GameScreen {
    fn draw_banner(&self, canvas: &mut Canvas, area: Rect) {
        let banner = match self.view.result {
            Some(Ending::Won) => Span::styled("  ★  YOU WON  ★  ", look::GOOD.reversed()),
            Some(Ending::Finished) => Span::styled("  FINISHED  ", look::CHOSEN),
            _ => Span::styled("  GAME OVER  ", look::CHOSEN),
        };
        canvas.centred(row(area, 0), banner);
        if let Some(to_beat) = self.mode_view.score_to_beat {
            canvas.centred(
                row(area, 1),
                Span::styled(text::challenge_verdict(self.view.score, to_beat), look::STRONG),
            );
        }
    }

    pub(super) fn draw_end_of_rack(&mut self, canvas: &mut Canvas, head: Rect, list: Rect) {
        let view = &self.view;
        self.draw_banner(canvas, head);
        let rank = view.rank.as_ref().map_or_else(String::new, |rank| format!(" · Rank: {rank}"));
        canvas.centred(
            row(head, 2),
            Span::styled(format!("Final score {}{rank}", view.score), look::BOLD),
        );
        let original = self.alphabet.upper_case(view.spell(self.dealt_word()));
        canvas.centred(
            row(head, 3),
            vec!["The letters came from ".into(), Span::styled(original, look::STRONG)],
        );
        let best = view.missed.iter().take(text::BEST_MISSED);
        let best: Vec<String> =
            best.map(|it| format!("{} {}", view.spell(&it.word), it.points)).collect();
        if !best.is_empty() {
            let line = Line::from(format!("Best missed: {}", best.join(", "))).centered();
            canvas.wrapped(Rect { height: 2, ..row(head, 4) }, vec![line]);
        }
        let taken = if view.taken.is_empty() { "" } else { " × taken," };
        let legend = format!("✓ found,{taken} ** original");
        let title = if list.width > 44 { format!("Answers ({legend})") } else { legend };
        self.draw_list(canvas, list, &title, Self::answers_by_length);
    }

    fn answers_by_length(&self, width: u16) -> Vec<Line<'static>> {
        let view = &self.view;
        let cell = |word: &String| {
            let is_original = view.original.as_ref() == Some(word);
            let (mark, style) = match view.missed.iter().any(|missed| missed.word == *word) {
                true => (' ', look::QUIET),
                false if self.is_taken(word) => ('×', look::QUIET),
                false => ('✓', if is_original { look::BAD.bold() } else { look::FOUND }),
            };
            Line::from(Span::styled(
                format!("{mark}{}{}", view.spell(word), if is_original { "**" } else { "" }),
                style,
            ))
        };
        let mut lines = Vec::new();
        for count in view.counts.iter().rev() {
            let heading =
                format!("{} letters: {} of {}", count.length, count.found, count.possible);
            lines.push(Line::styled(heading, look::BOLD));
            let words = view
                .answers
                .iter()
                .flatten()
                .filter(|it| it.chars().count() == count.length as usize);
            lines.extend(word_grid::rows(words.map(cell).collect(), width));
        }
        lines.extend(self.bonus_words(width));
        lines
    }

    pub(super) fn draw_end_of_rounds(&mut self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        self.draw_banner(canvas, area);
        let solved = view.history.iter().filter(|round| round.right).count();
        let score = text::keeps_score(view).then(|| format!("Final score {} · ", view.score));
        let summary =
            format!("{}{solved} of {} solved", score.unwrap_or_default(), view.history.len());
        canvas.centred(row(area, 2), Span::styled(summary, look::BOLD));
        canvas.centred(row(area, 3), format!("The last letters make: {}", text::answers(view)));
        let meaning =
            if self.mode_view.practice { self.meaning(self.dealt_word()) } else { Vec::new() };
        let rows = 5 + 2 * meaning.len();
        canvas.wrapped(below(area, 4), meaning.into_iter().map(Line::centered).collect());
        self.draw_list(canvas, below(area, rows), "Words", |screen, width| {
            let cell = |round: &Round| match round.right {
                true => Line::from(vec![
                    Span::styled(format!("✓ {}", screen.view.spell(&round.word)), look::FOUND),
                    Span::styled(format!(" {} ", round.points), look::QUIET),
                ]),
                false => Line::from(Span::styled(
                    format!("✗ {}", screen.view.spell(&round.word)),
                    look::QUIET,
                )),
            };
            word_grid::rows(screen.view.history.iter().map(cell).collect(), width)
        });
    }
}

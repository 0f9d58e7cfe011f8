//! The screens at a game's end.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{GameScreen, finds, word_grid};
use crate::game::{Ending, LengthCount, Round};
use crate::terminal::journey;
use crate::terminal::screen::canvas::{Canvas, below, row};
use crate::terminal::screen::{look, panels};
use crate::terminal::text;
use crate::text::{Message, message};

impl GameScreen {
    pub(super) fn draw_banner(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        let has_scored = !view.found.is_empty() || view.history.iter().any(|round| round.right);
        let plain = |text: Message| Line::from(Span::styled(format!("  {text}  "), look::CHOSEN));
        let banner = match view.result {
            Some(Ending::Won) => celebrated(message!(screen_won)),
            _ if text::is_perfect(view) => celebrated(message!(screen_perfect)),
            Some(Ending::Finished) => plain(message!(screen_finished)),
            _ if has_scored => plain(message!(screen_well_played)),
            Some(Ending::Timeout) => plain(message!(screen_time_up)),
            _ => plain(message!(screen_game_over)),
        };
        canvas.centred(row(area, 0), banner);
        let mode = &self.mode_view;
        let remark = (mode.score_to_beat.map(|it| text::challenge_verdict(view.score, it)))
            .or_else(|| mode.daily.map(|_| text::next_daily()))
            .or_else(|| journey::milestone(mode.journey.as_ref()?, view));
        canvas.centred(row(area, 1), Span::styled(remark.unwrap_or(Message::NONE), look::STRONG));
    }

    pub(super) fn draw_end_of_rack(&mut self, canvas: &mut Canvas, head: Rect, list: Rect) {
        let view = &self.view;
        self.draw_banner(canvas, head);
        let mut summary = vec![message!(screen_final_score, score = view.score)];
        summary.extend(view.rank.iter().map(|rank| message!(screen_final_rank, rank)));
        canvas.centred(row(head, 2), Span::styled(text::joined(summary, " · "), look::BOLD));
        let original = self.alphabet.in_capitals(view.spell(self.dealt_word()));
        canvas.centred(
            row(head, 3),
            with_word_stressed(|word| message!(screen_original, word), original),
        );
        let best = view.missed.iter().take(text::BEST_MISSED);
        let best: Vec<String> =
            best.map(|it| format!("{} {}", view.spell(&it.word), it.points)).collect();
        if !best.is_empty() {
            let line = Line::from(message!(screen_best_missed, words = text::with_commas(best)))
                .centered();
            canvas.wrapped(Rect { height: 2, ..row(head, 4) }, vec![line]);
        }
        let legend = if view.taken.is_empty() {
            message!(screen_legend)
        } else {
            message!(screen_legend_taken)
        };
        let title = if list.width > 44 { message!(screen_answers_title, legend) } else { legend };
        self.draw_list(canvas, list, title, Self::answers_by_length);
    }

    fn answers_by_length(&self, width: u16) -> Vec<Line<'static>> {
        let view = &self.view;
        let cell = |word: &String| {
            let is_original = view.original.as_ref() == Some(word);
            let (mark, style) = match view.missed.iter().any(|missed| missed.word == *word) {
                true => (' ', look::QUIET),
                false if finds::is_taken(view, word) => ('×', look::QUIET),
                false => ('✓', if is_original { look::GOOD } else { look::FOUND }),
            };
            Line::from(Span::styled(
                format!("{mark}{}{}", view.spell(word), if is_original { "**" } else { "" }),
                style,
            ))
        };
        let mut lines = Vec::new();
        for &LengthCount { length, found, possible } in view.counts.iter().rev() {
            let heading = message!(screen_length_progress, length, found, possible);
            lines.push(Line::styled(heading, look::BOLD));
            let words =
                view.answers.iter().flatten().filter(|it| view.length(it) == length as usize);
            lines.extend(word_grid::rows(words.map(cell).collect(), width));
        }
        lines.extend(finds::bonus_words(view, width));
        lines
    }

    pub(super) fn draw_end_of_rounds(&mut self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        self.draw_banner(canvas, area);
        let solved = view.history.iter().filter(|round| round.right).count();
        let score =
            self.game().keeps_score(view).then(|| message!(screen_final_score, score = view.score));
        let solved = message!(screen_solved, solved, rounds = view.history.len());
        let summary = text::joined(score.into_iter().chain([solved]), " · ");
        canvas.centred(row(area, 2), Span::styled(summary, look::BOLD));
        canvas.centred(row(area, 3), message!(screen_last_answers, words = text::answers(view)));
        let meaning =
            if self.mode_view.practice { self.meaning(self.dealt_word()) } else { Vec::new() };
        let rows = 5 + 2 * meaning.len();
        let place =
            Rect { height: 2 * meaning.len() as u16 + 1, ..row(area, 4) }.intersection(area);
        canvas.wrapped(place, meaning.into_iter().map(Line::centered).collect());
        self.draw_list(canvas, below(area, rows), message!(title_words), |screen, width| {
            let cell = |round: &Round| match round.right {
                true => Line::from(vec![
                    Span::styled(format!("✓ {}", screen.view.spell_round(round)), look::FOUND),
                    Span::styled(format!(" {} ", round.points), look::QUIET),
                ]),
                false => Line::from(Span::styled(
                    format!("✗ {}", screen.view.spell_round(round)),
                    look::QUIET,
                )),
            };
            word_grid::rows(screen.view.history.iter().map(cell).collect(), width)
        });
    }
}

fn celebrated(news: Message) -> Line<'static> {
    let [left, right] = ["· * · ", " · * ·"].map(|sparks| Span::styled(sparks, look::STAR));
    vec![left, panels::cheer(news), right].into()
}

/// A sentence in which one word stands out, wherever the wording puts it.
fn with_word_stressed(sentence: fn(char) -> Message, word: String) -> Line<'static> {
    const PLACE: char = '\u{fffc}';
    let sentence = sentence(PLACE).to_string();
    let (before, after) = sentence.split_once(PLACE).unwrap_or((&sentence, ""));
    vec![before.to_owned().into(), Span::styled(word, look::STRONG), after.to_owned().into()].into()
}

//! The boxes that explain a game: meanings, clues, the table of first letters, and sharing.

use std::collections::BTreeSet;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::GameScreen;
use crate::player::definitions::Definition;
use crate::terminal::screen::canvas::{Canvas, below, row};
use crate::terminal::screen::{dialog, look, panels, pictures};
use crate::terminal::text;
use crate::text::{Message, message, say};

impl GameScreen {
    /// The words whose meanings may be shown, the one most likely to be wanted first.
    pub(super) fn known_words(&self) -> Vec<&str> {
        let view = &self.view;
        let missed = view.original.iter().chain(view.missed.iter().map(|it| &it.word));
        let ended = missed
            .chain(view.answers.iter().flatten())
            .chain(view.history.iter().map(|it| it.own_word()));
        let mut listed = BTreeSet::new();
        let all = ended.chain(view.found.iter().rev().map(|it| &it.word));
        all.filter(|&word| listed.insert(word)).map(String::as_str).collect()
    }

    pub(super) fn meaning(&self, word: &str) -> Vec<Line<'static>> {
        let line = |text: &String| pictures::unjoined(&text::printable(text)).into();
        Definition::lines_in(&self.view, word).iter().map(line).collect()
    }

    pub(super) fn draw_meanings(&self, canvas: &mut Canvas, area: Rect, chosen: usize) {
        let words = self.known_words();
        let columns = Layout::horizontal([Constraint::Length(18), Constraint::Fill(1)]).spacing(2);
        let [list, meaning] = canvas.popup(area, message!(title_meanings), 74, 13).layout(&columns);
        let entry = |(i, word): (usize, &&str)| {
            (Some(i), panels::choice(&format!("{:<16}", self.view.spell(word)), i == chosen).into())
        };
        panels::choices(canvas, list, words.iter().enumerate().map(entry).collect(), chosen);
        if let Some(word) = words.get(chosen) {
            canvas.line(row(meaning, 0), Span::styled(self.view.spell(word), look::STRONG));
            let spaced = self.meaning(word).into_iter().flat_map(|line| [line, Line::default()]);
            canvas.wrapped(below(meaning, 2), spaced.collect());
        }
    }

    /// The open clues, and the unfound words by first letter and length.
    pub(super) fn draw_initials(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        let lengths: BTreeSet<u32> = view.initials.iter().map(|it| it.length).collect();
        let heading: String = lengths.iter().map(|length| format!("{length:>4}")).collect();
        let corner = message!(screen_length);
        let width = text::column(6, [&corner]);
        let mut lines = vec![Line::styled(format!("{corner:<width$}{heading}"), look::QUIET)];
        for group in view.initials.chunk_by(|a, b| text::initial(a) == text::initial(b)) {
            let left = |&length| {
                group
                    .iter()
                    .find(|it| it.length == length)
                    .map_or("·".into(), |it| it.left.to_string())
            };
            let counts: String =
                lengths.iter().map(|length| format!("{:>4}", left(length))).collect();
            let letter = self.alphabet.on_tile(&text::initial(&group[0]));
            let letter = " ".repeat(width.saturating_sub(Span::raw(&letter).width())) + &letter;
            lines.push(vec![Span::styled(letter, look::STRONG), counts.into()].into());
        }
        lines.extend(view.clues.first().map(|_| Line::default()));
        let clue = |it| pictures::unjoined(&say!(screen_clue, clue = text::clue(it))).into();
        lines.extend(view.clues.iter().rev().map(clue));
        dialog::draw_message(canvas, area, message!(title_initials), &lines);
    }

    /// What to pass on to others; empty if there is nothing yet.
    pub(super) fn sharing(&self) -> Vec<Message> {
        let (sharing, mode) = (&self.sharing, &self.mode_view);
        [sharing.daily(mode, &self.view), sharing.challenge(mode)].concat()
    }

    /// The mode or the game, for the heading.
    pub(super) fn title(&self) -> Message {
        match self.mode_view.daily {
            Some(date) => message!(screen_daily, date = text::date(date)),
            _ if let Some(it) = &self.mode_view.journey => {
                message!(screen_level, level = it.place.number)
            }
            _ if self.mode_view.practice => message!(screen_practice),
            _ => self.view.game.title(),
        }
    }
}

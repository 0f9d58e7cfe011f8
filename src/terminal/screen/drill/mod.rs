//! A drill on the full screen: a rack, and then its words between their hooks.

mod choice;

pub(super) use choice::DrillChoice;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, row};
use super::dialog::Field;
use super::game::{tiles, word_grid};
use super::input::Key;
use super::{help, look, panels};
use crate::local::Local;
use crate::player::Result;
use crate::player::drill::{DrillStep, DrillVerdict, Question};
use crate::terminal::drill::{Drill, guesses};
use crate::terminal::text;
use crate::text::{Message, message};

const LONGEST_TYPED: usize = 70;

pub(super) struct DrillScreen {
    drill: Drill,
    /// The rack on show and its place, which stay while its answers are read. None at the end.
    shown: Option<(Question, Message)>,
    /// The last guess at it.
    step: Option<DrillStep>,
    field: Field,
    scroll: Option<usize>,
}

impl DrillScreen {
    pub(super) fn new(drill: Drill) -> Self {
        let shown = None;
        let mut screen = Self { drill, shown, step: None, field: Field::default(), scroll: None };
        screen.show_next();
        screen
    }

    fn show_next(&mut self) {
        self.shown = self.drill.question().map(|it| (it.clone(), self.drill.place()));
        (self.step, self.field, self.scroll) = (None, Field::default(), Some(0));
    }

    fn shows_answers(&self) -> bool {
        self.step.as_ref().is_some_and(|step| step.ended)
    }

    fn found(&self) -> &[String] {
        self.step.as_ref().map_or(&[], |step| &step.found)
    }

    fn submit(&mut self, local: &mut Local) -> Result<()> {
        for guess in guesses(&std::mem::take(&mut self.field.text)) {
            if !self.shows_answers() {
                self.step = Some(self.drill.play(local, Some(guess))?);
            }
        }
        Ok(())
    }

    /// Each word between its hooks, with its meaning beside it or below.
    fn answers(&self, question: &Question, width: u16) -> Vec<Line<'static>> {
        let before = text::column(0, question.answers.iter().map(|it| it.hooks.front()));
        let after = text::column(0, question.answers.iter().map(|it| it.hooks.back()));
        let mut lines = Vec::new();
        for answer in &question.answers {
            let was_found = self.found().contains(&answer.word);
            let (mark, style) =
                if was_found { ("✓ ", look::GOOD) } else { ("✗ ", look::BAD.bold()) };
            let mut line = Line::from(vec![
                Span::styled(mark, style),
                Span::styled(format!("{:>before$} ", answer.hooks.front()), look::ACCENT),
                Span::styled(self.drill.alphabet.in_capitals(&answer.word), style),
                Span::styled(format!(" {:after$}  ", answer.hooks.back()), look::ACCENT),
            ]);
            let indent = line.width().min(usize::from(width) / 2);
            let room = width - indent as u16 - 1;
            for part in word_grid::paragraph(Span::raw(""), &answer.meaning.join("; "), room) {
                if line.width() > indent {
                    lines.push(std::mem::replace(&mut line, " ".repeat(indent).into()));
                }
                line.extend(part.spans);
            }
            lines.push(line);
        }
        lines
    }

    fn finds(&self, width: u16) -> Vec<Line<'static>> {
        let cell = |word: &String| {
            Line::from(Span::styled(self.drill.alphabet.in_capitals(word) + " ", look::FOUND))
        };
        word_grid::rows(self.found().iter().map(cell).collect(), width)
    }
}

impl Screen for DrillScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Local) {
        let title = Span::styled(message!(drill_title), look::STRONG);
        let Some((question, place)) = &self.shown else {
            canvas.line(row(area, 0), title);
            canvas.centred(row(area, 6), panels::cheer(message!(drill_done)));
            let lines = [self.drill.tally(), message!(drill_kept)];
            return canvas
                .wrapped(below(area, 8), lines.map(|it| Line::from(it).centered()).into());
        };
        canvas.pair(row(area, 0), title, place.clone());
        tiles::draw_letters(canvas, below(area, 1), &question.rack, self.drill.alphabet);
        if !self.shows_answers() {
            let typed = Span::styled(self.drill.alphabet.upper_case(&self.field.text), look::BOLD);
            canvas.centred(row(area, 4), vec![typed, Span::styled("_", look::ACCENT)]);
        }
        let count = question.answers.len();
        let verdict = self.step.as_ref().map(|step| {
            let style = if step.verdict == DrillVerdict::Found { look::GOOD } else { look::BAD };
            Span::styled(self.drill.verdict(step, count), style)
        });
        let advice = || Span::styled(message!(drill_advice), look::QUIET);
        canvas.centred(row(area, 5), verdict.unwrap_or_else(advice));
        let title = message!(drill_progress, found = self.found().len(), count);
        let lines = |width| match self.shows_answers() {
            true => self.answers(question, width),
            false => self.finds(width),
        };
        self.scroll = Some(word_grid::draw(canvas, below(area, 6), title, self.scroll, lines));
    }

    fn buttons(&self) -> Vec<Button> {
        let is_asking = self.shown.is_some() && !self.shows_answers();
        vec![
            Button::new(Key::Enter, message!(button_submit)).only_if(is_asking),
            Button::new(Key::Tab, message!(drill_button_show)).only_if(is_asking),
            Button::new(Key::Enter, message!(drill_button_next)).only_if(self.shows_answers()),
            Button::new(Key::Down, message!(button_scroll)).only_if(self.shows_answers()),
            Button::new(Key::Escape, message!(button_back)),
        ]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        match (key, &self.shown) {
            (Key::Escape, _) | (Key::Enter, None) => return Ok(Go::Back),
            (_, None) => {}
            (Key::Up | Key::Down, _) => self.scroll = word_grid::scrolled(self.scroll, key),
            (Key::Enter | Key::SPACE, _) if self.shows_answers() => self.show_next(),
            _ if self.shows_answers() => {}
            (Key::Enter | Key::SPACE, _) => self.submit(local)?,
            (Key::Tab, _) => self.step = Some(self.drill.play(local, None)?),
            (Key::Item(tile), Some((question, _))) => {
                let letter = question.rack.chars().nth(tile);
                letter.into_iter().for_each(|it| self.field.edit(Key::Char(it), LONGEST_TYPED));
            }
            _ => self.field.edit(key, LONGEST_TYPED),
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        Some(vec![
            message!(menu_about_drill).into(),
            Line::default(),
            help::line(&[Key::Enter, Key::SPACE], message!(button_submit)),
            help::line(&[Key::Tab], message!(drill_button_show)),
            help::line(&[Key::Escape], message!(drill_kept)),
        ])
    }
}

//! The solver, answering as the player types.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, row};
use super::dialog::Field;
use super::game::word_grid;
use super::input::Key;
use super::{look, panels};
use crate::lexicon::Lexicon;
use crate::local::Local;
use crate::player::Result;
use crate::solver::{InputError, Pattern, PhraseQuery, Phrases, Query, Rack, Solution, Solver};
use crate::terminal::text;
use crate::text::{Message, message};

const MOST_SHOWN: usize = 1000;
const MOST_WORDS: usize = 4;
const SEARCH_TIME: Duration = Duration::from_millis(80);

#[derive(Default)]
pub(super) struct SolverScreen {
    field: Field,
    finds_phrases: bool,
    only_common: bool,
    /// The results, in groups under headings, and a title for them all.
    groups: Vec<(Option<Message>, Vec<Line<'static>>)>,
    title: Option<Message>,
    scroll: Option<usize>,
}

impl SolverScreen {
    fn find_words(
        &mut self,
        lexicon: &Lexicon,
        clean: bool,
    ) -> std::result::Result<(), InputError> {
        let (letters, pattern) = self.field.text.split_once('/').unwrap_or((&self.field.text, ""));
        let rack = Rack::parse(letters, lexicon.alphabet())?;
        let pattern =
            (!pattern.trim().is_empty()).then(|| Pattern::parse(pattern, lexicon.alphabet()));
        let query = Query {
            pattern: pattern.transpose()?,
            common: self.only_common,
            clean,
            ..Query::default()
        };
        let (first, total) = Solver::new(lexicon).first(&rack, &query, MOST_SHOWN);
        let cell = |solution: &Solution| {
            let style = if solution.word().is_common() { look::BOLD } else { look::PLAIN };
            let points = Span::styled(format!(" {} ", solution.points()), look::QUIET);
            Line::from(vec![Span::styled(text::with_blanks_marked(solution), style), points])
        };
        let groups = first.chunk_by(|a, b| a.word().length() == b.word().length());
        self.groups = groups
            .map(|it| (Some(text::length_heading(it)), it.iter().map(cell).collect()))
            .collect();
        self.title = Some(match first.len() {
            shown if shown < total => message!(screen_first_words, shown, count = total),
            count => message!(amount_words, count),
        });
        Ok(())
    }

    fn find_phrases(
        &mut self,
        lexicon: &Lexicon,
        clean: bool,
    ) -> std::result::Result<(), InputError> {
        let (limit, common) = (Some(MOST_SHOWN as u64), self.only_common);
        let query = PhraseQuery {
            min: 2,
            max_words: Some(MOST_WORDS),
            common,
            clean,
            limit,
            ..PhraseQuery::default()
        };
        let started = Instant::now();
        let (phrases, is_complete) = Phrases::new(lexicon, &self.field.text, &query)?
            .found_until(|| started.elapsed() > SEARCH_TIME);
        let (count, most) = (phrases.len(), MOST_WORDS);
        self.title = Some(match is_complete {
            true => message!(screen_phrases, count, most),
            false => message!(screen_first_phrases, count, most),
        });
        self.groups = vec![(None, phrases.into_iter().map(|it| Line::from(it + " ")).collect())];
        Ok(())
    }
}

impl Screen for SolverScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Local) {
        canvas.line(row(area, 0), Span::styled(message!(screen_solver), look::STRONG));
        let names = [message!(screen_solver_words), message!(screen_solver_phrases)];
        let x = area.x + text::column(7, [message!(screen_solver)]) as u16 + 1;
        let tabs = Rect { x, ..area }.intersection(area);
        panels::tabs(canvas, tabs, &names, self.finds_phrases.into(), |_| Key::Tab);
        let typed =
            vec![Span::styled(&self.field.text, look::BOLD), Span::styled("_", look::ACCENT)];
        canvas.centred(row(area, 2), typed);
        let advice = match self.finds_phrases {
            true => message!(screen_type_phrase),
            false => message!(screen_type_letters),
        };
        let fault = self.field.fault.clone().map(|fault| Span::styled(fault, look::BAD));
        let advice = Line::from(fault.unwrap_or(Span::styled(advice, look::QUIET))).centered();
        canvas.wrapped(Rect { height: 2, ..row(area, 3) }, vec![advice]);
        let lines = |width| {
            let group = |(heading, cells): &(Option<Message>, Vec<Line<'static>>)| {
                let heading = heading.clone().map(|it| Line::styled(it, look::ACCENT));
                heading.into_iter().chain(word_grid::rows(cells.clone(), width))
            };
            self.groups.iter().flat_map(group).collect()
        };
        let title = self.title.clone().unwrap_or(Message::NONE);
        self.scroll = Some(word_grid::draw(canvas, below(area, 5), title, self.scroll, lines));
    }

    fn buttons(&self) -> Vec<Button> {
        vec![
            Button::new(
                Key::Tab,
                if self.finds_phrases { message!(button_words) } else { message!(button_phrases) },
            ),
            Button::new(
                Key::Control('o'),
                if self.only_common {
                    message!(button_all_words)
                } else {
                    message!(button_only_common)
                },
            ),
            Button::new(Key::Down, message!(button_scroll)),
            Button::new(Key::Control('u'), message!(button_clear)),
            Button::new(Key::Escape, message!(button_back)),
        ]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        match key {
            Key::Escape => return Ok(Go::Back),
            Key::Up | Key::Down => {
                self.scroll = word_grid::scrolled(self.scroll, key);
                return Ok(Go::Nowhere);
            }
            Key::Tab => self.finds_phrases = !self.finds_phrases,
            Key::Control('o') => self.only_common = !self.only_common,
            _ => self.field.edit(key, 76),
        }
        (self.groups, self.title, self.scroll) = (Vec::new(), None, Some(0));
        let find = if self.finds_phrases { Self::find_phrases } else { Self::find_words };
        let fault = find(self, local.language().dictionary(), local.settings().block_words).err();
        self.field.fault = fault.filter(|fault| *fault != InputError::Empty).map(|it| it.message());
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        None
    }
}

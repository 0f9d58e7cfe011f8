//! The solver, answering as the player types.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, row};
use super::dialog::Field;
use super::game::word_grid;
use super::input::Key;
use super::{look, panels};
use crate::lexicon::usage::Usage;
use crate::local::Local;
use crate::player::Result;
use crate::solver::InputError;
use crate::terminal::solver::{self, Found, Hit, Switches};
use crate::terminal::text;
use crate::text::{Message, message};

/// For phrases, which are ranked again at each key.
const SEARCH_TIME: Duration = Duration::from_millis(60);
const COMMON: Key = Key::Control('o');
const NAMES: Key = Key::Control('n');
const HOOKS: Key = Key::Control('k');
const TABS: [Tab; 3] = [Tab::Words, Tab::Phrases, Tab::Match];

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Words,
    Phrases,
    Match,
}

#[derive(Default)]
pub(super) struct SolverScreen {
    tab: Tab,
    /// The letters; then a phrase's included words, excluded words and shape; then a pattern.
    fields: [Field; 5],
    /// Which of a phrase's four is typed in.
    focus: usize,
    switches: Switches,
    has_names: bool,
    found: Found,
    fault: Option<Message>,
    scroll: Option<usize>,
}

impl SolverScreen {
    fn focused(&self) -> usize {
        match self.tab {
            Tab::Words => 0,
            Tab::Phrases => self.focus,
            Tab::Match => 4,
        }
    }

    fn find(&mut self, local: &Local) {
        let lexicon = local.language().dictionary();
        self.has_names = Usage::of(lexicon.alphabet()).names().next().is_some();
        let switches = Switches { clean: local.settings().block_words, ..self.switches };
        let [letters, include, exclude, shape, pattern] =
            self.fields.each_ref().map(|it| &*it.text);
        let outcome = match self.tab {
            Tab::Words => solver::words(lexicon, letters, switches),
            Tab::Phrases => {
                solver::phrases(lexicon, [letters, include, exclude, shape], switches, SEARCH_TIME)
            }
            Tab::Match => solver::matches(lexicon, pattern, switches),
        };
        let fault = outcome.as_ref().err().filter(|&fault| *fault != InputError::Empty);
        self.fault = fault.map(InputError::message);
        (self.found, self.scroll) = (outcome.unwrap_or_default(), Some(0));
    }

    fn typed(&self, field: usize, width: u16) -> Vec<Span<'static>> {
        self.fields[field].typed(width, field == self.focused())
    }

    /// The included words, the excluded ones and the shape, in three boxes.
    fn draw_limits(&self, canvas: &mut Canvas, area: Rect) {
        let names = [message!(screen_include), message!(screen_exclude), message!(screen_shape)];
        let width = area.width / 3;
        for (field, name) in (1..).zip(names) {
            let place = Rect { x: area.x + width * (field as u16 - 1), width, height: 3, ..area };
            let style = if field == self.focus { look::ACCENT } else { look::QUIET };
            let inside = canvas.frame(place.intersection(area), name, style);
            canvas.line(inside, self.typed(field, inside.width));
            canvas.target(place.intersection(area), Key::Cell(0, field));
        }
    }

    fn advice(&self) -> Message {
        match self.focused() {
            _ if self.tab == Tab::Words => message!(screen_type_letters),
            4 => message!(screen_type_pattern),
            3 => message!(screen_type_shape),
            2 => message!(screen_type_exclude),
            _ if !self.fields[1].text.trim().is_empty() && !self.found.left.is_empty() => {
                message!(screen_letters_left, letters = self.found.left.clone())
            }
            1 => message!(screen_type_include),
            _ => message!(screen_type_phrase),
        }
    }
}

fn cell(hit: &Hit) -> Line<'static> {
    let style = if hit.is_common { look::BOLD } else { look::PLAIN };
    let Some(play) = &hit.play else { return Span::styled(format!("{} ", hit.text), style).into() };
    let (front, back) = play.hooks.as_ref().map_or(("", ""), |it| (it.front(), it.back()));
    let front = (!front.is_empty()).then(|| Span::styled(format!("{front}+"), look::ACCENT));
    let back = (!back.is_empty()).then(|| Span::styled(format!("+{back}"), look::ACCENT));
    let word = Span::styled(play.marked.clone(), style);
    let points = Span::styled(format!(" {} ", play.points), look::QUIET);
    [front, Some(word), back, Some(points)].into_iter().flatten().collect()
}

impl Tab {
    fn next(self) -> Self {
        TABS[(self as usize + 1) % TABS.len()]
    }

    fn name(self) -> Message {
        match self {
            Self::Words => message!(screen_solver_words),
            Self::Phrases => message!(screen_solver_phrases),
            Self::Match => message!(screen_solver_match),
        }
    }
}

impl Screen for SolverScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Local) {
        canvas.line(row(area, 0), Span::styled(message!(screen_solver), look::STRONG));
        let x = area.x + text::column(7, [message!(screen_solver)]) as u16 + 1;
        let tabs = Rect { x, ..area }.intersection(area);
        panels::tabs(canvas, tabs, &TABS.map(Tab::name), self.tab as usize, Key::Item);
        canvas.centred(
            row(area, 2),
            self.typed(if self.tab == Tab::Match { 4 } else { 0 }, area.width),
        );
        let fault = self.fault.clone().map(|fault| Span::styled(fault, look::BAD));
        let advice = Line::from(fault.unwrap_or(Span::styled(self.advice(), look::QUIET)));
        canvas.wrapped(Rect { height: 2, ..row(area, 3) }, vec![advice.centered()]);
        let mut rest = below(area, 5);
        if self.tab == Tab::Phrases {
            canvas.target(row(area, 2), Key::Cell(0, 0));
            self.draw_limits(canvas, rest);
            rest = below(rest, 3);
        }
        let lines = |width| {
            let group = |(heading, hits): &(Option<Message>, Vec<Hit>)| {
                let heading = heading.clone().map(|it| Line::styled(it, look::ACCENT));
                heading.into_iter().chain(word_grid::rows(hits.iter().map(cell).collect(), width))
            };
            self.found.groups.iter().flat_map(group).collect()
        };
        let title = self.found.title.clone().unwrap_or(Message::NONE);
        self.scroll = Some(word_grid::draw(canvas, rest, title, self.scroll, lines));
    }

    fn buttons(&self) -> Vec<Button> {
        let Switches { common, proper, hooks, .. } = self.switches;
        let common = if common { message!(button_all_words) } else { message!(button_only_common) };
        let names = if proper { message!(button_no_names) } else { message!(button_names) };
        let hooks = if hooks { message!(button_no_hooks) } else { message!(button_hooks) };
        vec![
            Button::new(Key::Tab, self.tab.next().name()),
            Button::new(Key::Enter, message!(button_next_field)).only_if(self.tab == Tab::Phrases),
            Button::new(COMMON, common),
            Button::new(NAMES, names).only_if(self.tab != Tab::Words && self.has_names),
            Button::new(HOOKS, hooks).only_if(self.tab == Tab::Words),
            Button::new(Key::Down, message!(button_scroll)),
            Button::new(Key::Escape, message!(button_back)),
            Button::new(Key::Control('u'), message!(button_clear))
                .only_if(self.tab != Tab::Phrases),
        ]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        match key {
            Key::Escape => return Ok(Go::Back),
            Key::Up | Key::Down => {
                self.scroll = word_grid::scrolled(self.scroll, key);
                return Ok(Go::Nowhere);
            }
            Key::Enter | Key::Right | Key::Left | Key::Cell(..) => {
                self.focus = match key {
                    _ if self.tab != Tab::Phrases => 0,
                    Key::Cell(_, field) => field,
                    Key::Left => self.focus + 3,
                    _ => self.focus + 1,
                } % 4;
                return Ok(Go::Nowhere);
            }
            Key::Tab => self.tab = self.tab.next(),
            Key::Item(tab) => self.tab = TABS[tab % TABS.len()],
            COMMON => self.switches.common ^= true,
            NAMES => self.switches.proper ^= true,
            HOOKS => self.switches.hooks ^= true,
            _ => {
                let field = self.focused();
                self.fields[field].edit(key, 76);
            }
        }
        self.find(local);
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        None
    }
}

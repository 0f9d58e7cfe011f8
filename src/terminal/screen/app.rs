//! The stack of screens, and what is drawn around them.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Button, Canvas, Targets};
use super::dialog::Popup;
use super::input::{Input, Key};
use super::spill::Clicks;
use super::{look, pictures};
use crate::local::Local;
use crate::player::{Error, Result, names};
use crate::text::message;

/// Marks the further columns of a wide letter, which are never drawn.
const COVERED: Modifier = Modifier::HIDDEN;
const FRAME: Duration = Duration::from_millis(100);
const SMALLEST: (u16, u16) = (60, 20);
/// What a screen takes of a larger window, unless it has a use for more.
pub(super) const USUAL_SIZE: Size = Size::new(80, 28);

pub(super) trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, local: &Local);
    fn buttons(&self) -> Vec<Button>;
    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go>;

    /// The help on `?`. None where that key is text.
    fn help(&self) -> Option<Vec<Line<'static>>>;

    /// How much of a window it wants.
    fn size(&self, _window: Size) -> Size {
        USUAL_SIZE
    }

    fn colour(&self) -> Color {
        look::BRAND
    }

    /// A word that is no button has been clicked.
    fn click_word(&mut self, _: &str) {}

    /// The screen has come to the top, so what it shows may have changed.
    fn refresh(&mut self, _: &mut Local) -> Result<()> {
        Ok(())
    }

    /// Time has passed.
    fn tick(&mut self, _: &mut Local) -> Result<()> {
        Ok(())
    }

    /// How often it is drawn again while no key comes.
    fn frame(&self) -> Duration {
        FRAME
    }

    /// A screen that has become ready with no key, and opens over this one.
    fn take_next(&mut self) -> Option<Box<dyn Screen>> {
        None
    }

    /// The program is about to stop or end.
    fn put_aside(&mut self, _: &mut Local) {}

    fn take_bell(&mut self) -> bool {
        false
    }
}

pub(super) enum Go {
    Nowhere,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

#[derive(PartialEq)]
pub(super) enum Flow {
    Continue,
    Exit,
}

pub(super) struct App<'a> {
    local: &'a mut Local,
    screens: Vec<Box<dyn Screen>>,
    /// Any key closes it, but those that scroll it.
    popup: Option<Popup>,
    targets: Targets,
    clicks: Clicks,
    /// The last frame, in which a click can find a word.
    shown: Buffer,
    uses_colour: bool,
}

impl<'a> App<'a> {
    pub(super) fn new(local: &'a mut Local, screens: Vec<Box<dyn Screen>>) -> Self {
        let uses_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut app = Self {
            local,
            screens,
            popup: None,
            targets: Targets::default(),
            clicks: Clicks::default(),
            shown: Buffer::default(),
            uses_colour,
        };
        app.attempt(|screen, local| screen.refresh(local));
        app
    }

    pub(super) fn update(&mut self, input: Option<Input>) -> Flow {
        self.attempt(|screen, local| screen.tick(local));
        if let Some(next) = self.screens.last_mut().and_then(|screen| screen.take_next()) {
            self.screens.push(next);
            self.attempt(|screen, local| screen.refresh(local));
            return Flow::Continue;
        }
        let key = match input {
            Some(Input::Key(key)) => Some(key),
            Some(Input::Click(position)) => self.targets.at(position),
            _ => None,
        };
        if let Some(Input::Click(at)) = input
            && self.clicks.is_double(at, key, Instant::now())
        {
            return Flow::Continue;
        }
        if input.is_some() && self.popup.is_some() {
            self.popup.take_if(|popup| !popup.scroll(key));
            return Flow::Continue;
        }
        if let (Some(Input::Click(at)), None, Some(screen)) = (input, key, self.screens.last_mut())
        {
            screen.click_word(&word_at(&self.shown, at));
        }
        if key == Some(Key::Char('?'))
            && let Some(help) = self.screens.last().and_then(|screen| screen.help())
        {
            self.popup = Some(Popup::new(message!(title_help), help));
            return Flow::Continue;
        }
        match key.and_then(|key| self.attempt(|screen, local| screen.press(key, local))) {
            None | Some(Go::Nowhere) => return Flow::Continue,
            Some(Go::Open(screen)) => self.screens.push(screen),
            Some(Go::Replace(screen)) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Some(Go::Back) => drop(self.screens.pop()),
        }
        self.attempt(|screen, local| screen.refresh(local));
        if self.screens.is_empty() { Flow::Exit } else { Flow::Continue }
    }

    pub(super) fn frame(&self) -> Duration {
        self.screens.last().map_or(FRAME, |screen| screen.frame())
    }

    pub(super) fn put_aside(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.put_aside(self.local));
    }

    pub(super) fn take_bell(&mut self) -> bool {
        self.screens.last_mut().is_some_and(|screen| screen.take_bell())
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let whole = buffer.area;
        let canvas = &mut Canvas::new(buffer, &mut self.targets);
        if whole.width < SMALLEST.0 || whole.height < SMALLEST.1 {
            let (width, height) = SMALLEST;
            let advice = message!(screen_too_small, width, height);
            return canvas.wrapped(whole, vec![advice.into()]);
        }
        let top = self.screens.last();
        let size = top.map_or(USUAL_SIZE, |screen| screen.size(whole.as_size()));
        let colour = top.map_or(look::BRAND, |screen| screen.colour());
        let stage = whole.centered(Constraint::Max(size.width), Constraint::Max(size.height));
        let [body, foot] =
            stage.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        if let Some(screen) = self.screens.last_mut() {
            screen.draw(canvas, body.inner(Margin::new(1, 0)), self.local);
            let mut buttons = screen.buttons();
            buttons
                .extend(screen.help().map(|_| Button::new(Key::Char('?'), message!(button_help))));
            if let Some(popup) = &mut self.popup {
                popup.draw(canvas, body);
                buttons = vec![
                    Button::new(Key::Down, message!(button_scroll)).only_if(popup.scrolls()),
                    Button::new(Key::Enter, message!(button_close)),
                ];
            }
            canvas.buttons(foot, &buttons);
        }
        let mut covered = 0;
        for cell in &mut buffer.content {
            // A terminal may keep a vowel sign in a column of its own after its letter has gone.
            // Marked, that column counts as changed then, and is wiped.
            if covered > 0 {
                cell.modifier = COVERED;
                covered -= 1;
            } else if !cell.symbol().is_ascii() {
                covered = cell.symbol().width().saturating_sub(1);
            }
            if cell.symbol().contains(names::is_control) {
                cell.set_char(char::REPLACEMENT_CHARACTER);
            }
            pictures::steady(cell);
            if !self.uses_colour {
                cell.fg = Color::Reset;
            } else if cell.fg == look::BRAND {
                cell.fg = colour;
            }
        }
        self.shown.clone_from(buffer);
    }

    /// Runs a step of the top screen, and shows any failure as a notice.
    fn attempt<T>(
        &mut self,
        step: impl FnOnce(&mut dyn Screen, &mut Local) -> Result<T>,
    ) -> Option<T> {
        let outcome = step(self.screens.last_mut()?.as_mut(), self.local);
        let failure = outcome.as_ref().err().map(Error::message);
        if let Some(notice) = failure.or_else(|| self.local.take_warning()) {
            self.popup =
                Some(Popup::new(message!(title_note), vec![Line::styled(notice, look::PLAIN)]));
        }
        outcome.ok()
    }
}

fn word_at(buffer: &Buffer, at: Position) -> String {
    let letter = |x: u16| {
        buffer
            .cell((x, at.y))
            .map(|cell| if cell.modifier == COVERED { "" } else { cell.symbol() })
            .filter(|it| it.is_empty() || it.starts_with(char::is_alphabetic))
    };
    let start = (0..=at.x).rev().take_while(|&x| letter(x).is_some()).last();
    start.map_or_else(String::new, |start| (start..).map_while(letter).collect())
}

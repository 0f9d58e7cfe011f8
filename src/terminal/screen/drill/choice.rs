//! Which racks to drill, above the forecast of their deck.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::DrillScreen;
use crate::local::Local;
use crate::player::decks::Deck;
use crate::player::drill::{Places, Study};
use crate::player::{Error, Result};
use crate::terminal::drill::{Material, forecast};
use crate::terminal::screen::app::{Go, Screen};
use crate::terminal::screen::canvas::{Button, Canvas, below, row};
use crate::terminal::screen::dialog::Field;
use crate::terminal::screen::game::word_grid;
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{look, panels};
use crate::terminal::text;
use crate::text::message;

/// A word on a Scrabble board has from 2 to 15 letters.
const SHORTEST: usize = 2;
const LONGEST: usize = 15;
const LONGEST_RANGE: usize = 15;

pub(in crate::terminal::screen) struct DrillChoice {
    material: Material,
    deck: Deck,
    length: usize,
    /// Empty for the usual ones.
    places: Field,
    scroll: Option<usize>,
}

impl DrillChoice {
    pub(in crate::terminal::screen) fn of(material: Material) -> Self {
        let (deck, length) = (Deck::default(), Study::USUAL_LENGTH);
        Self { material, deck, length, places: Field::default(), scroll: Some(0) }
    }

    fn bars(&self, width: u16) -> Vec<Line<'static>> {
        if self.deck.racks == 0 {
            return word_grid::paragraph(
                Span::raw(""),
                &message!(menu_about_drill).to_string(),
                width,
            );
        }
        let names = text::column(0, forecast(&self.deck).map(|day| day.0));
        let most = self.deck.forecast.iter().copied().fold(1, usize::max);
        let room = usize::from(width).saturating_sub(names + 7);
        let line = |(day, count): (_, usize)| {
            let bar = Span::styled("▇".repeat((count * room).div_ceil(most)), look::ACCENT);
            Line::from(vec![format!("{day:names$} {count:>5} ").into(), bar])
        };
        forecast(&self.deck).map(line).collect()
    }

    fn start(&self) -> Result<Go> {
        let places = match self.places.text.trim() {
            "" => Places::USUAL,
            typed => typed.parse().map_err(Error::Invalid)?,
        };
        Ok(Go::Open(Box::new(DrillScreen::new(self.material.likeliest(self.length, places)?))))
    }
}

impl Screen for DrillChoice {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Local) {
        canvas.line(row(area, 0), Span::styled(message!(drill_title), look::STRONG));
        let [length, places] = [message!(drill_length), message!(drill_places)];
        let width = text::column(0, [&length, &places]) + 2;
        let chosen = Span::styled(panels::between_arrows(self.length), look::STRONG);
        canvas.line(row(area, 2), vec![format!("{length:width$}").into(), chosen]);
        canvas.target(row(area, 2), Key::Right);
        let Places { first, last } = Places::USUAL;
        let usual =
            if self.places.text.is_empty() { format!("{first}-{last}") } else { String::new() };
        let typed = vec![
            format!("{places:width$}").into(),
            Span::styled(&self.places.text, look::BOLD),
            Span::styled("_", look::ACCENT),
            Span::styled(usual, look::QUIET),
        ];
        canvas.line(row(area, 3), typed);
        canvas.line(row(area, 4), Span::styled(message!(drill_places_advice), look::QUIET));
        let title = message!(deck_title, due = self.deck.due.len(), racks = self.deck.racks);
        let first = word_grid::draw(canvas, below(area, 6), title, self.scroll, |it| self.bars(it));
        self.scroll = Some(first);
    }

    fn buttons(&self) -> Vec<Button> {
        vec![
            Button::new(Key::Enter, message!(button_start)),
            Button::new(Key::Tab, message!(drill_button_due)).only_if(!self.deck.due.is_empty()),
            Button::new(Key::Right, message!(drill_length)),
            Button::new(Key::Escape, message!(button_back)),
        ]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        match key {
            Key::Escape => return Ok(Go::Back),
            Key::Enter => return self.start(),
            Key::Tab => return Ok(Go::Open(Box::new(DrillScreen::new(self.material.due(local)?)))),
            Key::Left => {
                self.length = if self.length > SHORTEST { self.length - 1 } else { LONGEST }
            }
            Key::Right => {
                self.length = if self.length < LONGEST { self.length + 1 } else { SHORTEST }
            }
            Key::Up | Key::Down => self.scroll = word_grid::scrolled(self.scroll, key),
            Key::Char(typed) if !typed.is_ascii_digit() && typed != '-' => {}
            _ => self.places.edit(key, LONGEST_RANGE),
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        Some(vec![message!(menu_about_drill).into()])
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        self.material.deck(local).map(|deck| self.deck = deck)
    }
}

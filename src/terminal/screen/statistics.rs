use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, middle, row};
use super::input::Key;
use super::{dialog, help, look, panels};
use crate::game::GameKind;
use crate::local::Local;
use crate::player::Result;
use crate::player::statistics::Statistics;
use crate::terminal::text;
use crate::text::{Message, message};

/// Room for a label and its value.
const NARROWEST: usize = 32;

#[derive(Default)]
pub(super) struct StatisticsScreen {
    all: Statistics,
    tab: usize,
    asks_to_reset: bool,
}

pub(super) fn draw_reset_question(canvas: &mut Canvas, area: Rect, game: GameKind) {
    let question = message!(screen_reset_question, game = game.title());
    dialog::draw_message(canvas, area, message!(title_reset), &[question.into()]);
}

pub(super) fn reset_buttons() -> Vec<Button> {
    vec![
        Button::new(Key::Char('y'), message!(button_reset)),
        Button::new(Key::Escape, message!(button_keep_them)),
    ]
}

impl Screen for StatisticsScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, local: &Local) {
        let state = if local.settings().statistics {
            Message::NONE
        } else {
            message!(screen_statistics_off)
        };
        canvas.pair(
            row(area, 0),
            Span::styled(message!(title_statistics), look::STRONG),
            Span::styled(state, look::QUIET),
        );
        let game = GameKind::ALL[self.tab];
        let titles: Vec<Message> = GameKind::ALL.iter().map(|game| game.title()).collect();
        let body = middle(below(area, 4), panels::tabs_width(&titles).max(NARROWEST));
        panels::tabs(canvas, body, &titles, self.tab, Key::Item);
        panels::facts(canvas, below(body, 2), &text::totals(game, self.all.of(game)));
        if self.asks_to_reset {
            draw_reset_question(canvas, area, game);
        }
    }

    fn buttons(&self) -> Vec<Button> {
        if self.asks_to_reset {
            return reset_buttons();
        }
        vec![
            Button::new(Key::Right, message!(button_game)),
            Button::new(Key::Char('r'), message!(button_reset)),
            Button::new(Key::Escape, message!(button_back)),
        ]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        let count = GameKind::ALL.len();
        match (std::mem::take(&mut self.asks_to_reset), key) {
            (true, Key::Char('y')) => {
                local.player().reset_statistics(&[GameKind::ALL[self.tab]])?;
                self.refresh(local)?;
            }
            (false, Key::Char('r')) => self.asks_to_reset = true,
            (false, Key::Left) => self.tab = (self.tab + count - 1) % count,
            (false, Key::Right | Key::Tab) => self.tab = (self.tab + 1) % count,
            (false, Key::Item(tab)) => self.tab = tab,
            (false, Key::Escape | Key::Char('q')) => return Ok(Go::Back),
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        Some(vec![
            help::line(&[Key::Right], message!(help_other_game)),
            help::line(&[Key::Char('r')], message!(help_reset_game)),
        ])
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        self.all = local.player().statistics()?;
        Ok(())
    }
}

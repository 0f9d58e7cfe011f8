use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, middle, row};
use super::chart::{self, Chart};
use super::input::Key;
use super::{dialog, help, look, panels};
use crate::game::GameKind;
use crate::local::Local;
use crate::player::Result;
use crate::player::statistics::Statistics;
use crate::terminal::{activity, text};
use crate::text::{Message, message};

/// The totals stand in two columns of this many.
const FACT_ROWS: usize = 4;

#[derive(Default)]
pub(super) struct StatisticsScreen {
    all: Statistics,
    tab: usize,
    chart: Chart,
    asks_to_reset: bool,
}

pub(super) fn draw_reset_question(canvas: &mut Canvas, area: Rect, game: GameKind) {
    let question = message!(screen_reset_question, game = game.title());
    dialog::draw_message(canvas, area, message!(title_reset), &[question.into()]);
}

pub(super) fn reset_buttons() -> Vec<Button> {
    vec![
        Button::new(Key::yes(), message!(button_reset)),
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
        let tabs = middle(below(area, 2), panels::tabs_width(&titles));
        panels::tabs(canvas, tabs, &titles, self.tab, Key::Item);
        let columns = Layout::horizontal([Constraint::Fill(1); 2]).spacing(4);
        let places: [Rect; 2] = below(area, 4).inner(Margin::new(1, 0)).layout(&columns);
        let facts = text::totals(game, self.all.of(game));
        for (place, facts) in places.into_iter().zip(facts.chunks(FACT_ROWS)) {
            panels::facts(canvas, place, facts);
        }
        self.chart.draw(canvas, below(area, 5 + FACT_ROWS));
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
            Button::new(Key::Down, message!(button_chart)),
            Button::new(
                Key::Char('w'),
                if self.chart.is_weekly { message!(button_days) } else { message!(button_weeks) },
            ),
            Button::new(Key::Char('r'), message!(button_reset)),
            Button::new(Key::Escape, message!(button_back)),
        ]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        let (count, tab) = (GameKind::ALL.len(), self.tab);
        match (std::mem::take(&mut self.asks_to_reset), key) {
            (true, _) if key.is_yes() => {
                local.player().reset_statistics(&[GameKind::ALL[self.tab]])?;
                self.refresh(local)?;
            }
            (false, Key::Char('r')) => self.asks_to_reset = true,
            (false, Key::Left) => self.tab = (self.tab + count - 1) % count,
            (false, Key::Right | Key::Tab) => self.tab = (self.tab + 1) % count,
            (false, Key::Item(tab)) => self.tab = tab,
            (false, Key::Up | Key::Down) => self.chart.step_measure(key == Key::Down),
            (false, Key::Char('w')) => self.chart.is_weekly = !self.chart.is_weekly,
            (false, Key::Escape | Key::Char('q')) => return Ok(Go::Back),
            _ => {}
        }
        if self.tab != tab {
            self.refresh(local)?;
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        Some(vec![
            help::line(&[Key::Right], message!(help_other_game)),
            help::line(&[Key::Down], message!(help_chart)),
            help::line(&[Key::Char('w')], message!(help_chart_weeks)),
            help::line(&[Key::Char('r')], message!(help_reset_game)),
        ])
    }

    fn colour(&self) -> Color {
        look::colour_of(GameKind::ALL[self.tab])
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        self.all = local.with_history()?.statistics()?;
        let game = Some(GameKind::ALL[self.tab]);
        self.chart.days = activity::last_days(&mut local.player(), game, chart::DAYS)?;
        Ok(())
    }
}

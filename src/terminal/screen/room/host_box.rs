//! The host's two boxes: one changes the next race, and one the seats.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::rooms::Setup;
use crate::rooms::messages::{Request, RoomView};
use crate::terminal::room::hosting::{self, RaceOption};
use crate::terminal::screen::canvas::{Button, Canvas, below};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{look, panels};
use crate::terminal::text;
use crate::text::{Message, message};

const WIDTH: u16 = 60;
const ROWS: usize = 10;

pub(super) struct HostBox {
    content: Content,
    selected: usize,
}

enum Content {
    /// A draft, which the room gets on Enter.
    Race(Setup, Vec<RaceOption>),
    /// As they were when the box opened, so that no row moves under the player's hand.
    Seats(Vec<(Message, Request)>),
}

impl Content {
    fn race(setup: Setup) -> Self {
        let options = hosting::race_options(&setup);
        Self::Race(setup, options)
    }

    fn rows(&self) -> Vec<String> {
        match self {
            Self::Seats(actions) => actions.iter().map(|it| format!("{} ", it.0)).collect(),
            Self::Race(_, options) => {
                let width = text::column(0, options.iter().map(|it| &it.label)) + 2;
                let row = |it: &RaceOption| {
                    let value = panels::between_arrows(&it.choices[it.chosen].0);
                    format!("{:<width$}{value} ", it.label)
                };
                options.iter().map(row).collect()
            }
        }
    }
}

impl HostBox {
    pub(super) fn race(room: &RoomView) -> Self {
        Self { content: Content::race(room.setup.clone()), selected: 0 }
    }

    pub(super) fn seats(room: &RoomView) -> Self {
        Self { content: Content::Seats(hosting::seat_actions(room)), selected: 0 }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let title = match self.content {
            Content::Race(..) => message!(button_change_race),
            Content::Seats(_) => message!(button_players),
        };
        let inside = below(canvas.popup(area, title, WIDTH, ROWS), 1);
        let row = |(place, row): (usize, &String)| {
            (Some(place), Line::from(panels::choice(row, place == self.selected)))
        };
        let rows = self.content.rows().iter().enumerate().map(row).collect();
        panels::choices(canvas, inside, rows, self.selected);
        if let Content::Race(setup, _) = &self.content {
            let [aim, _] = text::race_rules(setup);
            canvas.wrapped(below(inside, 6), vec![Span::styled(aim, look::QUIET).into()]);
        }
    }

    pub(super) fn buttons(&self) -> Vec<Button> {
        let is_race = matches!(self.content, Content::Race(..));
        vec![
            Button::new(Key::Down, message!(button_choose)),
            Button::new(Key::Right, message!(button_change)).only_if(is_race),
            Button::new(
                Key::Enter,
                if is_race { message!(button_save) } else { message!(button_do_it) },
            ),
            Button::new(Key::Escape, message!(button_cancel)),
        ]
    }

    /// Gives what to ask of the room, once the player has decided.
    pub(super) fn press(&mut self, key: Key) -> Option<Request> {
        let count = self.content.rows().len().max(1);
        match (key, &self.content) {
            (Key::Up, _) => self.selected = (self.selected + count - 1) % count,
            (Key::Down | Key::Tab, _) => self.selected = (self.selected + 1) % count,
            (Key::Item(place), _) if place != self.selected => self.selected = place,
            (Key::Enter, Content::Race(setup, _)) => {
                return Some(Request::Configure { setup: setup.clone() });
            }
            (Key::Enter, Content::Seats(actions)) => {
                return actions.get(self.selected).map(|it| it.1.clone());
            }
            (Key::Left | Key::Right | Key::SPACE | Key::Item(_), Content::Race(_, options)) => {
                let RaceOption { choices, chosen, .. } = options.get(self.selected)?;
                let step = if key == Key::Left { choices.len() - 1 } else { 1 };
                self.content = Content::race(choices[(chosen + step) % choices.len()].1.clone());
            }
            _ => {}
        }
        None
    }
}

//! The form that makes a room or joins one.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::RoomScreen;
use crate::local::Local;
use crate::player::{Result, names};
use crate::terminal::room::{self, JoinError, RoomClient, Ticket};
use crate::terminal::screen::app::{Go, Screen};
use crate::terminal::screen::canvas::{Button, Canvas, below, middle, row};
use crate::terminal::screen::dialog::{self, Field};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{look, panels};
use crate::text::{Locale, Message, message};

const WIDTH: usize = 64;
const LONGEST_LINK: usize = 300;
const CLEAR: Key = Key::Control('u');

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Name,
    Room,
    Server,
}

enum Progress {
    /// With the number that the host sees.
    AskingForSeat(usize),
    Done(std::result::Result<Box<RoomClient>, JoinError>),
}

#[derive(Default)]
enum Stage {
    #[default]
    Typing,
    /// Dropping the receiver gives up.
    Waiting(Ticket, Receiver<Progress>, Message),
    OffersSeat(Ticket),
    Entered(Box<RoomClient>),
}

#[derive(Default)]
pub(in crate::terminal::screen) struct Entrance {
    joins: bool,
    /// In the order of [`Part`].
    fields: [Field; 3],
    /// What an empty name and an empty code stand for.
    last: [String; 2],
    focus: Part,
    fault: Option<Message>,
    stage: Stage,
}

impl Entrance {
    fn parts(&self) -> &'static [Part] {
        match self.joins {
            false => &[Part::Name, Part::Server],
            true if room::is_link(self.value(Part::Room)) => &[Part::Name, Part::Room],
            true => &[Part::Name, Part::Room, Part::Server],
        }
    }

    fn value(&self, part: Part) -> &str {
        match self.fields[part as usize].text.trim() {
            "" => self.last.get(part as usize).map_or("", String::as_str),
            typed => typed,
        }
    }

    fn is_on_last_part(&self) -> bool {
        self.parts().last() == Some(&self.focus)
    }

    fn move_focus(&mut self, forwards: bool) {
        let parts = self.parts();
        let place = parts.iter().position(|&part| part == self.focus).unwrap_or(0);
        self.focus = parts[(place + if forwards { 1 } else { parts.len() - 1 }) % parts.len()];
    }

    /// On the first part that a returning player may want to change.
    fn reset_focus(&mut self) {
        self.focus = self.parts()[usize::from(!self.value(Part::Name).is_empty())];
    }

    fn go_on(&mut self, local: &Local) -> std::result::Result<(), Message> {
        let [name, code, address] = [Part::Name, Part::Room, Part::Server].map(|it| self.value(it));
        match self.focus {
            Part::Name => room::check_name(name).map(drop)?,
            Part::Room => room::check_room(code)?,
            Part::Server => {}
        }
        let ticket = match self.joins {
            _ if !self.is_on_last_part() => None,
            true => Some(Ticket::for_room(local, name, code, address)?),
            false => Some(Ticket::for_new_room(local, name, address)?),
        };
        match ticket {
            Some(ticket) => self.connect(ticket, false),
            None => self.move_focus(true),
        }
        Ok(())
    }

    /// On a thread of its own, since a server that is not there takes long to say so.
    fn connect(&mut self, ticket: Ticket, asks_for_seat: bool) {
        let ((sender, progress), locale) = (mpsc::channel(), Locale::current());
        self.stage = Stage::Waiting(ticket.clone(), progress, message!(client_connecting));
        thread::spawn(move || {
            let mut waits = |number| sender.send(Progress::AskingForSeat(number)).is_ok();
            let entered = locale.speak(|| {
                if asks_for_seat { ticket.ask_for_seat(&mut waits) } else { ticket.enter() }
            });
            let _ = sender.send(Progress::Done(entered.map(Box::new)));
        });
    }

    fn advice(&self) -> Message {
        match self.focus {
            Part::Name => message!(screen_entrance_name_advice),
            Part::Room => message!(screen_entrance_room_advice),
            Part::Server if self.joins => message!(screen_entrance_join_advice),
            Part::Server => message!(screen_entrance_make_advice),
        }
    }

    fn draw_part(&self, canvas: &mut Canvas, area: Rect, part: Part) {
        let (title, placeholder) = match part {
            Part::Name => (message!(screen_entrance_name), Message::verbatim(&self.last[0])),
            Part::Room => (message!(screen_entrance_room), Message::verbatim(&self.last[1])),
            Part::Server if self.joins => (message!(screen_entrance_server), Message::NONE),
            Part::Server => (message!(screen_entrance_server), message!(button_this_computer)),
        };
        let has_focus = part == self.focus;
        let inside = canvas.frame(area, title, if has_focus { look::ACCENT } else { look::QUIET });
        let field = &self.fields[part as usize];
        let mut typed = field.typed(inside.width, has_focus);
        typed.extend(field.text.is_empty().then(|| Span::styled(placeholder, look::QUIET)));
        canvas.line(inside, typed);
        canvas.target(area, Key::Cell(0, part as usize));
    }
}

fn tab_names() -> [Message; 2] {
    [message!(button_make_room), message!(button_join_room)]
}

impl Screen for Entrance {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Local) {
        canvas.line(row(area, 0), Span::styled(message!(menu_race), look::STRONG));
        let tabs = middle(row(area, 2), panels::tabs_width(&tab_names()));
        panels::tabs(canvas, tabs, &tab_names(), self.joins.into(), Key::Item);
        let mut rest = middle(below(area, 4), WIDTH);
        for &part in self.parts() {
            self.draw_part(canvas, Rect { height: 3, ..rest }.intersection(rest), part);
            rest = below(rest, 3);
        }
        let note = match &self.fault {
            Some(fault) => Line::styled(fault.clone(), look::BAD),
            None => Line::styled(self.advice(), look::QUIET),
        };
        canvas.wrapped(below(rest, 1), vec![note.centered()]);
        let news = match &self.stage {
            Stage::Waiting(.., news) => news.clone(),
            Stage::OffersSeat(ticket) => ticket.seat_question(),
            Stage::Typing | Stage::Entered(_) => return,
        };
        dialog::draw_message(canvas, area, message!(title_note), &[news.into()]);
    }

    fn buttons(&self) -> Vec<Button> {
        let [make, join] = tab_names();
        let (this, other) = if self.joins { (join, make) } else { (make, join) };
        let has_address = self.focus == Part::Server && !self.value(Part::Server).is_empty();
        let clear =
            if self.joins { message!(button_clear) } else { message!(button_this_computer) };
        let cancel = Button::new(Key::Escape, message!(button_cancel));
        match self.stage {
            Stage::Typing => vec![
                Button::new(
                    Key::Enter,
                    if self.is_on_last_part() { this } else { message!(button_next_field) },
                ),
                Button::new(Key::Tab, other),
                Button::new(CLEAR, clear).only_if(has_address),
                Button::new(Key::Escape, message!(button_back)),
            ],
            Stage::OffersSeat(_) => vec![Button::new(Key::yes(), message!(button_do_it)), cancel],
            _ => vec![cancel],
        }
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        self.fault = None;
        match (std::mem::take(&mut self.stage), key) {
            (Stage::OffersSeat(ticket), _) if key.is_yes() => self.connect(ticket, true),
            (Stage::OffersSeat(_), _) => self.focus = Part::Name,
            (Stage::Waiting(..), Key::Escape) => {}
            (Stage::Typing, Key::Escape) => return Ok(Go::Back),
            (Stage::Typing, Key::Enter) => self.fault = self.go_on(local).err(),
            (Stage::Typing, Key::Up | Key::Down) => self.move_focus(key == Key::Down),
            (Stage::Typing, Key::Tab | Key::Item(_)) => {
                self.joins ^= true;
                self.reset_focus();
            }
            (Stage::Typing, Key::Cell(_, place)) => {
                self.focus = [Part::Name, Part::Room, Part::Server][place];
            }
            (Stage::Typing, _) => {
                let longest = if self.focus == Part::Name { names::MAX_NAME } else { LONGEST_LINK };
                self.fields[self.focus as usize].edit(key, longest);
            }
            (stage, _) => self.stage = stage,
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        None
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        let (name, last) = (local.read(|player| player.last_name()), local.last_room());
        (self.last, self.fields) = ([name.unwrap_or_default(), last.code], Default::default());
        self.fields[Part::Server as usize].text = last.server;
        self.reset_focus();
        Ok(())
    }

    fn tick(&mut self, local: &mut Local) -> Result<()> {
        let Stage::Waiting(ticket, progress, news) = &mut self.stage else { return Ok(()) };
        self.stage = match progress.try_iter().last() {
            None => return Ok(()),
            Some(Progress::AskingForSeat(number)) => {
                *news = message!(client_seat_asked, number);
                return Ok(());
            }
            Some(Progress::Done(Ok(client))) => {
                ticket.remember(local, &client);
                // Whoever comes back from the room is one step from entering it again.
                self.joins = true;
                Stage::Entered(client)
            }
            Some(Progress::Done(Err(JoinError::SeatAway(_)))) => Stage::OffersSeat(ticket.clone()),
            Some(Progress::Done(Err(JoinError::Refused(why)))) => {
                (self.fault, self.focus) = (Some(why), Part::Name);
                Stage::Typing
            }
            Some(Progress::Done(Err(JoinError::Failed(why)))) => {
                self.fault = Some(why);
                Stage::Typing
            }
        };
        Ok(())
    }

    fn take_next(&mut self) -> Option<Box<dyn Screen>> {
        match std::mem::take(&mut self.stage) {
            Stage::Entered(client) => Some(Box::new(RoomScreen::new(*client))),
            stage => {
                self.stage = stage;
                None
            }
        }
    }
}

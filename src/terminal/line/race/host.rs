//! The host's commands: `/game` and `/seats`.

use std::io;

use super::Visit;
use crate::rooms::messages::Request;
use crate::terminal::line::choices::choose;
use crate::terminal::room::hosting;
use crate::terminal::text;
use crate::text::{Message, message};

impl Visit<'_> {
    /// Asks about each option in turn. Going back at any of them changes nothing.
    pub(super) fn change_race(&mut self) -> io::Result<()> {
        if !self.client.is_host() {
            return self.console.say(message!(host_only));
        } else if self.client.is_race_on() {
            return self.console.say(message!(race_fixes_setup));
        }
        let mut setup = self.client.room().setup.clone();
        for place in 0.. {
            let Some(mut option) = hosting::race_options(&setup).into_iter().nth(place) else {
                break;
            };
            let names = Vec::from_iter(option.choices.iter().map(|it| it.0.to_string()));
            let names = Vec::from_iter(names.iter().map(String::as_str));
            let usual = names[option.chosen];
            let chosen = choose(self.console, option.label, (&names, Message::verbatim), usual)?;
            let Some(chosen) = names.iter().position(|&name| Some(name) == chosen) else {
                return self.say_next();
            };
            setup = option.choices.swap_remove(chosen).1;
        }
        self.client.ask(Request::Configure { setup });
        Ok(())
    }

    /// A request has a number too, which must not be taken for one in an older list of actions.
    pub(super) fn say_seat_request(&mut self) -> io::Result<()> {
        let asked = hosting::seat_request(self.client.room()).filter(|_| self.client.is_host());
        let Some(asked) = asked else { return Ok(()) };
        self.seat_actions.clear();
        self.console.say(text::sentences([asked, message!(line_room_answer_seat)]))
    }

    /// Does the action with this number, or without one lists them. A race would not wait for a
    /// question's answer.
    pub(super) fn manage_seats(&mut self, number: &str) -> io::Result<()> {
        if !self.client.is_host() {
            return self.console.say(message!(host_only));
        }
        let place = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        if let Some((name, request)) = place.and_then(|place| self.seat_actions.get(place)) {
            self.client.ask(request.clone());
            return self.console.say(format!("{name}."));
        }
        self.seat_actions = hosting::seat_actions(self.client.room());
        if self.seat_actions.is_empty() {
            return self.say_players();
        }
        let line = |(number, (name, _)): (usize, &(Message, _))| {
            message!(line_fact, label = format!("/seats {number}"), value = name.clone())
        };
        self.console.say_all((1..).zip(&self.seat_actions).map(line))
    }
}

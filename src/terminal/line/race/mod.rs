//! A room in line mode.

mod host;

use std::io;
use std::time::Duration;

use super::command::{self, Command};
use super::console::{Console, Heard, is_back, is_help};
use super::voice::Voice;
use super::{narrator, play};
use crate::game::{Move, Phase, View};
use crate::local::Local;
use crate::rooms::messages::{News, Request, RoomPhase, Standing};
use crate::terminal::room::{Happening, RoomClient};
use crate::terminal::text;
use crate::text::{Message, message};

/// The keyboard and the server are listened to in turn.
const GLANCE: Duration = Duration::from_millis(20);

struct Visit<'a> {
    console: &'a mut Console,
    voice: Voice,
    client: RoomClient,
    /// The game as it was last spoken of.
    told: Option<View>,
    /// A piped guess that came before the race.
    early: Option<String>,
    has_input_ended: bool,
    owes_results: bool,
    /// What `/seats` last offered, so that a number means what was heard.
    seat_actions: Vec<(Message, Request)>,
}

/// Gives the reason if the visit was ended from outside.
pub(super) fn run(
    console: &mut Console,
    local: &Local,
    client: RoomClient,
) -> io::Result<Option<Message>> {
    let mut visit = Visit {
        console,
        voice: Voice { is_racing: true, ..Voice::of(local.settings()) },
        client,
        told: None,
        early: None,
        has_input_ended: false,
        owes_results: false,
        seat_actions: Vec::new(),
    };
    let entered = message!(line_room_entered, code = visit.client.room().code.to_string());
    visit.console.say(text::sentences([entered, visit.commands()]))?;
    if visit.client.is_host() {
        visit.say_invitation()?;
    }
    visit.say_players()?;
    visit.say_next()?;
    visit.say_seat_request()?;
    loop {
        let patience = if visit.takes_input() { Duration::ZERO } else { GLANCE };
        let heard = visit.client.hear(patience);
        let is_quiet = heard.is_none();
        for happening in heard.into_iter().flatten() {
            if let Happening::Shut(why) = happening {
                return Ok(Some(why));
            }
            visit.tell(happening)?;
        }
        // A move's update comes just before its answer, which tells the verdict.
        if !visit.client.is_waiting() {
            if std::mem::take(&mut visit.owes_results) {
                visit.say_results()?;
            }
            visit.tell_of_game()?;
        }
        let is_finished =
            visit.has_input_ended && !visit.client.is_race_on() && !visit.owes_results;
        if is_finished || (is_quiet && visit.takes_input() && !visit.listen()?) {
            visit.client.leave();
            return Ok(None);
        }
    }
}

impl Visit<'_> {
    fn playing(&self) -> Option<&View> {
        self.told.as_ref().filter(|view| view.phase != Phase::Over)
    }

    /// A line typed ahead is meant for the next word, and must not overtake it.
    fn takes_input(&self) -> bool {
        let is_between = self.playing().is_some_and(|view| view.phase == Phase::Between);
        let is_early = self.early.is_some() && self.playing().is_none();
        let is_counting = self.client.room().phase == RoomPhase::Countdown;
        // With no connection a person can still leave, while a pipe waits its turn.
        let can_wait = self.client.is_online || !self.console.is_interactive;
        let is_held = can_wait && (self.client.is_waiting() || is_between || is_counting);
        !(self.has_input_ended || is_early || is_held)
    }

    /// False if the player is leaving.
    fn listen(&mut self) -> io::Result<bool> {
        let heard = self
            .early
            .take()
            .map_or_else(|| self.console.listen(Some(GLANCE)), |it| Ok(Heard::Line(it)));
        let line = match heard? {
            Heard::Line(line) => line,
            Heard::Nothing => return Ok(true),
            Heard::End => {
                self.has_input_ended = true;
                self.playing().is_some().then(|| self.client.play(Move::Quit));
                return Ok(!self.console.is_interactive);
            }
        };
        match (line.to_lowercase().as_str(), self.playing().is_some()) {
            ("/leave", _) => return Ok(false),
            (line, false) if is_back(line) => return Ok(false),
            (line, _) if is_help(line) => self.say_help()?,
            ("/link", _) => self.say_invitation()?,
            ("/game", _) => self.change_race()?,
            (line, _) if let Some(number) = line.strip_prefix("/seats") => {
                self.manage_seats(number.trim())?;
            }
            ("/start", _) => self.client.ask(Request::Start),
            ("/end", _) => self.client.end_race(),
            ("/standings", _) => self.say_standings()?,
            ("/players", _) => self.say_players()?,
            (_, false)
                if !line.starts_with('/')
                    && !self.console.is_interactive
                    && self.told.is_none() =>
            {
                self.early = Some(line);
            }
            _ => self.respond(&line)?,
        }
        Ok(true)
    }

    fn respond(&mut self, line: &str) -> io::Result<()> {
        let Some(view) = self.client.view() else { return self.say_next() };
        match command::understand(line, &view) {
            Command::Leave => self.console.say(self.commands()),
            Command::Correct(..) => self.console.say(message!(line_room_no_corrections)),
            Command::Play(_) | Command::OfferToQuit if view.phase == Phase::Over => self.say_next(),
            // The race would not wait for the answer to a question.
            Command::OfferToQuit => self.console.say(narrator::letters(self.voice, &view)),
            command => {
                play::respond(self.console, self.voice, command, &view)?
                    .into_iter()
                    .for_each(|it| self.client.play(it));
                Ok(())
            }
        }
    }

    fn tell(&mut self, happening: Happening) -> io::Result<()> {
        let name = |seat| self.client.name_of(seat).filter(|_| Some(seat) != self.client.seat);
        let line = match happening {
            Happening::Played(played) => {
                let (Some(before), Some(view)) = (self.told.take(), self.client.view()) else {
                    return Ok(());
                };
                let verdict = narrator::verdict(self.voice, &before, played.kind(), &view);
                if view.phase == Phase::Over {
                    self.told = Some(before);
                    return self.console.say_all(verdict);
                }
                let lines = narrator::after_move(self.voice, &before, played.kind(), &view);
                self.told = Some(view);
                return self.console.say_all(lines);
            }
            Happening::Refused(why) | Happening::Shut(why) => Some(why),
            Happening::TooLate(words) => Some(message!(client_too_late, words)),
            Happening::Connection { is_up: false } => Some(message!(line_room_offline)),
            Happening::Connection { is_up: true } => Some(message!(line_room_online)),
            Happening::News(News::Joined { seat }) if self.playing().is_none() => {
                name(seat).map(|name| message!(line_room_joined, name))
            }
            Happening::News(News::Claimed { seat, word }) => {
                name(seat).map(|name| message!(line_room_claimed, name, word))
            }
            Happening::News(News::Freed { words }) => {
                let words = text::with_commas(words.iter().map(Message::verbatim));
                Some(message!(line_room_freed, words))
            }
            // Seats are in order of joining, so an earlier one may have been starting the races.
            Happening::News(News::Away { seat } | News::Left { seat })
                if self.client.starts_races() && Some(seat) < self.client.seat =>
            {
                Some(message!(line_room_stand_in))
            }
            Happening::News(News::Left { .. } | News::Removed { .. })
                if self.playing().is_none() =>
            {
                return self.say_players();
            }
            Happening::News(News::SeatAsked { .. }) => return self.say_seat_request(),
            Happening::News(News::Configured) => return self.say_next(),
            Happening::News(News::Countdown { race }) => {
                self.told = None;
                if !self.voice.is_terse {
                    self.console.say_all(text::race_rules(&self.client.room().setup))?;
                }
                let seconds = self.client.starts_in_ms().unwrap_or(0).div_ceil(1000);
                Some(message!(line_race_starts, race, seconds))
            }
            Happening::News(News::Ended { .. }) => {
                self.owes_results = true;
                None
            }
            Happening::News(_) => None,
        };
        self.console.say_all(line)
    }

    /// What has changed in the game without a move.
    fn tell_of_game(&mut self) -> io::Result<()> {
        let Some(view) = self.client.view().filter(|_| self.client.is_race_on()) else {
            return Ok(());
        };
        let lines = match &self.told {
            Some(before) if before.phase == Phase::Over => Vec::new(),
            _ if view.phase == Phase::Over => vec![message!(line_race_done, score = view.score)],
            Some(before) => narrator::after_waiting(self.voice, before, &view),
            None => narrator::opening(self.voice, &view),
        };
        self.told = Some(view);
        self.console.say_all(lines)
    }

    fn say_results(&mut self) -> io::Result<()> {
        self.told = self.client.view();
        self.console.say(message!(line_race_over))?;
        let ending = self.told.as_ref().map(|view| narrator::stopped(self.voice, view));
        self.console.say_all(ending.unwrap_or_default())?;
        self.say_standings()?;
        if self.has_input_ended { Ok(()) } else { self.say_next() }
    }

    fn commands(&self) -> Message {
        let own = self.client.is_host().then(|| message!(line_room_host_commands));
        let standing_in = self.client.starts_races().then(|| message!(line_room_stand_in));
        text::sentences([message!(line_room_commands)].into_iter().chain(own.or(standing_in)))
    }

    fn say_help(&mut self) -> io::Result<()> {
        self.console.say_all(text::race_rules(&self.client.room().setup))?;
        if let Some(view) = self.client.view().filter(|view| view.phase != Phase::Over) {
            self.console.say(message!(line_room_help, commands = command::allowed_moves(&view)))?;
            self.console.say_all(play::help_for_the_ear(&view))?;
        }
        self.console.say(self.commands())
    }

    fn say_invitation(&mut self) -> io::Result<()> {
        let code = text::joined(self.client.room().code.chars(), " ");
        self.console.say_all([self.client.invitation(), message!(line_room_code, code)])?;
        self.console.say_all(self.client.is_served_here.then(|| message!(client_served_here)))
    }

    fn say_standings(&mut self) -> io::Result<()> {
        let standings = &self.client.room().standings;
        if standings.is_empty() {
            return self.console.say(message!(line_no_race_yet));
        }
        let row = |it: &Standing| {
            message!(line_standing, rank = it.rank, name = &it.name, score = it.score)
        };
        self.console.say_all(standings.iter().map(row))
    }

    fn say_players(&mut self) -> io::Result<()> {
        let room = self.client.room();
        let names = text::with_commas(room.members.iter().map(|it| text::member(room, it)));
        self.console.say(message!(line_room_members, names))
    }

    fn say_next(&mut self) -> io::Result<()> {
        let next = match (self.client.is_race_on(), self.client.starts_races()) {
            (true, _) => message!(line_race_is_on),
            (false, true) => message!(line_room_start),
            (false, false) => message!(waiting_for_host),
        };
        let title = text::race_title(&self.client.room().setup);
        self.console.say(message!(line_room_state, title, next))
    }
}

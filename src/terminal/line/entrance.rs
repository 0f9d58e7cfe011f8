//! Making or joining a room from line mode's menu.

use std::io;
use std::time::Duration;

use super::console::{Console, Heard, is_back};
use super::race;
use crate::local::Local;
use crate::terminal::room::{self, JoinError, RoomClient, Ticket};
use crate::terminal::text::{is_yes, sentences};
use crate::text::{Message, message};

/// Typed in place of an address, to have this program serve the room.
const HERE: &str = "here";

pub(super) fn run(console: &mut Console, local: &mut Local) -> io::Result<()> {
    let Some(client) = find_room(console, local)? else { return Ok(()) };
    let why = race::run(console, local, client)?;
    console.say_all(why)
}

/// Asks until the player has a seat, or goes back. After a failure, Enter repeats each answer.
fn find_room(console: &mut Console, local: &mut Local) -> io::Result<Option<RoomClient>> {
    let last = local.last_room();
    let (mut room, mut address) = (last.code, last.server);
    let mut name = local.read(|player| player.last_name()).unwrap_or_default();
    loop {
        let Some(is_new) = ask_room(console, &mut room)? else { return Ok(None) };
        let needs_address = is_new || !room::is_link(&room);
        if !ask_name(console, &mut name)?
            || needs_address && !ask_address(console, &mut address, is_new)?
        {
            return Ok(None);
        }
        let ticket = match is_new {
            true => Ticket::for_new_room(local, &name, &address),
            false => Ticket::for_room(local, &name, &room, &address),
        };
        match ticket {
            Ok(ticket) => match enter(console, &ticket)? {
                Ok(client) => {
                    ticket.remember(local, &client);
                    return Ok(Some(client));
                }
                Err(why) => console.say(why)?,
            },
            Err(why) => console.say(why)?,
        }
    }
}

/// Whether to make a room. A code or a link goes into `room`.
fn ask_room(console: &mut Console, room: &mut String) -> io::Result<Option<bool>> {
    let again = (!room.is_empty()).then(|| message!(line_entrance_again, room = room.clone()));
    let question = sentences([message!(line_entrance_question)].into_iter().chain(again));
    console.offer(question.clone(), |line| match &*line.to_lowercase() {
        "n" | "new" => Ok(true),
        "" if room.is_empty() => Err(question.clone()),
        "" => Ok(false),
        _ => room::check_room(line).map(|()| *room = line.into()).map(|()| false),
    })
}

fn ask_name(console: &mut Console, name: &mut String) -> io::Result<bool> {
    let question = match name.is_empty() {
        true => message!(join_name_question),
        false => message!(join_name_question_again, name = name.clone()),
    };
    let typed = console
        .offer(question, |line| room::check_name(if line.is_empty() { name } else { line }))?;
    Ok(typed.map(|typed| *name = typed).is_some())
}

fn ask_address(console: &mut Console, address: &mut String, is_new: bool) -> io::Result<bool> {
    let mut question = vec![message!(line_entrance_address)];
    question.extend(match (address.is_empty(), is_new) {
        (true, true) => vec![message!(line_entrance_enter_serves)],
        (true, false) => vec![message!(line_entrance_enter_is_here)],
        (false, _) => [message!(line_choose_usual, usual = address.clone())]
            .into_iter()
            .chain(is_new.then(|| message!(line_entrance_here_serves)))
            .collect::<Vec<Message>>(),
    });
    let typed = console.offer(sentences(question), |line| match line {
        "" => Ok(address.clone()),
        _ if line.eq_ignore_ascii_case(HERE) => Ok(String::new()),
        _ => room::ServerUrl::parse(line).map(|server| server.to_string()),
    })?;
    Ok(typed.map(|typed| *address = typed).is_some())
}

fn enter(console: &mut Console, ticket: &Ticket) -> io::Result<Result<RoomClient, JoinError>> {
    console.say(message!(client_connecting))?;
    let entered = ticket.enter();
    if !matches!(entered, Err(JoinError::SeatAway(_)))
        || console.offer(ticket.seat_question(), |line| Ok(is_yes(line)))? != Some(true)
    {
        return Ok(entered);
    }
    let mut told = None;
    Ok(ticket.ask_for_seat(&mut |number| {
        let news = || sentences([message!(client_seat_asked, number), message!(line_way_back)]);
        let is_told = told.replace(number).is_some() || console.say(news()).is_ok();
        is_told
            && match console.listen(Some(Duration::ZERO)) {
                Ok(Heard::Line(line)) if !is_back(&line) => console.say(news()).is_ok(),
                heard => matches!(heard, Ok(Heard::Nothing)),
            }
    }))
}

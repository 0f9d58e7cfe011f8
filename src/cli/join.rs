use std::io::{self, IsTerminal, Write};

use anyhow::bail;

use super::play;
use crate::local::{Home, Local};
use crate::terminal::input::read_line;
use crate::terminal::line;
use crate::terminal::room::{JoinError, RoomClient, RoomUrl, Ticket};
use crate::terminal::text::{is_yes, printable};
use crate::text::{Message, message, say};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The room's link, such as http://192.168.1.5:8080/rooms/BCDFGH
    url: String,
    /// Your name in the room; the same name returns to your seat [default: ask]
    #[arg(long)]
    name: Option<String>,
}

pub(super) fn run(arguments: &Arguments, plain: bool) -> anyhow::Result<()> {
    let url = RoomUrl::parse(&arguments.url)?;
    let mut local = Local::open(Home::find())?;
    let can_ask = arguments.name.is_none() && io::stdin().is_terminal();
    let client = loop {
        let last = local.player().last_name()?;
        let name = match (&arguments.name, last) {
            (Some(name), _) => name.clone(),
            (None, last) if can_ask => ask_name(last)?,
            (None, Some(last)) => last,
            (None, None) => bail!(message!(join_needs_name)),
        };
        let ticket = Ticket::for_link(&local, &name, &url).map_err(JoinError::Refused);
        match ticket.and_then(|ticket| enter(&mut local, &ticket)) {
            Err(JoinError::Refused(why) | JoinError::SeatAway(why)) if can_ask => {
                eprintln!("{}", printable(&why.to_string()));
            }
            entered => break entered?,
        }
    };
    match play::wants_full_screen(&local, plain) {
        #[cfg(feature = "tui")]
        true => Ok(crate::terminal::screen::race(&mut local, client)?),
        _ => line::race(&local, client)?.map_or(Ok(()), |why| Err(why.into())),
    }
}

fn enter(local: &mut Local, ticket: &Ticket) -> Result<RoomClient, JoinError> {
    let client = match ticket.enter() {
        // A pipe is not asked: its lines are guesses.
        Err(JoinError::SeatAway(_))
            if io::stdin().is_terminal()
                && ask(ticket.seat_question()).is_ok_and(|it| is_yes(&it)) =>
        {
            let mut told = None;
            ticket.ask_for_seat(&mut |number| {
                if told.replace(number).is_none() {
                    // The wait goes on, whether or not it can be spoken of.
                    let _ = writeln!(io::stderr(), "{}", say!(client_seat_asked, number));
                }
                true
            })
        }
        entered => entered,
    }?;
    ticket.remember(local, &client);
    Ok(client)
}

fn ask_name(last: Option<String>) -> anyhow::Result<String> {
    let typed = ask(match &last {
        Some(name) => message!(join_name_question_again, name),
        None => message!(join_name_question),
    })?;
    Ok(last.filter(|_| typed.is_empty()).unwrap_or(typed))
}

fn ask(question: Message) -> anyhow::Result<String> {
    write!(io::stderr(), "{} ", printable(&question.to_string()))?;
    Ok(read_line(&mut io::stdin().lock())?.ok_or(message!(join_needs_name))??)
}

use std::io::{self, IsTerminal, Write};

use anyhow::bail;

use super::play;
use crate::local::{Home, Local};
use crate::player::names;
use crate::terminal::input::read_line;
use crate::terminal::line;
use crate::terminal::room::{JoinError, RoomClient, RoomUrl};
use crate::terminal::text::printable;
use crate::text::{message, say};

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
        let joined = names::check(&name).map_err(|error| JoinError::Refused(error.message()));
        match joined
            .and_then(|name| RoomClient::join(&url, local.room_secret(&url.host, &name), &name))
        {
            Err(JoinError::Refused(why)) if can_ask => eprintln!("{}", printable(&why.to_string())),
            // A name that cannot be saved is only asked for again.
            joined => break joined.inspect(|_| drop(local.player().sign(name.trim().into())))?,
        }
    };
    match play::wants_full_screen(&local, plain) {
        #[cfg(feature = "tui")]
        true => Ok(crate::terminal::screen::race(&mut local, client)?),
        _ => line::race(&local, client)?.map_or(Ok(()), |why| Err(why.into())),
    }
}

fn ask_name(last: Option<String>) -> anyhow::Result<String> {
    let question = match &last {
        Some(name) => say!(join_name_question_again, name),
        None => say!(join_name_question),
    };
    write!(io::stderr(), "{} ", printable(&question))?;
    let typed = read_line(&mut io::stdin().lock())?;
    let typed = typed.ok_or(message!(join_needs_name))??;
    Ok(last.filter(|_| typed.is_empty()).unwrap_or(typed))
}

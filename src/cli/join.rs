use std::io::{self, IsTerminal, Write};

use anyhow::{anyhow, bail};

use super::play;
use crate::local::Home;
use crate::local::Local;
use crate::player::names;
use crate::terminal::input::read_line;
use crate::terminal::line;
use crate::terminal::room::{JoinError, RoomClient, RoomUrl};
use crate::terminal::text::printable;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The room's link, such as http://192.168.1.5:8080/rooms/BCDFGH
    url: String,
    /// Your name in the room; the same name returns to your seat [default: ask]
    #[arg(long)]
    name: Option<String>,
}

pub(super) fn run(arguments: &Arguments, plain: bool) -> anyhow::Result<()> {
    let url = RoomUrl::parse(&arguments.url).map_err(|why| anyhow!(why))?;
    let mut local = Local::open(Home::find())?;
    let can_ask = arguments.name.is_none() && io::stdin().is_terminal();
    let client = loop {
        let last = local.player().last_name()?;
        let name = match (&arguments.name, last) {
            (Some(name), _) => name.clone(),
            (None, last) if can_ask => ask_name(last)?,
            (None, Some(last)) => last,
            (None, None) => bail!("A player needs a name. Give one with --name."),
        };
        let joined = names::check(&name).map_err(|error| JoinError::Refused(error.to_string()));
        match joined
            .and_then(|name| RoomClient::join(&url, local.room_secret(&url.host, &name), &name))
        {
            Err(JoinError::Refused(why)) if can_ask => eprintln!("{}", printable(&why)),
            // A name that cannot be saved is only asked for again.
            joined => break joined.inspect(|_| drop(local.player().sign(name.trim().into())))?,
        }
    };
    match play::wants_full_screen(&local, plain) {
        #[cfg(feature = "tui")]
        true => Ok(crate::terminal::screen::race(&mut local, client)?),
        _ => line::race(client)?.map_or(Ok(()), |why| Err(anyhow!(why))),
    }
}

fn ask_name(last: Option<String>) -> anyhow::Result<String> {
    let usual = last.as_ref().map_or_else(String::new, |name| format!(" (Enter for {name})"));
    write!(io::stderr(), "Your name{}: ", printable(&usual))?;
    let typed = read_line(&mut io::stdin().lock())?;
    let typed = typed.ok_or(anyhow!("A player needs a name. Give one with --name."))??;
    Ok(last.filter(|_| typed.is_empty()).unwrap_or(typed))
}

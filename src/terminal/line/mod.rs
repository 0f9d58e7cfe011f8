//! Line mode: whole sentences and no cursor movement, for screen readers and pipes.

mod choices;
mod command;
mod console;
mod drill;
mod entrance;
mod grid;
mod journey;
mod menu;
mod narrator;
mod play;
mod race;
mod replay;
mod settings;
mod solver;
mod voice;

use std::io;

use console::Console;
pub(crate) use replay::narrate;

use crate::local::Local;
use crate::player::Session;
use crate::terminal::drill::Drill;
use crate::terminal::room::RoomClient;
use crate::text::Message;

/// Plays one game, or without one opens the menu.
pub(crate) fn run(local: &mut Local, game: Option<Session>) -> io::Result<()> {
    let console = &mut Console::open();
    match game {
        Some(session) => play::run(console, local, session),
        None => menu::run(console, local),
    }
}

pub(crate) fn drill(local: &mut Local, drill: Drill) -> io::Result<()> {
    drill::run(&mut Console::open(), local, drill)
}

/// Plays in a room. Gives the reason if the player did not leave by choice.
pub(crate) fn race(local: &Local, client: RoomClient) -> io::Result<Option<Message>> {
    race::run(&mut Console::open(), local, client)
}

//! Line mode: whole sentences and no cursor movement, for screen readers and pipes.

mod command;
mod console;
mod menu;
mod narrator;
mod play;

use std::io;

use super::sitting::{Host, Sitting};
use console::Console;

pub(crate) fn run_menu(host: &mut Host) -> io::Result<()> {
    menu::run(&mut Console::open(), host)
}

pub(crate) fn run_game(sitting: &mut Sitting) -> io::Result<()> {
    play::run(&mut Console::open(), sitting)
}

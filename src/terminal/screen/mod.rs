//! The full-screen game.

mod app;
mod canvas;
mod corrections;
mod dialog;
mod game;
mod help;
mod input;
mod look;
mod menu;
mod panels;
mod settings;
mod solver;
mod statistics;
mod tty;

use std::io::{self, IsTerminal};
use std::time::Duration;

use app::{App, Flow};
use input::Input;
use ratatui::crossterm::event;
use tty::{Signal, Tty};

use crate::service::{LocalPlayer, Session};

/// How often the clock is redrawn while no key comes.
const FRAME: Duration = Duration::from_millis(100);

pub(crate) fn is_possible() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Opens on a game, or without one on the menu.
pub(crate) fn run(player: &mut LocalPlayer, game: Option<Session>) -> io::Result<()> {
    let mut tty = Tty::open()?;
    let mut app = App::new(player, game);
    loop {
        tty.draw(|buffer| app.draw(buffer))?;
        let input = if event::poll(FRAME)? { Input::from_event(&event::read()?) } else { None };
        let flow = match (tty.take_signal(), input) {
            (Some(Signal::Terminate), _) | (_, Some(Input::Interrupt)) => Flow::Exit,
            (Some(Signal::Suspend), _) | (_, Some(Input::Suspend)) => {
                app.put_aside();
                tty.suspend()?;
                Flow::Continue
            }
            (None, input) => app.update(input),
        };
        if app.take_bell() {
            tty.ring()?;
        }
        if flow == Flow::Exit {
            app.put_aside();
            return Ok(());
        }
    }
}

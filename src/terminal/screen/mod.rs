//! The full-screen game.

mod app;
pub(super) mod canvas;
mod chart;
mod corrections;
mod dialog;
mod drill;
mod fitting;
pub(super) mod game;
pub(super) mod help;
pub(super) mod input;
pub(super) mod look;
mod map;
mod menu;
mod panels;
mod pictures;
mod room;
mod settings;
mod solver;
mod spill;
mod statistics;
mod tty;

use std::io;

use app::{App, Flow, Screen};
use drill::DrillScreen;
use game::GameScreen;
use input::Input;
use menu::Menu;
use ratatui::crossterm::event;
use room::RoomScreen;
use tty::{Signal, Tty};

use crate::local::Local;
use crate::player::Session;
use crate::terminal::drill::Drill;
use crate::terminal::room::RoomClient;

/// Opens on a game, or without one on the menu.
pub(crate) fn run(local: &mut Local, game: Option<Session>) -> io::Result<()> {
    let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu::default())];
    screens.extend(game.map(|session| Box::new(GameScreen::new(session)) as _));
    show(App::new(local, screens))
}

pub(crate) fn drill(local: &mut Local, drill: Drill) -> io::Result<()> {
    show(App::new(local, vec![Box::new(DrillScreen::new(drill))]))
}

pub(crate) fn race(local: &mut Local, client: RoomClient) -> io::Result<()> {
    show(App::new(local, vec![Box::new(RoomScreen::new(client))]))
}

fn show(mut app: App) -> io::Result<()> {
    let mut tty = Tty::open()?;
    loop {
        tty.draw(|buffer| app.draw(buffer))?;
        let input =
            if event::poll(app.frame())? { Input::from_event(&event::read()?) } else { None };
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

//! One game in line mode.

use std::time::Duration;
use std::{io, thread};

use super::command::{self, Command};
use super::console::{Console, Heard};
use super::narrator;
use crate::game::{Move, MoveKind, Phase, View};
use crate::terminal::sitting::Sitting;
use crate::terminal::text;

pub(super) fn run(console: &mut Console, sitting: &mut Sitting) -> io::Result<()> {
    let mut view = sitting.view();
    let game = view.game;
    console.say(&format!("{}: {}.", game.title(), text::tagline(game)))?;
    console.say_all(&text::rules(game))?;
    console.say(&format!("Type a word, or {} or /help.", command::moves(game)))?;
    console.say_all(&narrator::new_round(&view))?;

    while view.phase != Phase::Over {
        let heard = wait(console, &view)?;
        let before = std::mem::replace(&mut view, sitting.view());
        console.say_all(&narrator::after_waiting(&before, &view))?;
        let played = match heard {
            _ if view.phase == Phase::Over => break,
            Heard::Line(line) => respond(console, &line, &view)?,
            Heard::Nothing => None,
            Heard::End => Some(Move::Quit),
        };
        if let Some(played) = played {
            let before = std::mem::replace(&mut view, sitting.play(&played));
            console.say_all(&narrator::after_move(&before, played.kind(), &view))?;
        }
    }
    Ok(())
}

/// Waits for a line, or until the clock has something to say.
fn wait(console: &mut Console, view: &View) -> io::Result<Heard> {
    let until_warning = narrator::next_warning(view).zip(view.remaining_ms).map(|(at, ms)| ms - at);
    let patience = view.next_ms.into_iter().chain(until_warning).min().map(Duration::from_millis);
    match patience {
        // Sprint is showing a verdict. A line typed now is meant for the next word.
        Some(pause) if view.phase == Phase::Between && !view.allows(MoveKind::Next) => {
            thread::sleep(pause);
            Ok(Heard::Nothing)
        }
        _ => console.listen(patience),
    }
}

/// Answers a free command, or gives the move that the line asks for.
fn respond(console: &mut Console, line: &str, view: &View) -> io::Result<Option<Move>> {
    match command::understand(line, view) {
        Command::Play(played) => return Ok(Some(played)),
        Command::OfferToQuit if confirms_quit(console)? => return Ok(Some(Move::Quit)),
        Command::OfferToQuit | Command::Letters => console.say(&narrator::letters(view))?,
        Command::Found => console.say_all(&narrator::found(view))?,
        Command::Time => console.say(&narrator::time(view))?,
        Command::Help => {
            console.say_all(&text::rules(view.game))?;
            console.say(&format!("Moves: {}.", command::moves(view.game)))?;
            console.say("Free at any time: /letters, /found, /time, /help.")?;
        }
        Command::Unknown(remedy) => console.say(&remedy)?,
    }
    Ok(None)
}

fn confirms_quit(console: &mut Console) -> io::Result<bool> {
    if !console.is_interactive {
        return Ok(true);
    }
    let is_yes = |answer: &str| Ok(["y", "yes"].contains(&answer.to_lowercase().as_str()));
    let question = "Quit and see the answers? Type y to quit, or press Enter to go on.";
    Ok(console.ask(question, is_yes)?.unwrap_or(true))
}

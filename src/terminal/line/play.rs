//! One game in line mode.

use std::time::Duration;
use std::{io, thread};

use super::command::{self, Command};
use super::console::{Console, Heard};
use super::narrator;
use crate::game::{GameKind, Move, MoveKind, Phase, View};
use crate::service::corrections::Verdict;
use crate::service::{LocalPlayer, Session};
use crate::terminal::text;

pub(super) fn run(
    console: &mut Console,
    player: &mut LocalPlayer,
    session: &mut Session,
) -> io::Result<()> {
    let mut view = session.game().view();
    let game = view.game;
    console.say(&format!("{}: {}.", game.title(), text::tagline(game)))?;
    console.say_all(&text::rules(game))?;
    console.say(&format!("Type a word, or {} or /help.", command::moves(game)))?;
    console.say_all(&narrator::opening(&view))?;
    player.view(session);

    while view.phase != Phase::Over {
        console.warn(player.take_warning());
        let heard = wait(console, &view)?;
        let before = std::mem::replace(&mut view, player.view(session));
        console.say_all(&narrator::after_waiting(&before, &view))?;
        let played = match heard {
            _ if view.phase == Phase::Over => break,
            Heard::Line(line) => match command::understand(&line, &view) {
                Command::Correct(verdict, word) => {
                    correct(console, player, session, verdict, word)?
                }
                command => respond(console, command, &view)?,
            },
            Heard::Nothing => None,
            Heard::End => Some(Move::Quit),
        };
        if let Some(played) = played {
            let before = std::mem::replace(&mut view, player.play(session, &played));
            console.say_all(&narrator::after_move(&before, played.kind(), &view))?;
        }
    }
    if let Some(best) = session.high_score() {
        console.say(&format!("Your high score: {best}."))?;
    }
    ask_for_name(console, player, session)?;
    if console.is_interactive && !view.missed.is_empty() {
        offer_corrections(console, player, session)?;
    }
    console.warn(player.take_warning());
    Ok(())
}

fn ask_for_name(
    console: &mut Console,
    player: &mut LocalPlayer,
    session: &Session,
) -> io::Result<()> {
    let (Some((rank, name)), Some(board)) = (player.enter_score(session), session.board()) else {
        return Ok(());
    };
    let question =
        format!("You are number {rank} on the board! Type your name, or Enter for {name}.");
    console.ask(&question, |name| player.sign(session, name).map_err(|error| error.to_string()))?;
    let scores = player.board(board).unwrap_or_default();
    (1..)
        .zip(scores)
        .try_for_each(|(rank, it)| console.say(&format!("{rank}. {}: {}.", it.name, it.score)))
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
fn respond(console: &mut Console, command: Command, view: &View) -> io::Result<Option<Move>> {
    match command {
        Command::Play(played) => return Ok(Some(played)),
        Command::OfferToQuit if confirms_quit(console)? => return Ok(Some(Move::Quit)),
        Command::OfferToQuit | Command::Letters => console.say(&narrator::letters(view))?,
        Command::Found => console.say_all(&narrator::found(view))?,
        Command::Time => console.say(&narrator::time(view))?,
        Command::Help => {
            console.say_all(&text::rules(view.game))?;
            console.say(&format!("Moves: {}.", command::moves(view.game)))?;
            console.say("Free at any time: /letters, /found, /time, /help.")?;
            console
                .say("/accept takes the word just missed. /never WORD stops a word being asked.")?;
        }
        Command::Correct(..) => {}
        Command::Unknown(remedy) => console.say(&remedy)?,
    }
    Ok(None)
}

/// Records a correction. A miss that is now accepted is played again, if it can still count.
fn correct(
    console: &mut Console,
    player: &mut LocalPlayer,
    session: &mut Session,
    verdict: Verdict,
    word: Option<String>,
) -> io::Result<Option<Move>> {
    let view = session.game().view();
    let meant = if verdict == Verdict::Accept { &view.unknown_word } else { &view.original };
    let Some(word) = word.or(meant.clone()) else {
        return console.say(&format!("Which word? Type /{} WORD.", verdict.name())).map(|()| None);
    };
    let outcome = player.correct(Some(session), &word, verdict);
    let counts_now = outcome.is_ok() && verdict == Verdict::Accept && view.game != GameKind::Sprint;
    console.say(&outcome.unwrap_or_else(|error| error.to_string()))?;
    Ok((counts_now && view.allows(MoveKind::Guess)).then(|| Move::guess(word)))
}

/// At the end of a game on a terminal, takes corrections until an empty line.
fn offer_corrections(
    console: &mut Console,
    player: &mut LocalPlayer,
    session: &mut Session,
) -> io::Result<()> {
    let question = "Press Enter to go on, or type /never WORD if a word felt unfair.";
    let understand = |line: &str| Ok(line.strip_prefix('/').and_then(command::correction));
    while let Some(Some((verdict, word))) = console.ask(question, understand)? {
        correct(console, player, session, verdict, word)?;
    }
    Ok(())
}

fn confirms_quit(console: &mut Console) -> io::Result<bool> {
    if !console.is_interactive {
        return Ok(true);
    }
    let is_yes = |answer: &str| Ok(["y", "yes"].contains(&answer.to_lowercase().as_str()));
    let question = "Quit and see the answers? Type y to quit, or press Enter to go on.";
    Ok(console.ask(question, is_yes)?.unwrap_or(true))
}

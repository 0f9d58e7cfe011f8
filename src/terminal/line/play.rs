//! One game in line mode.

use std::time::Duration;
use std::{io, thread};

use super::command::{self, Command};
use super::console::{Console, Heard};
use super::narrator;
use crate::game::{GameKind, Move, MoveKind, Phase, View};
use crate::lexicon::Language;
use crate::local::{Local, system};
use crate::player::boards::Score;
use crate::player::corrections::Correction;
use crate::player::definitions::Definition;
use crate::player::{ModeView, Session};
use crate::terminal::{games, text};
use crate::text::{Message, message};

pub(super) fn run(
    console: &mut Console,
    local: &mut Local,
    session: &mut Session,
) -> io::Result<()> {
    let mut view = session.game().view();
    let mode = session.mode_view();
    console.say_all(introduction(view.game, &mode))?;
    console.say_all(narrator::opening(&view))?;
    local.view(session);

    let understand =
        if mode.daily.is_some() { command::understand_in_daily } else { command::understand };
    while view.phase != Phase::Over {
        console.warn(local.take_warning());
        let heard = wait(console, &view)?;
        let before = std::mem::replace(&mut view, local.view(session));
        console.say_all(narrator::after_waiting(&before, &view))?;
        let played = match heard {
            _ if view.phase == Phase::Over => break,
            Heard::Line(line) => match understand(&line, &view) {
                Command::Leave => break,
                Command::Correct(correction, word) => {
                    correct(console, local, session, correction, word)?
                }
                command => respond(console, command, &view)?,
            },
            Heard::Nothing => None,
            Heard::End if mode.daily.is_some() => break,
            Heard::End => Some(Move::Quit),
        };
        if let Some(played) = played {
            let before = std::mem::replace(&mut view, local.play(session, &played));
            console.say_all(narrator::after_move(&before, played.kind(), &view))?;
            if mode.practice && before.result.is_none() && view.result.is_some() {
                respond(console, Command::Define(None), &view)?;
            }
        }
    }
    console.say_all(farewell(local, session))?;
    ask_for_name(console, local, session)?;
    if view.phase == Phase::Over && view.game.is_one_rack() {
        look_back(console, local, session)?;
    }
    console.warn(local.take_warning());
    Ok(())
}

fn practice_help() -> [Message; 2] {
    [message!(line_practice), message!(line_practice_help)]
}

fn introduction(kind: GameKind, mode: &ModeView) -> Vec<Message> {
    if mode.practice {
        return practice_help().into();
    }
    let game = games::of(kind);
    let mut lines = vec![message!(line_game, game = kind.title(), tagline = game.tagline())];
    lines.extend(game.rules());
    lines.push(message!(line_how_to_play, commands = game.commands()));
    lines.extend(mode.daily.map(|date| message!(line_daily, date = date.to_string())));
    lines.extend(mode.score_to_beat.map(|score| message!(line_score_to_beat, score)));
    lines
}

fn farewell(local: &mut Local, session: &Session) -> Vec<Message> {
    let ModeView { share, score_to_beat, practice, code, .. } = session.mode_view();
    let best = session.high_score().filter(|_| !practice && share.is_none());
    let mut lines = Vec::from_iter(best.map(|score| message!(line_high_score, score)));
    lines.extend(score_to_beat.map(|it| text::challenge_verdict(session.game().score(), it)));
    if let Some(share) = share {
        let days = local.player().calendar(system::today()).map_or(0, |calendar| calendar.streak);
        lines.extend([message!(line_share_daily, days), Message::Verbatim(share)]);
    }
    lines.extend(code.iter().flat_map(|code| text::invitation(code)));
    lines
}

fn ask_for_name(console: &mut Console, local: &mut Local, session: &Session) -> io::Result<()> {
    let (Some((rank, name)), Some(board)) = (local.enter_score(session), session.board()) else {
        return Ok(());
    };
    let question = message!(line_name_question, rank, name);
    console.ask(question, |name| {
        local.player().rename_score(session, name).map_err(|error| error.message())
    })?;
    let scores = local.player().own_board(board).unwrap_or_default();
    let row = |(rank, Score { name, score, .. })| message!(line_standing, rank, name, score);
    console.say_all((1..).zip(scores).map(row))
}

/// Waits for a line, or until the clock has something to say.
fn wait(console: &mut Console, view: &View) -> io::Result<Heard> {
    let until_warning = narrator::next_warning(view).zip(view.remaining_ms).map(|(at, ms)| ms - at);
    let patience = view.next_ms.into_iter().chain(until_warning).min().map(Duration::from_millis);
    match patience {
        // The game is showing a verdict. A line typed now is meant for the next word.
        Some(pause) if view.phase == Phase::Between && !view.allows(MoveKind::Next) => {
            thread::sleep(pause);
            Ok(Heard::Nothing)
        }
        _ => console.listen(patience),
    }
}

/// Answers a free command, or gives the move that the line asks for.
pub(super) fn respond(
    console: &mut Console,
    command: Command,
    view: &View,
) -> io::Result<Option<Move>> {
    let game = games::of(view.game);
    match command {
        Command::Play(played) => return Ok(Some(played)),
        Command::OfferToQuit if confirms_quit(console)? => return Ok(Some(Move::Quit)),
        Command::OfferToQuit | Command::Letters => console.say(narrator::letters(view))?,
        Command::Found => console.say_all(narrator::found(view))?,
        Command::Time => console.say(narrator::time(view))?,
        Command::Help if !game.keeps_score(view) => console.say_all(practice_help())?,
        Command::Help => {
            console.say_all(game.rules())?;
            console.say(message!(line_help_moves, commands = game.commands()))?;
            console.say(message!(line_help_free))?;
            console.say(message!(line_help_corrections))?;
        }
        Command::Correct(..) | Command::Leave => {}
        Command::Initials if view.initials.is_empty() => console.say(message!(line_no_initials))?,
        Command::Initials => console.say_all(narrator::initials(view))?,
        Command::Define(word) => {
            match word.or(view.original.clone()).or(view.found.last().map(|it| it.word.clone())) {
                Some(word) if let Some(language) = Language::of_code(&view.language) => {
                    let meaning = Definition::of(&word, language).lines.join(". ");
                    console.say(format!("{word}: {meaning}"))?
                }
                Some(_) => console.say(message!(line_no_meanings))?,
                None => console.say(message!(line_which_word, command = "define"))?,
            }
        }
        Command::Unknown(remedy) => console.say(remedy)?,
    }
    Ok(None)
}

/// Records a correction. A miss that is now accepted is played again, if it can still count.
fn correct(
    console: &mut Console,
    local: &mut Local,
    session: &mut Session,
    correction: Correction,
    word: Option<String>,
) -> io::Result<Option<Move>> {
    let view = session.game().view();
    let meant = if correction == Correction::Accept { &view.unknown_word } else { &view.original };
    let Some(word) = word.or(meant.clone()) else {
        return console.say(message!(line_which_word, command = correction.name())).map(|()| None);
    };
    let outcome = local.correct(Some(session), &word, correction);
    let counts_now =
        outcome.is_ok() && correction == Correction::Accept && session.can_retry_miss();
    console.say(outcome.unwrap_or_else(|error| error.message()))?;
    Ok(counts_now.then(|| Move::guess(word)))
}

/// At the end of a rack on a terminal, gives meanings and takes corrections until an empty line.
fn look_back(console: &mut Console, local: &mut Local, session: &mut Session) -> io::Result<()> {
    let view = session.game().view();
    while console.is_interactive {
        match console.ask(message!(line_look_back), |line| Ok(command::understand(line, &view)))? {
            Some(Command::Correct(correction, word)) => {
                drop(correct(console, local, session, correction, word)?)
            }
            Some(define @ Command::Define(_)) => drop(respond(console, define, &view)?),
            _ => break,
        }
    }
    Ok(())
}

fn confirms_quit(console: &mut Console) -> io::Result<bool> {
    if !console.is_interactive {
        return Ok(true);
    }
    let is_yes = |answer: &str| Ok(["y", "yes"].contains(&answer.to_lowercase().as_str()));
    let question = message!(line_quit_question);
    Ok(console.ask(question, is_yes)?.unwrap_or(true))
}

//! One game in line mode.

use std::time::Duration;
use std::{io, thread};

use super::command::{self, Command};
use super::console::{Console, Heard};
use super::narrator;
use crate::game::{GameKind, Move, MoveKind, Phase, View};
use crate::lexicon::Language;
use crate::local::Local;
use crate::local::system;
use crate::player::corrections::Correction;
use crate::player::definitions::Definition;
use crate::player::{ModeView, Session};
use crate::terminal::text;

const PRACTICE_HELP: [&str; 2] = [
    "Practice: words that you missed before.",
    "Type the word, or /hint, /skip to be shown it, or /quit.",
];

pub(super) fn run(
    console: &mut Console,
    local: &mut Local,
    session: &mut Session,
) -> io::Result<()> {
    let mut view = session.game().view();
    let mode_view = session.mode_view();
    console.say_all(&introduction(view.game, &mode_view))?;
    console.say_all(&narrator::opening(&view))?;
    local.view(session);

    let understand =
        if mode_view.daily.is_some() { command::understand_in_daily } else { command::understand };
    while view.phase != Phase::Over {
        console.warn(local.take_warning());
        let heard = wait(console, &view)?;
        let before = std::mem::replace(&mut view, local.view(session));
        console.say_all(&narrator::after_waiting(&before, &view))?;
        let played = match heard {
            _ if view.phase == Phase::Over => break,
            Heard::Line(line) => match understand(&line, &view) {
                Command::Leave => break,
                Command::Correct(verdict, word) => correct(console, local, session, verdict, word)?,
                command => respond(console, command, &view)?,
            },
            Heard::Nothing => None,
            Heard::End if mode_view.daily.is_some() => break,
            Heard::End => Some(Move::Quit),
        };
        if let Some(played) = played {
            let before = std::mem::replace(&mut view, local.play(session, &played));
            console.say_all(&narrator::after_move(&before, played.kind(), &view))?;
            if mode_view.practice && before.result.is_none() && view.result.is_some() {
                respond(console, Command::Define(None), &view)?;
            }
        }
    }
    console.say_all(&farewell(local, session))?;
    ask_for_name(console, local, session)?;
    if view.phase == Phase::Over && view.game.is_one_rack() {
        look_back(console, local, session)?;
    }
    console.warn(local.take_warning());
    Ok(())
}

fn introduction(game: GameKind, mode_view: &ModeView) -> Vec<String> {
    if mode_view.practice {
        return PRACTICE_HELP.map(String::from).into();
    }
    let mut lines = vec![format!("{}: {}.", game.title(), text::tagline(game))];
    lines.extend(text::rules(game).map(String::from));
    lines.push(format!("Type a word, or {} or /help.", command::moves(game)));
    let daily = mode_view
        .daily
        .map(|date| format!("The daily for {date}. /quit keeps it for later; /solve gives up."));
    lines.extend(
        daily.into_iter().chain(mode_view.score_to_beat.map(|it| format!("Score to beat: {it}."))),
    );
    lines
}

fn farewell(local: &mut Local, session: &Session) -> Vec<String> {
    let ModeView { share, score_to_beat, practice, code, .. } = session.mode_view();
    let best = session.high_score().filter(|_| !practice && share.is_none());
    let mut lines = Vec::from_iter(best.map(|best| format!("Your high score: {best}.")));
    lines.extend(score_to_beat.map(|it| text::challenge_verdict(session.game().score(), it)));
    if let Some(share) = share {
        let streak = local.player().calendar(system::today()).map_or(0, |calendar| calendar.streak);
        lines
            .extend([format!("Streak: {}. To share:", text::counted(streak as i64, "day")), share]);
    }
    lines.extend(code.iter().flat_map(|code| text::invitation(code)));
    lines
}

fn ask_for_name(console: &mut Console, local: &mut Local, session: &Session) -> io::Result<()> {
    let (Some((rank, name)), Some(board)) = (local.enter_score(session), session.board()) else {
        return Ok(());
    };
    let question =
        format!("You are number {rank} on the board! Type your name, or Enter for {name}.");
    console.ask(&question, |name| {
        local.player().rename_score(session, name).map_err(|error| error.to_string())
    })?;
    let scores = local.player().own_board(board).unwrap_or_default();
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
pub(super) fn respond(
    console: &mut Console,
    command: Command,
    view: &View,
) -> io::Result<Option<Move>> {
    match command {
        Command::Play(played) => return Ok(Some(played)),
        Command::OfferToQuit if confirms_quit(console)? => return Ok(Some(Move::Quit)),
        Command::OfferToQuit | Command::Letters => console.say(&narrator::letters(view))?,
        Command::Found => console.say_all(&narrator::found(view))?,
        Command::Time => console.say(&narrator::time(view))?,
        Command::Help if !text::keeps_score(view) => console.say_all(&PRACTICE_HELP)?,
        Command::Help => {
            console.say_all(&text::rules(view.game))?;
            console.say(&format!("Moves: {}.", command::moves(view.game)))?;
            console.say("Free at any time: /letters, /found, /time, /define WORD, /help.")?;
            console
                .say("/accept takes the word just missed. /never WORD stops a word being asked.")?;
        }
        Command::Correct(..) | Command::Leave => {}
        Command::Table if view.initials.is_empty() => console.say("There is no table now.")?,
        Command::Table => console.say_all(&text::initials(view))?,
        Command::Define(word) => {
            match word.or(view.original.clone()).or(view.found.last().map(|it| it.word.clone())) {
                Some(word) if let Some(language) = Language::of_code(&view.language) => console
                    .say(&format!(
                        "{word}: {}",
                        Definition::of(&word, language).lines.join(". ")
                    ))?,
                Some(_) => console.say("Only English words have meanings.")?,
                None => console.say("Which word? Type /define WORD.")?,
            }
        }
        Command::Unknown(remedy) => console.say(&remedy)?,
    }
    Ok(None)
}

/// Records a correction. A miss that is now accepted is played again, if it can still count.
fn correct(
    console: &mut Console,
    local: &mut Local,
    session: &mut Session,
    verdict: Correction,
    word: Option<String>,
) -> io::Result<Option<Move>> {
    let view = session.game().view();
    let meant = if verdict == Correction::Accept { &view.unknown_word } else { &view.original };
    let Some(word) = word.or(meant.clone()) else {
        return console.say(&format!("Which word? Type /{} WORD.", verdict.name())).map(|()| None);
    };
    let outcome = local.correct(Some(session), &word, verdict);
    let counts_now = outcome.is_ok() && verdict == Correction::Accept && session.can_retry_miss();
    console.say(&outcome.unwrap_or_else(|error| error.to_string()))?;
    Ok(counts_now.then(|| Move::guess(word)))
}

/// At the end of a rack on a terminal, gives meanings and takes corrections until an empty line.
fn look_back(console: &mut Console, local: &mut Local, session: &mut Session) -> io::Result<()> {
    let (view, question) =
        (session.game().view(), "Press Enter to go on, or type /define WORD or /never WORD.");
    while console.is_interactive {
        match console.ask(question, |line| Ok(command::understand(line, &view)))? {
            Some(Command::Correct(verdict, word)) => {
                drop(correct(console, local, session, verdict, word)?)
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
    let question = "Quit and see the answers? Type y to quit, or press Enter to go on.";
    Ok(console.ask(question, is_yes)?.unwrap_or(true))
}

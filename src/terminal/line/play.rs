//! One game in line mode.

use std::time::Duration;
use std::{io, thread};

use super::command::{self, Command};
use super::console::{Console, Heard};
use super::voice::Voice;
use super::{grid, journey, narrator};
use crate::game::{Move, MoveKind, Phase, View};
use crate::lexicon::{Alphabet, Language};
use crate::local::{Local, system};
use crate::player::boards::Score;
use crate::player::corrections::Correction;
use crate::player::definitions::Definition;
use crate::player::{ModeView, Session};
use crate::terminal::sharing::Sharing;
use crate::terminal::{games, text};
use crate::text::{Message, message};

/// Plays a game, and after a level of the journey those that the player goes on to.
pub(super) fn run(
    console: &mut Console,
    local: &mut Local,
    mut session: Session,
) -> io::Result<()> {
    let mut knows_rules = local.settings().terse;
    loop {
        let mode = session.mode_view();
        console.say_all(introduction(&session.game().view(), &mode, knows_rules))?;
        play(console, local, &mut session)?;
        let next = match (&mode.journey, session.game().view()) {
            (Some(level), view) if view.phase == Phase::Over => {
                journey::go_on(console, local, &mut session, level)?
            }
            (Some(_), _) => console.say(message!(line_level_kept)).map(|()| None)?,
            (None, view) if view.phase == Phase::Over && view.game.is_one_rack() => {
                look_back(console, local, &mut session).map(|()| None)?
            }
            _ => None,
        };
        console.warn(local.take_warning());
        let Some(next) = next else { return Ok(()) };
        (session, knows_rules) = (next, true);
    }
}

fn play(console: &mut Console, local: &mut Local, session: &mut Session) -> io::Result<()> {
    let mut view = session.game().view();
    let (mode, voice) = (session.mode_view(), Voice::of(local.settings()));
    console.say_all(narrator::opening(voice, &view))?;
    local.view(session);

    let is_kept = mode.daily.is_some() || mode.journey.is_some();
    let understand = if is_kept { command::understand_in_kept_game } else { command::understand };
    while view.phase != Phase::Over {
        console.warn(local.take_warning());
        let heard = wait(console, &view)?;
        let before = std::mem::replace(&mut view, local.view(session));
        console.say_all(narrator::after_waiting(voice, &before, &view))?;
        let played = match heard {
            _ if view.phase == Phase::Over => break,
            Heard::Line(line) => match understand(&line, &view) {
                Command::Leave if is_kept => break,
                Command::Leave => {
                    local.put_aside(session);
                    return console.say(message!(line_game_kept));
                }
                Command::Correct(correction, word) => {
                    correct(console, local, session, correction, word)?
                }
                command => respond(console, voice, command, &view)?,
            },
            Heard::Nothing => None,
            Heard::End if is_kept => break,
            Heard::End => Some(Move::Quit),
        };
        if let Some(played) = played {
            let before = std::mem::replace(&mut view, local.play(session, &played));
            console.say_all(narrator::after_move(voice, &before, played.kind(), &view))?;
            if mode.practice && before.result.is_none() && view.result.is_some() {
                respond(console, voice, Command::Define(None), &view)?;
            }
        }
    }
    console.say_all(farewell(local, session, console.is_interactive))?;
    ask_for_name(console, local, session)
}

fn practice_help() -> [Message; 2] {
    [message!(line_practice), message!(line_practice_help)]
}

/// The commands that repeat a game in other ways.
pub(super) fn help_for_the_ear(view: &View) -> Vec<Message> {
    let mut lines = vec![message!(line_help_letters)];
    lines.extend(view.game.is_one_rack().then(|| message!(line_help_found)));
    lines.extend(view.slots.first().map(|_| message!(line_help_slots)));
    lines.extend(view.entries.first().map(|_| message!(line_help_grid)));
    lines
}

fn introduction(view: &View, mode: &ModeView, knows_rules: bool) -> Vec<Message> {
    if mode.practice {
        return practice_help().into();
    }
    let (kind, game) = (view.game, games::of(view.game));
    let mut lines = vec![match &mode.journey {
        Some(it) => message!(line_level, level = it.place.number, chapter = &it.place.chapter_name),
        None => message!(line_game, game = kind.title(), tagline = game.tagline()),
    }];
    if let Some(word) = mode.journey.as_ref().and_then(|it| it.teaches.as_ref()) {
        lines.extend([message!(line_lesson_words, word), message!(line_lesson_commands)]);
    } else if !knows_rules {
        lines.extend(text::rules(kind, view.strict));
        lines.push(message!(line_how_to_play, commands = game.commands()));
        lines.extend(mode.journey.as_ref().map(|_| message!(line_level_leaving)));
    }
    lines.extend(mode.daily.map(|date| message!(line_daily, date = text::date(date))));
    lines.extend(mode.score_to_beat.map(|score| message!(line_score_to_beat, score)));
    lines
}

fn farewell(local: &mut Local, session: &Session, is_heard: bool) -> Vec<Message> {
    let mode = session.mode_view();
    let ModeView { daily, journey: level, score_to_beat, practice, .. } = &mode;
    let sharing = Sharing::of(local);
    let best = session.high_score().filter(|_| !practice && daily.is_none() && level.is_none());
    let mut lines = Vec::from_iter(best.map(|score| message!(line_high_score, score)));
    lines.extend(score_to_beat.map(|it| text::challenge_verdict(session.game().score(), it)));
    if daily.is_some() {
        let days = local.read(|player| player.calendar(system::today())).streak;
        lines.push(message!(line_share_daily, days));
        // The line's bar only draws its numbers again, and would be read out square by square.
        let without_bar = |line: Message| match is_heard {
            true => Message::verbatim(line.to_string().replace(['■', '□'], "").trim_end()),
            false => line,
        };
        lines.extend(sharing.daily(&mode, &session.game().view()).into_iter().map(without_bar));
    }
    // The last line of an invitation only gives the code again, as a link.
    let kept = if local.settings().terse { 2 } else { usize::MAX };
    lines.extend(sharing.challenge(&mode).into_iter().take(kept));
    lines.extend(daily.map(|_| text::next_daily()));
    lines
}

fn ask_for_name(console: &mut Console, local: &mut Local, session: &Session) -> io::Result<()> {
    let (Some((rank, name)), Some(board)) = (local.enter_score(session), session.board()) else {
        return Ok(());
    };
    // The terminal holds whatever was being typed as time ran out, and would begin the name with it.
    if console.is_interactive {
        console.ask(message!(line_made_the_board), |_| Ok(()))?;
    }
    let question = message!(line_name_question, rank, name);
    console.offer(question, |name| {
        local.player().rename_score(session, name).map_err(|error| error.message())
    })?;
    let scores = local.read(|player| player.own_board(board));
    console.warn(local.take_warning());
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
    voice: Voice,
    command: Command,
    view: &View,
) -> io::Result<Option<Move>> {
    let game = games::of(view.game);
    match command {
        Command::Play(played) => return Ok(Some(played)),
        Command::OfferToQuit if confirms_quit(console)? => return Ok(Some(Move::Quit)),
        Command::OfferToQuit | Command::Letters => {
            console.say_all(narrator::question(view).chain([narrator::letters(voice, view)]))?
        }
        Command::Found => console.say_all(narrator::found(voice, view))?,
        Command::LettersAs { sorted, phonetic } => {
            let voice = Voice { sorts_letters: sorted, is_phonetic: phonetic, ..voice };
            console.say(narrator::letters(voice, view))?
        }
        Command::FoundOfLength(length) => console.say(narrator::found_of_length(view, length))?,
        Command::Score => console.say(narrator::score(voice, view))?,
        Command::Slots => console.say(narrator::slots(view))?,
        Command::Grid(words) => console.say_all(grid::answer(voice, view, &words))?,
        Command::Time => console.say(narrator::time(view))?,
        Command::Help if !game.keeps_score(view) => console.say_all(practice_help())?,
        Command::Help => {
            console.say_all(text::rules(view.game, view.strict))?;
            console.say(message!(line_help_moves, commands = game.commands()))?;
            console.say_all([message!(line_help_free), message!(line_help_back)])?;
            console.say_all(help_for_the_ear(view))?;
            console.say_all((!view.strict).then(|| message!(line_help_corrections)))?;
        }
        Command::Correct(..) | Command::Leave => {}
        Command::Initials if view.initials.is_empty() => console.say(message!(line_no_initials))?,
        Command::Initials => console.say_all(narrator::initials(view))?,
        Command::Define(word) => console.say(definition(view, word))?,
        Command::Unknown(remedy) => console.say(remedy)?,
    }
    Ok(None)
}

/// Of the word that was typed, or else of the latest. The player's list has the first say.
fn definition(view: &View, typed: Option<String>) -> Message {
    let latest = view.original.as_ref().or(view.found.last().map(|it| &it.word));
    let Some(word) = typed.as_deref().or(latest.map(|it| view.spell(it))) else {
        return message!(line_which_word, command = "define");
    };
    let alphabet = Alphabet::of_stored_code(&view.language);
    let is_meant =
        |(known, _): &(&String, _)| alphabet.letters_of(known) == alphabet.letters_of(word);
    let meaning = match (view.meanings.iter().find(is_meant), Language::of(alphabet)) {
        (Some((_, clue)), _) => clue.clone(),
        (None, Some(language)) => Definition::of(word, language).lines.join(". "),
        (None, None) => return message!(line_no_meanings),
    };
    Message::Verbatim(format!("{word}: {meaning}"))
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
    if correction == Correction::Accept && session.game().record().options().strict {
        return console.say(message!(line_strict_accepts_none)).map(|()| None);
    }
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

/// At the end of a rack on a terminal, answers commands until an empty line.
fn look_back(console: &mut Console, local: &mut Local, session: &mut Session) -> io::Result<()> {
    let view = session.game().view();
    while console.is_interactive {
        let understand =
            |line: &str| Ok(line.starts_with('/').then(|| command::understand(line, &view)));
        match console.offer(message!(line_look_back), understand)?.flatten() {
            None | Some(Command::Play(_)) => break,
            Some(command) => respond_at_end(console, local, session, command)?,
        }
    }
    Ok(())
}

/// Answers a command in a game that takes no more moves.
pub(super) fn respond_at_end(
    console: &mut Console,
    local: &mut Local,
    session: &mut Session,
    command: Command,
) -> io::Result<()> {
    let _: Option<Move> = match command {
        Command::Correct(correction, word) => correct(console, local, session, correction, word)?,
        _ => respond(console, Voice::of(local.settings()), command, &session.game().view())?,
    };
    Ok(())
}

fn confirms_quit(console: &mut Console) -> io::Result<bool> {
    if !console.is_interactive {
        return Ok(true);
    }
    let question = message!(line_quit_question);
    Ok(console.ask(question, |answer| Ok(text::is_yes(answer)))?.unwrap_or(true))
}

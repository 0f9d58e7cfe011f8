//! The journey in line mode: its map, and the way from one level to the next.

use std::io;

use super::command::{self, Command};
use super::console::{Console, is_back};
use super::play;
use crate::local::Local;
use crate::player::journey::LevelView;
use crate::player::{self, Session};
use crate::terminal::{journey, text};
use crate::text::{Message, message};

/// What a line about the journey asks for, in the menu or after a level.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// With no number, the next level.
    Play(Option<u32>),
    /// With a number, one chapter of it.
    Map(Option<u32>),
}

/// `j`, `j 12`, `l` or `l 2`.
pub(super) fn parse(line: &str) -> Option<Result<Step, Message>> {
    let (name, number) = line.split_once(' ').map_or((line, None), |(a, b)| (a, Some(b.trim())));
    let step = match name {
        "j" | "journey" => Step::Play,
        "l" | "levels" | "map" => Step::Map,
        _ => return None,
    };
    Some(number.map(str::parse).transpose().map(step).map_err(|_| message!(line_journey_number)))
}

/// Opens a level, or tells of the map. What stands in the way is said.
pub(super) fn take(
    console: &mut Console,
    local: &mut Local,
    step: Step,
) -> io::Result<Option<Session>> {
    let lines = match step {
        Step::Play(level) => match local.start_level(level) {
            Ok(session) => return Ok(Some(session)),
            Err(error) => Err(error),
        },
        Step::Map(chapter) => map(local, chapter),
    };
    console.say_all(lines.unwrap_or_else(|error| vec![error.message()])).map(|()| None)
}

fn map(local: &mut Local, chapter: Option<u32>) -> player::Result<Vec<Message>> {
    let map = local.player().journey_map()?;
    let Some(number) = chapter else {
        return Ok([journey::overview(&map), vec![message!(line_map_help)]].concat());
    };
    let learned = local.player().words_learned(chapter)?;
    let Some(chapter) = journey::open_chapters(&map).find(|it| it.number == number) else {
        return Ok(vec![message!(line_chapter_locked, number)]);
    };
    let line = |(level, stars)| match stars {
        0 => message!(line_level_not_won, level),
        _ => {
            let words = text::with_commas(journey::words_of(&learned, level));
            message!(line_level_won, level, stars = message!(amount_stars, count = stars), words)
        }
    };
    Ok(journey::open_levels(&map, chapter).into_iter().map(line).collect())
}

/// After a level has ended, the one that the player goes on to.
pub(super) fn go_on(
    console: &mut Console,
    local: &mut Local,
    session: &mut Session,
    level: &LevelView,
) -> io::Result<Option<Session>> {
    let view = session.game().view();
    console.say_all(journey::milestone(level, &view))?;
    let (this, onward) = (level.place.number, journey::onward(level, &view));
    let mut question = Vec::from_iter(onward.map(|level| match level == this {
        true => message!(line_try_again),
        false => message!(line_next_level, level),
    }));
    if !local.settings().terse || onward.is_none() {
        question.push(message!(line_after_level));
    }
    let question = text::sentences(question);
    while let Some(line) = console.ask(question.clone(), |line| Ok(line.to_lowercase()))? {
        let step = match &*line {
            "" if onward.is_some() => Ok(Step::Play(onward)),
            "" | "q" => break,
            _ if is_back(&line) => break,
            "r" => Ok(Step::Play(Some(this))),
            _ if let Some(step) = parse(&line) => step,
            _ => match command::understand(&line, &view) {
                Command::Play(_) => Err(message!(line_level_is_over)),
                command => {
                    play::respond_at_end(console, local, session, command)?;
                    continue;
                }
            },
        };
        match step {
            Ok(step) if let Some(next) = take(console, local, step)? => return Ok(Some(next)),
            Ok(_) => {}
            Err(remedy) => console.say(remedy)?,
        }
    }
    Ok(None)
}

//! A drill in line mode.

use std::io;

use super::console::{Console, Heard, is_back};
use super::voice::{self, Voice};
use crate::local::Local;
use crate::player::drill::{Answer, DrillStep, Places, Question, Study};
use crate::terminal::drill::{Drill, Material, forecast, guesses};
use crate::terminal::text;
use crate::text::{Message, message};

/// Asks which racks, and drills them.
pub(super) fn choose(
    console: &mut Console,
    local: &mut Local,
    pack: Option<&str>,
) -> io::Result<()> {
    let found = Material::of_menu(local, pack).and_then(|it| Ok((it.deck(local)?, it)));
    let (deck, material) = match found {
        Ok(found) => found,
        Err(error) => return console.say(error),
    };
    let coming = forecast(&deck).filter(|day| day.1 > 0);
    console.say_all(coming.map(|(name, count)| message!(deck_count, name, count)))?;
    let due = deck.due.len();
    let drill = console.offer(message!(drill_line_which, due), |answer| {
        let (length, places) = answer.trim().split_once(' ').unwrap_or((answer.trim(), ""));
        let places = if places.is_empty() { Places::USUAL } else { places.parse()? };
        let drill = match length.parse() {
            _ if length.eq_ignore_ascii_case("q") => return Ok(None),
            _ if length.is_empty() && due > 0 => material.due(local),
            _ if length.is_empty() => material.likeliest(Study::USUAL_LENGTH, places),
            Ok(length) => material.likeliest(length, places),
            Err(_) => return Err(message!(drill_line_which, due)),
        };
        drill.map(Some).map_err(|error| error.message())
    })?;
    drill.flatten().map_or(Ok(()), |drill| run(console, local, drill))
}

pub(super) fn run(console: &mut Console, local: &mut Local, mut drill: Drill) -> io::Result<()> {
    console.say(message!(drill_line_help))?;
    while let Some(question) = drill.question().cloned() {
        let Some(step) = ask(console, local, &mut drill, &question)? else { break };
        for answer in &question.answers {
            console.say(described(&drill, answer, step.found.contains(&answer.word)))?;
        }
        console.warn(local.take_warning());
        console.say("")?;
    }
    console.say(text::sentences([drill.tally(), message!(drill_kept)]))
}

/// Takes guesses until the rack ends. None if the player leaves first.
fn ask(
    console: &mut Console,
    local: &mut Local,
    drill: &mut Drill,
    question: &Question,
) -> io::Result<Option<DrillStep>> {
    let letters = Voice::of(local.settings()).letters(&question.rack, drill.alphabet);
    let count = question.answers.len();
    let prompt = message!(drill_line_rack, place = drill.place(), letters, count);
    console.say(&prompt)?;
    loop {
        let line = match console.listen(None)? {
            Heard::Line(line) => line,
            Heard::Nothing => continue,
            Heard::End => return Ok(None),
        };
        let moves = match &*line.trim().to_lowercase() {
            other if is_back(other) => return Ok(None),
            "/skip" | "/solve" => vec![None],
            "" | "/letters" => console.say(&prompt).map(|()| Vec::new())?,
            "/found" => console.say(finds(drill)).map(|()| Vec::new())?,
            other if other.starts_with('/') => {
                console.say(message!(drill_line_help)).map(|()| Vec::new())?
            }
            _ => guesses(&line).map(Some).collect(),
        };
        for guess in moves {
            let step = drill.play(local, guess).map_err(io::Error::other)?;
            console.say(drill.verdict(&step, count))?;
            if step.ended {
                return Ok(Some(step));
            }
        }
    }
}

fn finds(drill: &Drill) -> Message {
    let found = &drill.state.found;
    let words = text::with_commas(found.iter().map(|word| drill.alphabet.in_capitals(word)));
    message!(drill_line_finds, count = found.len(), words)
}

fn described(drill: &Drill, answer: &Answer, was_found: bool) -> Message {
    let word = drill.alphabet.in_capitals(&answer.word);
    let [front, back] = voice::hooks(&answer.hooks, drill.alphabet);
    let meaning = (!answer.meaning.is_empty()).then(|| text::joined(&answer.meaning, "; "));
    let parts = [Some(message!(drill_line_word, word, was_found)), front, back, meaning];
    text::sentences(parts.into_iter().flatten())
}

//! `--script`: a JSON move in, a JSON view out.

use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize};

use super::input::read_line;
use crate::game::{Game, Move, View};
use crate::text::{Message, message};

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct TimedMove {
    at: Option<u64>,
    #[serde(flatten)]
    played: Move,
}

pub(crate) fn run(mut game: Game, mut input: impl BufRead, mut out: impl Write) -> io::Result<()> {
    send(&mut out, &game.view())?;
    while let Some(line) = read_line(&mut input)? {
        match line.and_then(|line| answer(&mut game, &line)) {
            Ok(view) => send(&mut out, &view)?,
            Err(error) => send(&mut out, &serde_json::json!({ "error": error.to_string() }))?,
        }
    }
    Ok(())
}

fn answer(game: &mut Game, line: &str) -> Result<View, Message> {
    let TimedMove { at, played } = serde_json::from_str(line).map_err(|cause| {
        let example = r#"{"at": 1000, "move": "guess", "word": "boat"}"#;
        message!(script_not_a_move, cause = cause.to_string(), example)
    })?;
    let now = game.now();
    match at.unwrap_or(now) {
        at if at < now => Err(message!(script_time_went_back, at, now)),
        at => Ok(game.play(at, &played)),
    }
}

fn send(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    out.write_all(&line)?;
    out.flush()
}

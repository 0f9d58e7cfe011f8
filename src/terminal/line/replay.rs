use super::narrator;
use crate::game::{Move, Outcome, Record, RecordError};
use crate::terminal::text::{minutes_and_seconds, printable};
use crate::text::{Message, say};

/// A recorded game as line mode would have told it, with the time of each move.
pub(crate) fn narrate(record: &Record) -> Result<Vec<String>, RecordError> {
    let views = record.replay()?;
    let mut moves =
        record.events.iter().filter_map(|event| Some((event.at, event.action.as_move()?)));
    let mut lines = narrator::opening(&views[0]);
    for pair in views.windows(2) {
        let [before, view] = pair else { continue };
        let Some((at, played)) = moves.next() else {
            lines.extend(narrator::after_waiting(before, view));
            continue;
        };
        let typed = match &played {
            // In Unscramble each keystroke is a guess.
            Move::Guess { .. } if view.message.is_empty() => continue,
            Move::Guess { .. } if view.outcome == Outcome::Ignored => say!(line_blocked_word),
            Move::Guess { word } => word.clone(),
            other => format!("/{}", other.kind()),
        };
        lines.push(Message::Verbatim(format!("{} > {typed}", minutes_and_seconds(at))));
        lines.extend(narrator::after_move(before, played.kind(), view));
    }
    Ok(lines.iter().map(|line| printable(&line.to_string())).collect())
}

use super::voice::Voice;
use super::{grid, narrator};
use crate::game::record::{Action, Verdict};
use crate::game::{Move, Record, RecordError};
use crate::terminal::text::{minutes_and_seconds, printable};
use crate::text::{Message, say};

/// A recorded game as line mode would have told it, with the time of each move.
pub(crate) fn narrate(record: &Record) -> Result<Vec<String>, RecordError> {
    let views = record.replay()?;
    let mut moves = record.events.iter().filter_map(|event| Some((event, event.action.as_move()?)));
    let voice = Voice::default();
    let mut lines = narrator::opening(voice, &views[0]);
    for pair in views.windows(2) {
        let [before, view] = pair else { continue };
        let Some((event, played)) = moves.next() else {
            lines.extend(narrator::after_waiting(voice, before, view));
            continue;
        };
        let typed = match &played {
            // In Unscramble each keystroke is a guess.
            Move::Guess { .. } if view.message.is_empty() => continue,
            _ if matches!(event.action, Action::Guess { verdict: Verdict::Blocked, .. }) => {
                say!(line_blocked_word)
            }
            Move::Guess { word } => word.clone(),
            &Move::Reveal { row: Some(row), col: Some(col) }
                if let Some(typed) = grid::reveal_command(view, (row as usize, col as usize)) =>
            {
                typed
            }
            other => format!("/{}", other.kind()),
        };
        lines.push(Message::Verbatim(format!("{} > {typed}", minutes_and_seconds(event.at))));
        lines.extend(narrator::after_move(voice, before, played.kind(), view));
    }
    Ok(lines.iter().map(|line| printable(&line.to_string())).collect())
}

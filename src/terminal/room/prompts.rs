//! What is said on the way into a room, when the seat of the player's name is on another device.

use std::io::{self, IsTerminal, Write};

use crate::terminal::input::read_line;
use crate::terminal::text::{printable, yes_letter};
use crate::text::say;

/// A pipe is not asked: its lines are guesses, and it should not wait for a person's answer.
pub(super) fn wants_seat(name: &str) -> bool {
    let question = printable(&say!(client_seat_question, name)).to_string();
    if !io::stdin().is_terminal() || write!(io::stderr(), "{question} ").is_err() {
        return false;
    }
    let answer = read_line(&mut io::stdin().lock());
    matches!(answer, Ok(Some(Ok(it))) if it.to_lowercase().starts_with(['y', yes_letter()]))
}

/// The host sees the same number.
pub(super) fn tell_of_wait(number: usize) {
    // The wait goes on, whether or not it can be spoken of.
    let _ = writeln!(io::stderr(), "{}", say!(client_seat_asked, number));
}

//! Rooms, where up to 50 players race on the same deals.
//!
//! A room is its numbered log, as a game is its record. `decide.rs` and `seating.rs` turn requests
//! and the passing of time into entries, and `state.rs` applies them, so every server that reads the
//! log holds the same room. Entries hold answers: players are sent only what `views.rs` makes of them.

mod code;
mod decide;
mod log;
pub(crate) mod messages;
mod open_rooms;
mod race;
mod report;
mod seating;
mod setup;
mod state;
#[cfg(test)]
mod tests;
mod topic;
mod views;

pub(crate) use code::Code;
pub(crate) use open_rooms::{OpenRooms, Rooms};
pub(crate) use report::Report;
pub(crate) use setup::{OFFERED_SECONDS, Setup};
pub(crate) use state::Room;
pub(crate) use topic::Topic;
pub(crate) use views::{Progress, Stale};

/// A member's number in a room.
pub(crate) type Seat = usize;

/// The seat of the one who made the room.
pub(crate) const HOST: Seat = 0;

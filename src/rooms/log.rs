//! What a room stores. Add to this format, and change nothing in it.

use serde::{Deserialize, Serialize};

use super::{Seat, Setup};
use crate::game::Record;
use crate::game::record::Event;
use crate::player::UnixMs;

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    /// Never below the last entry's, whatever the servers' clocks say.
    pub(super) at: UnixMs,
    pub(super) change: Change,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change {
    /// Always the first entry.
    Configured(Setup),
    /// A new member, or one who returns or changes name or role.
    Joined {
        player: String,
        name: String,
        watches: bool,
    },
    Presence {
        seat: Seat,
        presence: Presence,
    },
    /// The countdown to a race on this game.
    Dealt {
        starts_at: UnixMs,
        opening: Record,
    },
    Started,
    /// Events of one player's game, from number `first`. In Claim a find is also the claim.
    Played {
        seat: Seat,
        first: usize,
        events: Vec<Event>,
    },
    Ended,
    /// Frees the member's claims, and keeps any other game in case the host relents.
    Removed {
        seat: Seat,
    },
    /// Someone asks for a seat that is away. Such requests are numbered from 1.
    SeatAsked {
        player: String,
        seat: Seat,
    },
    SeatAnswered {
        request: usize,
        is_given: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Presence {
    Here,
    /// Has had no connection for a while, and keeps the seat.
    Away,
    Left,
    /// As an entry of its own it is from release 2, which ended the game and left its claims.
    Removed,
}

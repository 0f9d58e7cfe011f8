//! What travels over a room's WebSocket. docs/http-api.md describes it: add to it, change nothing.

use serde::{Deserialize, Serialize};

use super::Setup;
use crate::game::{Move, Taken, View};

/// From a client. Each gets `done` or `error`, after the update that it caused.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = RoomRequest))]
pub(crate) enum Request {
    Join {
        name: String,
        #[serde(default)]
        watch: bool,
    },
    Leave,
    /// The last move sent again is answered, and not made twice.
    Move {
        race: u32,
        seq: u64,
        /// The `round` that was on show. If another is by now, the move is not made.
        #[serde(skip_serializing_if = "Option::is_none")]
        round: Option<u32>,
        #[serde(flatten)]
        played: Move,
    },
    Configure {
        setup: Setup,
    },
    Start,
    /// With `race`, one that is delayed cannot end a later race.
    End {
        race: Option<u32>,
    },
    Remove {
        seat: usize,
    },
    /// Undoes a removal.
    Readmit {
        seat: usize,
    },
    /// From someone with no seat, who says that one which is away is theirs.
    AskForSeat {
        seat: usize,
    },
    /// This and the next answer one of the room's `seat_requests`, by its number.
    GiveSeat {
        request: usize,
    },
    RefuseSeat {
        request: usize,
    },
}

/// From the server.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = RoomMessage))]
pub(crate) enum ServerMessage {
    Update(Box<Update>),
    Done,
    /// `status` and `code` are what HTTP would have answered.
    Error {
        status: u16,
        #[serde(default)]
        #[cfg_attr(feature = "server", schema(required))]
        code: String,
        error: String,
    },
    /// Shows a client that a quiet connection still works.
    Alive,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Update {
    /// The last event sent so far. A client that drops comes back with `?since=` this.
    pub(crate) number: usize,
    pub(crate) events: Vec<RoomEvent>,
    /// None for someone who has not joined, or has left.
    pub(crate) seat: Option<usize>,
    pub(crate) removed: bool,
    /// The number of the client's request for a seat, while it awaits the host's answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub(crate) seat_request: Option<usize>,
    /// For a host who has left: what to join with, to be host again as before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub(crate) hosted_as: Option<Role>,
    /// Only if it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub(crate) room: Option<RoomView>,
    /// In place of `room`, if only scores have changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub(crate) tally: Option<Tally>,
    /// The client's own game, only if it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub(crate) view: Option<RaceView>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = RoomRole))]
pub(crate) struct Role {
    pub(crate) name: String,
    pub(crate) watch: bool,
}

/// The parts of a room that a score changes. Every find is sent to everyone, so this is kept small.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Tally {
    /// Seat, rank, score and words, best first.
    standings: Vec<(usize, usize, i64, usize)>,
    claims: Vec<Taken>,
}

impl Tally {
    pub(crate) fn of(room: &RoomView) -> Self {
        let standings = room.standings.iter().map(|it| (it.seat, it.rank, it.score, it.words));
        Self { standings: standings.collect(), claims: room.claims.clone() }
    }

    pub(crate) fn apply_to(self, room: &mut RoomView) {
        let updated = self.standings.into_iter().filter_map(|(seat, rank, score, words)| {
            let before = room.standings.iter().find(|it| it.seat == seat)?;
            Some(Standing { rank, score, words, ..before.clone() })
        });
        (room.standings, room.claims) = (updated.collect(), self.claims);
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct RaceView {
    pub(crate) race: u32,
    pub(crate) seq: u32,
    #[serde(flatten)]
    pub(crate) view: View,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct RoomEvent {
    /// From 1, with no gaps.
    pub(crate) number: usize,
    #[serde(flatten)]
    pub(crate) news: News,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) enum News {
    Configured,
    Joined {
        seat: usize,
    },
    Away {
        seat: usize,
    },
    Back {
        seat: usize,
    },
    Left {
        seat: usize,
    },
    Removed {
        seat: usize,
    },
    SeatAsked {
        seat: usize,
    },
    SeatRefused {
        seat: usize,
    },
    Countdown {
        race: u32,
    },
    Started {
        race: u32,
    },
    Scored {
        seat: usize,
        score: i64,
    },
    /// Nobody seeks a word once it is claimed, so this one event names it.
    Claimed {
        seat: usize,
        word: String,
    },
    /// The claims of a player who was removed, which anyone may now find.
    Freed {
        words: Vec<String>,
    },
    Finished {
        seat: usize,
    },
    Ended {
        race: u32,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) enum RoomPhase {
    Lobby,
    Countdown,
    Racing,
    Results,
}

/// What anyone with the code may see.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct RoomView {
    pub(crate) code: String,
    pub(crate) phase: RoomPhase,
    /// The number of the latest race; 0 before the first.
    pub(crate) race: u32,
    pub(crate) setup: Setup,
    /// Who starts and ends races: the room's maker in seat 0, or while they are gone the earliest
    /// member who is here. All other powers stay with seat 0.
    pub(crate) host: Option<usize>,
    /// In the order that they joined.
    pub(crate) members: Vec<MemberView>,
    /// Those whom the host has removed, and can let back in.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub(crate) removed: Vec<MemberView>,
    /// Those that await the host's answer, oldest first.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub(crate) seat_requests: Vec<SeatRequest>,
    /// The latest race, best first.
    pub(crate) standings: Vec<Standing>,
    /// Why `start` would be refused now.
    pub(crate) cannot_start: Option<String>,
    pub(crate) starts_in_ms: Option<u64>,
    pub(crate) remaining_ms: Option<u64>,
    pub(crate) total_ms: Option<u64>,
    /// The rack of Warp or Hunt, once the race has started.
    pub(crate) letters: Option<String>,
    /// The same as a list, since a tile may be several characters.
    pub(crate) tiles: Vec<String>,
    pub(crate) language: String,
    /// The number of words that the rack requires.
    pub(crate) possible: Option<usize>,
    /// The last ten claims, latest last.
    pub(crate) claims: Vec<Taken>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct MemberView {
    pub(crate) seat: usize,
    pub(crate) name: String,
    pub(crate) watches: bool,
    pub(crate) away: bool,
}

/// Someone on another device asks for a seat that is away.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SeatRequest {
    /// Shown to the one who asks as well, so that the host can tell who that is.
    pub(crate) number: usize,
    pub(crate) seat: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Standing {
    pub(crate) seat: usize,
    pub(crate) name: String,
    /// Equal scores share a rank.
    pub(crate) rank: usize,
    pub(crate) score: i64,
    pub(crate) words: usize,
    /// Whether this player's game is over.
    pub(crate) done: bool,
}

//! The rules of who has a seat: joining, leaving, being away, removal, and moving to another device.

use super::Setup;
use super::decide::{Turn, conflict};
use super::log::{Change, Presence};
use super::state::Member;
use super::{HOST, Room, Seat};
use crate::player::{Error, Result, UnixMs, names};
use crate::text::{message, say};

const MOST_PLAYERS: usize = 50;
/// Those who have left or only watch take up a seat too.
const MOST_SEATS: usize = 500;
/// Long enough for a reload or a tunnel.
const AWAY_AFTER_MS: UnixMs = 30_000;

impl Room {
    fn presence(&self, seat: Seat) -> Option<Presence> {
        self.members.get(seat).map(|member| member.presence)
    }

    fn is_in_race(&self, seat: Seat) -> bool {
        self.race.as_ref().is_some_and(|race| race.is_on() && race.racer(seat).is_some())
    }

    /// The members besides `own`. One who has left a race is still in its standings.
    fn others(&self, own: Seat) -> impl Iterator<Item = &Member> {
        let others = self.members.iter().enumerate().filter(move |&(seat, _)| seat != own);
        others.filter(|&(seat, it)| it.is_seated() || self.is_in_race(seat)).map(|(_, it)| it)
    }

    /// The host's name is kept for their return.
    fn is_name_taken(&self, name: &str, own: Seat) -> bool {
        let host = self.members.get(HOST).filter(|_| own != HOST);
        self.others(own).chain(host).any(|other| other.name.to_lowercase() == name.to_lowercase())
    }

    fn check_has_space(&self, own: Seat, watches: bool) -> Result<()> {
        if !watches && self.others(own).filter(|it| !it.watches).count() >= MOST_PLAYERS {
            conflict(message!(room_is_full))
        } else if self.is_worn_out() || own >= MOST_SEATS {
            conflict(message!(room_worn_out))
        } else {
            Ok(())
        }
    }
}

impl Turn<'_> {
    /// Brings back a member who was away.
    pub(super) fn greet(&mut self, player: &str) -> Result<()> {
        match self.room.seat_of(player) {
            Some(seat) if self.room.members[seat].presence == Presence::Away => {
                self.record(Change::Presence { seat, presence: Presence::Here })
            }
            _ => Ok(()),
        }
    }

    /// Notes who is connected to this server, and marks away those whom no server has seen.
    pub(super) fn take_register(&mut self, connected: &[String]) -> Result<()> {
        let code = self.room.code;
        let mut seen = self.store.last_seen(code.as_str())?;
        for player in connected {
            self.greet(player)?;
            seen.extend(self.room.seat_of(player).map(|seat| (seat, self.now)));
        }
        for seat in 0..self.room.members.len() {
            let member = &self.room.members[seat];
            let last = member.since.max(seen.get(&seat).copied().unwrap_or(0));
            if member.presence == Presence::Here && self.now - last > AWAY_AFTER_MS {
                self.record(Change::Presence { seat, presence: Presence::Away })?;
            }
        }
        Ok(self.store.set_last_seen(code.as_str(), &seen)?)
    }

    pub(super) fn join(&mut self, player: &str, name: &str, watches: bool) -> Result<()> {
        let room = &*self.room;
        let seat = room.seat_of(player).unwrap_or(room.members.len());
        let (name, own) = (check_name(name, watches, seat, &room.setup)?, room.members.get(seat));
        let is_unchanged = own.is_some_and(|own| own.name == name && own.watches == watches);
        match own {
            Some(own) if own.presence == Presence::Removed => conflict(message!(removed_from_room)),
            Some(own) if own.is_seated() && is_unchanged => self.greet(player),
            Some(own) if !is_unchanged && room.is_in_race(seat) => {
                conflict(message!(race_fixes_name, name = &own.name))
            }
            _ if room.is_name_taken(&name, seat) => conflict(message!(room_name_taken)),
            _ => {
                room.check_has_space(seat, watches)?;
                self.record(Change::Joined { player: player.into(), name, watches })
            }
        }
    }

    pub(super) fn leave(&mut self, player: &str) -> Result<()> {
        match self.room.seat_of(player).filter(|&seat| self.room.members[seat].is_seated()) {
            Some(seat) => self.record(Change::Presence { seat, presence: Presence::Left }),
            None => Ok(()),
        }
    }

    pub(super) fn remove(&mut self, seat: Seat) -> Result<()> {
        match self.room.members.get(seat) {
            _ if seat == HOST => conflict(message!(host_cannot_be_removed)),
            Some(member) if member.is_seated() => self.record(Change::Removed { seat }),
            _ => Ok(()),
        }
    }

    /// One who has gone since is soon marked away, like anyone else.
    pub(super) fn readmit(&mut self, seat: Seat) -> Result<()> {
        let removed = self.room.members.get(seat).filter(|it| it.presence == Presence::Removed);
        let Some(Member { name, watches, .. }) = removed else { return Ok(()) };
        if self.room.is_name_taken(name, seat) {
            return conflict(message!(removed_name_taken, name));
        }
        self.room.check_has_space(seat, *watches)?;
        self.record(Change::Presence { seat, presence: Presence::Here })
    }

    pub(super) fn ask_for_seat(&mut self, player: &str, seat: Seat) -> Result<()> {
        let room = &*self.room;
        match room.seat_of(player).and_then(|own| room.presence(own)) {
            Some(Presence::Removed) => conflict(message!(removed_from_room)),
            // The request may be a repeat of one that has been granted.
            Some(Presence::Here | Presence::Away) if room.seat_of(player) == Some(seat) => Ok(()),
            Some(Presence::Here | Presence::Away) => conflict(message!(already_seated)),
            // Nobody is there to vouch for whoever asks for the host's.
            _ if seat == HOST || room.presence(seat) != Some(Presence::Away) => {
                conflict(message!(seat_not_away))
            }
            _ if room.seat_request_of(player).is_some_and(|it| it.seat == seat) => Ok(()),
            _ if room.is_worn_out() => conflict(message!(room_worn_out)),
            _ => self.record(Change::SeatAsked { player: player.into(), seat }),
        }
    }

    pub(super) fn answer_seat_request(&mut self, request: usize, is_given: bool) -> Result<()> {
        match self.room.seat_requests.iter().any(|(_, open)| open.number == request) {
            true => self.record(Change::SeatAnswered { request, is_given }),
            false => Ok(()),
        }
    }
}

pub(super) fn check_name(name: &str, watches: bool, seat: Seat, setup: &Setup) -> Result<String> {
    match names::check_in(name, setup.language())? {
        name if !name.is_empty() => Ok(name),
        _ if watches && seat == HOST => Ok(say!(name_host)),
        _ if watches => Ok(say!(name_watcher, seat)),
        _ => Err(Error::Invalid(message!(name_needed))),
    }
}

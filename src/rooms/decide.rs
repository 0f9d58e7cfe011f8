//! A room's rules: what each request, and the passing of time, adds to its log.

use super::log::{Change, Entry, Presence};
use super::messages::{Request, RoomPhase};
use super::{Room, Seat};
use crate::game::{Game, MAX_MOVES, Move};
use crate::player::{Error, Platform, Result, StorageError, UnixMs, names};
use crate::store::SqlStore;
use crate::text::{Message, message, say};

const MOST_PLAYERS: usize = 50;
/// Those who have left or only watch take up a seat too.
const MOST_SEATS: usize = 500;
/// Far more than a class makes in a day, and still quick to load.
const MOST_ENTRIES: usize = 200_000;
const COUNTDOWN_MS: UnixMs = 3_000;
/// Long enough for a reload or a tunnel.
const AWAY_AFTER_MS: UnixMs = 30_000;
/// How far `active_at` may lag behind a room's last entry.
pub(super) const ACTIVITY_STEP_MS: UnixMs = 600_000;

/// A room being changed at one moment, inside a transaction that holds its lock.
pub(super) struct Turn<'a> {
    pub(super) room: &'a mut Room,
    pub(super) store: &'a mut SqlStore,
    pub(super) platform: &'a dyn Platform,
    pub(super) now: UnixMs,
}

fn conflict<T>(why: Message) -> Result<T> {
    Err(Error::Conflict(why))
}

impl Room {
    fn is_racing(&self) -> bool {
        self.race.as_ref().is_some_and(|race| race.is_on())
    }

    fn is_worn_out(&self) -> bool {
        self.entries >= MOST_ENTRIES
    }

    pub(super) fn cannot_start(&self) -> Option<Message> {
        if self.is_racing() {
            Some(message!(race_is_on))
        } else if self.members.iter().filter(|member| member.is_ready()).count() < 2 {
            Some(message!(race_needs_two))
        } else {
            None
        }
    }

    /// The room's maker keeps their powers while another stands in.
    pub(super) fn check_is_host(&self, player: &str) -> Result<()> {
        match self.seat_of(player) {
            Some(seat) if seat == 0 || Some(seat) == self.host() => Ok(()),
            _ => conflict(message!(host_only)),
        }
    }
}

impl Turn<'_> {
    pub(super) fn record(&mut self, change: Change) -> Result<()> {
        let (entry, code) = (Entry { at: self.now, change }, self.room.code);
        if self.now / ACTIVITY_STEP_MS != self.room.last_at / ACTIVITY_STEP_MS {
            self.store.mark_room_active(code.as_str(), self.now)?;
        }
        let number = self.room.entries;
        // A room that is half changed must not stay cached, and this kind of error drops it.
        let torn = |cause: Error| StorageError::Unavailable(cause.message());
        self.room.apply(&entry, self.store).map_err(torn)?;
        Ok(self.store.add_room_entry(code.as_str(), number, &entry)?)
    }

    /// Stores whatever was due by now: the start, a game's next words, the end.
    pub(super) fn settle(&mut self) -> Result<()> {
        let Some(race) = self.room.race.as_ref().filter(|race| race.is_on()) else { return Ok(()) };
        if self.now < race.starts_at {
            return Ok(());
        }
        let at = race.time(self.now);
        let is_due = |game: &Game| game.next_change().is_some_and(|change| change <= at);
        let due = race.racers.iter().filter(|(_, racer)| is_due(&racer.game));
        let due: Vec<Seat> = due.map(|(&seat, _)| seat).collect();
        if race.phase == RoomPhase::Countdown {
            self.record(Change::Started)?;
        }
        due.into_iter()
            .try_for_each(|seat| self.change_game(seat, |game| drop(game.view_at(at))))?;
        let mut racers = self.room.race.iter().flat_map(|race| race.racers.values());
        if racers.all(|racer| racer.is_done) || self.room.is_worn_out() {
            self.record(Change::Ended)?;
        }
        Ok(())
    }

    pub(super) fn grant(&mut self, player: &str, request: Request) -> Result<()> {
        if !matches!(request, Request::Join { .. } | Request::Leave | Request::Move { .. }) {
            self.room.check_is_host(player)?;
        }
        match request {
            Request::Join { name, watch } => self.join(player, &name, watch),
            Request::Leave => self.unseat(self.room.seat_of(player), Presence::Left),
            Request::Move { race, seq, played } => self.play(player, (race, seq), &played),
            Request::Configure { .. } if self.room.is_racing() => {
                conflict(message!(race_fixes_setup))
            }
            Request::Configure { .. } | Request::Start if self.room.is_worn_out() => {
                conflict(message!(room_worn_out))
            }
            Request::Configure { setup } => {
                let setup =
                    setup.completed(Some(&self.room.setup), self.store, self.platform.entropy())?;
                self.record(Change::Configured(setup))
            }
            Request::Start => self.start(),
            Request::End { race } => match &self.room.race {
                Some(on) if on.is_on() && race.is_none_or(|it| it == on.number) => {
                    self.record(Change::Ended)
                }
                _ => Ok(()),
            },
            Request::Remove { seat } if seat == 0 || Some(seat) == self.room.seat_of(player) => {
                conflict(message!(host_cannot_be_removed))
            }
            Request::Remove { seat } => self.unseat(Some(seat), Presence::Removed),
        }
    }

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

    fn join(&mut self, player: &str, name: &str, watches: bool) -> Result<()> {
        let (room, seat) = (&*self.room, self.room.seat_of(player));
        let name = check_name(name, watches, seat.unwrap_or(room.members.len()))?;
        let own = seat.map(|seat| &room.members[seat]);
        let is_unchanged = own.is_some_and(|own| own.name == name && own.watches == watches);
        let is_racing =
            |seat| room.race.iter().any(|it| it.is_on() && it.racers.contains_key(&seat));
        // One who has left a race is still in its standings.
        let others = room.members.iter().enumerate().filter(|(_, other)| other.player != player);
        let others = others.filter(|&(seat, other)| other.is_seated() || is_racing(seat));
        let others: Vec<_> = others.map(|(_, other)| other).collect();
        match own {
            Some(own) if own.presence == Presence::Removed => conflict(message!(removed_from_room)),
            Some(own) if own.is_seated() && is_unchanged => self.greet(player),
            Some(own) if !is_unchanged && seat.is_some_and(is_racing) => {
                conflict(message!(race_fixes_name, name = &own.name))
            }
            _ if others.iter().any(|other| other.name.to_lowercase() == name.to_lowercase()) => {
                conflict(message!(room_name_taken))
            }
            _ if !watches && others.iter().filter(|it| !it.watches).count() >= MOST_PLAYERS => {
                conflict(message!(room_is_full))
            }
            _ if room.is_worn_out() || (own.is_none() && room.members.len() >= MOST_SEATS) => {
                conflict(message!(room_worn_out))
            }
            _ => self.record(Change::Joined { player: player.into(), name, watches }),
        }
    }

    fn unseat(&mut self, seat: Option<Seat>, presence: Presence) -> Result<()> {
        match seat.filter(|&seat| self.room.members.get(seat).is_some_and(|it| it.is_seated())) {
            Some(seat) => self.record(Change::Presence { seat, presence }),
            None => Ok(()),
        }
    }

    fn start(&mut self) -> Result<()> {
        if let Some(why) = self.room.cannot_start() {
            return conflict(why);
        }
        let setup = &self.room.setup;
        let game =
            setup.deal_race(setup.words(self.store)?, self.room.seen(), self.platform.entropy())?;
        self.record(Change::Dealt {
            starts_at: self.now + COUNTDOWN_MS,
            opening: game.record().clone(),
        })
    }

    fn play(&mut self, player: &str, (number, seq): (u32, u64), played: &Move) -> Result<()> {
        let Some((race, seat, racer)) = self.room.racer(player).filter(|it| it.0.number == number)
        else {
            return conflict(message!(not_in_race));
        };
        let (moves, at) = (racer.game.moves(), race.time(self.now));
        if seq == u64::from(moves) && racer.game.is_last_move(played) {
            Ok(())
        } else if race.phase != RoomPhase::Racing || racer.is_done {
            conflict(message!(race_not_running))
        } else if seq != u64::from(moves) + 1 || moves == MAX_MOVES {
            conflict(message!(race_moved_on, seq = moves + 1))
        } else {
            self.change_game(seat, |game| drop(game.play(at, played)))
        }
    }

    fn change_game(&mut self, seat: Seat, change: impl FnOnce(&mut Game)) -> Result<()> {
        let racer = self.room.race.as_mut().and_then(|race| race.racers.get_mut(&seat));
        let game = &mut racer.expect("the caller found this seat in the race").game;
        let first = game.record().events.len();
        change(game);
        let events = game.record().events[first..].to_vec();
        self.record(Change::Played { seat, first, events })
    }
}

pub(super) fn check_name(name: &str, watches: bool, seat: Seat) -> Result<String> {
    match names::check(name)? {
        name if !name.is_empty() => Ok(name),
        _ if watches && seat == 0 => Ok(say!(name_host)),
        _ if watches => Ok(say!(name_watcher, seat)),
        _ => Err(Error::Invalid(message!(name_needed))),
    }
}

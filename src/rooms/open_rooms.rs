//! The rooms that a server is running, cached in front of the store.

use std::collections::HashMap;

use super::decide::{ACTIVITY_STEP_MS, Turn};
use super::log::{Change, Entry};
use super::messages::Request;
use super::seating::check_name;
use super::{Code, Report, Room, Setup, Topic};
use crate::lexicon::Language;
use crate::player::{Error, Platform, Result, StorageError, UnixMs, storage};
use crate::store::SqlStore;
use crate::text::message;

/// A room closes this long after its last entry.
const LIFETIME_MS: UnixMs = 24 * 3_600_000;

#[derive(Default)]
pub(crate) struct OpenRooms(HashMap<Code, Room>);

/// The rooms at one moment, inside a transaction that has locked the room to be used and called
/// [`OpenRooms::refresh`]. If that transaction fails, the caller drops the cache.
pub(crate) struct Rooms<'a> {
    open: &'a mut OpenRooms,
    store: &'a mut SqlStore,
    platform: &'a dyn Platform,
    pub(crate) now: UnixMs,
}

impl OpenRooms {
    pub(crate) fn get(&self, code: Code) -> Option<&Room> {
        self.0.get(&code)
    }

    pub(crate) fn retain(&mut self, is_needed: impl Fn(Code) -> bool) {
        self.0.retain(|&code, _| is_needed(code));
    }

    /// Reads what other servers have added to these rooms.
    pub(crate) fn refresh(&mut self, store: &mut SqlStore, codes: &[Code]) -> storage::Result<()> {
        let rooms: Vec<Room> = codes.iter().filter_map(|code| self.0.remove(code)).collect();
        let known: Vec<_> = rooms.iter().map(|room| (room.code.as_str(), room.entries)).collect();
        let logs = store.room_entries(&known)?;
        for (mut room, log) in rooms.into_iter().zip(logs) {
            // A room that fails is loaded afresh, by the request that will get the error.
            if follow(&mut room, &log, store).is_ok() {
                self.0.insert(room.code, room);
            }
        }
        Ok(())
    }

    /// The language whose words a room's next request may need. None if it cannot be loaded, of
    /// which that request is told.
    pub(crate) fn language(
        &mut self,
        store: &mut SqlStore,
        code: Code,
    ) -> storage::Result<Option<&'static Language>> {
        let room = match self.0.remove(&code).map_or_else(|| load(store, code, u32::MAX), Ok) {
            Ok(room) => self.0.entry(code).or_insert(room),
            Err(Error::Storage(error)) if error.spoils_transaction() => return Err(error),
            Err(_) => return Ok(None),
        };
        let alphabet = match room.race.as_ref().filter(|race| race.is_on()) {
            Some(race) => Some(race.words.alphabet()),
            None => room.setup.words(store).ok().map(|words| words.alphabet()),
        };
        Ok(alphabet.and_then(Language::of))
    }

    pub(crate) fn at<'a>(
        &'a mut self,
        store: &'a mut SqlStore,
        platform: &'a dyn Platform,
        now: UnixMs,
    ) -> Rooms<'a> {
        Rooms { open: self, store, platform, now }
    }

    /// Deletes some of the rooms that have closed, and gives their number.
    pub(crate) fn delete_closed(store: &mut SqlStore, now: UnixMs) -> Result<usize> {
        Ok(store.delete_idle_rooms(now - LIFETIME_MS - 2 * ACTIVITY_STEP_MS)?)
    }
}

impl Rooms<'_> {
    /// Makes a room with its host in it. If the code is in use, gives that room if it is the
    /// player's, who is asking again, and otherwise none.
    pub(crate) fn create(
        &mut self,
        code: Code,
        (player, name, watch): (&str, &str, bool),
        setup: Setup,
    ) -> Result<Option<&Room>> {
        let name = check_name(name, watch, 0, &setup)?;
        let setup = setup.completed(None, self.store, self.platform.entropy())?;
        if !self.store.add_room(code.as_str(), self.now)? {
            return match self.settled(code) {
                Err(Error::NotFound(_)) => Ok(None),
                room => Ok(Some(room?).filter(|it| it.check_is_host(player).is_ok())),
            };
        }
        let Self { open, store, platform, now } = self;
        let room = open.0.entry(code).insert_entry(Room::new(code, setup.clone())).into_mut();
        let mut turn = Turn { room, store, platform: *platform, now: *now };
        turn.record(Change::Configured(setup))?;
        turn.grant(player, Request::Join { name, watch })?;
        Ok(open.get(code))
    }

    /// The room, with whatever was due by now stored.
    pub(crate) fn settled(&mut self, code: Code) -> Result<&Room> {
        self.change(code, |_| Ok(()))
    }

    /// For the host: the race with this number, or else the latest.
    pub(crate) fn report(&mut self, code: Code, player: &str, race: Option<u32>) -> Result<Report> {
        let room = self.settled(code)?;
        room.check_is_host(player)?;
        match race.unwrap_or(room.races()) {
            race if race == room.races() => room.report(),
            // The log has every race, so a room need hold only its latest in memory.
            race if (1..room.races()).contains(&race) => load(self.store, code, race)?.report(),
            race => Err(Error::NotFound(message!(no_such_race, race))),
        }
    }

    /// A player has connected.
    pub(crate) fn greet(&mut self, code: Code, player: &str) -> Result<()> {
        self.change(code, |turn| turn.greet(player)).map(drop)
    }

    pub(crate) fn grant(&mut self, code: Code, player: &str, request: Request) -> Result<()> {
        self.change(code, |turn| turn.grant(player, request)).map(drop)
    }

    /// Each server does this every few seconds, with the players that are connected to it.
    pub(crate) fn take_register(&mut self, code: Code, connected: &[String]) -> Result<()> {
        self.change(code, |turn| turn.take_register(connected)).map(drop)
    }

    fn change(&mut self, code: Code, work: impl FnOnce(&mut Turn) -> Result<()>) -> Result<&Room> {
        let Self { open, store, platform, now } = self;
        let room = open.0.remove(&code).map_or_else(|| load(store, code, u32::MAX), Ok)?;
        if *now - room.last_at > LIFETIME_MS {
            return Err(code.unknown());
        }
        let (entries, now) = (room.entries, room.last_at.max(*now));
        let room = open.0.entry(code).insert_entry(room).into_mut();
        let mut turn = Turn { room, store, platform: *platform, now };
        let outcome = turn.settle().and_then(|()| work(&mut turn)).and_then(|()| turn.settle());
        if room.entries > entries {
            Topic::Room(code).announce(store)?;
        }
        outcome.map(|()| &*room)
    }
}

fn parse(entry: &str) -> Result<Entry> {
    Ok(serde_json::from_str(entry).map_err(StorageError::from)?)
}

fn follow(room: &mut Room, log: &[String], store: &mut SqlStore) -> Result<()> {
    log.iter().try_for_each(|entry| room.apply(&parse(entry)?, store))
}

/// The room as it was before the race that followed number `last_race`.
fn load(store: &mut SqlStore, code: Code, last_race: u32) -> Result<Room> {
    let log = store.room_entries(&[(code.as_str(), 0)])?.concat();
    let Change::Configured(setup) = parse(log.first().ok_or_else(|| code.unknown())?)?.change
    else {
        return Err(Error::Conflict(message!(room_damaged)));
    };
    let mut room = Room::new(code, setup);
    for entry in &log {
        let entry = parse(entry)?;
        if room.races() == last_race && matches!(entry.change, Change::Dealt { .. }) {
            break;
        }
        room.apply(&entry, store)?;
    }
    Ok(room)
}

//! The rooms that a server is running, cached in front of the store.

use std::collections::HashMap;

use super::decide::{ACTIVITY_STEP_MS, Turn, check_name};
use super::log::{Change, Entry};
use super::messages::Request;
use super::{Code, Room, Setup};
use crate::service::{Result, ServiceError, Topic};
use crate::store::{self, Store, StoreError, UnixMs};

/// A room closes this long after its last entry.
const LIFETIME_MS: UnixMs = 24 * 3_600_000;

/// Every method runs inside a transaction that has locked the room and called
/// [`OpenRooms::refresh`]. If that transaction fails, the caller drops the cache.
#[derive(Default)]
pub(crate) struct OpenRooms(HashMap<Code, Room>);

impl OpenRooms {
    pub(crate) fn get(&self, code: Code) -> Option<&Room> {
        self.0.get(&code)
    }

    pub(crate) fn retain(&mut self, is_needed: impl Fn(Code) -> bool) {
        self.0.retain(|&code, _| is_needed(code));
    }

    /// Reads what other servers have added to these rooms.
    pub(crate) fn refresh(&mut self, store: &mut Store, codes: &[Code]) -> store::Result<()> {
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

    /// Makes a room with its host in it. None if the code is in use.
    pub(crate) fn create(
        &mut self,
        store: &mut Store,
        code: Code,
        (player, name, watch): (&str, &str, bool),
        setup: Setup,
        now: UnixMs,
    ) -> Result<Option<&Room>> {
        let (name, setup) = (check_name(name, watch, 0)?, setup.completed(None, store)?);
        if !store.add_room(code.as_str(), now)? {
            return Ok(None);
        }
        let room = self.0.entry(code).insert_entry(Room::new(code, setup.clone())).into_mut();
        let mut turn = Turn { room, store, now };
        turn.record(Change::Configured(setup))?;
        turn.grant(player, Request::Join { name, watch })?;
        Ok(self.get(code))
    }

    /// The room, with whatever was due by now stored.
    pub(crate) fn settled(&mut self, store: &mut Store, code: Code, now: UnixMs) -> Result<&Room> {
        self.change(store, code, now, |_| Ok(()))
    }

    /// A player has connected.
    pub(crate) fn greet(
        &mut self,
        store: &mut Store,
        code: Code,
        player: &str,
        now: UnixMs,
    ) -> Result<()> {
        self.change(store, code, now, |turn| turn.greet(player)).map(drop)
    }

    pub(crate) fn grant(
        &mut self,
        store: &mut Store,
        code: Code,
        (player, request): (&str, Request),
        now: UnixMs,
    ) -> Result<()> {
        self.change(store, code, now, |turn| turn.grant(player, request)).map(drop)
    }

    /// Each server does this every few seconds, with the players that are connected to it.
    pub(crate) fn take_register(
        &mut self,
        store: &mut Store,
        code: Code,
        connected: &[String],
        now: UnixMs,
    ) -> Result<()> {
        self.change(store, code, now, |turn| turn.take_register(connected)).map(drop)
    }

    /// Deletes some of the rooms that have closed, and gives their number.
    pub(crate) fn delete_closed(store: &mut Store, now: UnixMs) -> Result<usize> {
        Ok(store.delete_idle_rooms(now - LIFETIME_MS - 2 * ACTIVITY_STEP_MS)?)
    }

    fn change(
        &mut self,
        store: &mut Store,
        code: Code,
        now: UnixMs,
        work: impl FnOnce(&mut Turn) -> Result<()>,
    ) -> Result<&Room> {
        let room = self.0.remove(&code).map_or_else(|| load(store, code), Ok)?;
        if now - room.last_at > LIFETIME_MS {
            return Err(code.unknown());
        }
        let (entries, now) = (room.entries, now.max(room.last_at));
        let room = self.0.entry(code).insert_entry(room).into_mut();
        let mut turn = Turn { room, store, now };
        let outcome = turn.settle().and_then(|()| work(&mut turn)).and_then(|()| turn.settle());
        if room.entries > entries {
            Topic::Room(code).announce(store)?;
        }
        outcome.map(|()| &*room)
    }
}

fn parse(entry: &str) -> Result<Entry> {
    Ok(serde_json::from_str(entry).map_err(StoreError::from)?)
}

fn follow(room: &mut Room, log: &[String], store: &mut Store) -> Result<()> {
    log.iter().try_for_each(|entry| room.apply(&parse(entry)?, store))
}

fn load(store: &mut Store, code: Code) -> Result<Room> {
    let log = store.room_entries(&[(code.as_str(), 0)])?.concat();
    let Change::Configured(setup) = parse(log.first().ok_or_else(|| code.unknown())?)?.change
    else {
        return Err(ServiceError::Conflict("This room is damaged. Make a new one.".into()));
    };
    let mut room = Room::new(code, setup);
    follow(&mut room, &log, store)?;
    Ok(room)
}

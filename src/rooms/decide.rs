//! A room's rules: what each request, and the passing of time, adds to its log.

use super::log::{Change, Entry};
use super::messages::{Request, RoomPhase};
use super::race::Race;
use super::{HOST, Room, Seat};
use crate::game::{Game, MAX_MOVES, Move};
use crate::player::{Error, Platform, Result, StorageError, UnixMs};
use crate::store::SqlStore;
use crate::text::{Message, message};

/// Far more than a class makes in a day, and still quick to load.
const MOST_ENTRIES: usize = 200_000;
const COUNTDOWN_MS: UnixMs = 3_000;
/// How far `active_at` may lag behind a room's last entry.
pub(super) const ACTIVITY_STEP_MS: UnixMs = 600_000;

/// A room being changed at one moment, inside a transaction that holds its lock.
pub(super) struct Turn<'a> {
    pub(super) room: &'a mut Room,
    pub(super) store: &'a mut SqlStore,
    pub(super) platform: &'a dyn Platform,
    pub(super) now: UnixMs,
}

pub(super) fn conflict<T>(why: Message) -> Result<T> {
    Err(Error::Conflict(why))
}

impl Room {
    fn is_racing(&self) -> bool {
        self.race.as_ref().is_some_and(|race| race.is_on())
    }

    pub(super) fn is_worn_out(&self) -> bool {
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

    pub(super) fn check_is_host(&self, player: &str) -> Result<()> {
        if self.seat_of(player) == Some(HOST) { Ok(()) } else { conflict(message!(host_only)) }
    }

    /// Whoever stands in for the host can keep the races going, and no more.
    fn check_may_ask(&self, player: &str, request: &Request) -> Result<()> {
        let stands_in = || self.starter().is_some_and(|seat| Some(seat) == self.seat_of(player));
        match request {
            Request::Join { .. }
            | Request::Leave
            | Request::Move { .. }
            | Request::AskForSeat { .. } => Ok(()),
            Request::Start | Request::End { .. } if stands_in() => Ok(()),
            _ => self.check_is_host(player),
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
        let is_over = |race: &Race| race.field().all(|(_, racer)| racer.is_done);
        if self.room.race.as_ref().is_some_and(is_over) || self.room.is_worn_out() {
            self.record(Change::Ended)?;
        }
        Ok(())
    }

    pub(super) fn grant(&mut self, player: &str, request: Request) -> Result<()> {
        self.room.check_may_ask(player, &request)?;
        match request {
            Request::Join { name, watch } => self.join(player, &name, watch),
            Request::Leave => self.leave(player),
            Request::Move { race, seq, round, played } => {
                self.play(player, (race, seq, round), &played)
            }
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
            Request::Remove { seat } => self.remove(seat),
            Request::Readmit { seat } => self.readmit(seat),
            Request::AskForSeat { seat } => self.ask_for_seat(player, seat),
            Request::GiveSeat { request } => self.answer_seat_request(request, true),
            Request::RefuseSeat { request } => self.answer_seat_request(request, false),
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

    fn play(
        &mut self,
        player: &str,
        (number, seq, round): (u32, u64, Option<u32>),
        played: &Move,
    ) -> Result<()> {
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
        } else if round.is_some_and(|round| round != racer.game.view().round) {
            conflict(message!(round_has_passed))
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

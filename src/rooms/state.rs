//! Applies a room's entries. Nothing here decides.

use std::collections::BTreeMap;

use super::log::{Change, Entry, Presence};
use super::messages::{News, RoomPhase};
use super::race::{Race, Racer};
use super::{Code, Seat, Setup};
use crate::game::{Record, Seen};
use crate::player::Result;
use crate::player::UnixMs;
use crate::store::SqlStore;

pub(crate) struct Room {
    pub(super) code: Code,
    /// The number of entries applied, and the time of the last.
    pub(super) entries: usize,
    pub(super) last_at: UnixMs,
    pub(super) setup: Setup,
    pub(super) members: Vec<Member>,
    pub(super) race: Option<Race>,
    /// What everyone may know of the entries. An event's number is its position, from 1.
    pub(super) news: Vec<News>,
}

pub(super) struct Member {
    pub(super) player: String,
    pub(super) name: String,
    pub(super) watches: bool,
    pub(super) presence: Presence,
    /// When the presence last changed.
    pub(super) since: UnixMs,
}

impl Member {
    pub(super) fn is_seated(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Away)
    }

    pub(super) fn is_ready(&self) -> bool {
        self.presence == Presence::Here && !self.watches
    }
}

impl Room {
    /// A room before its first entry, which holds the same setup.
    pub(super) fn new(code: Code, setup: Setup) -> Self {
        let (members, news) = (Vec::new(), Vec::new());
        Self { code, entries: 0, last_at: 0, setup, members, race: None, news }
    }

    pub(super) fn seat_of(&self, player: &str) -> Option<Seat> {
        self.members.iter().position(|member| member.player == player)
    }

    /// The player's part in the latest race.
    pub(super) fn racer(&self, player: &str) -> Option<(&Race, Seat, &Racer)> {
        let (race, seat) = (self.race.as_ref()?, self.seat_of(player)?);
        Some((race, seat, race.racers.get(&seat)?))
    }

    pub(super) fn host(&self) -> Option<Seat> {
        self.members.iter().position(|member| member.presence == Presence::Here)
    }

    pub(super) fn phase(&self) -> RoomPhase {
        self.race.as_ref().map_or(RoomPhase::Lobby, |race| race.phase)
    }

    /// The racks that the room has been dealt.
    pub(super) fn seen(&self) -> Seen {
        let Some(race) = &self.race else { return Seen::default() };
        let mut seen = race.seen.clone();
        let deals = race.racers.values().flat_map(|racer| racer.game.record().deals());
        deals.for_each(|deal| seen.note(deal));
        seen
    }

    /// The store is needed only for a race's word list.
    pub(super) fn apply(&mut self, entry: &Entry, store: &mut SqlStore) -> Result<()> {
        (self.entries, self.last_at) = (self.entries + 1, entry.at);
        match (&entry.change, &mut self.race) {
            (Change::Configured(setup), _) => {
                self.setup = setup.clone();
                self.news.push(News::Configured);
            }
            (Change::Joined { player, name, watches }, _) => self.join(player, name, *watches),
            (&Change::Presence { seat, presence }, _) => self.set_presence(seat, presence),
            (Change::Dealt { starts_at, opening }, _) => {
                self.count_down(*starts_at, opening, store)?
            }
            (Change::Started, Some(race)) => {
                race.phase = RoomPhase::Racing;
                self.news.push(News::Started { race: race.number });
            }
            (Change::Played { seat, first, events }, Some(race)) => {
                self.news.extend(race.follow(*seat, *first, events)?);
            }
            (Change::Ended, Some(race)) => {
                race.phase = RoomPhase::Results;
                self.news.extend(race.finish(entry.at, |_| true));
                self.news.push(News::Ended { race: race.number });
            }
            (_, None) => {}
        }
        let Some(race) = &mut self.race else { return Ok(()) };
        let mut ready = self.members.iter().enumerate().filter(|(_, member)| member.is_ready());
        ready.try_for_each(|(seat, member)| race.deal_in(seat, &member.name))
    }

    fn join(&mut self, player: &str, name: &str, watches: bool) {
        let (presence, since) = (Presence::Here, self.last_at);
        let member = Member { player: player.into(), name: name.into(), watches, presence, since };
        let seat = self.seat_of(player).unwrap_or(self.members.len());
        match self.members.get_mut(seat) {
            Some(earlier) => *earlier = member,
            None => self.members.push(member),
        }
        self.news.push(News::Joined { seat });
    }

    fn set_presence(&mut self, seat: Seat, presence: Presence) {
        let Some(member) = self.members.get_mut(seat) else { return };
        (member.presence, member.since) = (presence, self.last_at);
        self.news.push(match presence {
            Presence::Here => News::Back { seat },
            Presence::Away => News::Away { seat },
            Presence::Left => News::Left { seat },
            Presence::Removed => News::Removed { seat },
        });
        if let Some(race) = self.race.as_mut().filter(|race| race.is_on() && !member.is_seated()) {
            self.news.extend(race.finish(self.last_at, |other| other == seat));
            if presence == Presence::Removed || race.phase == RoomPhase::Countdown {
                race.racers.remove(&seat);
            }
        }
    }

    fn count_down(
        &mut self,
        starts_at: UnixMs,
        opening: &Record,
        store: &mut SqlStore,
    ) -> Result<()> {
        let number = self.race.as_ref().map_or(0, |race| race.number) + 1;
        self.race = Some(Race {
            number,
            phase: RoomPhase::Countdown,
            starts_at,
            rules: self.setup.rules(),
            opening: opening.clone(),
            words: self.setup.words(store)?,
            seen: self.seen(),
            racers: BTreeMap::new(),
            claims: Vec::new(),
        });
        self.setup.deal.clear();
        self.news.push(News::Countdown { race: number });
        Ok(())
    }
}

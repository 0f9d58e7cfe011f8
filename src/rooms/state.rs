//! Applies a room's entries. Nothing here decides.

use std::collections::BTreeMap;

use super::log::{Change, Entry, Presence};
use super::messages::{News, RoomPhase, SeatRequest};
use super::race::{Race, Racer};
use super::{Code, Seat, Setup};
use crate::game::{Record, Seen};
use crate::player::Result;
use crate::player::UnixMs;
use crate::store::SqlStore;

/// Older requests for seats are dropped, since whoever made them may have gone.
const MOST_SEAT_REQUESTS: usize = 50;

pub(crate) struct Room {
    pub(super) code: Code,
    /// The number of entries applied, and the time of the last.
    pub(super) entries: usize,
    pub(super) last_at: UnixMs,
    pub(super) setup: Setup,
    pub(super) members: Vec<Member>,
    /// Those that await the host's answer, each with the player who made it.
    pub(super) seat_requests: Vec<(String, SeatRequest)>,
    requests_made: usize,
    pub(super) race: Option<Race>,
    /// What everyone may know of the entries. An event's number is its position, from 1.
    pub(super) news: Vec<News>,
}

pub(super) struct Member {
    /// None once the player has been given another seat.
    player: Option<String>,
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
        Self {
            code,
            entries: 0,
            last_at: 0,
            setup,
            members: Vec::new(),
            seat_requests: Vec::new(),
            requests_made: 0,
            race: None,
            news: Vec::new(),
        }
    }

    pub(super) fn seat_of(&self, player: &str) -> Option<Seat> {
        self.members.iter().position(|member| member.player.as_deref() == Some(player))
    }

    pub(super) fn seat_request_of(&self, player: &str) -> Option<SeatRequest> {
        self.seat_requests.iter().find(|(asker, _)| asker == player).map(|&(_, request)| request)
    }

    /// The player's part in the latest race.
    pub(super) fn racer(&self, player: &str) -> Option<(&Race, Seat, &Racer)> {
        let (race, seat) = (self.race.as_ref()?, self.seat_of(player)?);
        Some((race, seat, race.racer(seat)?))
    }

    /// The host, or whoever stands in.
    pub(super) fn starter(&self) -> Option<Seat> {
        self.members.iter().position(|member| member.presence == Presence::Here)
    }

    /// The number of the latest race.
    pub(super) fn races(&self) -> u32 {
        self.race.as_ref().map_or(0, |race| race.number)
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
            (&Change::Removed { seat }, race) => {
                let race = race.as_mut().filter(|race| race.is_on());
                let freed = race.and_then(|race| race.remove(seat, entry.at));
                self.note_presence(seat, Presence::Removed);
                self.news.extend(freed);
            }
            (Change::SeatAsked { player, seat }, _) => self.note_seat_request(player, *seat),
            (&Change::SeatAnswered { request, is_given }, _) => self.answer(request, is_given),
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
        ready.try_for_each(|(seat, member)| race.deal_in(seat, &member.name, entry.at))
    }

    fn join(&mut self, player: &str, name: &str, watches: bool) {
        let (presence, since) = (Presence::Here, self.last_at);
        let seat = self.seat_of(player).unwrap_or(self.members.len());
        self.seat_requests.retain(|(asker, request)| asker != player && request.seat != seat);
        let (player, name) = (Some(player.into()), name.into());
        let member = Member { player, name, watches, presence, since };
        match self.members.get_mut(seat) {
            Some(earlier) => *earlier = member,
            None => self.members.push(member),
        }
        self.news.push(News::Joined { seat });
    }

    fn note_presence(&mut self, seat: Seat, presence: Presence) {
        let Some(member) = self.members.get_mut(seat) else { return };
        (member.presence, member.since) = (presence, self.last_at);
        self.seat_requests.retain(|(_, request)| request.seat != seat);
        self.news.push(match presence {
            Presence::Here => News::Back { seat },
            Presence::Away => News::Away { seat },
            Presence::Left => News::Left { seat },
            Presence::Removed => News::Removed { seat },
        });
    }

    fn set_presence(&mut self, seat: Seat, presence: Presence) {
        self.note_presence(seat, presence);
        let Some(race) = &mut self.race else { return };
        let is_on = race.is_on();
        let Some(racer) = race.racers.get_mut(&seat) else { return };
        match presence {
            Presence::Here => racer.is_removed = false,
            Presence::Left | Presence::Removed if is_on => {
                racer.has_left |= !racer.is_done;
                self.news.extend(race.finish(self.last_at, |other| other == seat));
                if presence == Presence::Removed || race.phase == RoomPhase::Countdown {
                    race.racers.remove(&seat);
                }
            }
            _ => {}
        }
    }

    fn note_seat_request(&mut self, player: &str, seat: Seat) {
        self.seat_requests.retain(|(asker, _)| asker != player);
        if self.seat_requests.len() == MOST_SEAT_REQUESTS {
            self.seat_requests.remove(0);
        }
        self.requests_made += 1;
        self.seat_requests.push((player.into(), SeatRequest { number: self.requests_made, seat }));
        self.news.push(News::SeatAsked { seat });
    }

    fn answer(&mut self, number: usize, is_given: bool) {
        let answered = self.seat_requests.extract_if(.., |(_, it)| it.number == number).next();
        let Some((player, SeatRequest { seat, .. })) = answered else { return };
        if !is_given {
            return self.news.push(News::SeatRefused { seat });
        }
        if let Some(earlier) = self.seat_of(&player) {
            self.members[earlier].player = None;
        }
        self.members[seat].player = Some(player);
        self.note_presence(seat, Presence::Here);
    }

    fn count_down(
        &mut self,
        starts_at: UnixMs,
        opening: &Record,
        store: &mut SqlStore,
    ) -> Result<()> {
        let number = self.races() + 1;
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

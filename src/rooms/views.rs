//! What players may see of a room.

use std::cmp::Reverse;

use super::log::Presence;
use super::messages::{
    MemberView, News, RaceView, Role, RoomEvent, RoomPhase, RoomView, Standing, Update,
};
use super::race::{Race, Racer};
use super::state::Member;
use super::{HOST, Room, Seat};
use crate::player::UnixMs;

/// A client that has missed more gets them in several updates.
const MOST_EVENTS: usize = 1000;
const CLAIMS_SHOWN: usize = 10;

/// How much of a room one connection has been sent.
pub(crate) struct Progress {
    events: Option<usize>,
    /// The number of events at the last view of the room.
    room: Option<usize>,
    /// The seat, the race, its phase and the number of the game's events, at the game's last view.
    game: Option<(Option<Seat>, u32, RoomPhase, usize)>,
}

/// How much of the room's view a connection needs again.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stale {
    #[default]
    Nothing,
    Scores,
    Everything,
}

impl Progress {
    /// Without `since`, events start from now.
    pub(crate) fn new(since: Option<usize>) -> Self {
        Self { events: since, room: None, game: None }
    }
}

impl Race {
    pub(super) fn standings(&self) -> Vec<Standing> {
        let mut racers: Vec<_> = self.field().collect();
        racers.sort_by_key(|(_, racer)| (Reverse(racer.score), racer.scored_at));
        let standing = |&(seat, racer): &(Seat, &Racer)| Standing {
            seat,
            name: racer.name.clone(),
            rank: 1 + racers.partition_point(|(_, other)| other.score > racer.score),
            score: racer.score,
            words: racer.words,
            done: racer.is_done,
        };
        racers.iter().map(standing).collect()
    }
}

impl Room {
    pub(crate) fn view(&self, now: UnixMs) -> RoomView {
        let (race, phase) = (self.race.as_ref(), self.phase());
        let during = |wanted| race.filter(|_| phase == wanted);
        let rack = race
            .filter(|race| {
                phase != RoomPhase::Countdown && race.opening.options().game.is_one_rack()
            })
            .and_then(|race| race.opening.deals().next());
        let claims =
            race.map_or(&[][..], |it| &it.claims[it.claims.len().saturating_sub(CLAIMS_SHOWN)..]);
        RoomView {
            code: self.code.to_string(),
            phase,
            race: self.races(),
            setup: self.setup.public(),
            host: self.starter(),
            members: self.members_who(Member::is_seated),
            removed: self.members_who(|member| member.presence == Presence::Removed),
            seat_requests: self.seat_requests.iter().map(|&(_, request)| request).collect(),
            standings: race.map(Race::standings).unwrap_or_default(),
            cannot_start: self.cannot_start().map(|why| why.to_string()),
            starts_in_ms: during(RoomPhase::Countdown).map(|it| (it.starts_at - now).max(0) as u64),
            remaining_ms: during(RoomPhase::Racing)
                .and_then(|race| Some(race.total_ms()?.saturating_sub(race.time(now)))),
            total_ms: race.and_then(Race::total_ms),
            letters: rack.map(|deal| deal.tiles.clone()),
            tiles: race.zip(rack).map_or_else(Vec::new, |(race, deal)| {
                let tiles = race.opening.header.tiling().cut(&deal.tiles);
                tiles.into_iter().map(str::to_owned).collect()
            }),
            language: race
                .map_or(self.setup.language().code(), |race| &race.opening.header.language)
                .into(),
            possible: rack.map(|deal| deal.answers.len()),
            claims: claims.iter().map(|claim| claim.taken.clone()).collect(),
        }
    }

    fn members_who(&self, is_meant: fn(&Member) -> bool) -> Vec<MemberView> {
        let meant = self.members.iter().enumerate().filter(|(_, member)| is_meant(member));
        let view = |(seat, member): (Seat, &Member)| MemberView {
            seat,
            name: member.name.clone(),
            watches: member.watches,
            away: member.presence == Presence::Away,
        };
        meant.map(view).collect()
    }

    /// Adds to `update` what a connection lacks. The caller adds the room's view, which it makes
    /// once for each locale.
    pub(crate) fn catch_up(
        &self,
        player: &str,
        (progress, update): (&mut Progress, &mut Update),
        now: UnixMs,
    ) -> Stale {
        let sent = progress.events.unwrap_or(usize::MAX).min(self.news.len());
        let missed = self.news[sent..].iter().take(MOST_EVENTS).cloned().zip(sent + 1..);
        update.events.extend(missed.map(|(news, number)| RoomEvent { number, news }));
        update.number = self.news.len().min(sent + MOST_EVENTS);
        progress.events = Some(update.number);

        let seat = self.seat_of(player);
        update.seat = seat.filter(|&seat| self.members[seat].is_seated());
        update.removed = seat.is_some_and(|seat| self.members[seat].presence == Presence::Removed);
        update.seat_request = self.seat_request_of(player).map(|request| request.number);
        let host = self.members.get(HOST).filter(|it| seat == Some(HOST) && !it.is_seated());
        update.hosted_as = host.map(|it| Role { name: it.name.clone(), watch: it.watches });
        if let Some((race, _, Racer { game, .. })) = self.racer(player) {
            let stage = Some((update.seat, race.number, race.phase, game.record().events.len()));
            if race.phase != RoomPhase::Countdown
                && std::mem::replace(&mut progress.game, stage) != stage
            {
                let view =
                    if race.is_on() { game.racing_view(race.time(now)) } else { game.view() };
                update.view = Some(RaceView { race: race.number, seq: game.moves(), view });
            }
        } else {
            progress.game = None;
        }
        let is_score = |news: &News| matches!(news, News::Scored { .. } | News::Claimed { .. });
        match progress.room.replace(self.news.len()).and_then(|seen| self.news.get(seen..)) {
            Some([]) => Stale::Nothing,
            Some(since) if since.iter().all(is_score) => Stale::Scores,
            _ => Stale::Everything,
        }
    }

    /// When a connection will next have something to be told, if nobody does anything.
    pub(crate) fn next_change(&self, player: &str, progress: &Progress) -> Option<UnixMs> {
        if progress.events < Some(self.news.len()) {
            return Some(self.last_at);
        }
        let race = self.race.as_ref()?;
        let own = self.racer(player).and_then(|(.., racer)| racer.game.next_change());
        let at = match race.phase {
            RoomPhase::Countdown => 0,
            RoomPhase::Racing => own.or(race.total_ms())?,
            RoomPhase::Lobby | RoomPhase::Results => return None,
        };
        Some(race.starts_at.saturating_add_unsigned(at))
    }
}

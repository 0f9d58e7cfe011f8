//! A seat in a server's room, for line mode and the full screen alike.

mod connect;
pub(super) mod hosting;
mod http;
mod inbox;
mod outbox;
mod socket;
mod ticket;
mod url;
mod wire;

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use inbox::Orders;
use outbox::Outbox;
use socket::{Order, Report, RoomSocket};
#[cfg(feature = "server")]
pub(crate) use ticket::START_SERVER;
pub(crate) use ticket::Ticket;
pub(super) use ticket::{check_name, check_room};
pub(crate) use url::RoomUrl;
pub(super) use url::{ServerUrl, is_link};

use crate::game::{Move, Outcome, Phase, View};
use crate::rooms::messages::{MemberView, News, RaceView, Request, RoomPhase, RoomView, Update};
use crate::rooms::{HOST, Seat};
use crate::text::{Locale, Message, message};

const LONGEST_JOIN: Duration = Duration::from_secs(20);
/// How soon a player can stop waiting for a seat.
const GLANCE: Duration = Duration::from_millis(100);
const LONGEST_GOODBYE: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub(crate) enum JoinError {
    /// By the room, where another name or a later try may do.
    #[error("{0}")]
    Refused(Message),
    /// The name is that of a seat which is away, and which the player may ask the host for.
    #[error("{0}")]
    SeatAway(Message),
    #[error("{0}")]
    Failed(Message),
}

pub(super) enum Happening {
    News(News),
    /// A move has been stored, and the view shows its verdict.
    Played(Move),
    /// A guess came after its word or its race had ended.
    TooLate(String),
    Refused(Message),
    Connection {
        is_up: bool,
    },
    /// The room has gone, or the player was removed from it.
    Shut(Message),
}

pub(crate) struct RoomClient {
    orders: Orders,
    reports: Receiver<Report>,
    unanswered: Outbox,
    /// Each with the moment that it arrived, from which its times run.
    room: (RoomView, Instant),
    game: Option<(RaceView, Instant)>,
    pub(super) seat: Option<Seat>,
    /// The number of the player's request for a seat, until the host answers it.
    seat_request: Option<usize>,
    pub(super) is_online: bool,
    pub(super) link: String,
    /// Whether the room stops when this program does.
    pub(super) is_served_here: bool,
}

fn after(ms: Option<u64>, since: Instant) -> Option<u64> {
    ms.map(|ms| ms.saturating_sub(since.elapsed().as_millis() as u64))
}

impl RoomClient {
    /// Opens the room, with no seat yet. `secret` is what a browser's cookie would be.
    fn connect(url: &RoomUrl, secret: String) -> Result<Self, JoinError> {
        let ((orders, inbox), (reporter, reports)) = (inbox::channel(), mpsc::channel());
        let socket =
            RoomSocket::open(url.clone(), secret, inbox, reporter).map_err(JoinError::Failed)?;
        let locale = Locale::current();
        thread::spawn(move || locale.speak(|| socket.run()));
        let silent = || JoinError::Failed(message!(client_unanswered, url = url.to_string()));
        let first = match reports.recv_timeout(LONGEST_JOIN) {
            Ok(Report::Update(first)) => first,
            Ok(Report::Shut(why)) => return Err(JoinError::Failed(why)),
            _ => return Err(silent()),
        };
        let room = (first.room.clone().ok_or_else(silent)?, Instant::now());
        let link = url.to_string();
        let mut client = Self {
            orders,
            reports,
            unanswered: Outbox::default(),
            room,
            game: None,
            seat: None,
            seat_request: None,
            is_online: true,
            link,
            is_served_here: ticket::is_own_server(&url.server),
        };
        client.take_in(*first);
        Ok(client)
    }

    fn take_seat(&mut self, name: &str) -> Result<(), JoinError> {
        match self.insist(Request::Join { name: name.into(), watch: false }) {
            Err(JoinError::Refused(why)) if self.away_seat(name).is_some() => {
                Err(JoinError::SeatAway(why))
            }
            Ok(()) if self.seat.is_none() => {
                Err(JoinError::Failed(message!(client_unanswered, url = &self.link)))
            }
            other => other,
        }
    }

    /// The host's own seat cannot move.
    fn away_seat(&self, name: &str) -> Option<Seat> {
        let is_named = |it: &&MemberView| it.name.to_lowercase() == name.to_lowercase();
        let member = self.room().members.iter().find(is_named)?;
        (member.away && member.seat != HOST).then_some(member.seat)
    }

    fn insist(&mut self, request: Request) -> Result<(), JoinError> {
        self.ask(request);
        match self.wait_for_answers(LONGEST_JOIN) {
            Some(Happening::Refused(why)) => Err(JoinError::Refused(why)),
            Some(Happening::Shut(why)) => Err(JoinError::Failed(why)),
            _ => Ok(()),
        }
    }

    fn wait_for_seat(
        &mut self,
        name: &str,
        waits: &mut dyn FnMut(usize) -> bool,
    ) -> Result<(), JoinError> {
        let Some(seat) = self.away_seat(name) else { return self.take_seat(name) };
        self.insist(Request::AskForSeat { seat })?;
        while self.seat_request.is_some_and(&mut *waits) {
            for happening in self.hear(GLANCE).into_iter().flatten() {
                if let Happening::Shut(why) = happening {
                    return Err(JoinError::Failed(why));
                }
            }
        }
        self.seat.map(drop).ok_or_else(|| JoinError::Refused(message!(client_seat_not_given)))
    }

    pub(super) fn room(&self) -> &RoomView {
        &self.room.0
    }

    pub(super) fn is_host(&self) -> bool {
        self.seat == Some(HOST)
    }

    /// How others get in, for the host to pass on.
    pub(super) fn invitation(&self) -> Message {
        match ServerUrl::parse(&self.link) {
            Ok(server) if server.is_loopback() && self.is_served_here => {
                message!(client_invitation_offline, link = &self.link)
            }
            Ok(server) if server.is_loopback() => {
                message!(client_invitation_loopback, link = &self.link)
            }
            _ => message!(client_invitation, link = &self.link),
        }
    }

    /// True of the host, or of whoever stands in while they are gone.
    pub(super) fn starts_races(&self) -> bool {
        self.seat.is_some() && self.seat == self.room().host
    }

    pub(super) fn name_of(&self, seat: Seat) -> Option<&str> {
        let member = self.room().members.iter().find(|member| member.seat == seat);
        member.map(|member| member.name.as_str())
    }

    pub(super) fn starts_in_ms(&self) -> Option<u64> {
        after(self.room().starts_in_ms, self.room.1)
    }

    pub(super) fn remaining_ms(&self) -> Option<u64> {
        after(self.room().remaining_ms, self.room.1)
    }

    /// The player's game in the latest race, with its clock as it stands now.
    pub(super) fn view(&self) -> Option<View> {
        let (game, arrived) =
            self.game.as_ref().filter(|(game, _)| game.race == self.room().race)?;
        let mut view = game.view.clone();
        if view.phase != Phase::Over {
            view.remaining_ms = after(view.remaining_ms, *arrived);
            view.next_ms = after(view.next_ms, *arrived);
        }
        Some(view)
    }

    pub(super) fn is_race_on(&self) -> bool {
        matches!(self.room().phase, RoomPhase::Countdown | RoomPhase::Racing)
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.unanswered.is_empty()
    }

    /// The guesses that the room has been slow to answer.
    pub(super) fn overdue_words(&self) -> Vec<&str> {
        self.unanswered.overdue_words().collect()
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.order(Order::Ask(request));
    }

    pub(super) fn play(&mut self, played: Move) {
        if let Some((game, _)) = &self.game {
            self.order(Order::Play { race: game.race, round: game.view.round, played });
        }
    }

    pub(super) fn end_race(&mut self) {
        self.ask(Request::End { race: Some(self.room().race) });
    }

    pub(super) fn leave(&mut self) {
        self.ask(Request::Leave);
        self.wait_for_answers(LONGEST_GOODBYE);
    }

    /// What the next message brought, if one comes in time.
    pub(super) fn hear(&mut self, patience: Duration) -> Option<Vec<Happening>> {
        Some(match self.reports.recv_timeout(patience).ok()? {
            Report::Update(update) => self.take_in(*update),
            Report::Answer(answer) => {
                let is_taken = self.game.iter().any(|it| it.0.view.outcome != Outcome::Refused);
                let late = self.unanswered.answer(is_taken && matches!(answer, Ok(Some(_))));
                match (late, answer) {
                    (Some(word), _) => vec![Happening::TooLate(word)],
                    (None, Ok(played)) => Vec::from_iter(played.map(Happening::Played)),
                    (None, Err(why)) => vec![Happening::Refused(why)],
                }
            }
            Report::Connection { is_up } => {
                self.is_online = is_up;
                vec![Happening::Connection { is_up }]
            }
            Report::Shut(why) => vec![Happening::Shut(why)],
        })
    }

    fn order(&mut self, order: Order) {
        let word = match &order {
            Order::Play { played: Move::Guess { word }, .. } => Some(word.clone()),
            _ => None,
        };
        // A player who gets no answer tries again, and must not pay for a repeat.
        let is_repeat = self.unanswered.overdue_words().any(|it| Some(it) == word.as_deref());
        if !is_repeat && self.orders.send(order) {
            self.unanswered.add(word);
        }
    }

    fn take_in(&mut self, update: Update) -> Vec<Happening> {
        let has_lost_seat = self.seat.is_some() && update.seat.is_none();
        (self.seat, self.seat_request) = (update.seat, update.seat_request);
        if let Some(room) = update.room {
            self.room = (room, Instant::now());
        }
        update.tally.into_iter().for_each(|tally| tally.apply_to(&mut self.room.0));
        if let Some(game) = update.view {
            self.game = Some((game, Instant::now()));
        }
        if update.removed {
            return vec![Happening::Shut(message!(client_removed))];
        } else if has_lost_seat {
            return vec![Happening::Shut(message!(client_seat_lost))];
        }
        update.events.into_iter().map(|event| Happening::News(event.news)).collect()
    }

    /// Gives the first refusal, if there is one.
    fn wait_for_answers(&mut self, patience: Duration) -> Option<Happening> {
        let deadline = Instant::now() + patience;
        while self.is_waiting() {
            let heard = self.hear(deadline.saturating_duration_since(Instant::now()))?;
            let is_refusal =
                |it: &Happening| matches!(it, Happening::Refused(_) | Happening::Shut(_));
            if let Some(refusal) = heard.into_iter().find(is_refusal) {
                return Some(refusal);
            }
        }
        None
    }
}

//! The thread that talks to the server. Requests go one at a time, and after a drop the one in
//! flight is sent again.

use std::io::ErrorKind;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use tungstenite::Error;

use super::RoomUrl;
use super::connect::{Failure, Socket, connect};
use super::inbox::Inbox;
use crate::game::Move;
use crate::rooms::messages::{RaceView, Request, ServerMessage, Update};
use crate::text::{Message, message};

const RETRY: Duration = Duration::from_millis(500);
/// The server speaks every 15 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(35);

const TOO_FAST: u16 = 429;
/// Long enough for a tunnel, or for a server to be restarted.
const LONGEST_OUTAGE: Duration = Duration::from_secs(300);

pub(super) enum Order {
    Ask(Request),
    /// It gets its `seq` when its turn comes, and is dropped if its round has passed by then.
    Play {
        race: u32,
        round: u32,
        played: Move,
    },
}

pub(super) enum Report {
    Update(Box<Update>),
    /// One for each order, with the move if one was made.
    Answer(Result<Option<Move>, Message>),
    Connection {
        is_up: bool,
    },
    Shut(Message),
}

pub(super) struct RoomSocket {
    url: RoomUrl,
    secret: String,
    socket: Socket,
    inbox: Inbox,
    reports: Sender<Report>,
    since: Option<usize>,
    game: Option<RaceView>,
    in_flight: Option<Request>,
}

impl RoomSocket {
    pub(super) fn open(
        url: RoomUrl,
        secret: String,
        mut inbox: Inbox,
        reports: Sender<Report>,
    ) -> Result<Self, Message> {
        let socket =
            connect(&url, &secret, None, &mut inbox).map_err(|it| it.at(url.to_string()))?;
        Ok(Self { url, secret, socket, inbox, reports, since: None, game: None, in_flight: None })
    }

    /// Runs until the client is dropped, or the room has gone.
    pub(super) fn run(mut self) {
        while self.converse().is_none() {
            self.report(Report::Connection { is_up: false });
            let lost = Instant::now();
            self.socket = loop {
                let retry = Instant::now() + RETRY;
                while self.inbox.wait(retry) {}
                if self.inbox.is_client_gone {
                    return;
                }
                match connect(&self.url, &self.secret, self.since, &mut self.inbox) {
                    Ok(socket) => break socket,
                    Err(Failure::Refused(why)) => return self.report(Report::Shut(why)),
                    Err(_) if lost.elapsed() < LONGEST_OUTAGE => {}
                    Err(Failure::Untrusted(cause) | Failure::Unreachable(cause)) => {
                        let why = message!(client_server_gone, cause);
                        return self.report(Report::Shut(why));
                    }
                }
            };
            self.report(Report::Connection { is_up: true });
        }
    }

    /// None if the connection is lost.
    fn converse(&mut self) -> Option<()> {
        let mut heard = Instant::now();
        self.send()?;
        loop {
            while self.in_flight.is_none() {
                match self.inbox.orders.pop_front() {
                    Some(order) => self.begin(order)?,
                    None if self.inbox.is_client_gone => return Some(()),
                    None => break,
                }
            }
            match self.socket.read() {
                Ok(tungstenite::Message::Text(text)) => {
                    heard = Instant::now();
                    let Ok(message) = serde_json::from_str(&text) else {
                        self.report(Report::Shut(message!(client_server_newer)));
                        return Some(());
                    };
                    self.take_in(message);
                }
                Ok(_) => {}
                Err(Error::Io(cause)) if cause.kind() == ErrorKind::WouldBlock => {
                    self.inbox.wait(heard + LONGEST_SILENCE).then_some(())?;
                }
                Err(_) => return None,
            }
        }
    }

    fn begin(&mut self, order: Order) -> Option<()> {
        self.in_flight = match order {
            Order::Ask(request) => Some(request),
            Order::Play { race, round, played } => self
                .game
                .as_ref()
                .filter(|game| {
                    (game.race, game.view.round) == (race, round) && game.view.result.is_none()
                        || played == Move::Quit
                })
                .map(|game| {
                    let round = (played != Move::Quit).then_some(round);
                    Request::Move { race, seq: u64::from(game.seq) + 1, round, played }
                }),
        };
        if self.in_flight.is_none() {
            self.report(Report::Answer(Ok(None)));
        }
        self.send()
    }

    fn send(&mut self) -> Option<()> {
        let Some(request) = &self.in_flight else { return Some(()) };
        self.socket.send(serde_json::to_string(request).ok()?.into()).ok()
    }

    fn take_in(&mut self, message: ServerMessage) {
        let answer = match message {
            ServerMessage::Update(update) => {
                self.since = Some(update.number);
                self.game = update.view.clone().or(self.game.take());
                return self.report(Report::Update(update));
            }
            ServerMessage::Done => Ok(()),
            ServerMessage::Error { status: TOO_FAST, .. } => {
                thread::sleep(RETRY);
                // If this fails, so does the next read.
                self.send();
                return;
            }
            ServerMessage::Error { error, .. } => Err(Message::Verbatim(error)),
            ServerMessage::Alive | ServerMessage::Unknown => return,
        };
        if let Some(request) = self.in_flight.take() {
            let played =
                if let Request::Move { played, .. } = request { Some(played) } else { None };
            self.report(Report::Answer(answer.map(|()| played)));
        }
    }

    fn report(&self, report: Report) {
        // With nobody listening, the next look for orders ends the thread.
        let _ = self.reports.send(report);
    }
}

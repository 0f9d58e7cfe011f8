//! The thread that talks to the server. Requests go one at a time, and after a drop the one in
//! flight is sent again.

use std::fmt::Display;
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use tungstenite::stream::MaybeTlsStream;
use tungstenite::{ClientRequestBuilder, Error, HandshakeError, WebSocket};

use super::RoomUrl;
use crate::game::Move;
use crate::rooms::messages::{RaceView, Request, ServerMessage, Update};
use crate::text::{Message, message};

const LONGEST_CONNECT: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(500);
/// How long a read waits before the thread looks for something to send.
const GLANCE: Duration = Duration::from_millis(10);
/// The server speaks every 15 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(35);

const TOO_FAST: u16 = 429;
/// Long enough for a tunnel, or for a server to be restarted.
const LONGEST_OUTAGE: Duration = Duration::from_secs(300);

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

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

enum Failure {
    /// The server's own refusal, which trying again will not change.
    Refused(Message),
    Unreachable(Message),
}

pub(super) struct RoomSocket {
    url: RoomUrl,
    secret: String,
    socket: Socket,
    reports: Sender<Report>,
    since: Option<usize>,
    game: Option<RaceView>,
    in_flight: Option<Request>,
}

impl RoomSocket {
    pub(super) fn open(
        url: RoomUrl,
        secret: String,
        reports: Sender<Report>,
    ) -> Result<Self, Message> {
        let socket = connect(&url, &secret, None).map_err(|failure| match failure {
            Failure::Refused(why) => why,
            Failure::Unreachable(cause) => {
                message!(client_unreachable, url = url.to_string(), cause)
            }
        })?;
        Ok(Self { url, secret, socket, reports, since: None, game: None, in_flight: None })
    }

    /// Runs until the client is dropped, or the room has gone.
    pub(super) fn run(mut self, orders: &Receiver<Order>) {
        while self.converse(orders).is_none() {
            self.report(Report::Connection { is_up: false });
            let lost = Instant::now();
            self.socket = loop {
                thread::sleep(RETRY);
                match connect(&self.url, &self.secret, self.since) {
                    Ok(socket) => break socket,
                    Err(Failure::Refused(why)) => return self.report(Report::Shut(why)),
                    Err(Failure::Unreachable(_)) if lost.elapsed() < LONGEST_OUTAGE => {}
                    Err(Failure::Unreachable(cause)) => {
                        let why = message!(client_server_gone, cause);
                        return self.report(Report::Shut(why));
                    }
                }
            };
            self.report(Report::Connection { is_up: true });
        }
    }

    /// None if the connection is lost.
    fn converse(&mut self, orders: &Receiver<Order>) -> Option<()> {
        let mut heard = Instant::now();
        self.send()?;
        loop {
            if self.in_flight.is_none() {
                match orders.try_recv() {
                    Ok(order) => self.begin(order)?,
                    Err(TryRecvError::Empty) => {}
                    Err(TryRecvError::Disconnected) => return Some(()),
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
                Err(Error::Io(cause))
                    if matches!(
                        cause.kind(),
                        ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted
                    ) && heard.elapsed() < LONGEST_SILENCE => {}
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
                .map(|game| Request::Move { race, seq: u64::from(game.seq) + 1, played }),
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

fn connect(url: &RoomUrl, secret: &str, since: Option<usize>) -> Result<Socket, Failure> {
    let unreachable = |cause: &dyn Display| Failure::Unreachable(Message::verbatim(cause));
    let addresses = url.address().to_socket_addrs().map_err(|cause| unreachable(&cause))?;
    let mut stream = Err(ErrorKind::AddrNotAvailable.into());
    for address in addresses {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, LONGEST_CONNECT));
    }
    let prepare = |stream: TcpStream| {
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(LONGEST_CONNECT))?;
        Ok((stream.try_clone()?, stream))
    };
    let (handle, stream) = stream.and_then(prepare).map_err(|cause| unreachable(&cause))?;
    let uri = url.socket(since).parse().map_err(|cause| unreachable(&cause))?;
    let request =
        ClientRequestBuilder::new(uri).with_header("Cookie", format!("wordtwirl_player={secret}"));
    match tungstenite::client_tls(request, stream) {
        Ok((socket, _)) => handle
            .set_read_timeout(Some(GLANCE))
            .map(|()| socket)
            .map_err(|cause| unreachable(&cause)),
        Err(HandshakeError::Failure(Error::Http(response))) => {
            let body = serde_json::from_slice(response.body().as_deref().unwrap_or_default());
            let body: serde_json::Value = body.unwrap_or_default();
            match (response.status().as_u16(), body["error"].as_str()) {
                (404 | 409, Some(why)) => Err(Failure::Refused(Message::verbatim(why))),
                (_, Some(why)) => Err(unreachable(&why.trim_end_matches('.'))),
                (status, None) => Err(Failure::Unreachable(message!(client_bad_status, status))),
            }
        }
        Err(HandshakeError::Failure(cause)) => Err(unreachable(&cause)),
        Err(HandshakeError::Interrupted(_)) => {
            Err(Failure::Unreachable(message!(client_no_answer)))
        }
    }
}

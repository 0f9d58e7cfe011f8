//! Opens a room's socket, or says in a player's words why it cannot.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use rustls::CertificateError;
use tungstenite::error::{ProtocolError, TlsError};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{ClientRequestBuilder, Error, HandshakeError, WebSocket};

use super::inbox::Inbox;
use super::url::{RoomUrl, ServerUrl};
use super::wire::Wire;
use crate::text::{Message, message};

pub(super) const LONGEST_CONNECT: Duration = Duration::from_secs(10);

pub(super) type Socket = WebSocket<MaybeTlsStream<Wire>>;

pub(super) enum Failure {
    /// The server's own refusal, which trying again will not change.
    Refused(Message),
    /// What is wrong with its certificate. A hotel's network causes this for a while.
    Untrusted(Message),
    Unreachable(Message),
}

impl Failure {
    /// The whole sentence, for a first try at reaching `url`.
    pub(super) fn at(self, url: String) -> Message {
        match self {
            Self::Refused(why) => why,
            Self::Untrusted(cause) => message!(client_untrusted, url, cause),
            Self::Unreachable(cause) => message!(client_unreachable, url, cause),
        }
    }
}

pub(super) fn cookie(secret: &str) -> String {
    format!("wordtwirl_player={secret}")
}

pub(super) fn connect(
    url: &RoomUrl,
    secret: &str,
    since: Option<usize>,
    inbox: &mut Inbox,
) -> Result<Socket, Failure> {
    let uri = url.socket(since).parse().map_err(|_| Failure::Refused(message!(client_bad_link)))?;
    let request = ClientRequestBuilder::new(uri).with_header("Cookie", cookie(secret));
    let wire = Wire::new(dial(&url.server)?, inbox.waker())?;
    let deadline = Instant::now() + LONGEST_CONNECT;
    let mut step = tungstenite::client_tls(request, wire);
    loop {
        step = match step {
            Ok((socket, _)) => return Ok(socket),
            Err(HandshakeError::Interrupted(rest)) if inbox.wait(deadline) => rest.handshake(),
            Err(HandshakeError::Interrupted(_)) => {
                return Err(io::Error::from(ErrorKind::TimedOut).into());
            }
            Err(HandshakeError::Failure(cause)) => return Err(cause.into()),
        };
    }
}

pub(super) fn addresses(server: &ServerUrl) -> Result<impl Iterator<Item = SocketAddr>, Failure> {
    let found = (&*server.host, server.port).to_socket_addrs();
    found.map_err(|_| Failure::Unreachable(message!(client_unknown_host)))
}

fn dial(server: &ServerUrl) -> Result<TcpStream, Failure> {
    let mut stream = Err(ErrorKind::AddrNotAvailable.into());
    for address in addresses(server)? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, LONGEST_CONNECT));
    }
    Ok(stream?)
}

impl From<Error> for Failure {
    fn from(cause: Error) -> Self {
        match cause {
            Error::Io(cause) => cause.into(),
            Error::Tls(TlsError::Rustls(cause)) => cause.as_ref().into(),
            Error::Http(response) => {
                let body = serde_json::from_slice(response.body().as_deref().unwrap_or_default());
                let body: serde_json::Value = body.unwrap_or_default();
                match (response.status().as_u16(), body["error"].as_str()) {
                    (404 | 409, Some(why)) => Self::Refused(Message::verbatim(why)),
                    (_, Some(why)) => {
                        Self::Unreachable(Message::verbatim(why.trim_end_matches('.')))
                    }
                    (status, None) => Self::Unreachable(message!(client_bad_status, status)),
                }
            }
            Error::Protocol(ProtocolError::HandshakeIncomplete) => {
                io::Error::from(ErrorKind::UnexpectedEof).into()
            }
            _ => Self::Unreachable(message!(client_not_a_server)),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        if let Some(cause) = cause.get_ref().and_then(|it| it.downcast_ref::<rustls::Error>()) {
            return cause.into();
        }
        Self::Unreachable(match cause.kind() {
            ErrorKind::TimedOut | ErrorKind::WouldBlock => message!(client_no_answer),
            ErrorKind::ConnectionRefused => message!(client_not_listening),
            ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::BrokenPipe => {
                message!(client_hung_up)
            }
            // This is how tungstenite says that the system lists no authority at all.
            ErrorKind::NotFound => message!(client_no_authorities),
            _ => Message::verbatim(cause),
        })
    }
}

impl From<&rustls::Error> for Failure {
    fn from(cause: &rustls::Error) -> Self {
        use CertificateError as Fault;
        let fault = match cause {
            rustls::Error::InvalidCertificate(fault) => fault,
            rustls::Error::InvalidMessage(_) => {
                return Self::Unreachable(message!(client_no_https));
            }
            _ => return Self::Unreachable(message!(client_https_failed)),
        };
        Self::Untrusted(match fault {
            Fault::Expired | Fault::ExpiredContext { .. } => message!(client_certificate_expired),
            Fault::NotValidYet | Fault::NotValidYetContext { .. } => {
                message!(client_certificate_early)
            }
            Fault::NotValidForName | Fault::NotValidForNameContext { .. } => {
                message!(client_certificate_misnamed)
            }
            _ => message!(client_certificate_untrusted),
        })
    }
}

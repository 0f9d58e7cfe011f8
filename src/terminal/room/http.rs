//! The two requests that go outside a room's socket: making the room, and asking for its link.
//!
//! They are HTTP/1.0, whose answer is never chunked and ends with its connection. A client library
//! would add more to the program's size than they are worth.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use rustls::crypto::ring;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde::Deserialize;
use serde_json::Value;

use super::connect::{Failure, cookie, dial};
use super::url::{self, RoomUrl, ServerUrl};
use crate::text::{Message, message};

const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const MOST_BYTES: u64 = 1 << 20;

#[derive(Deserialize)]
pub(super) struct Invite {
    pub(super) code: String,
    /// As other devices reach the room, which may not be as this one does.
    pub(super) link: String,
}

pub(super) fn make_room(server: &ServerUrl, secret: &str, room: &Value) -> Result<Invite, Failure> {
    request(server, "POST /api/rooms", secret, &room.to_string())
}

pub(super) fn invite(room: &RoomUrl, secret: &str) -> Result<Invite, Failure> {
    request(&room.server, &format!("GET /api/rooms/{}", room.code), secret, "")
}

fn request(server: &ServerUrl, route: &str, secret: &str, body: &str) -> Result<Invite, Failure> {
    let request = format!(
        "{route}{} HTTP/1.0\r\nHost: {}\r\nCookie: {}\r\nContent-Type: application/json\r\n\
         Content-Length: {}\r\n\r\n{body}",
        url::query(None),
        server.authority,
        cookie(secret),
        body.len(),
    );
    let mut stream = dial(server)?;
    stream.set_read_timeout(Some(LONGEST_SILENCE))?;
    let answer = match server.is_secure {
        true => exchange(&mut StreamOwned::new(secure_connection(server)?, stream), &request),
        false => exchange(&mut stream, &request),
    }?;
    understand(&String::from_utf8_lossy(&answer))
}

fn secure_connection(server: &ServerUrl) -> Result<ClientConnection, Failure> {
    let mut authorities = RootCertStore::empty();
    authorities.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum ciphers, but is small and quick to build"
    )]
    let builder = ClientConfig::builder_with_provider(ring::default_provider().into());
    let builder = builder.with_safe_default_protocol_versions().map_err(|it| Failure::from(&it))?;
    let config = builder.with_root_certificates(authorities).with_no_client_auth();
    let name = server.host.clone().try_into();
    let name = name.map_err(|_| Failure::Refused(message!(client_bad_address)))?;
    ClientConnection::new(Arc::new(config), name).map_err(|cause| Failure::from(&cause))
}

fn exchange(stream: &mut (impl Read + Write), request: &str) -> io::Result<Vec<u8>> {
    stream.write_all(request.as_bytes())?;
    let mut answer = Vec::new();
    match stream.take(MOST_BYTES).read_to_end(&mut answer) {
        // Some proxies close without TLS's goodbye. An answer that was cut short will not parse.
        Err(cause) if answer.is_empty() || cause.kind() != ErrorKind::UnexpectedEof => Err(cause),
        _ => Ok(answer),
    }
}

fn understand(answer: &str) -> Result<Invite, Failure> {
    let (head, body) = answer.split_once("\r\n\r\n").unwrap_or_default();
    let status: Option<u16> = head.split(' ').nth(1).and_then(|status| status.parse().ok());
    let body: Value = serde_json::from_str(body).unwrap_or_default();
    let stranger = || Failure::Unreachable(message!(client_not_a_server));
    match (status, body["error"].as_str()) {
        (Some(200 | 201), _) => Invite::deserialize(&body).map_err(|_| stranger()),
        (_, Some(why)) => Err(Failure::Refused(Message::verbatim(why))),
        (Some(status @ (300..400 | 500..)), _) => {
            Err(Failure::Unreachable(message!(client_bad_status, status)))
        }
        _ => Err(stranger()),
    }
}

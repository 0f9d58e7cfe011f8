//! The two requests that go outside a room's socket: making the room, and asking for its link.

use std::io::{self, ErrorKind};
use std::time::Duration;

use rustls::crypto::ring;
use serde::Deserialize;
use serde_json::Value;
use ureq::http::{Method, Request, header};
use ureq::tls::{Certificate, TlsConfig};
use ureq::{Agent, AsSendBody, Error};

use super::connect::{Failure, LONGEST_CONNECT, addresses, cookie};
use super::url::{self, RoomUrl, ServerUrl};
use crate::text::{Message, message};

const LONGEST_WAIT: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
pub(super) struct Invite {
    pub(super) code: String,
    /// As other devices reach the room, which may not be as this one does.
    pub(super) link: String,
}

pub(super) fn make_room(server: &ServerUrl, secret: &str, room: &Value) -> Result<Invite, Failure> {
    request(server, Method::POST, "/api/rooms", secret, room.to_string())
}

pub(super) fn invite(room: &RoomUrl, secret: &str) -> Result<Invite, Failure> {
    request(&room.server, Method::GET, &format!("/api/rooms/{}", room.code), secret, ())
}

fn request(
    server: &ServerUrl,
    method: Method,
    path: &str,
    secret: &str,
    body: impl AsSendBody,
) -> Result<Invite, Failure> {
    // The library cannot tell an unknown name from other faults.
    _ = addresses(server)?;
    let request = Request::builder()
        .method(method)
        .uri(format!("{server}{path}{}", url::query(None)))
        .header(header::COOKIE, cookie(secret))
        .header(header::CONTENT_TYPE, "application/json")
        .body(body);
    let mut answer = agent(server).run(request.map_err(Error::from)?)?;
    let body: Value = serde_json::from_slice(&answer.body_mut().read_to_vec()?).unwrap_or_default();
    let stranger = || Failure::Unreachable(message!(client_not_a_server));
    match (answer.status().as_u16(), body["error"].as_str()) {
        (200 | 201, _) => Invite::deserialize(&body).map_err(|_| stranger()),
        (_, Some(why)) => Err(Failure::Refused(Message::verbatim(why))),
        (status @ (300..400 | 500..), _) => {
            Err(Failure::Unreachable(message!(client_bad_status, status)))
        }
        _ => Err(stranger()),
    }
}

/// It reaches a server as the room's socket will: directly, and trusting the system's authorities.
fn agent(server: &ServerUrl) -> Agent {
    let authorities = server.is_secure.then(rustls_native_certs::load_native_certs);
    let authorities = authorities.iter().flat_map(|it| &it.certs);
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum ciphers, but is small and quick to build"
    )]
    let provider = ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(authorities.map(|it| Certificate::from_der(it).to_owned()).into())
        .unversioned_rustls_crypto_provider(provider.into());
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_connect(Some(LONGEST_CONNECT))
        .timeout_global(Some(LONGEST_WAIT));
    config.build().into()
}

impl From<Error> for Failure {
    fn from(cause: Error) -> Self {
        match cause {
            Error::Io(cause) => cause.into(),
            Error::Rustls(cause) => (&cause).into(),
            Error::Timeout(_) => io::Error::from(ErrorKind::TimedOut).into(),
            Error::Http(_) | Error::BadUri(_) => Self::Refused(message!(client_bad_address)),
            _ => Self::Unreachable(message!(client_not_a_server)),
        }
    }
}

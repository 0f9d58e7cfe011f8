//! The addresses of servers and rooms, as people type them.

use std::fmt;
use std::net::IpAddr;

use tungstenite::http::Uri;

use crate::player::Error;
use crate::rooms::Code;
use crate::text::{Locale, Message, message};

/// Where `wordtwirl serve` listens, unless it is told otherwise.
const USUAL_PORT: u16 = 8080;

#[derive(Clone)]
pub(crate) struct ServerUrl {
    pub(super) is_secure: bool,
    /// The host, with its port if that is not the scheme's.
    pub(super) authority: String,
    pub(super) host: String,
    pub(super) port: u16,
}

/// A room's link, as its page shares it.
#[derive(Clone)]
pub(crate) struct RoomUrl {
    pub(super) server: ServerUrl,
    pub(super) code: Code,
}

/// A link that was passed on may have gained a query or a fragment.
fn without_tail(text: &str) -> &str {
    text.trim().split(['?', '#']).next().unwrap_or_default().trim_end_matches('/')
}

pub(super) fn parse_code(text: &str) -> Result<Code, Message> {
    text.parse().map_err(|error: Error| error.message())
}

/// Whether what was typed for a room names its server too.
pub(crate) fn is_link(text: &str) -> bool {
    without_tail(text).contains('/')
}

impl ServerUrl {
    /// Any page of the server will do. A name alone is taken for `wordtwirl serve` if it is of the
    /// kind that a home network has, and else for a site with HTTPS.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let remedy = || message!(client_bad_address);
        let (server, _) = Self::with_path(without_tail(text)).ok_or_else(remedy)?;
        let Self { host, authority, .. } = &server;
        if text.contains("://") || !authority.trim_matches(['[', ']']).eq_ignore_ascii_case(host) {
            return Ok(server);
        }
        let is_at_home =
            host.parse::<IpAddr>().is_ok() || !host.contains('.') || host.ends_with(".local");
        Ok(match is_at_home {
            true => {
                Self { authority: format!("{authority}:{USUAL_PORT}"), port: USUAL_PORT, ..server }
            }
            false => Self { is_secure: true, port: 443, ..server },
        })
    }

    fn with_path(text: &str) -> Option<(Self, String)> {
        let scheme = if text.contains("://") { "" } else { "http://" };
        let uri: Uri = format!("{scheme}{text}").parse().ok()?;
        let (is_secure, schemes_port) = match uri.scheme_str()? {
            "http" | "ws" => (false, 80),
            "https" | "wss" => (true, 443),
            _ => return None,
        };
        let host = uri.host().filter(|host| !host.is_empty())?;
        let authority = uri.authority()?.as_str().rsplit('@').next()?;
        let server = Self {
            is_secure,
            authority: authority.into(),
            host: host.trim_matches(['[', ']']).to_ascii_lowercase(),
            port: if authority == host { schemes_port } else { uri.port_u16()? },
        };
        Some((server, uri.path().into()))
    }

    /// Whether its links lead nowhere on any other device.
    pub(crate) fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }
}

impl RoomUrl {
    /// The scheme may be left out, and a code alone is on this machine's server.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let remedy = || message!(client_bad_link);
        let whole = match without_tail(text) {
            link if is_link(link) => link.into(),
            code => format!("127.0.0.1:{USUAL_PORT}/rooms/{code}"),
        };
        let (server, path) = ServerUrl::with_path(&whole).ok_or_else(remedy)?;
        Ok(Self { server, code: parse_code(path.strip_prefix("/rooms/").ok_or_else(remedy)?)? })
    }

    pub(super) fn socket(&self, since: Option<usize>) -> String {
        let scheme = if self.server.is_secure { "wss" } else { "ws" };
        let (authority, code) = (&self.server.authority, self.code);
        format!("{scheme}://{authority}/api/rooms/{code}/socket{}", query(since))
    }
}

/// It asks for refusals in the player's locale.
pub(super) fn query(since: Option<usize>) -> String {
    let locale = Some(Locale::current()).filter(|&it| it != Locale::ENGLISH);
    let parts = [since.map(|it| format!("since={it}")), locale.map(|it| format!("locale={it}"))];
    let parts = parts.into_iter().flatten().zip(['?', '&']);
    parts.map(|(part, mark)| format!("{mark}{part}")).collect()
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.authority)
    }
}

impl fmt::Display for RoomUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/rooms/{}", self.server, self.code)
    }
}

#[test]
fn an_address_is_completed_as_its_kind_suggests() {
    for (typed, meant) in [
        ("192.168.1.5", Some("http://192.168.1.5:8080")),
        (" laptop.local/ ", Some("http://laptop.local:8080")),
        ("[::1]", Some("http://[::1]:8080")),
        ("words.example.org", Some("https://words.example.org")),
        ("words.example.org:81/rooms/BCDFGH?watch", Some("http://words.example.org:81")),
        ("http://laptop", Some("http://laptop")),
        ("laptop:80800", None),
        ("my laptop", None),
        ("ftp://laptop", None),
        (":8080", None),
    ] {
        assert_eq!(ServerUrl::parse(typed).ok().map(|it| it.to_string()).as_deref(), meant);
    }
}

use std::fmt;

use tungstenite::http::Uri;

use crate::player::Error;
use crate::rooms::Code;
use crate::text::{Locale, Message, message};

/// A room's link, as its page shares it.
#[derive(Clone)]
pub(crate) struct RoomUrl {
    is_secure: bool,
    /// The host, with its port if that is not the usual one.
    authority: String,
    pub(crate) host: String,
    port: u16,
    code: Code,
}

impl RoomUrl {
    /// The scheme may be left out, and a code alone is on this machine's server. A query or a
    /// fragment, as in a link that was passed on, is dropped.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let remedy = || message!(client_bad_link);
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let whole = match text.trim_end_matches('/') {
            text if text.contains("://") => text.into(),
            text if text.contains('/') => format!("http://{text}"),
            code => format!("http://127.0.0.1:8080/rooms/{code}"),
        };
        let uri: Uri = whole.parse().map_err(|_| remedy())?;
        let (is_secure, usual_port) = match uri.scheme_str() {
            Some("http" | "ws") => (false, 80),
            Some("https" | "wss") => (true, 443),
            _ => return Err(remedy()),
        };
        let code = uri.path().strip_prefix("/rooms/").ok_or_else(remedy)?;
        let authority = uri.authority().ok_or_else(remedy)?;
        Ok(Self {
            is_secure,
            authority: authority.as_str().rsplit('@').next().unwrap_or_default().into(),
            host: authority.host().trim_matches(['[', ']']).to_ascii_lowercase(),
            port: authority.port_u16().unwrap_or(usual_port),
            code: code.parse().map_err(|error: Error| error.message())?,
        })
    }

    pub(super) fn address(&self) -> (&str, u16) {
        (&self.host, self.port)
    }

    pub(super) fn socket(&self, since: Option<usize>) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        let locale = Some(Locale::current()).filter(|&it| it != Locale::ENGLISH);
        let parts =
            [since.map(|it| format!("since={it}")), locale.map(|it| format!("locale={it}"))];
        let parts = parts.into_iter().flatten().zip(['?', '&']);
        let query = String::from_iter(parts.map(|(part, mark)| format!("{mark}{part}")));
        format!("{scheme}://{}/api/rooms/{}/socket{query}", self.authority, self.code)
    }
}

impl fmt::Display for RoomUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(f, "{scheme}://{}/rooms/{}", self.authority, self.code)
    }
}

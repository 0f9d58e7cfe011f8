//! Players are anonymous, and known by a cookie.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};

use super::App;

use crate::local::system;
use crate::player::ids;

const COOKIE_NAME: &str = "wordtwirl_player";
/// 400 days, the longest that browsers allow. Each visit to a page renews it.
const LIFETIME_SECONDS: u32 = 400 * 24 * 60 * 60;

/// The sender of a request. One without a cookie is a new player.
pub(super) struct Visitor {
    /// A hash of the secret, so that a copy of the database lets nobody pose as a player.
    pub(super) id: String,
    secret: String,
    is_new: bool,
}

pub(super) type SetCookie = Option<[(HeaderName, String); 1]>;

/// The secret in the request's cookie, if it has the form of one.
pub(super) fn secret(headers: &HeaderMap) -> Option<&str> {
    let headers = headers.get_all(COOKIE).into_iter();
    let cookies = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b';'));
    cookies
        .filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='))
        .find(|&(name, _)| name == COOKIE_NAME)
        .map(|(_, secret)| secret)
        .filter(|secret| secret.len() == 32 && secret.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

impl Visitor {
    pub(super) fn cookie(&self, app: &App) -> SetCookie {
        let is_https = app.public_url.as_ref().is_some_and(|url| url.is_https());
        let (secret, secure) = (&self.secret, if is_https { "; Secure" } else { "" });
        let attributes = format!("Path=/; Max-Age={LIFETIME_SECONDS}; HttpOnly; SameSite=Lax");
        Some([(SET_COOKIE, format!("{COOKIE_NAME}={secret}; {attributes}{secure}"))])
    }

    pub(super) fn cookie_if_new(&self, app: &App) -> SetCookie {
        self.cookie(app).filter(|_| self.is_new)
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Infallible> {
        let known = secret(&parts.headers);
        let secret = known.map_or_else(system::secret, str::to_owned);
        Ok(Self { id: ids::fingerprint(&secret), secret, is_new: known.is_none() })
    }
}

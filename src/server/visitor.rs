//! Players are anonymous, and known by a cookie.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};

use super::{App, usage};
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
    pub(super) is_new: bool,
}

pub(super) type SetCookie = Option<[(HeaderName, String); 1]>;

/// The secret in the request's cookie, if it has the form of one.
pub(super) fn secret(headers: &HeaderMap) -> Option<&str> {
    secret_in(headers, COOKIE_NAME)
}

pub(super) fn secret_in<'a>(headers: &'a HeaderMap, cookie_name: &str) -> Option<&'a str> {
    let headers = headers.get_all(COOKIE).into_iter();
    let cookies = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b';'));
    cookies
        .filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='))
        .find(|&(name, _)| name == cookie_name)
        .map(|(_, secret)| secret)
        .filter(|secret| secret.len() == 32 && secret.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

pub(super) fn set_cookie(app: &App, name: &str, secret: &str, seconds: u32) -> SetCookie {
    let is_https = app.public_url.as_ref().is_some_and(|url| url.is_https());
    let secure = if is_https { "; Secure" } else { "" };
    let attributes = format!("Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax");
    Some([(SET_COOKIE, format!("{name}={secret}; {attributes}{secure}"))])
}

impl Visitor {
    pub(super) fn cookie(&self, app: &App) -> SetCookie {
        set_cookie(app, COOKIE_NAME, &self.secret, LIFETIME_SECONDS)
    }

    pub(super) fn cookie_if_new(&self, app: &App) -> SetCookie {
        self.cookie(app).filter(|_| self.is_new)
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        let known = secret(&parts.headers);
        let secret = known.map_or_else(system::secret, str::to_owned);
        let id = ids::fingerprint(&secret);
        // One who has no cookie and only reads leaves nothing to prune.
        if known.is_some() || !parts.method.is_safe() {
            usage::note_player(app, &id);
        }
        Ok(Self { id, secret, is_new: known.is_none() })
    }
}

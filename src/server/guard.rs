//! What happens around every request: the checks before it, and headers and metrics after it.

use std::net::IpAddr;
use std::time::Instant;

use axum::extract::{Extension, MatchedPath, Request, State};
use axum::http::header::{CACHE_CONTROL, HOST, ORIGIN, UPGRADE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::connections::Peer;
use super::error::{ApiError, Result};
use super::extract::with_small_body_read;
use super::{App, locale, school, visitor};
use crate::text::Locale;

pub(super) async fn around(
    State(app): State<App>,
    Extension(Peer { address, .. }): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let asked = locale::of(request.uri());
    let mut response = locale::speak(*asked.as_ref().unwrap_or(&Locale::ENGLISH), async {
        let request = with_small_body_read(request).await;
        match request.and_then(|it| admit(&app, &it, address).and(asked).map(|_| it)) {
            Ok(request) => next.run(request).await,
            Err(refusal) => refusal.into_response(),
        }
    })
    .await;
    let headers = response.headers_mut();
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));

    // The route and not the path, which may hold a game's id.
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let (status, seconds) = (response.status().as_u16(), started.elapsed().as_secs_f64());
    app.metrics.count_request(route, status, seconds);
    tracing::debug!(%address, %method, route, status, seconds, "request");
    response
}

fn admit(app: &App, request: &Request, address: IpAddr) -> Result<()> {
    let headers = request.headers();
    let may_write = !request.method().is_safe() || headers.contains_key(UPGRADE);
    if may_write && is_foreign(app, headers) {
        return Err(ApiError::ForeignOrigin);
    }
    if let Some(limits) = &app.limits
        && request.uri().path().starts_with("/api/")
    {
        let sender = visitor::secret(headers).or_else(|| school::pupil_secret(headers));
        limits.admit(sender, address)?;
    }
    Ok(())
}

/// Browsers name the page's origin on every write and WebSocket. Scripts name none, and have no cookie to abuse.
fn is_foreign(app: &App, headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(ORIGIN) else { return false };
    let origin = origin.to_str().unwrap_or_default();
    let is_public = app.public_url.as_ref().is_some_and(|url| url.as_str() == origin);
    let hosts = origin.split_once("://").zip(headers.get(HOST));
    let is_own = hosts.is_some_and(|((_, a), b)| a.as_bytes().eq_ignore_ascii_case(b.as_bytes()));
    !is_public && !is_own
}

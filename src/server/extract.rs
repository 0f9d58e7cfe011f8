//! Extractors whose refusals are sentences in JSON.

use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::Uri;
use axum::http::request::Parts;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};

use super::connections::Peer;
use super::error::{ApiError, Result};
use crate::player::ids;
use crate::text::{Message, message};

/// Each byte of a body earns this much more time, so a large one may come at 5 kB a second.
const TIME_FOR_A_BYTE: Duration = Duration::from_micros(200);

/// A limit on a body, in bytes and in words.
pub(super) struct Limit(pub(super) usize, pub(super) &'static str);

const SMALL: Limit = Limit(16 << 10, "16 KiB");
const LONG: Limit = Limit(128 << 10, "128 KiB");

pub(super) async fn read_body(request: Request, limit: Limit) -> Result<Bytes> {
    let (head, body) = request.into_parts();
    read_after(&head, body, limit).await
}

async fn read_after(head: &Parts, body: axum::body::Body, limit: Limit) -> Result<Bytes> {
    let Peer { address, patience, .. } = *head.extensions.get().expect("each request has one");
    let (started, mut parts) = (Instant::now(), body.into_data_stream());
    let mut body = Vec::new();
    loop {
        let earned = started + TIME_FOR_A_BYTE * body.len() as u32;
        match timeout_at(earned.min(Instant::now()) + patience, parts.next()).await {
            Ok(None) => return Ok(body.into()),
            Ok(Some(Ok(part))) if body.len() + part.len() <= limit.0 => {
                body.extend_from_slice(&part)
            }
            Ok(Some(Ok(_))) => return Err(ApiError::TooLarge(limit.1)),
            Ok(Some(Err(_))) => return Err(malformed_body(message!(body_broken_off))),
            Err(_) => {
                tracing::warn!(%address, "a request's body came too slowly");
                return Err(ApiError::TooSlow);
            }
        }
    }
}

/// Waits for a small body before any route can refuse it. Hyper ends a connection whose body was not
/// read, and its client, which is not told, would lose its next request.
pub(super) async fn with_small_body_read(request: Request) -> Result<Request> {
    let length = request.body().size_hint().exact().unwrap_or(0);
    if !(1..=SMALL.0 as u64).contains(&length) {
        return Ok(request);
    }
    let (head, body) = request.into_parts();
    let bytes = read_after(&head, body, SMALL).await?;
    Ok(Request::from_parts(head, bytes.into()))
}

/// A JSON object. No content type is asked for: the Origin check is what keeps other sites out.
pub(super) struct Body<T>(pub(super) T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse_body(&read_body(request, SMALL).await?).map(Self)
    }
}

/// The same, with room for a whole class's names in any script, or a homework's words.
pub(super) struct LongBody<T>(pub(super) T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for LongBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse_body(&read_body(request, LONG).await?).map(Self)
    }
}

/// The same, where no body at all stands for the defaults.
pub(super) struct OptionalBody<T>(pub(super) T);

impl<S: Sync, T: DeserializeOwned + Default> FromRequest<S> for OptionalBody<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let bytes = read_body(request, SMALL).await?;
        Ok(Self(if bytes.is_empty() { T::default() } else { parse_body(&bytes)? }))
    }
}

pub(super) fn parse_body<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(malformed_body(message!(body_not_an_object)));
    }
    serde_json::from_slice(bytes).map_err(|cause| malformed_body(Message::verbatim(cause)))
}

pub(super) struct Query<T>(pub(super) T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        parse_query(&parts.uri).map(Self)
    }
}

pub(super) fn parse_query<T: DeserializeOwned>(uri: &Uri) -> Result<T> {
    let query = axum::extract::Query::try_from_uri(uri).map_err(|refusal| {
        let text = refusal.body_text();
        let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
        ApiError::invalid(message!(malformed_query, cause))
    })?;
    Ok(query.0)
}

pub(super) struct Path<T>(pub(super) T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| ApiError::NoRoute)
    }
}

/// The `Idempotency-Key` header, by which a request that is sent again is known.
pub(super) struct RequestKey(pub(super) Option<String>);

impl<S: Sync> FromRequestParts<S> for RequestKey {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let key = parts.headers.get("idempotency-key").filter(|key| !key.is_empty());
        Ok(Self(key.map(ids::fingerprint)))
    }
}

pub(super) fn malformed_body(cause: Message) -> ApiError {
    ApiError::invalid(message!(malformed_body, cause))
}

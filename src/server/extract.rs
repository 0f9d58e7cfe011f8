//! Extractors whose refusals are sentences in JSON.

use std::time::Duration;

use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use super::error::{ApiError, Result};
use crate::text::{Message, message};

const PATIENCE: Duration = Duration::from_secs(60);

/// A limit on a body, in bytes and in words.
pub(super) struct Limit(pub(super) usize, pub(super) &'static str);

pub(super) async fn read_body(request: Request, limit: Limit) -> Result<Bytes> {
    let parsed = tokio::time::timeout(PATIENCE, to_bytes(request.into_body(), limit.0));
    parsed.await.map_err(|_| ApiError::TooSlow)?.map_err(|_| ApiError::TooLarge(limit.1))
}

/// A JSON object. No content type is asked for: the Origin check is what keeps other sites out.
pub(super) struct Body<T>(pub(super) T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        parse_body(&read_body(request, Limit(16 << 10, "16 KiB")).await?).map(Self)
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
        let query = axum::extract::Query::try_from_uri(&parts.uri).map_err(|refusal| {
            let text = refusal.body_text();
            let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
            ApiError::invalid(message!(malformed_query, cause))
        })?;
        Ok(Self(query.0))
    }
}

pub(super) struct Path<T>(pub(super) T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|_| ApiError::NoRoute)
    }
}

pub(super) fn malformed_body(cause: Message) -> ApiError {
    ApiError::invalid(message!(malformed_body, cause))
}

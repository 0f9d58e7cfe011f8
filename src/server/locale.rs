//! The locale that a request asks for. Sentences are worded in it wherever the request's work runs.

use std::future::poll_fn;
use std::pin::pin;

use axum::http::Uri;
use serde::Deserialize;

use super::error::{ApiError, Result};
use super::extract::parse_query;
use crate::text::Locale;

#[derive(Deserialize)]
struct Asked {
    locale: Option<String>,
}

/// The pages' files are the same for everyone, so only the API has the parameter.
pub(super) fn of(uri: &Uri) -> Result<Locale> {
    if uri.query().is_none() || !uri.path().starts_with("/api/") {
        return Ok(Locale::ENGLISH);
    }
    let Asked { locale } = parse_query(uri)?;
    locale.map_or(Ok(Locale::ENGLISH), |tag| Locale::named(&tag).map_err(ApiError::invalid))
}

/// [`Locale::speak`] for work that waits, and may go on on another thread.
pub(super) async fn speak<T>(locale: Locale, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| locale.speak(|| work.as_mut().poll(context))).await
}

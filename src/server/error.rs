use axum::Json;
use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::ServiceError;
use crate::store::StoreError;

pub(super) type Result<T> = std::result::Result<T, ApiError>;

#[derive(Debug, thiserror::Error)]
pub(super) enum ApiError {
    #[error(transparent)]
    Service(#[from] ServiceError),
    #[error("{0}")]
    Malformed(String),
    #[error("The request's body is over the limit of {0}. Send a smaller one.")]
    TooLarge(&'static str),
    #[error("The request's body did not arrive in time. Send it again.")]
    TooSlow,
    #[error("This request came from another site. Behind a proxy, start with --public-url.")]
    ForeignOrigin,
    #[error("There is nothing at this address. See /api/openapi.json for the routes.")]
    NoRoute,
    #[error("This address does not take that method. See /api/openapi.json for those it takes.")]
    WrongMethod,
    #[error(
        "That is over the limit of 25 requests a second for a player. Wait a second and try again."
    )]
    TooMany,
}

/// The cause and the remedy, as a sentence.
#[derive(Serialize, ToSchema)]
pub(super) struct Problem {
    error: String,
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        Self::Service(error.into())
    }
}

impl ApiError {
    pub(super) fn status(&self) -> StatusCode {
        match self {
            Self::Service(ServiceError::Invalid(_)) | Self::Malformed(_) => StatusCode::BAD_REQUEST,
            Self::Service(ServiceError::NotFound(_)) | Self::NoRoute => StatusCode::NOT_FOUND,
            Self::Service(ServiceError::Conflict(_)) => StatusCode::CONFLICT,
            Self::Service(ServiceError::Store(_)) => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::ForeignOrigin => StatusCode::FORBIDDEN,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooMany => StatusCode::TOO_MANY_REQUESTS,
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status();
        let mut response = (status, Json(Problem { error: self.to_string() })).into_response();
        if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

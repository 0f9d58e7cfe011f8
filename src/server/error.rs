use axum::Json;
use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::player::{Error, StorageError};
use crate::text::{Message, message};

pub(super) type Result<T> = std::result::Result<T, ApiError>;

#[derive(Debug)]
pub(super) enum ApiError {
    Player(Error),
    /// With the limit, in words.
    TooLarge(&'static str),
    TooSlow,
    ForeignOrigin,
    NoRoute,
    WrongMethod,
    TooMany,
    /// The requests of all who share an address are too many.
    Crowded,
    SolverBusy,
    TooManyLists,
    TooManyListsFromAddress,
    TooManyClasses,
    /// A pupil's code is wrong, and so were many from its address.
    TooManyCodes,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Problem {
    /// The cause and the remedy, as a sentence.
    pub(super) error: String,
    /// Tells this error from others, and never changes.
    #[schema(example = "no_such_game")]
    pub(super) code: &'static str,
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        Self::Player(error)
    }
}

impl From<StorageError> for ApiError {
    fn from(error: StorageError) -> Self {
        Self::Player(error.into())
    }
}

impl ApiError {
    pub(super) fn invalid(why: Message) -> Self {
        Error::Invalid(why).into()
    }

    pub(super) fn status(&self) -> StatusCode {
        match self {
            Self::Player(Error::Invalid(_)) => StatusCode::BAD_REQUEST,
            Self::Player(Error::NotFound(_)) | Self::NoRoute => StatusCode::NOT_FOUND,
            Self::Player(Error::Conflict(_)) => StatusCode::CONFLICT,
            Self::Player(Error::Storage(_)) => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooLarge(_) | Self::TooManyLists | Self::TooManyListsFromAddress => {
                StatusCode::PAYLOAD_TOO_LARGE
            }
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::ForeignOrigin => StatusCode::FORBIDDEN,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooMany
            | Self::Crowded
            | Self::SolverBusy
            | Self::TooManyClasses
            | Self::TooManyCodes => StatusCode::TOO_MANY_REQUESTS,
        }
    }

    pub(super) fn problem(&self) -> Problem {
        let why = match *self {
            Self::Player(ref error) => error.message(),
            Self::TooLarge(limit) => message!(body_too_large, limit),
            Self::TooSlow => message!(body_too_slow),
            Self::ForeignOrigin => message!(foreign_origin),
            Self::NoRoute => message!(no_such_route),
            Self::WrongMethod => message!(wrong_method),
            Self::TooMany => message!(too_many_requests),
            Self::Crowded => message!(too_many_from_address),
            Self::SolverBusy => message!(solver_busy),
            Self::TooManyLists => message!(too_many_lists),
            Self::TooManyListsFromAddress => message!(too_many_lists_from_address),
            Self::TooManyClasses => message!(too_many_classes),
            Self::TooManyCodes => message!(too_many_codes),
        };
        Problem { error: why.to_string(), code: why.id().unwrap_or("other") }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = self.status();
        let mut response = (status, Json(self.problem())).into_response();
        if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            let seconds = if matches!(self, Self::TooManyClasses) { 60 } else { 1 };
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from(seconds));
        }
        response
    }
}

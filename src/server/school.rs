//! How a request reaches a class: by a teacher's key, or by a pupil's cookie.
//!
//! Each is checked on a reading connection before the request's body is looked at, so a stranger
//! learns nothing and never holds up the writer. A write checks again, with the class locked.

use std::collections::HashMap;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};

use super::error::{ApiError, Result};
use super::extract::Path;
use super::visitor::{self, SetCookie};
use super::{App, language};
use crate::classes::{Credentials, Learner, SIGN_IN_DAYS, School, Teacher};
use crate::local::system::{entropy, wall_clock};
use crate::player;

const COOKIE_NAME: &str = "wordtwirl_pupil";
/// The lock for deleting sign-ins whose class is not known.
pub(super) const SIGN_INS: &str = "sign-ins";

pub(super) async fn read<T: Send + 'static>(
    app: &App,
    work: impl FnOnce(School) -> player::Result<T> + Send + 'static,
) -> Result<T> {
    app.readers.with_store(|store, _| work(School::new(store, wall_clock(), entropy))).await
}

/// The time is that of this call, so that a wait for the disk makes no work late.
pub(super) async fn write<T: Send + 'static>(
    app: &App,
    classes: &[&str],
    work: impl FnOnce(School) -> player::Result<T> + Send + 'static,
) -> Result<T> {
    let now = wall_clock();
    app.writer.locking(classes, move |store, _| work(School::new(store, now, entropy))).await
}

/// A class can be read while nothing can be written, so a failure here is passed over.
async fn note_use(app: &App, class: &str) {
    let id = class.to_owned();
    let _ = write(app, &[class], move |mut school| school.note_use(&id)).await;
}

/// The class in a request's path and the key in its head, which have not been checked.
pub(super) struct Claim(pub(super) Credentials);

impl FromRequestParts<App> for Claim {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Path(mut path) =
            Path::<HashMap<String, String>>::from_request_parts(parts, app).await?;
        let bearer = parts.headers.typed_get::<Authorization<Bearer>>();
        Ok(Self(Credentials {
            class: path.remove("id").unwrap_or_default(),
            teacher_key: bearer.map(|it| it.token().into()).unwrap_or_default(),
        }))
    }
}

/// The sender of a request that has the key to the class in its path.
pub(super) struct KeyHolder {
    pub(super) app: App,
    credentials: Credentials,
}

impl FromRequestParts<App> for KeyHolder {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Claim(credentials) = Claim::from_request_parts(parts, app).await?;
        let holder = Self { app: app.clone(), credentials };
        if !holder.read(|teacher| Ok(teacher.is_use_noted())).await? {
            note_use(app, &holder.credentials.class).await;
        }
        Ok(holder)
    }
}

impl KeyHolder {
    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Teacher) -> player::Result<T> + Send + 'static,
    ) -> Result<T> {
        let credentials = self.credentials.clone();
        read(&self.app, move |school| work(&mut school.teacher(&credentials)?)).await
    }

    pub(super) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Teacher) -> player::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.write_also(None, work).await
    }

    /// Locks another class too.
    pub(super) async fn write_also<T: Send + 'static>(
        &self,
        other: Option<&str>,
        work: impl FnOnce(&mut Teacher) -> player::Result<T> + Send + 'static,
    ) -> Result<T> {
        let credentials = self.credentials.clone();
        let classes = Vec::from_iter(other.into_iter().chain([&*self.credentials.class]));
        write(&self.app, &classes, move |school| work(&mut school.teacher(&credentials)?)).await
    }
}

/// The sender of a request that has a pupil's cookie.
pub(super) struct SignedIn {
    app: App,
    cookie: String,
    class: String,
}

impl FromRequestParts<App> for SignedIn {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let cookie = pupil_secret(&parts.headers).unwrap_or_default().to_owned();
        let (secret, may_play) = (cookie.clone(), !parts.method.is_safe());
        let found = read(app, move |school| {
            let mut learner = school.learner(&secret)?;
            let languages = if may_play { learner.languages()? } else { Vec::new() };
            Ok((learner.class_id().to_owned(), learner.is_use_noted(), languages))
        });
        let (class, is_noted, languages) = found.await?;
        language::prepare(languages).await?;
        if !is_noted {
            note_use(app, &class).await;
        }
        Ok(Self { app: app.clone(), cookie, class })
    }
}

impl SignedIn {
    pub(super) async fn read<T: Send + 'static>(
        self,
        work: impl FnOnce(&mut Learner) -> player::Result<T> + Send + 'static,
    ) -> Result<T> {
        read(&self.app, move |school| work(&mut school.learner(&self.cookie)?)).await
    }

    pub(super) async fn write<T: Send + 'static>(
        self,
        work: impl FnOnce(&mut Learner) -> player::Result<T> + Send + 'static,
    ) -> Result<T> {
        write(&self.app, &[&self.class], move |school| work(&mut school.learner(&self.cookie)?))
            .await
    }
}

pub(super) fn pupil_secret(headers: &HeaderMap) -> Option<&str> {
    visitor::secret_in(headers, COOKIE_NAME)
}

/// With no secret, it deletes the cookie.
pub(super) fn pupil_cookie(app: &App, secret: Option<&str>) -> SetCookie {
    let seconds = secret.map_or(0, |_| SIGN_IN_DAYS as u32 * 24 * 60 * 60);
    visitor::set_cookie(app, COOKIE_NAME, secret.unwrap_or_default(), seconds)
}

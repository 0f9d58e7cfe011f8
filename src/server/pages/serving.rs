//! Serves a release: its screens' addresses and its files.

use std::borrow::Cow;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::Mutex;
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use super::release::{Offer, PAGE, Release, policy};
use super::{files, screens};
use crate::server::App;
use crate::server::error::{ApiError, Result};
use crate::server::extract::Path;
use crate::server::readers::off_thread;

/// The release, which is made when it is first asked for.
#[derive(Clone)]
struct Current {
    offer: Offer,
    release: Arc<Mutex<Option<Arc<Release>>>>,
}

impl Current {
    /// A debug build reads web/ again for each page, so that an edit needs only a reload.
    async fn get(&self, is_for_page: bool) -> Result<Arc<Release>> {
        let (offer, mut held) = (self.offer, self.release.lock().await);
        let release = match held.clone().filter(|_| !(is_for_page && cfg!(debug_assertions))) {
            Some(release) => release,
            None => off_thread(move || Ok(Arc::new(Release::new(offer)))).await?,
        };
        Ok(Arc::clone(held.insert(release)))
    }
}

pub(in crate::server) fn router(has_solver: bool) -> Router<App> {
    let offer = Offer { has_server: true, has_solver };
    let screens = screens::paths(offer);
    let screens = screens.iter().fold(Router::new(), |all, path| all.route(path, get(page)));
    // The words and meanings come compressed.
    let shrinks = DefaultPredicate::new().and(NotForContentType::new("application/octet-stream"));
    screens
        .route("/assets/{*path}", get(asset))
        .route("/icons/{name}", get(at_root))
        .route("/licenses.txt", get(at_root))
        .route("/manifest.webmanifest", get(at_root))
        .route("/service-worker.js", get(at_root))
        .layer(CompressionLayer::new().compress_when(shrinks))
        .with_state(Current { offer, release: Arc::default() })
}

async fn page(State(current): State<Current>, request: HeaderMap) -> Result<Response> {
    changing(&*current.get(true).await?, PAGE, &request)
}

async fn at_root(State(current): State<Current>, uri: Uri, request: HeaderMap) -> Result<Response> {
    changing(&*current.get(false).await?, &uri.path()[1..], &request)
}

async fn asset(
    State(current): State<Current>,
    Path(path): Path<String>,
    request: HeaderMap,
) -> Result<Response> {
    let release = current.get(false).await?;
    if !path.starts_with(&release.name) {
        return changing(&release, &release.asset(&path), &request);
    }
    let for_ever = [(CACHE_CONTROL, "max-age=31536000, immutable")];
    Ok((for_ever, file(&release, &format!("assets/{path}"))?).into_response())
}

/// A file at an address that does not name its release, and so is checked on each use.
fn changing(release: &Release, path: &str, request: &HeaderMap) -> Result<Response> {
    let (file, tag) = (file(release, path)?, format!("W/\"{}\"", release.name));
    let is_unchanged = request.get(IF_NONE_MATCH).is_some_and(|held| held == tag.as_str());
    let headers = [(ETAG, tag), (CACHE_CONTROL, "no-cache".into())];
    let response = if is_unchanged { StatusCode::NOT_MODIFIED.into_response() } else { file };
    Ok((headers, response).into_response())
}

fn file(release: &Release, path: &str) -> Result<Response> {
    let bytes: Cow<'static, [u8]> = release.files.get(path).ok_or(ApiError::NoRoute)?.clone();
    // Modules and styles obey their document's policy, and repeating it would add a fifth to their
    // weight. A worker obeys its own script's.
    let has_policy = [".html", ".svg", "worker.js"].iter().any(|end| path.ends_with(end));
    let policies = has_policy.then(|| {
        [(CONTENT_SECURITY_POLICY, policy(release.offer)), (REFERRER_POLICY, "same-origin".into())]
    });
    Ok((policies, [(CONTENT_TYPE, files::content_type(path))], bytes).into_response())
}

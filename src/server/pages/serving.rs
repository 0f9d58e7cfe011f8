//! Serves a release: its screens' addresses and its files.

use std::borrow::Cow;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    REFERRER_POLICY, VARY,
};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use headers::{HeaderMapExt, IfNoneMatch};
use tokio::sync::Mutex;
use tower_http::compression::predicate::NotForContentType;
use tower_http::compression::{CompressionLayer, CompressionLevel, DefaultPredicate, Predicate};

use super::release::{Offer, PAGE, Release};
use super::{files, locales, screens};
use crate::server::App;
use crate::server::error::{ApiError, Result};
use crate::server::extract::Path;
use crate::server::readers::off_thread;
use crate::text::Locale;

/// At this, Brotli takes no longer than gzip.
const EFFORT: CompressionLevel = CompressionLevel::Precise(6);

/// The release, which is made when it is first asked for.
#[derive(Clone)]
struct Current {
    offer: Offer,
    secure_origin: Option<Arc<str>>,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    release: Option<Arc<Release>>,
    edits: files::Edits,
}

impl Current {
    /// A debug build looks at web/ again for each page, so that an edit needs only a reload.
    async fn get(&self, is_for_page: bool) -> Result<Arc<Release>> {
        let (offer, mut held) = (self.offer, self.held.lock().await);
        if cfg!(debug_assertions) && (is_for_page || held.release.is_none()) {
            let edits = files::edits();
            if edits != held.edits {
                *held = Held { release: None, edits };
            }
        }
        let release = match held.release.clone() {
            Some(release) => release,
            None => {
                let origin = self.secure_origin.clone();
                off_thread(move || Ok(Arc::new(Release::new(offer, origin.as_deref())))).await?
            }
        };
        Ok(Arc::clone(held.release.insert(release)))
    }
}

pub(in crate::server) fn router(app: &App) -> Router<App> {
    let offer = Offer { has_server: true, has_solver: app.has_solver };
    let secure_origin = app.public_url.as_ref().filter(|url| url.is_https());
    let secure_origin = secure_origin.map(|url| url.as_str().into());
    let mut screens = Router::new().route("/", get(page));
    for path in screens::paths(offer).iter().filter(|path| *path != "/") {
        screens = screens.route(path, get(page)).route(&format!("{path}/"), get(page));
    }
    for locale in Locale::all() {
        screens = screens.route(&format!("/{}", locales::manifest_path(locale)), get(at_root));
    }
    // The words and meanings come compressed.
    let shrinks = DefaultPredicate::new().and(NotForContentType::new("application/octet-stream"));
    screens
        .route("/assets/{*path}", get(asset))
        .route("/icons/{name}", get(at_root))
        .route("/licenses.txt", get(at_root))
        .route("/service-worker.js", get(at_root))
        .fallback(not_found)
        .layer(CompressionLayer::new().quality(EFFORT).compress_when(shrinks))
        .layer(map_response(with_best_brotli))
        .with_state(Current { offer, secure_origin, held: Arc::default() })
}

async fn page(State(current): State<Current>, request: HeaderMap) -> Result<Response> {
    changing(&*current.get(true).await?, PAGE, &request)
}

/// A person gets a page, and a program that calls the API gets JSON.
async fn not_found(State(current): State<Current>, method: Method, uri: Uri) -> Result<Response> {
    if uri.path().split('/').nth(1) == Some("api") || !method.is_safe() {
        return Err(ApiError::NoRoute);
    }
    let page = current.get(false).await?.not_found.clone();
    let kind = [(CONTENT_TYPE, files::content_type(PAGE))];
    Ok((StatusCode::NOT_FOUND, kind, page).into_response())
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
    let mut response = unless_held(&release, &format!("assets/{path}"), &request)?;
    if let Some(bytes) = path.split_once('/').and_then(|(_, file)| files::in_brotli(file)) {
        response.extensions_mut().insert(InBrotli(bytes));
    }
    Ok((for_ever, response).into_response())
}

/// An answer's body as it was compressed beforehand.
#[derive(Clone)]
struct InBrotli(Cow<'static, [u8]>);

/// The compression layer has chosen the coding, but does no work until its body is read.
async fn with_best_brotli(mut response: Response) -> Response {
    if let Some(InBrotli(bytes)) = response.extensions_mut().remove()
        && response.headers().get(CONTENT_ENCODING).is_some_and(|coding| coding == "br")
    {
        *response.body_mut() = bytes.into();
    }
    response
}

/// A file at an address that does not name its release, and so is checked on each use.
fn changing(release: &Release, path: &str, request: &HeaderMap) -> Result<Response> {
    let headers = [(ETAG, tag(release)), (CACHE_CONTROL, "no-cache".into())];
    Ok((headers, unless_held(release, path, request)?).into_response())
}

/// Weak, since it is the same whether or not the file is compressed.
fn tag(release: &Release) -> String {
    format!("W/\"{}\"", release.name)
}

/// The file, or 304. Both have the same `Vary`, as RFC 9110 asks.
fn unless_held(release: &Release, path: &str, request: &HeaderMap) -> Result<Response> {
    let (file, tag) = (file(release, path)?, tag(release).parse().expect("it is a quoted hash"));
    let is_held = request.typed_get().is_some_and(|it: IfNoneMatch| !it.precondition_passes(&tag));
    let response = if is_held { StatusCode::NOT_MODIFIED.into_response() } else { file };
    Ok(([(VARY, ACCEPT_ENCODING)], response).into_response())
}

fn file(release: &Release, path: &str) -> Result<Response> {
    let bytes: Cow<'static, [u8]> = release.files.get(path).ok_or(ApiError::NoRoute)?.clone();
    // Modules and styles obey their document's policy, and repeating it would add a fifth to their
    // weight. A worker obeys its own script's.
    let has_policy = [".html", "worker.js"].iter().any(|end| path.ends_with(end));
    let policies = has_policy.then(|| {
        [(CONTENT_SECURITY_POLICY, release.policy.clone()), (REFERRER_POLICY, "same-origin".into())]
    });
    let as_picture =
        path.ends_with(".svg").then_some([(CONTENT_SECURITY_POLICY, "default-src 'none'")]);
    Ok((policies, as_picture, [(CONTENT_TYPE, files::content_type(path))], bytes).into_response())
}

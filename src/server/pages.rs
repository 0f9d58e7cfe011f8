//! The files under web/, embedded in the program.

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use super::App;
use super::error::{ApiError, Result};
use super::extract::Path;
use crate::game::games;
use crate::player::ids;

/// The addresses that show the one page, which draws the right screen for each. Each game adds
/// its own.
const SCREENS: &[&str] = &[
    "/",
    "/lists",
    "/lists/{id}",
    "/daily",
    "/practice",
    "/challenge",
    "/challenge/{code}",
    "/rooms",
    "/rooms/{code}",
];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "web/"]
struct Files;

pub(super) fn router(has_solver: bool) -> Router<App> {
    let page = get(async |headers: HeaderMap| file("index.html", &headers));
    let asset = get(async |Path(path): Path<String>, headers: HeaderMap| file(&path, &headers));
    let fixed = SCREENS.iter().chain(has_solver.then_some(&"/solver"));
    let fixed = fixed.chain(games::all().flat_map(|spec| spec.other_paths)).map(|&it| it.into());
    let paths = fixed.chain(games::all().map(|spec| format!("/play/{}", spec.kind)));
    let screens = paths.fold(Router::new(), |all, path| all.route(&path, page.clone()));
    screens.route("/assets/{*path}", asset).layer(CompressionLayer::new())
}

fn file(path: &str, request: &HeaderMap) -> Result<Response> {
    let file = Files::get(path).ok_or(ApiError::NoRoute)?;
    let tag = format!("W/\"{}\"", ids::hex(&file.metadata.sha256_hash()[..12]));
    let is_unchanged = request.get(IF_NONE_MATCH).is_some_and(|held| held == tag.as_str());
    let headers = [
        (ETAG, tag),
        // Checked on each use, so that an upgrade never mixes old modules with new ones.
        (CACHE_CONTROL, "no-cache".into()),
        (CONTENT_SECURITY_POLICY, POLICY.into()),
        (REFERRER_POLICY, "same-origin".into()),
    ];
    if is_unchanged {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    Ok((headers, [(CONTENT_TYPE, content_type(path))], file.data).into_response())
}

/// A table of every type would be relocated at each start of the program, `solve`'s too.
fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("svg") => "image/svg+xml; charset=utf-8",
        _ => "application/octet-stream",
    }
}

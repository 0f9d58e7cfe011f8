//! Serves the pages: their screens' addresses, and their files under /assets.

mod comments;
mod downloads;
mod files;
mod messages;
mod specs;

use axum::Router;
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG, IF_NONE_MATCH, REFERRER_POLICY,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use sha2::{Digest, Sha256};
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

pub(super) fn router(has_solver: bool) -> Router<App> {
    let page = get(async |headers: HeaderMap| file("index.html", &headers));
    let asset = get(async |Path(path): Path<String>, headers: HeaderMap| file(&path, &headers));
    let fixed = SCREENS.iter().chain(has_solver.then_some(&"/solver")).map(|path| path.to_string());
    let screens = fixed.chain(games::all().flat_map(specs::paths));
    let screens = screens.fold(Router::new(), |all, path| all.route(&path, page.clone()));
    screens.route("/assets/{*path}", asset).layer(CompressionLayer::new())
}

fn file(path: &str, request: &HeaderMap) -> Result<Response> {
    let file = files::get(path).ok_or(ApiError::NoRoute)?;
    let tag = format!("W/\"{}\"", ids::hex(&Sha256::digest(&file.bytes)[..12]));
    let is_unchanged = request.get(IF_NONE_MATCH).is_some_and(|held| held == tag.as_str());
    let headers = [
        (ETAG, tag),
        // Checked on each use, so that an upgrade never mixes old modules with new ones.
        (CACHE_CONTROL, "no-cache".into()),
    ];
    // Modules and styles obey their document's policy, and repeating it would add a fifth to their
    // weight. A worker's script would need its own.
    let is_document = path.ends_with(".html") || path.ends_with(".svg");
    let policies = [(CONTENT_SECURITY_POLICY, POLICY), (REFERRER_POLICY, "same-origin")];
    let policies = is_document.then_some(policies);
    if is_unchanged {
        return Ok((StatusCode::NOT_MODIFIED, headers, policies, ()).into_response());
    }
    Ok((headers, policies, [(CONTENT_TYPE, file.content_type)], file.bytes).into_response())
}

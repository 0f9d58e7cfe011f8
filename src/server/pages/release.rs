//! The whole app, as `serve` and `site` both give it. Its assets are in a folder named by a hash
//! of every file, so a page can only ever load those that were made with it.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use super::files::{self, Files};
use super::{credits, joining, not_found, screens};
use crate::api::me::Me;
use crate::player::platform::Bare;
use crate::player::{Player, ids};
use crate::store::MemoryStore;
use crate::text::{Locale, say};

pub(super) const PAGE: &str = "index.html";
/// At the root, since it answers only for what is beside or below it.
const SERVICE_WORKER: &str = "service-worker.js";

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
    manifest-src 'self'; base-uri 'self'; form-action 'self'";

/// What the app may offer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub(crate) has_server: bool,
    pub(crate) has_solver: bool,
}

pub(crate) struct Release {
    pub(crate) name: String,
    offer: Offer,
    pub(super) policy: String,
    /// By their paths from the app's root.
    pub(crate) files: Files,
    /// The page for an address that has none.
    pub(super) not_found: String,
}

impl Release {
    /// A page that is opened over plain HTTP moves to `secure_origin`.
    pub(super) fn new(offer: Offer, secure_origin: Option<&str>) -> Self {
        // Everyone gets it, whatever locale the first request named.
        Locale::ENGLISH.speak(|| Self::make(offer, secure_origin))
    }

    fn make(offer: Offer, secure_origin: Option<&str>) -> Self {
        let mut sources = files::all();
        give(&mut sources, "screens/credits.js", &credits::all());
        let sizes = download_bytes(&sources);
        give(&mut sources, "device/sizes.js", &sizes.into());
        let new_player = json!(new_player(offer));
        give(&mut sources, "app/moving.js", &new_player["settings"]);
        joining::join_modules(&mut sources);
        joining::join_styles(&mut sources, PAGE);
        let mut given = json!({
            "HAS_SERVER": offer.has_server,
            "HAS_SOLVER": offer.has_solver,
            "SECURE_ORIGIN": secure_origin,
            "LOCALES": Value::from_iter(Locale::all().map(Locale::code)),
        });
        // A server answers for a new player itself.
        if !offer.has_server {
            given["NEW_PLAYER"] = new_player;
            given["FIRST_CHAPTER"] = first_chapter().into();
        }
        let name = name_of(&sources, &json!([given, POLICY, screens::paths(offer)]));
        given["RELEASE"] = json!(name);
        give(&mut sources, "core/site.js", &given);
        replace(&mut sources, PAGE, "{{release}}", &name);
        let policy = policy(offer, &files::text_of(&sources, PAGE));
        let mut release =
            Self { name, offer, policy, files: Files::new(), not_found: String::new() };
        let landmark = (!offer.has_server).then(|| release.asset("icon.svg"));
        release.not_found = not_found::take(&mut sources, landmark.as_deref());
        let worker = sources.remove("app/service-worker.js").unwrap_or_default();
        for (path, bytes) in sources {
            let place = if stays_put(&path) { path } else { release.asset(&path) };
            release.files.insert(place, bytes);
        }
        let given = release.for_service_worker();
        release.files.insert(SERVICE_WORKER.into(), worker);
        give(&mut release.files, SERVICE_WORKER, &given);
        release
    }

    /// The path from the root of a file of web/.
    pub(super) fn asset(&self, path: &str) -> String {
        format!("assets/{}/{path}", self.name)
    }

    /// `Given` in web/app/service-worker.js.
    fn for_service_worker(&self) -> Value {
        let (offer, assets) = (self.offer, self.asset(""));
        let files = self.files.iter().filter(|it| it.0 != PAGE).map(|(path, bytes)| {
            let part = files::part_of(path.strip_prefix(&assets).unwrap_or(path));
            let hash = ids::fingerprint(bytes);
            json!({ "path": path, "bytes": bytes.len(), "hash": hash, "part": part })
        });
        json!({
            "release": self.name,
            "page": files::text_of(&self.files, PAGE),
            "policy": self.policy,
            "screens": screens::paths(offer),
            "files": files.collect::<Value>(),
            "isFromDisk": offer.has_server && cfg!(debug_assertions),
        })
    }
}

/// Browsers and people keep these files' addresses, so they do not move with each release.
fn stays_put(path: &str) -> bool {
    [PAGE, "licenses.txt"].contains(&path)
        || path.ends_with(".webmanifest")
        || path.starts_with("icons/")
}

/// It allows the scripts that are written into this page.
pub(super) fn policy(offer: Offer, page: &str) -> String {
    let policy = POLICY.replace("script-src", &format!("script-src {}", inline_scripts(page)));
    // A file server's pages carry the policy in a tag, which cannot forbid frames.
    policy + if offer.has_server { "; frame-ancestors 'none'" } else { "" }
}

/// How a policy allows all the scripts that are written into a page.
pub(super) fn inline_scripts(page: &str) -> String {
    let scripts = page.split("<script>").skip(1).filter_map(|rest| rest.split("</script>").next());
    Vec::from_iter(scripts.map(hash_for_policy)).join(" ")
}

/// How a policy allows one script or style that is written into a page.
pub(super) fn hash_for_policy(inline: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(inline)))
}

fn name_of(sources: &Files, rest: &Value) -> String {
    let mut hash = Sha256::new_with_prefix(rest.to_string());
    for (path, bytes) in sources {
        hash.update(format!("{path} {}\n", bytes.len()));
        hash.update(bytes);
    }
    ids::hex(&hash.finalize()[..6])
}

fn download_bytes(sources: &Files) -> Map<String, Value> {
    let large =
        sources.iter().filter(|(path, _)| path.ends_with(".wasm") || path.ends_with(".bin"));
    large.map(|(path, bytes)| (path.clone(), bytes.len().into())).collect()
}

fn new_player(offer: Offer) -> Me {
    let (mut store, platform) = (MemoryStore::default(), Bare(|| 0));
    let mut player = Player::new("", &mut store, &platform, 0);
    Me::of(&mut player, offer.has_solver, None).expect("memory does not fail")
}

/// Its name by locale, which is all that is worded in a new player.
fn first_chapter() -> Map<String, Value> {
    let name = |locale: Locale| locale.speak(|| say!(chapter_name, number = 1_u32));
    Locale::all().map(|locale| (locale.to_string(), name(locale).into())).collect()
}

/// Fills in a script's `JSON.parse("{{given}}")`.
fn give(files: &mut Files, path: &str, given: &Value) {
    replace(files, path, "JSON.parse(\"{{given}}\")", &given.to_string());
}

fn replace(files: &mut Files, path: &str, mark: &str, text: &str) {
    if let Some(bytes) = files.get_mut(path) {
        *bytes = String::from_utf8_lossy(bytes).replace(mark, text).into_bytes().into();
    }
}

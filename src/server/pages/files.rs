//! The files of web/ and the catalogue, as a browser gets them. None depends on the request or on
//! the player.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rust_embed::Embed;
use serde_json::Value;

use super::{comments, downloads, locales, specs};
use crate::local::notices;
use crate::text::Locale;

#[derive(Embed)]
#[folder = "web/"]
struct Web;

/// Contents by path.
pub(crate) type Files = BTreeMap<String, Cow<'static, [u8]>>;

const MANIFEST: &str = "manifest.webmanifest";
/// It is written into each page, and not served by itself.
const CHOOSER: &str = "app/choose-locale.js";

/// The files of web/, and those that the program makes: `generated/specs.js`, the words under
/// `data/`, their `licenses.txt`, and each locale's.
pub(super) fn all() -> Files {
    let paths = Web::iter().filter(|path| path != CHOOSER);
    let sources = paths.filter_map(|path| Some((path.to_string(), source(&path)?)));
    let words = downloads::all().iter().map(|(path, bytes)| (path.to_string(), bytes.into()));
    let specs = ("generated/specs.js".into(), specs::module().into_bytes().into());
    let notices = ("licenses.txt".into(), notices().into_bytes().into());
    sources.chain(Locale::all().flat_map(of_locale)).chain(words).chain([specs, notices]).collect()
}

/// When each file that a debug build reads from its checkout was last changed.
pub(super) type Edits = BTreeMap<PathBuf, Option<SystemTime>>;

pub(super) fn edits() -> Edits {
    let in_web = Web::iter().map(|path| format!("web/{path}"));
    let paths = in_web.chain(locales::Sources::iter().map(|path| format!("locales/{path}")));
    let edit = |path| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
        let time = path.metadata().and_then(|it| it.modified()).ok();
        (path, time)
    };
    paths.map(edit).collect()
}

/// Its manifest, `messages/LOCALE/NAME.json` from each `NAME.ftl`, and the engine's messages.
fn of_locale(locale: Locale) -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    let catalogues = locales::file_names().map(move |name| {
        let compiled = Value::Object(locales::catalogue(locale, &name));
        (format!("messages/{locale}/{name}.json"), compiled.to_string().into_bytes())
    });
    let manifest = locales::manifest(&text(MANIFEST).unwrap_or_default(), locale);
    let manifest = (locales::manifest_path(locale), manifest.into_bytes());
    let engine = locale.for_engine().map(|text| downloads::gzip(&text));
    let engine = engine.map(|bytes| (format!("messages/{locale}/engine.bin"), bytes));
    catalogues.chain([manifest]).chain(engine).map(|(path, bytes)| (path, bytes.into()))
}

/// A file of web/ at Brotli's best, if it was committed so. That takes too long to do while serving.
pub(super) fn in_brotli(path: &str) -> Option<Cow<'static, [u8]>> {
    Some(Web::get(&format!("{path}.br"))?.data)
}

/// Such as `messages/es` or `data/es`, for a file that only one language needs.
pub(super) fn part_of(path: &str) -> Option<String> {
    let locale = Locale::all().find(|&locale| {
        path == locales::manifest_path(locale) || path.starts_with(&format!("messages/{locale}/"))
    });
    let words = || path.rsplit_once('-').filter(|_| path.starts_with("data/"));
    locale.map(|locale| format!("messages/{locale}")).or_else(|| Some(words()?.0.into()))
}

/// A table of every type would be relocated at each start of the program, `solve`'s too.
pub(super) fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "svg" => "image/svg+xml; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "png" => "image/png",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    }
}

pub(super) fn text_of(files: &Files, path: &str) -> String {
    files.get(path).map(|bytes| String::from_utf8_lossy(bytes).into()).unwrap_or_default()
}

fn source(path: &str) -> Option<Cow<'static, [u8]>> {
    let text = match path.rsplit_once('.')?.1 {
        "wasm" | "png" | "svg" => return Some(Web::get(path)?.data),
        "js" | "css" => comments::stripped(&text(path)?),
        "html" => {
            let name = path.split_once('/').map_or("page", |(folder, _)| folder);
            locales::page(&text(path)?, name, &comments::stripped(&text(CHOOSER)?))
        }
        _ => return None,
    };
    Some(text.into_bytes().into())
}

fn text(path: &str) -> Option<String> {
    String::from_utf8(Web::get(path)?.data.into_owned()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_browser_needs_is_served() {
        let files = all();
        assert!(files.contains_key("messages/en/names.json"));
        for path in ["generated/api.d.ts", "messages/en/names.ftl", "messages/en/commands.json"] {
            assert!(!files.contains_key(path), "{path}");
        }
    }

    #[test]
    fn a_file_of_one_language_is_in_its_part() {
        for (path, part) in [
            ("messages/es/pages/word-card.json", Some("messages/es")),
            ("manifest-es.webmanifest", Some("messages/es")),
            ("manifest.webmanifest", Some("messages/en")),
            ("data/de-words.bin", Some("data/de")),
            ("play/word-card.js", None),
        ] {
            assert_eq!(part_of(path).as_deref(), part, "{path}");
        }
    }
}

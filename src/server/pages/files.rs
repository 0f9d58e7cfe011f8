//! The files of web/ and the catalogue, as a browser gets them. None depends on the request or on
//! the player.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rust_embed::{Embed, EmbeddedFile};

use super::{comments, downloads, messages, specs};
use crate::local::notices;

#[derive(Embed)]
#[folder = "web/"]
struct Web;

#[derive(Embed)]
#[folder = "locales/"]
struct Locales;

/// Contents by path.
pub(crate) type Files = BTreeMap<String, Cow<'static, [u8]>>;

/// The files of web/, and those that the program makes: `generated/specs.js`, the words under
/// `data/`, their `licenses.txt`, and `messages/NAME.json` from `locales/NAME.ftl`.
pub(super) fn all() -> Files {
    let sources = Web::iter().filter_map(|path| Some((path.to_string(), source(&path)?)));
    let catalogues = Locales::iter().filter_map(|path| {
        let name = path.strip_suffix(".ftl")?;
        // The others are the terminal's alone.
        (name.contains("/pages/") || name.ends_with("/names")).then_some(())?;
        let compiled = serde_json::Value::Object(catalogue(name)?).to_string();
        Some((format!("messages/{name}.json"), compiled.into_bytes().into()))
    });
    let words = downloads::all().iter().map(|(path, bytes)| (path.to_string(), bytes.into()));
    let specs = ("generated/specs.js".into(), specs::module().into_bytes().into());
    let notices = ("licenses.txt".into(), notices().into_bytes().into());
    sources.chain(catalogues).chain(words).chain([specs, notices]).collect()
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
        "js" | "css" => comments::stripped(&text(Web::get(path))?),
        "html" | "webmanifest" => {
            let name = path.split_once('/').map_or("page", |(folder, _)| folder);
            messages::fill_in(&text(Web::get(path))?, &catalogue(&format!("en/pages/{name}"))?)
        }
        _ => return None,
    };
    Some(text.into_bytes().into())
}

fn catalogue(name: &str) -> Option<messages::Compiled> {
    let source = text(Locales::get(&format!("{name}.ftl")))?;
    messages::compile(&source).inspect_err(|fault| tracing::error!(name, %fault)).ok()
}

fn text(file: Option<EmbeddedFile>) -> Option<String> {
    String::from_utf8(file?.data.into_owned()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_catalogue_compiles() {
        for path in Locales::iter().filter(|path| path.ends_with(".ftl")) {
            let source = text(Locales::get(&path)).unwrap();
            assert_eq!(messages::compile(&source).err(), None, "{path}");
        }
    }

    #[test]
    fn only_what_a_browser_needs_is_served() {
        let files = all();
        assert!(files.contains_key("messages/en/names.json"));
        for path in ["generated/api.d.ts", "messages/en/names.ftl", "messages/en/commands.json"] {
            assert!(!files.contains_key(path), "{path}");
        }
    }
}

//! The pages' files as a browser gets them. None depends on the request or on the player.

use std::borrow::Cow;

use rust_embed::{Embed, EmbeddedFile};

use super::{comments, downloads, messages, specs};

const SCRIPT: &str = "text/javascript; charset=utf-8";

#[derive(Embed)]
#[folder = "web/"]
struct Web;

#[derive(Embed)]
#[folder = "locales/"]
struct Locales;

pub(super) struct File {
    pub(super) content_type: &'static str,
    pub(super) bytes: Cow<'static, [u8]>,
}

/// A file of web/, or one that the program makes: `generated/specs.js`, the words under `data/`, and
/// `messages/NAME.json` from `locales/NAME.ftl`.
pub(super) fn get(path: &str) -> Option<File> {
    let source = || text(Web::get(path));
    // A table of every type would be relocated at each start of the program, `solve`'s too.
    let (content_type, text) = match path.rsplit_once('.')? {
        (_, "wasm") => {
            return Some(File { content_type: "application/wasm", bytes: Web::get(path)?.data });
        }
        (_, "bin") => {
            return Some(File {
                content_type: "application/octet-stream",
                bytes: downloads::get(path)?.into(),
            });
        }
        ("generated/specs", "js") => (SCRIPT, specs::module()),
        (_, "js") => (SCRIPT, comments::blanked(&source()?)),
        (_, "css") => ("text/css; charset=utf-8", comments::blanked(&source()?)),
        (_, "svg") => ("image/svg+xml; charset=utf-8", source()?),
        (_, "html") => {
            let page = messages::fill_in(&source()?, &catalogue("en/pages/page")?);
            ("text/html; charset=utf-8", page)
        }
        (stem, "json") => {
            let compiled = catalogue(stem.strip_prefix("messages/")?)?;
            ("application/json", serde_json::Value::Object(compiled).to_string())
        }
        _ => return None,
    };
    Some(File { content_type, bytes: text.into_bytes().into() })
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
    fn the_page_has_all_its_words() {
        let page = String::from_utf8(get("index.html").unwrap().bytes.into()).unwrap();
        assert!(page.contains("aria-label=\"Settings\"") && !page.contains("{{"), "{page}");
    }

    #[test]
    fn only_what_a_browser_needs_is_served() {
        for path in ["generated/api.d.ts", "messages/en/names.ftl", "messages/en/none.json", "js"] {
            assert!(get(path).is_none(), "{path}");
        }
    }
}

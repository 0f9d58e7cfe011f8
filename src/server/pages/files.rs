//! The pages' files as a browser gets them. None depends on the request or on the player.

use rust_embed::{Embed, EmbeddedFile};

use super::{comments, messages, specs};

const SCRIPT: &str = "text/javascript; charset=utf-8";

#[derive(Embed)]
#[folder = "web/"]
struct Web;

#[derive(Embed)]
#[folder = "locales/"]
struct Locales;

pub(super) struct File {
    pub(super) content_type: &'static str,
    pub(super) text: String,
}

/// A file of web/, or one that the program makes: `generated/specs.js`, and
/// `messages/NAME.json` from `locales/NAME.ftl`.
pub(super) fn get(path: &str) -> Option<File> {
    let source = || text(Web::get(path));
    // A table of every type would be relocated at each start of the program, `solve`'s too.
    let (content_type, text) = match path.rsplit_once('.')? {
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
    Some(File { content_type, text })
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
        let page = get("index.html").unwrap().text;
        assert!(page.contains("aria-label=\"Settings\"") && !page.contains("{{"), "{page}");
    }

    #[test]
    fn only_what_a_browser_needs_is_served() {
        for path in ["generated/api.d.ts", "messages/en/names.ftl", "messages/en/none.json", "js"] {
            assert!(get(path).is_none(), "{path}");
        }
    }
}

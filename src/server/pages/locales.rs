//! The pages' messages in each locale, and the few of them that are written into a page itself.

use rust_embed::Embed;
use serde_json::{Map, Value, json};

use super::messages::{self, Compiled};
use crate::text::Locale;

#[derive(Embed)]
#[folder = "locales/"]
pub(super) struct Sources;

/// Where a page takes the script that chooses its locale.
const CHOOSER: &str = "<script data-choose-locale></script>";

/// The files that pages load, such as `pages/home`. The others are the terminal's alone.
pub(super) fn file_names() -> impl Iterator<Item = String> {
    Sources::iter().filter_map(|path| {
        let name = path.strip_prefix(Locale::ENGLISH.code())?.strip_prefix('/')?;
        let name = name.strip_suffix(".ftl")?;
        (name.starts_with("pages/") || name == "names").then(|| name.into())
    })
}

/// A file's messages, with English for any that the locale lacks.
pub(super) fn catalogue(locale: Locale, name: &str) -> Compiled {
    let own = (locale != Locale::ENGLISH).then(|| compiled(locale, name));
    compiled(Locale::ENGLISH, name).into_iter().chain(own.into_iter().flatten()).collect()
}

fn compiled(locale: Locale, name: &str) -> Compiled {
    let path = format!("{locale}/{name}.ftl");
    let Some(file) = Sources::get(&path) else { return Compiled::new() };
    let outcome = messages::compile(&String::from_utf8_lossy(&file.data));
    outcome.inspect_err(|fault| tracing::error!(path, %fault)).unwrap_or_default()
}

/// Browsers keep a manifest's address, so English's stays as it was before there were others.
pub(super) fn manifest_path(locale: Locale) -> String {
    match locale {
        Locale::ENGLISH => "manifest.webmanifest".into(),
        _ => format!("manifest-{locale}.webmanifest"),
    }
}

pub(super) fn manifest(template: &str, locale: Locale) -> String {
    let mut texts = catalogue(locale, "pages/page");
    texts.insert("locale".into(), locale.code().into());
    let fill_in = |json: String, (id, text): (&String, &Value)| {
        json.replace(&format!("\"{{{{{id}}}}}\""), &text.to_string())
    };
    texts.iter().fold(template.into(), fill_in)
}

/// A page in English. It carries `chooser`, with every locale's wording of what is marked
/// `data-say="ID"` or `data-say="ID@ATTRIBUTE"`, since a file server gives all browsers one page.
pub(super) fn page(template: &str, name: &str, chooser: &str) -> String {
    let catalogues = Vec::from_iter(Locale::all().map(|locale| {
        let mut texts = catalogue(locale, &format!("pages/{name}"));
        texts.insert("manifest".into(), manifest_path(locale).into());
        (locale, texts)
    }));
    let marks = template.split("data-say=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let ids =
        Vec::from_iter(marks.flat_map(str::split_whitespace).filter_map(|it| it.split('@').next()));
    let given = catalogues.iter().map(|(locale, texts)| {
        let marked = ids.iter().map(|&id| (id.into(), json!(texts.get(id))));
        (locale.to_string(), Value::Object(marked.collect()))
    });
    let given = Value::Object(Map::from_iter(given)).to_string().replace('<', "\\u003c");
    let script = chooser.trim().replace("JSON.parse(\"{{given}}\")", &given);
    let html = messages::fill_in(&in_every_locale(template, &catalogues), &catalogues[0].1);
    html.replace(CHOOSER, &format!("<script>{script}</script>"))
}

/// With no script to choose among them, a `<noscript>` is given in every locale.
fn in_every_locale(template: &str, catalogues: &[(Locale, Compiled)]) -> String {
    let inside = template.split("<noscript>").nth(1).and_then(|it| it.split("</noscript>").next());
    let Some(inside) = inside else { return template.into() };
    let each = catalogues.iter().map(|(locale, texts)| {
        format!("<p lang=\"{locale}\">{}</p>", messages::fill_in(inside, texts))
    });
    template.replacen(inside, &String::from_iter(each), 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_of_the_pages_compiles_in_every_locale() {
        let paths =
            Locale::all().flat_map(|it| file_names().map(move |name| format!("{it}/{name}.ftl")));
        for (path, file) in paths.filter_map(|path| Some((path.clone(), Sources::get(&path)?))) {
            assert_eq!(
                messages::compile(str::from_utf8(&file.data).unwrap()).err(),
                None,
                "{path}"
            );
        }
    }

    #[test]
    fn every_locale_has_a_manifest_in_its_own_words() {
        let template = r#"{"lang": "{{locale}}", "description": "{{page_description}}"}"#;
        for locale in Locale::all() {
            let description = &compiled(locale, "pages/page")["page_description"];
            let filled: Value = serde_json::from_str(&manifest(template, locale)).unwrap();
            assert_eq!(filled, json!({ "lang": locale.code(), "description": description }));
        }
    }
}

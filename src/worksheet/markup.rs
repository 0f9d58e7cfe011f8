//! The pieces of HTML. All text goes through [`text`].

use crate::lexicon::Alphabet;
use crate::text::Locale;

pub(super) fn text(text: impl ToString) -> String {
    quick_xml::escape::escape(text.to_string()).into_owned()
}

pub(super) fn element(name: &str, class: &str, inner: impl AsRef<str>) -> String {
    let class = if class.is_empty() { String::new() } else { format!(r#" class="{class}""#) };
    format!("<{name}{class}>{}</{name}>", inner.as_ref())
}

/// One class, and another if `has_other`.
pub(super) fn classes(class: &str, other: &str, has_other: bool) -> String {
    if has_other { [class, other].join(" ") } else { class.into() }
}

/// Text that may run the other way than what is around it.
pub(super) fn isolated(class: &str, words: impl ToString) -> String {
    element("bdi", class, text(words))
}

/// The attribute for words that are not in the page's own language.
pub(super) fn lang(alphabet: &Alphabet) -> String {
    let code = alphabet.code();
    if code == Locale::current().code() { String::new() } else { format!(r#" lang="{code}""#) }
}

/// The same as [`isolated`], for a list's words.
pub(super) fn in_language(class: &str, words: impl ToString, alphabet: &Alphabet) -> String {
    isolated(class, words).replacen("<bdi", &["<bdi", &lang(alphabet)].concat(), 1)
}

pub(super) fn each<T>(
    items: impl IntoIterator<Item = T>,
    write: impl FnMut(T) -> String,
) -> String {
    items.into_iter().map(write).flat_map(|html| [html, "\n".into()]).collect()
}

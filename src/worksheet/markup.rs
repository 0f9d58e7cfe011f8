//! The pieces of HTML. All text goes through [`text`].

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

pub(super) fn each<T>(
    items: impl IntoIterator<Item = T>,
    write: impl FnMut(T) -> String,
) -> String {
    items.into_iter().map(write).flat_map(|html| [html, "\n".into()]).collect()
}

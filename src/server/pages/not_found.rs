//! The page for an address that has none. It stands alone, since a file server gives it at any depth.

use super::files::{self, Files};
use super::release::{hash_for_policy, inline_scripts};

/// The name that file servers look for.
pub(crate) const NOT_FOUND: &str = "404.html";

/// Takes the page's sources out of the app's files, and makes it whole. A static site may be in
/// any folder, so there a script looks for `landmark` to find the way home.
pub(super) fn take(sources: &mut Files, landmark: Option<&str>) -> String {
    let [page, style, script] = ["page.html", "style.css", "find-home.js"].map(|name| {
        let path = format!("not-found/{name}");
        let text = files::text_of(sources, &path);
        sources.remove(&path);
        text.trim().to_owned()
    });
    let script = landmark.map_or(String::new(), |path| script.replace("{{landmark}}", path));
    let page = page
        .replace("<style></style>", &format!("<style>{style}</style>"))
        .replace("<script></script>", &format!("<script>{script}</script>"));
    let (style, scripts) = (hash_for_policy(&style), inline_scripts(&page));
    let policy = format!(
        "default-src 'none'; img-src 'self' data:; style-src {style}; script-src {scripts}"
    );
    page.replace("{{policy}}", &policy)
}

//! A release as files for any plain file server, at any folder.

use super::release::{Offer, PAGE, Release, policy};
use super::{NOT_FOUND, files, screens};

/// What a server's page says, and each page here replaces.
const BASE: &str = "<base href=\"/\">";

pub(crate) fn static_site(has_solver: bool) -> Release {
    let offer = Offer { has_server: false, has_solver };
    let mut site = Release::new(offer, None);
    let page = files::text_of(&site.files, PAGE);
    let script = files::text_of(&site.files, &site.asset("app/find-root.js"));
    let script = format!("<script>{}</script>", script.trim());
    let policy = policy(offer, &format!("{script}{page}"));
    for screen in screens::paths(offer) {
        let name = &screen[1..];
        let depth = name.split_terminator('/').count();
        // Some servers look for one of these, and some for the other.
        let both = [format!("{name}.html"), format!("{name}/{PAGE}")];
        for path in if name.is_empty() { vec![PAGE.into()] } else { both.into() } {
            let up = "../".repeat(path.matches('/').count());
            let head = [
                format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">"),
                "<meta name=\"referrer\" content=\"same-origin\">".into(),
                format!("<base href=\"./{up}\" data-depth=\"{depth}\">"),
                script.clone(),
            ];
            site.files.insert(path, page.replace(BASE, &head.join("\n    ")).into_bytes().into());
        }
    }
    site.files.insert(NOT_FOUND.into(), site.not_found.clone().into_bytes().into());
    // GitHub Pages would otherwise take the files for a blog's sources.
    site.files.insert(".nojekyll".into(), Vec::new().into());
    site
}

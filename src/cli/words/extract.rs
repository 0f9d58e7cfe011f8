use std::path::Path;

use crate::cli::{Status, report};
use crate::local::extract;

pub(super) fn run(dir: &Path, as_json: bool) -> anyhow::Result<Status> {
    let progress = report::progress("source files read");
    let extraction = extract::from_tree(dir, || progress.inc(1))?;
    progress.finish_and_clear();
    if extraction.unread > 0 {
        report::note(format!(
            "left out {} that could not be read or were over 8 MiB.",
            extraction.unread
        ));
    }
    if extraction.words.is_empty() {
        report::note(format!("no new word in {} source files.", progress.position()));
    }
    Ok(report::words(&Vec::from_iter(extraction.words), as_json)?)
}

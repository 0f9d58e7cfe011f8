use std::path::Path;

use crate::cli::{Status, progress, report};
use crate::local::extract;
use crate::text::message;

pub(super) fn run(dir: &Path, as_json: bool) -> anyhow::Result<Status> {
    let progress = progress::counter(|count, shown| message!(progress_files, count, shown));
    let extraction = extract::from_tree(dir, || progress.inc(1))?;
    progress.finish_and_clear();
    if extraction.unread > 0 {
        report::note(message!(extract_left_out, count = extraction.unread));
    }
    if extraction.words.is_empty() {
        report::note(message!(extract_nothing, count = progress.position()));
    }
    Ok(report::words(&Vec::from_iter(extraction.words), as_json)?)
}

use std::path::PathBuf;

use serde_json::json;

use super::report;
use crate::local::site_folder;
use crate::server;
use crate::text::{Locale, message};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A new or empty folder, or one that this command wrote before
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Leave out the solver page
    #[arg(long)]
    no_solver: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let path = arguments.folder.as_path();
    let mut site = Locale::ENGLISH.speak(|| server::static_site(!arguments.no_solver));
    if site_folder::is_added(path, server::NOT_FOUND)? {
        site.files.remove(server::NOT_FOUND);
    }
    site_folder::write(path, &site.files)?;
    let facts = json!({
        "folder": path.to_string_lossy(),
        "release": site.name,
        "files": site.files.len(),
        "bytes": site.files.values().map(|bytes| bytes.len()).sum::<usize>(),
    });
    Ok(report::outcome(message!(site_written, path), &facts, arguments.json)?)
}

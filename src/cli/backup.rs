use std::io;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use serde_json::json;

use super::report;
use super::store_location::StoreLocation;
use crate::store::{Location, SqlStore};
use crate::text::{message, system_fault};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The copy to make; a file that exists is never replaced
    file: PathBuf,
    #[command(flatten)]
    store: StoreLocation,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Location::Sqlite(source) = arguments.store.existing()? else {
        bail!(message!(backup_needs_sqlite));
    };
    let (source, path) = (source.as_path(), arguments.file.as_path());
    ensure!(path.symlink_metadata().is_err(), message!(backup_file_exists, path));
    let unwritable = |cause: io::Error| {
        message!(file_unwritable, path, cause = system_fault(cause.kind(), cause.kind()))
    };
    // The file has its name only once it is whole and on the disk.
    let target = std::path::absolute(path).map_err(unwritable)?;
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::NamedTempFile::new_in(folder).map_err(unwritable)?;
    SqlStore::back_up(source, draft.path()).map_err(|error| {
        message!(backup_failed, fault = error.about(message!(backup_either_file, source, path)))
    })?;
    draft.as_file().sync_all().map_err(unwritable)?;
    let file = draft.persist_noclobber(&target).map_err(|failure| unwritable(failure.error))?;
    let facts = json!({ "file": path.to_string_lossy(), "bytes": file.metadata()?.len() });
    Ok(report::outcome(message!(backup_done, source, path), &facts, arguments.json)?)
}

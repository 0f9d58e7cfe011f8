//! Writes a static site into a folder, and touches no file that it did not put there.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use super::files;
use crate::player::{Error, Result};
use crate::text::message;

/// Names the site's own files, one to a line.
const LIST: &str = ".wordtwirl-site";

/// Wherever this stops, each page in the folder has all its files, and it can be run again.
pub(crate) fn write(folder: &Path, site: &BTreeMap<String, impl AsRef<[u8]>>) -> Result<()> {
    let old = own_files(folder)?;
    let new: BTreeSet<String> = site.keys().cloned().collect();
    if let Some(name) = new.difference(&old).find(|it| folder.join(it).symlink_metadata().is_ok()) {
        let path = folder.join(name);
        return Err(Error::Invalid(message!(site_file_in_the_way, path = path.as_path())));
    }
    write_list(folder, old.union(&new))?;
    let (assets, rest): (Vec<_>, Vec<_>) = site.iter().partition(|it| it.0.starts_with("assets/"));
    for (name, bytes) in assets.into_iter().chain(rest) {
        let path = folder.join(name);
        // A file that keeps its date is not uploaded or downloaded again.
        if !fs::read(&path).is_ok_and(|held| held == bytes.as_ref()) {
            files::write(&path, bytes.as_ref())?;
        }
    }
    // One that cannot be removed stays on the list, for the next time.
    let left: Vec<_> = old.difference(&new).filter(|name| !remove(folder, name)).collect();
    write_list(folder, new.iter().chain(left))
}

/// Whether the folder holds a file of that name which is not the site's own.
pub(crate) fn is_added(folder: &Path, name: &str) -> Result<bool> {
    Ok(!own_files(folder)?.contains(name) && folder.join(name).exists())
}

fn own_files(folder: &Path) -> Result<BTreeSet<String>> {
    let refused = |why| Err(Error::Invalid(why));
    let first = match fs::read_dir(folder) {
        Ok(entries) => entries.flatten().map(|entry| entry.file_name()).min(),
        Err(cause) if cause.kind() == ErrorKind::NotFound => None,
        Err(_) if folder.is_file() => return refused(message!(site_not_a_folder, path = folder)),
        Err(cause) => return Err(files::unreadable(folder, &cause)),
    };
    let Some(first) = first else { return Ok(BTreeSet::new()) };
    if !folder.join(LIST).is_file() {
        return refused(message!(site_folder_in_use, path = folder, file = Path::new(&first)));
    }
    let is_inside =
        |name: &&str| Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
    Ok(files::read_text(&folder.join(LIST))?.lines().filter(is_inside).map(Into::into).collect())
}

fn write_list<'a>(folder: &Path, names: impl Iterator<Item = &'a String>) -> Result<()> {
    let text: String = names.flat_map(|name| [name, "\n"]).collect();
    files::write(&folder.join(LIST), text.as_bytes())
}

/// Removes a file and the folders that this leaves empty, and tells whether it is gone.
fn remove(folder: &Path, name: &str) -> bool {
    let outcome = fs::remove_file(folder.join(name));
    for parent in Path::new(name).ancestors().skip(1).filter(|it| *it != Path::new("")) {
        let _ = fs::remove_dir(folder.join(parent));
    }
    outcome.err().is_none_or(|cause| cause.kind() == ErrorKind::NotFound)
}

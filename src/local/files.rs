//! Reading and writing players' files, with errors that name them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::Serialize;

use crate::lexicon::Alphabet;
use crate::lists::{self, ListError, ParsedList, ReadOptions, decode};
use crate::player::{Error, Result};
use crate::text::{Argument, message, system_fault};

const MAX_FILE_BYTES: u64 = lists::MAX_FILE_BYTES as u64;

pub(super) fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::Invalid(message!(file_unreadable, path, cause = system_fault(cause.kind(), cause)))
}

/// A file, or standard input for the path `-`.
fn read(path: &Path) -> Result<Vec<u8>> {
    let too_large = || Error::Invalid(message!(file_too_large, path));
    let (source, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(|cause| unreadable(path, &cause))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        (Box::new(file), size)
    };
    if size > MAX_FILE_BYTES {
        return Err(too_large());
    }
    // A pipe tells no size.
    let mut bytes = Vec::with_capacity(size as usize);
    let read = source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
    match read.map_err(|cause| unreadable(path, &cause))? {
        size if size as u64 > MAX_FILE_BYTES => Err(too_large()),
        _ => Ok(bytes),
    }
}

/// Text in whatever encoding an editor saved it.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let text = decode::text(&read(path)?).map(Into::into);
    text.ok_or_else(|| Error::Invalid(message!(file_not_utf8, path)))
}

/// A word list's file, or standard input for `-`.
pub(crate) fn read_list(
    path: &Path,
    alphabet: &'static Alphabet,
    options: &ReadOptions,
) -> Result<ParsedList> {
    ParsedList::of(&read(path)?, alphabet, options).map_err(|why| unusable_list(path, why))
}

pub(crate) fn unusable_list(path: &Path, why: ListError) -> Error {
    let name: Argument =
        if path == Path::new("-") { message!(list_standard_input).into() } else { path.into() };
    Error::Invalid(why.about(name))
}

/// Replaces a file in one step, so that a failure leaves the old one whole.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|cause| {
        Error::Invalid(message!(
            file_unwritable,
            path,
            cause = system_fault(cause.kind(), cause.kind())
        ))
    })
}

pub(super) fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    let mut text = serde_json::to_string_pretty(value).expect("our types have string keys");
    text.push('\n');
    write(path, text.as_bytes())
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // Such as /dev/stdout, which must be written to and not replaced.
        return fs::write(path, bytes);
    }
    // Through a symbolic link, it is the target that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

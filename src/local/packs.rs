//! Word lists kept by name in the home folder: `NAME.txt`, and a cache of its index beside it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::index_cache::{IndexFile, modified};
use super::{Home, files};
use crate::api::lists::Pack;
use crate::lexicon::{Alphabet, Entries, Lexicon};
use crate::lists::{decode, saved};
use crate::player::{Error, OwnList, Result, ids};
use crate::text::{message, system_fault};

fn text_path(home: &Home, name: &str) -> PathBuf {
    home.packs_folder().join(format!("{name}.txt"))
}

pub(crate) fn exists(home: &Home, name: &str) -> bool {
    OwnList::check_pack_name(name).is_ok() && text_path(home, name).is_file()
}

fn existing(home: &Home, name: &str) -> Result<PathBuf> {
    OwnList::check_pack_name(name)?;
    exists(home, name)
        .then(|| text_path(home, name))
        .ok_or_else(|| Error::NotFound(message!(no_such_pack, name)))
}

pub(super) fn names(home: &Home) -> Vec<String> {
    let files = fs::read_dir(home.packs_folder()).into_iter().flatten().flatten();
    let stems =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".txt")?.to_owned()));
    let mut names: Vec<String> = stems.filter(|name| exists(home, name)).collect();
    names.sort();
    names
}

pub(crate) fn all(home: &Home) -> Result<Vec<Pack>> {
    let pack = |name: String| entries(home, &name, None).map(|entries| Pack::of(name, &entries));
    names(home).into_iter().map(pack).collect()
}

/// Adds a pack, or replaces it in one step.
pub(crate) fn add(home: &Home, name: &str, entries: &Entries) -> Result<()> {
    OwnList::check_pack_name(name)?;
    let path = text_path(home, name);
    files::write(&path, saved::write(entries).as_bytes())?;
    write_cache(&path, &stamp(&path)?.0, entries.lexicon());
    Ok(())
}

pub(crate) fn remove(home: &Home, name: &str) -> Result<()> {
    let path = existing(home, name)?;
    let _ = fs::remove_file(cache_path(&path));
    fs::remove_file(&path).map_err(|cause| {
        let cause = system_fault(cause.kind(), cause);
        Error::Invalid(message!(file_unremovable, path = &*path, cause))
    })
}

/// A pack's plain words, in its own alphabet or folded again by another. With a cache, this reads
/// no clue.
pub(crate) fn open(
    home: &Home,
    name: &str,
    alphabet: Option<&'static Alphabet>,
) -> Result<Lexicon> {
    let path = existing(home, name)?;
    let (stamp, head) = stamp(&path)?;
    let own = saved::alphabet_of(&head);
    let is_own = alphabet.is_none_or(|alphabet| alphabet.code() == own.code());
    if let Some(lexicon) = is_own.then(|| read_cache(&path, &stamp, own)).flatten() {
        return Ok(lexicon);
    }
    let lexicon = saved::read(&files::read_text(&path)?, alphabet).lexicon().clone();
    if is_own {
        write_cache(&path, &stamp, &lexicon);
    }
    Ok(lexicon)
}

/// The same with its spellings and clues.
pub(crate) fn entries(
    home: &Home,
    name: &str,
    alphabet: Option<&'static Alphabet>,
) -> Result<Entries> {
    let (lexicon, path) = (open(home, name, alphabet)?, text_path(home, name));
    if saved::is_plain(&stamp(&path)?.1) {
        return Ok(lexicon.into());
    }
    Ok(saved::read_beside(lexicon, &files::read_text(&path)?))
}

/// The same, to play on. It stays indexed until its file changes.
pub(crate) fn list(
    home: &Home,
    name: &str,
    alphabet: Option<&'static Alphabet>,
) -> Result<OwnList> {
    let (stamp, _) = stamp(&existing(home, name)?)?;
    let key = format!("{name} {stamp} {:?}", alphabet.map(Alphabet::code));
    OwnList::cached(key, || Ok(OwnList::of_pack(name, entries(home, name, alphabet)?)))
}

/// What changes when the text or the program does, and how the text begins.
fn stamp(path: &Path) -> Result<(String, String)> {
    let mut head = Vec::new();
    let facts = File::open(path).and_then(|file| {
        (&file).take(100).read_to_end(&mut head)?;
        file.metadata()
    });
    let facts = facts.map_err(|cause| files::unreadable(path, &cause))?;
    let build = env!("WORDTWIRL_INDEX_STAMP");
    let stamp = ids::fingerprint(format!("{build} {} {:?}", facts.len(), facts.modified().ok()));
    Ok((stamp, decode::text(&head).unwrap_or_default().into()))
}

fn cache_path(text: &Path) -> PathBuf {
    text.with_extension("index")
}

/// A cache bears its text's date.
fn write_cache(text: &Path, stamp: &str, lexicon: &Lexicon) -> Option<()> {
    IndexFile { path: &cache_path(text), stamp, date: modified(text)? }.write(lexicon)
}

fn read_cache(text: &Path, stamp: &str, alphabet: &'static Alphabet) -> Option<Lexicon> {
    IndexFile { path: &cache_path(text), stamp, date: modified(text)? }.read(alphabet)
}

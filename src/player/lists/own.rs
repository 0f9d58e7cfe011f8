//! One list that a player brought, indexed.

use std::sync::{Arc, Mutex, PoisonError};

use super::sources::Source;
use crate::lexicon::{Entries, Lexicon};
use crate::lists::saved;
use crate::player::storage::Storage;
use crate::player::{Error, Result, ids};
use crate::text::message;
#[cfg(feature = "cli")]
use {crate::lists::ReadOptions, std::path::PathBuf};

/// A list up to this long is copied into the store, so its games outlive the file.
#[cfg(feature = "cli")]
const LONGEST_COPIED: usize = 20_000;
const RECENT_LISTS: usize = 64;

static RECENT: Mutex<Vec<(String, OwnList)>> = Mutex::new(Vec::new());

#[derive(Clone)]
pub(crate) struct OwnList {
    pub(super) source: Source,
    /// Tells this list's racks from other lists' in the no-repeat memory.
    pub(super) name: String,
    /// The entries that are plain words.
    pub(crate) lexicon: Lexicon,
    pub(crate) entries: Entries,
    /// The text to copy into the store with a game.
    pub(super) copy: Option<Arc<str>>,
}

impl OwnList {
    fn new(source: Source, name: String, entries: Entries) -> Self {
        Self { source, name, lexicon: entries.lexicon().clone(), entries, copy: None }
    }

    /// A list that is kept in the store, whatever its length.
    pub(crate) fn copied(entries: impl Into<Entries>) -> Self {
        let entries = entries.into();
        let text = saved::write(&entries);
        let name = ids::fingerprint(&text);
        Self { copy: Some(text.into()), ..Self::new(Source::Stored(name.clone()), name, entries) }
    }

    /// A name becomes a file's name, so it can hold nothing that means a folder.
    pub(crate) fn check_pack_name(name: &str) -> Result<()> {
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
        let is_sound =
            is_plain && (1..=40).contains(&name.chars().count()) && !name.starts_with('-');
        is_sound.then_some(()).ok_or_else(|| Error::Invalid(message!(bad_pack_name)))
    }

    /// By its id, or its short code.
    pub(crate) fn stored(store: &mut dyn Storage, name: &str) -> Result<Self> {
        let coded = store.coded_list(name)?;
        let id = coded.as_ref().map_or(name, |coded| &coded.id);
        Self::cached(id.into(), || {
            let text = store.list(id)?.ok_or_else(|| Error::NotFound(message!(no_such_list)))?;
            Ok(Self::new(Source::Stored(id.into()), id.into(), saved::read(&text, None)))
        })
    }

    /// A whole class starts games on one list, so the last few are kept indexed.
    pub(crate) fn cached(key: String, open: impl FnOnce() -> Result<Self>) -> Result<Self> {
        let lists = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lists().extract_if(.., |(other, _)| *other == key).next();
        let list = known.map_or_else(open, |(_, list)| Ok(list))?;
        let mut lists = lists();
        lists.insert(0, (key, list.clone()));
        lists.truncate(RECENT_LISTS);
        Ok(list)
    }

    pub(crate) fn forget_cached() {
        RECENT.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Whether it would refuse most real words if it were the dictionary.
    pub(crate) fn is_short(&self) -> bool {
        self.lexicon.len() < 1000
    }

    /// The id by which [`OwnList::stored`] finds it, once it is stored.
    pub(crate) fn id(&self) -> &str {
        &self.name
    }
}

#[cfg(feature = "cli")]
impl OwnList {
    /// `path` is absolute, so that a saved game finds it from any folder.
    pub(crate) fn of_file(path: PathBuf, entries: Entries, options: &ReadOptions) -> Self {
        if entries.len() <= LONGEST_COPIED {
            return Self::copied(entries);
        }
        let name = ids::fingerprint(path.as_os_str().as_encoded_bytes());
        let source = Source::File {
            path: path.to_string_lossy().into_owned().into(),
            language: entries.lexicon().alphabet().code().into(),
            names: options.names,
            options: options.clone().into(),
        };
        Self::new(source, name, entries)
    }

    pub(crate) fn of_pack(name: &str, entries: Entries) -> Self {
        if entries.len() <= LONGEST_COPIED {
            return Self::copied(entries);
        }
        let language = entries.lexicon().alphabet().code().into();
        Self::new(Source::Pack { name: name.into(), language }, format!("pack/{name}"), entries)
    }

    /// What storing it would add.
    pub(crate) fn stored_bytes(&self) -> usize {
        self.copy.as_deref().map_or(0, str::len)
    }
}

//! The players' own lists that a game is played on, and how a saved game finds them again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::home::Home;
use super::{Result, ServiceError, files, ids};
use crate::game::Words;
use crate::lexicon::{Alphabet, Lexicon, WordList};
use crate::store::Store;

/// A list up to this long is copied into the store, so its games outlive the file.
const LONGEST_COPIED: usize = 20_000;

/// Where a list is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    Stored(String),
    File { path: PathBuf },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sources {
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal_from: Option<Source>,
}

#[derive(Clone)]
pub(crate) struct List {
    source: Source,
    /// Tells this list's racks from other lists' in the no-repeat memory.
    name: String,
    pub(crate) lexicon: Lexicon,
    /// The text to copy into the store with the first game.
    copy: Option<Arc<str>>,
}

/// None of them, for the built-in words.
#[derive(Clone, Default)]
pub(crate) struct Lists {
    pub(crate) words: Option<List>,
    pub(crate) deal_from: Option<List>,
}

impl List {
    /// The list in a file, and a note on what was skipped.
    pub(crate) fn read(path: &Path) -> Result<(Self, Option<String>)> {
        let shown = path.display();
        let list = WordList::read(&files::read(path)?, Alphabet::english())
            .map_err(|why| ServiceError::Invalid(format!("{shown} {why}")))?;
        let copy = (list.len() <= LONGEST_COPIED).then(|| Arc::<str>::from(list.to_text()));
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let name = ids::fingerprint(copy.as_deref().unwrap_or(&path.to_string_lossy()));
        let source =
            if copy.is_some() { Source::Stored(name.clone()) } else { Source::File { path } };
        let note = list.note().map(|note| format!("{shown}: {note}"));
        Ok((Self { source, name, lexicon: list.to_lexicon(), copy }, note))
    }

    /// Without a `home`, as on a server, only lists in the store can be opened.
    fn open(source: &Source, store: &mut Store, home: Option<&Home>) -> Result<Self> {
        let missing = || ServiceError::NotFound("That word list is not here. Add it again.".into());
        match source {
            Source::Stored(id) => {
                let text = store.list(id)?.ok_or_else(missing)?;
                let lexicon = Lexicon::from_words(text.lines(), Alphabet::english());
                Ok(Self { source: source.clone(), name: id.clone(), lexicon, copy: None })
            }
            Source::File { path } if home.is_some() => Ok(Self::read(path)?.0),
            Source::File { .. } => Err(missing()),
        }
    }
}

impl Sources {
    pub(super) fn stored_ids(&self) -> impl Iterator<Item = &str> {
        self.words.iter().chain(&self.deal_from).filter_map(|source| match source {
            Source::Stored(id) => Some(id.as_str()),
            _ => None,
        })
    }
}

impl Lists {
    pub(super) fn open(sources: &Sources, store: &mut Store, home: Option<&Home>) -> Result<Self> {
        let mut open = |source: &Option<Source>| {
            source.as_ref().map(|source| List::open(source, store, home)).transpose()
        };
        Ok(Self { words: open(&sources.words)?, deal_from: open(&sources.deal_from)? })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    pub(crate) fn words(&self) -> Words {
        let own = self.words.as_ref().map(|list| Words::new(list.lexicon.clone()));
        let dictionary = own.unwrap_or_else(Words::builtin);
        match &self.deal_from {
            Some(list) => dictionary.deal_from(list.lexicon.clone()),
            None => dictionary,
        }
    }

    pub(super) fn dealt_name(&self) -> Option<&str> {
        self.deal_from.as_ref().or(self.words.as_ref()).map(|list| list.name.as_str())
    }

    pub(super) fn sources(&self) -> Sources {
        let source = |list: &Option<List>| list.as_ref().map(|list| list.source.clone());
        Sources { words: source(&self.words), deal_from: source(&self.deal_from) }
    }

    pub(super) fn store(&self, store: &mut Store) -> Result<()> {
        let mut copies = self.all().filter_map(|list| Some((&list.name, list.copy.as_ref()?)));
        Ok(copies.try_for_each(|(id, text)| store.add_list(id, text))?)
    }

    fn all(&self) -> impl Iterator<Item = &List> {
        self.words.iter().chain(&self.deal_from)
    }
}

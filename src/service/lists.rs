//! The players' own lists that a game is played on, and how a saved game finds them again.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::home::Home;
use super::{Result, ServiceError, files, ids, packs};
use crate::game::{GameKind, Words};
use crate::lexicon::{Alphabet, Lexicon, Names, Reading};
use crate::store::Store;

/// A list up to this long is copied into the store, so its games outlive the file.
const LONGEST_COPIED: usize = 20_000;
const RECENT_LISTS: usize = 64;

/// Where a list is kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    Stored(String),
    File { path: PathBuf, language: String, names: Option<Names> },
    Pack { name: String, language: String },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sources {
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deal_from: Option<Source>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    packs: Vec<Source>,
}

#[derive(Clone)]
pub(crate) struct List {
    source: Source,
    /// Tells this list's racks from other lists' in the no-repeat memory.
    name: String,
    pub(crate) lexicon: Lexicon,
    /// The text to copy into the store with a game.
    copy: Option<Arc<str>>,
}

/// None of them, for the built-in words.
#[derive(Clone, Default)]
pub(crate) struct Lists {
    pub(crate) words: Option<List>,
    pub(crate) deal_from: Option<List>,
    pub(crate) packs: Vec<List>,
}

/// Reads a word-list file, or standard input for `-`.
pub(crate) fn read(
    path: &Path,
    alphabet: &'static Alphabet,
    names: Option<Names>,
) -> Result<Reading> {
    let name = if path == Path::new("-") { Path::new("Standard input") } else { path };
    Reading::of(&files::read(path)?, alphabet, names)
        .map_err(|why| ServiceError::Invalid(format!("{} {why}", name.display())))
}

/// A whole class starts games on one list, so the last few are kept indexed.
fn recent(key: String, open: impl FnOnce() -> Result<List>) -> Result<List> {
    static RECENT: Mutex<Vec<(String, List)>> = Mutex::new(Vec::new());
    let lists = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let known = lists().extract_if(.., |(other, _)| *other == key).next();
    let list = known.map_or_else(open, |(_, list)| Ok(list))?;
    let mut lists = lists();
    lists.insert(0, (key, list.clone()));
    lists.truncate(RECENT_LISTS);
    Ok(list)
}

impl List {
    /// A list that is kept in the store, whatever its length.
    pub(crate) fn copied(lexicon: Lexicon) -> Self {
        let text = lexicon.to_text();
        let name = ids::fingerprint(&text);
        Self { source: Source::Stored(name.clone()), name, lexicon, copy: Some(text.into()) }
    }

    pub(crate) fn of_file(path: &Path, lexicon: Lexicon, names: Option<Names>) -> Self {
        if lexicon.len() <= LONGEST_COPIED {
            return Self::copied(lexicon);
        }
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let name = ids::fingerprint(path.as_os_str().as_encoded_bytes());
        let (path, language) =
            (path.to_string_lossy().into_owned().into(), lexicon.alphabet().code().into());
        Self { source: Source::File { path, language, names }, name, lexicon, copy: None }
    }

    pub(crate) fn pack(
        home: &Home,
        name: &str,
        alphabet: Option<&'static Alphabet>,
    ) -> Result<Self> {
        let open = || {
            let lexicon = packs::open(home, name, alphabet)?;
            if lexicon.len() <= LONGEST_COPIED {
                return Ok(Self::copied(lexicon));
            }
            let source =
                Source::Pack { name: name.into(), language: lexicon.alphabet().code().into() };
            Ok(Self { source, name: format!("pack/{name}"), lexicon, copy: None })
        };
        if !packs::exists(home, name) {
            return open();
        }
        let (stamp, _) = packs::stamp(&packs::text_path(home, name))?;
        recent(format!("{name} {stamp} {:?}", alphabet.map(Alphabet::code)), open)
    }

    pub(crate) fn stored(store: &mut Store, id: &str) -> Result<Self> {
        recent(id.into(), || {
            let missing = "There is no such word list. Check the link, or add the list again.";
            let text = store.list(id)?.ok_or(ServiceError::NotFound(missing.into()))?;
            let lexicon = Lexicon::from_text(&text, None);
            Ok(Self { source: Source::Stored(id.into()), name: id.into(), lexicon, copy: None })
        })
    }

    /// Whether it would refuse most real words if it were the dictionary.
    pub(crate) fn is_short(&self) -> bool {
        self.lexicon.len() < 1000
    }

    /// The id by which [`List::stored`] finds it, once it is stored.
    pub(crate) fn id(&self) -> &str {
        &self.name
    }

    pub(crate) fn store(&self, store: &mut Store) -> Result<()> {
        Ok(self.copy.iter().try_for_each(|text| store.add_list(&self.name, text))?)
    }

    fn open(source: &Source, store: &mut Store, home: &Home) -> Result<Self> {
        match source {
            Source::Stored(id) => Self::stored(store, id),
            Source::Pack { name, language } => {
                Self::pack(home, name, Alphabet::from_code(language))
            }
            Source::File { path, language, names } => {
                let alphabet = Alphabet::of_stored_code(language);
                Ok(Self::of_file(path, read(path, alphabet, *names)?.list.to_lexicon(), *names))
            }
        }
    }
}

impl Sources {
    pub(super) fn is_empty(&self) -> bool {
        self.words.is_none() && self.deal_from.is_none() && self.packs.is_empty()
    }

    pub(super) fn stored_ids(&self) -> impl Iterator<Item = &str> {
        let all = self.words.iter().chain(&self.deal_from).chain(&self.packs);
        all.filter_map(|source| if let Source::Stored(id) = source { Some(&**id) } else { None })
    }
}

impl Lists {
    pub(crate) fn dealing_from(list: List) -> Self {
        Self { deal_from: Some(list), ..Self::default() }
    }

    /// A short pack is dealt from; a long one is a dictionary.
    pub(crate) fn of_pack(pack: List) -> Self {
        if pack.is_short() {
            Self::dealing_from(pack)
        } else {
            Self { words: Some(pack), ..Self::default() }
        }
    }

    /// A server never meets a file here: its routes name none, and it imports no unfinished game.
    pub(super) fn open(sources: &Sources, store: &mut Store, home: &Home) -> Result<Self> {
        let mut open = |source| List::open(source, store, home);
        Ok(Self {
            words: sources.words.as_ref().map(&mut open).transpose()?,
            deal_from: sources.deal_from.as_ref().map(&mut open).transpose()?,
            packs: sources.packs.iter().map(open).collect::<Result<_>>()?,
        })
    }

    /// Adds Hunt's extra packs. Settings travel between machines, so a missing one is no error.
    pub(crate) fn with_extra_packs(
        mut self,
        home: &Home,
        game: GameKind,
        names: &[String],
    ) -> Result<Self> {
        if game != GameKind::Hunt || names.is_empty() {
            return Ok(self);
        }
        for name in packs::names(home).iter().filter(|name| names.contains(name)) {
            self.packs.push(List::pack(home, name, Some(self.alphabet()))?);
        }
        Ok(self)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        let first = self.words.as_ref().or(self.deal_from.as_ref());
        first.map_or(Alphabet::english(), |list| list.lexicon.alphabet())
    }

    pub(crate) fn words(&self) -> Words {
        // In a language that has no built-in dictionary, a list to deal from stands alone.
        let alone = self.deal_from.as_ref().filter(|_| self.alphabet().code() != "en");
        let own = self.words.as_ref().or(alone).map(|list| Words::new(list.lexicon.clone()));
        let packs = self.packs.iter().map(|pack| pack.lexicon.clone()).collect();
        let dictionary = own.unwrap_or_else(Words::builtin).joined_by(packs);
        match &self.deal_from {
            Some(list) => dictionary.deal_from(list.lexicon.clone()),
            None => dictionary,
        }
    }

    pub(super) fn dealt_name(&self) -> Option<&str> {
        self.deal_from.as_ref().or(self.words.as_ref()).map(|list| list.name.as_str())
    }

    pub(super) fn sources(&self) -> Sources {
        let source = |list: &List| list.source.clone();
        Sources {
            words: self.words.as_ref().map(source),
            deal_from: self.deal_from.as_ref().map(source),
            packs: self.packs.iter().map(source).collect(),
        }
    }

    pub(super) fn store(&self, store: &mut Store) -> Result<()> {
        self.all().try_for_each(|list| list.store(store))
    }

    fn all(&self) -> impl Iterator<Item = &List> {
        self.words.iter().chain(&self.deal_from).chain(&self.packs)
    }
}

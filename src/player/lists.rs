//! The players' own lists that a game is played on, and how a saved game finds them again.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::storage::Storage;
use super::{Error, Player, Result, ids};
use crate::game::{GameKind, Words};
use crate::lexicon::{Alphabet, Entries, Language, Lexicon};
use crate::lists::{Names, ReadOptions, saved};
use crate::text::message;

/// A list up to this long is copied into the store, so its games outlive the file.
const LONGEST_COPIED: usize = 20_000;
const LONGEST_QUICK: usize = 100_000;
const RECENT_LISTS: usize = 64;

static RECENT: Mutex<Vec<(String, OwnList)>> = Mutex::new(Vec::new());

/// Where a list is kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    Stored(String),
    File {
        path: PathBuf,
        language: String,
        /// It was stored before the other options were.
        names: Option<Names>,
        #[serde(default, skip_serializing_if = "ReadOptions::are_default")]
        options: Box<ReadOptions>,
    },
    Pack {
        name: String,
        language: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
pub(crate) struct OwnList {
    source: Source,
    /// Tells this list's racks from other lists' in the no-repeat memory.
    name: String,
    /// The entries that are plain words.
    pub(crate) lexicon: Lexicon,
    pub(crate) entries: Entries,
    /// The text to copy into the store with a game.
    copy: Option<Arc<str>>,
}

/// None of them, for the built-in words.
#[derive(Clone, Default)]
pub(crate) struct ChosenLists {
    pub(crate) words: Option<OwnList>,
    pub(crate) deal_from: Option<OwnList>,
    pub(crate) packs: Vec<OwnList>,
    /// Whose built-in words are played if there is no list, and which the game counts under. None
    /// leaves it to the player.
    pub(crate) language: Option<&'static Language>,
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

    /// What storing it would add.
    pub(crate) fn stored_bytes(&self) -> usize {
        self.copy.as_deref().map_or(0, str::len)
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

impl Sources {
    pub(super) fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    /// Whether a game on them can go on where there are no files.
    pub(super) fn are_all_stored(&self) -> bool {
        self.all().count() == self.stored_ids().count()
    }

    fn all(&self) -> impl Iterator<Item = &Source> {
        self.words.iter().chain(&self.deal_from).chain(&self.packs)
    }

    pub(super) fn stored_ids(&self) -> impl Iterator<Item = &str> {
        self.all()
            .filter_map(|source| if let Source::Stored(id) = source { Some(&**id) } else { None })
    }
}

impl ChosenLists {
    pub(crate) fn built_in(language: &'static Language) -> Self {
        Self { language: Some(language), ..Self::default() }
    }

    pub(crate) fn dealing_from(list: OwnList) -> Self {
        Self { deal_from: Some(list), ..Self::default() }
    }

    /// A short pack is dealt from; a long one is a dictionary.
    pub(crate) fn of_pack(pack: OwnList) -> Self {
        if pack.is_short() {
            Self::dealing_from(pack)
        } else {
            Self { words: Some(pack), ..Self::default() }
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        self.first().map_or(self.language().alphabet(), |list| list.lexicon.alphabet())
    }

    pub(super) fn language(&self) -> &'static Language {
        self.language.unwrap_or_else(Language::english)
    }

    /// A game on a list counts under the usual language, where the player will look for it.
    pub(super) fn settle_language(
        &mut self,
        named: Option<&'static Language>,
        usual: &'static Language,
    ) -> &'static Language {
        let named = named.filter(|_| self.first().is_none());
        self.language.get_or_insert(named.unwrap_or(usual))
    }

    /// The language whose built-in words judge the guesses, if any do.
    pub(crate) fn judge(&self) -> Option<&'static Language> {
        Language::of(self.alphabet()).filter(|_| self.words.is_none())
    }

    pub(crate) fn words(&self) -> Words {
        // In a language that has no built-in dictionary, a list to deal from stands alone.
        let own = || self.first().map(|list| Words::new(list.lexicon.clone()));
        let dictionary = self.judge().map(Words::of).or_else(own).unwrap_or_else(Words::builtin);
        let dictionary =
            dictionary.joined_by(self.packs.iter().map(|it| it.lexicon.clone()).collect());
        let lists = self.deal_from.iter().chain(&self.words).chain(&self.packs);
        let dictionary = dictionary.explained_by(lists.map(|it| it.entries.clone()).collect());
        match &self.deal_from {
            Some(list) => dictionary.dealing_entries(list.entries.clone()),
            None => dictionary,
        }
    }

    /// Whether a deal from them takes far longer than one from the built-in words.
    pub(crate) fn are_long(&self) -> bool {
        self.all().any(|list| list.entries.len() > LONGEST_QUICK)
    }

    pub(crate) fn prepare_to_deal(&self) {
        self.all().for_each(|list| list.lexicon.prepare_to_deal());
    }

    pub(super) fn dealt_name(&self) -> Option<&str> {
        self.deal_from.as_ref().or(self.words.as_ref()).map(|list| list.name.as_str())
    }

    pub(super) fn sources(&self) -> Sources {
        let source = |list: &OwnList| list.source.clone();
        Sources {
            words: self.words.as_ref().map(source),
            deal_from: self.deal_from.as_ref().map(source),
            packs: self.packs.iter().map(source).collect(),
        }
    }

    fn first(&self) -> Option<&OwnList> {
        self.words.as_ref().or(self.deal_from.as_ref())
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &OwnList> {
        self.words.iter().chain(&self.deal_from).chain(&self.packs)
    }
}

impl Player<'_> {
    /// A pack or a stored list. Never a path.
    pub(crate) fn list_named(
        &mut self,
        id: &str,
        alphabet: Option<&'static Alphabet>,
    ) -> Result<OwnList> {
        if self.has_pack(id) { self.platform.pack(id, alphabet) } else { self.stored_list(id) }
    }

    pub(crate) fn stored_list(&mut self, id: &str) -> Result<OwnList> {
        OwnList::stored(self.store, id)
    }

    /// A stored list as it is saved, which takes no indexing.
    pub(crate) fn list_text(&mut self, id: &str) -> Result<String> {
        self.store.list(id)?.ok_or_else(|| Error::NotFound(message!(no_such_list)))
    }

    pub(crate) fn is_strict_code(&mut self, name: &str) -> Result<bool> {
        Ok(self.store.coded_list(name)?.is_some_and(|coded| coded.strict))
    }

    pub(crate) fn has_pack(&self, name: &str) -> bool {
        self.platform.packs().iter().any(|pack| pack == name)
    }

    pub(crate) fn keep_list(&mut self, list: &OwnList) -> Result<()> {
        Ok(list.copy.iter().try_for_each(|text| self.store.add_list(&list.name, text))?)
    }

    /// Adds a game's extra packs. Settings travel between machines, so a missing one is no error.
    pub(crate) fn add_packs(
        &mut self,
        mut lists: ChosenLists,
        game: GameKind,
        names: &[String],
    ) -> Result<ChosenLists> {
        if game.spec().takes_packs && !names.is_empty() {
            lists.settle_language(self.named_language, self.usual_language()?);
            for name in self.platform.packs().iter().filter(|name| names.contains(name)) {
                // The setting is one for all languages, and English's packs are no Spanish words.
                let is_foreign = lists.judge().and_then(Language::mark).is_some()
                    && self.platform.pack(name, None)?.lexicon.alphabet() != lists.alphabet();
                if !is_foreign {
                    lists.packs.push(self.platform.pack(name, Some(lists.alphabet()))?);
                }
            }
        }
        Ok(lists)
    }

    /// A server never meets a file here: its routes name none, and it imports no unfinished game.
    pub(super) fn open_lists(
        &mut self,
        sources: &Sources,
        language: &'static Language,
    ) -> Result<ChosenLists> {
        let mut open = |source: &Source| match source {
            Source::Stored(id) => self.stored_list(id),
            Source::Pack { name, language } => {
                self.platform.pack(name, Alphabet::from_code(language))
            }
            Source::File { path, language, names, options } => {
                let options = ReadOptions { names: *names, ..ReadOptions::clone(options) };
                self.platform.file(path, Alphabet::of_stored_code(language), &options)
            }
        };
        Ok(ChosenLists {
            words: sources.words.as_ref().map(&mut open).transpose()?,
            deal_from: sources.deal_from.as_ref().map(&mut open).transpose()?,
            packs: sources.packs.iter().map(open).collect::<Result<_>>()?,
            language: Some(language),
        })
    }
}

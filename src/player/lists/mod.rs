//! The players' own lists: finding, keeping and opening them.

mod chosen;
mod own;
mod sources;

use super::{Error, Player, Result};
use crate::game::GameKind;
use crate::lexicon::{Alphabet, Language};
use crate::lists::ReadOptions;
use crate::text::message;
pub(crate) use chosen::ChosenLists;
pub(crate) use own::OwnList;
use sources::Source;
pub(super) use sources::Sources;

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

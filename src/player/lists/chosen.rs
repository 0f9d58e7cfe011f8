//! The lists that one game is played on.

use super::{OwnList, Sources};
use crate::game::Words;
use crate::lexicon::{Alphabet, Language};

#[cfg(feature = "server")]
const LONGEST_QUICK: usize = 100_000;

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

    pub(in crate::player) fn language(&self) -> &'static Language {
        self.language.unwrap_or_else(Language::english)
    }

    /// A game on a list counts under the usual language, where the player will look for it.
    pub(in crate::player) fn settle_language(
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

    pub(in crate::player) fn dealt_name(&self) -> Option<&str> {
        self.deal_from.as_ref().or(self.words.as_ref()).map(|list| list.name.as_str())
    }

    pub(in crate::player) fn sources(&self) -> Sources {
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

    pub(in crate::player) fn all(&self) -> impl Iterator<Item = &OwnList> {
        self.words.iter().chain(&self.deal_from).chain(&self.packs)
    }
}

#[cfg(feature = "server")]
impl ChosenLists {
    /// Whether a deal from them takes far longer than one from the built-in words.
    pub(crate) fn are_long(&self) -> bool {
        self.all().any(|list| list.entries.len() > LONGEST_QUICK)
    }

    pub(crate) fn prepare_to_deal(&self) {
        self.all().for_each(|list| list.lexicon.prepare_to_deal());
    }
}

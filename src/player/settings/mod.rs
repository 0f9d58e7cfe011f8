//! A player's preferences. Players store these: add to them with defaults, and rename none.

#[cfg(feature = "cli")]
mod editing;
mod keys;
mod sections;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use keys::{Key, LANGUAGE};
pub(crate) use sections::PACKS;
use sections::Sections;
#[cfg(feature = "cli")]
pub(crate) use {keys::Scope, sections::games_with_settings};

use super::sync::Fact;
use super::{Error, OwnList, Player, Result, language};
#[cfg(feature = "cli")]
use crate::game::Options;
use crate::game::{GameKind, games};
use crate::lexicon::Language;
use crate::text::{Locale, Message};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// The code of the words' language. None stands for English, until a first visit sets it.
    pub(crate) language: Option<String>,
    /// The code of the screens' language. None follows the browser or the system.
    pub(crate) locale: Option<String>,
    pub(crate) no_repeats: bool,
    pub(crate) statistics: bool,
    pub(crate) block_words: bool,
    pub(crate) tick_sound: bool,
    pub(crate) end_sound: bool,
    /// In a terminal, use line mode.
    pub(crate) plain: bool,
    /// In line mode, say little.
    pub(crate) terse: bool,
    /// In line mode, give a rack's letters in alphabetical order.
    pub(crate) sorted_letters: bool,
    /// In line mode, spell letters as Alfa, Bravo.
    pub(crate) phonetic: bool,
    /// In a browser, show a rack as a wheel rather than a row.
    pub(crate) wheel: bool,
    /// In a browser, play a note for each letter and find.
    pub(crate) sound: bool,
    /// In a browser, buzz lightly.
    pub(crate) haptics: bool,
    #[serde(flatten)]
    sections: Sections,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            locale: None,
            no_repeats: true,
            statistics: true,
            block_words: true,
            tick_sound: false,
            end_sound: false,
            plain: false,
            terse: false,
            sorted_letters: false,
            phonetic: false,
            wheel: true,
            sound: false,
            haptics: true,
            sections: Sections::default(),
        }
    }
}

impl Settings {
    pub(crate) fn language(&self) -> &'static Language {
        Language::of_mark(self.language.as_deref())
    }

    /// The options that these settings choose for a game.
    #[cfg(feature = "cli")]
    pub(crate) fn options(&self, game: GameKind) -> Options {
        self.sections.of(game).options.clone()
    }

    /// The names of the word packs that join a game's dictionary.
    pub(crate) fn packs(&self, game: GameKind) -> &[String] {
        &self.sections.of(game).packs
    }

    /// "ES" and "pt-BR" are kept as the codes that they were taken for.
    fn shorten_codes(&mut self) {
        self.language = self.language.as_ref().map(|_| self.language().code().into());
        self.locale = self.locale.as_deref().and_then(Locale::find).map(|it| it.code().into());
    }

    pub(super) fn check(&self) -> std::result::Result<(), Message> {
        language::named(self.language.as_deref()).map_err(|it| it.message())?;
        self.locale.as_deref().map(Locale::named).transpose()?;
        let mut packs = GameKind::ALL.iter().flat_map(|&game| self.packs(game));
        packs.try_for_each(|name| OwnList::check_pack_name(name)).map_err(|it| it.message())?;
        GameKind::ALL.iter().try_for_each(|&game| games::check(&self.sections.of(game).options))
    }
}

/// The terminal keeps its settings in a file instead, where people can edit them.
impl Player<'_> {
    pub(crate) fn settings(&mut self) -> Result<Settings> {
        Ok(self.store.settings(self.id)?)
    }

    /// Takes the values of `keys` from `settings`.
    #[cfg(feature = "cli")]
    pub(crate) fn take_settings(
        &mut self,
        settings: &Settings,
        keys: impl Iterator<Item = &'static Key>,
    ) -> Result<Settings> {
        settings.check().map_err(Error::Invalid)?;
        self.change_settings(&keys.map(|key| (key, key.get(settings))).collect::<Vec<_>>())
    }

    /// Changes nothing if any value does not fit. Gives the settings as they are now.
    pub(crate) fn change_settings(&mut self, changes: &[(&Key, Value)]) -> Result<Settings> {
        let before = self.settings()?;
        let mut after = before.clone();
        changes
            .iter()
            .try_for_each(|(key, value)| key.set(&mut after, value))
            .map_err(Error::Invalid)?;
        for (key, _) in changes.iter().filter(|(key, _)| key.get(&after) != key.get(&before)) {
            self.record_latest(|at| Fact::Setting {
                at,
                key: key.name.clone(),
                value: key.get(&after),
            })?;
        }
        Ok(after)
    }
}

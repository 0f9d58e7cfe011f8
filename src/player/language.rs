//! Which language a player's words are in, and how each language's progress is kept apart.

use serde::Serialize;

use super::{Error, Player, Result};
use crate::game::GameKind;
use crate::lexicon::Language;
use crate::text::{message, one_of};

/// A language that has built-in words.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct BuiltInLanguage {
    code: &'static str,
    /// The date of its first daily, as YYYY-MM-DD.
    first_daily: &'static str,
    /// The number of levels in its journey.
    levels: u32,
    /// Whether its words have meanings.
    meanings: bool,
    /// What the names of its leaderboards end in.
    suffix: String,
    /// The accented letters that are tiles of their own.
    keeps: String,
}

impl BuiltInLanguage {
    pub(crate) fn of(language: &Language) -> Self {
        Self {
            code: language.code(),
            first_daily: language.first_daily,
            levels: language.journey.levels,
            meanings: language.has_meanings,
            suffix: super::boards::suffix(language),
            keeps: language.alphabet().kept().iter().collect(),
        }
    }
}

pub(crate) fn of_code(code: &str) -> Result<&'static Language> {
    Language::of_code(code).ok_or_else(|| {
        let codes = one_of(Language::all().iter().map(Language::code));
        Error::Invalid(message!(no_built_in_words, codes))
    })
}

/// The language that a request names, if it names one.
pub(crate) fn named(code: Option<&str>) -> Result<Option<&'static Language>> {
    code.map(of_code).transpose()
}

/// For the requests that go by no player's setting.
pub(crate) fn named_or_english(code: Option<&str>) -> Result<&'static Language> {
    code.map_or(Ok(Language::english()), of_code)
}

/// The name under which a store keeps a player's results, high scores, days, cards and corrections
/// in one language. No player's own id has a slash.
pub(crate) fn owner(player: &str, language: &Language) -> String {
    language.mark().map_or_else(|| player.into(), |mark| format!("{player}/{mark}"))
}

impl Player<'_> {
    /// The same player, for a request that may name a language.
    pub(crate) fn naming(&mut self, language: Option<&'static Language>) -> Player<'_> {
        let now = self.now;
        Player { named_language: language, ..self.at(now) }
    }

    /// For a front end that keeps the settings itself.
    #[cfg(feature = "cli")]
    pub(crate) fn with_languages(
        self,
        usual: &'static Language,
        named: Option<&'static Language>,
    ) -> Self {
        Self { usual_language: Some(usual), named_language: named, ..self }
    }

    /// The one that the request names, or else the player's setting.
    pub(crate) fn language(&mut self) -> Result<&'static Language> {
        self.named_language.map_or_else(|| self.usual_language(), Ok)
    }

    pub(super) fn usual_language(&mut self) -> Result<&'static Language> {
        self.usual_language.map_or_else(|| Ok(self.settings()?.language()), Ok)
    }

    pub(super) fn owner(&self, language: &Language) -> String {
        owner(self.id, language)
    }

    pub(super) fn current_owner(&mut self) -> Result<String> {
        self.language().map(|language| self.owner(language))
    }

    /// Whether anything was played in the language in use. On a first visit nothing was, so the
    /// words can follow the screens' language and hide no streak.
    pub(crate) fn has_played(&mut self) -> Result<bool> {
        let owner = &self.current_owner()?;
        for &game in GameKind::ALL {
            if self.store.totals(owner, game)? != Default::default() {
                return Ok(true);
            }
        }
        Ok(!(self.store.days(owner)?.is_empty()
            && self.store.levels(self.id)?.is_empty()
            && self.store.cards(owner)?.is_empty()
            && self.store.cards(&super::decks::owner(self.id))?.is_empty()
            && self.store.unfinished_games(self.id)?.is_empty()
            && self.store.unfinished_levels(self.id)?.is_empty()))
    }
}

//! A player's preferences, their keys, and the file that holds them.

pub(crate) mod file;
mod keys;

use serde::{Deserialize, Serialize};

pub(crate) use keys::{EXTRA_PACKS, KEYS, Key};

use super::Result;
use crate::game::{Category, GameKind, Length, Level, Options, Timer, hunt, sprint};

/// A player's preferences. Players store these: add fields with defaults, and rename none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Settings {
    /// Remember the racks dealt, so that none returns until its pool is used up.
    pub(crate) no_repeats: bool,
    /// Add finished games to the cumulative statistics.
    pub(crate) statistics: bool,
    /// Keep slurs and profanity out of play.
    pub(crate) block_words: bool,
    pub(crate) tick_sound: bool,
    pub(crate) end_sound: bool,
    /// In a terminal, use line mode.
    pub(crate) plain: bool,
    pub(crate) unscramble: UnscrambleSettings,
    pub(crate) sprint: SprintSettings,
    pub(crate) hunt: HuntSettings,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct UnscrambleSettings {
    pub(crate) level: Level,
    /// Null for each level's own clock.
    pub(crate) timer: Option<Timer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SprintSettings {
    pub(crate) category: Category,
    pub(crate) timer: Timer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct HuntSettings {
    pub(crate) length: Length,
    pub(crate) timer: Timer,
    pub(crate) bonus_every: u32,
    pub(crate) bonus_seconds: u32,
    /// The names of word packs that join the dictionary.
    pub(crate) packs: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            no_repeats: true,
            statistics: true,
            block_words: true,
            tick_sound: false,
            end_sound: false,
            plain: false,
            unscramble: UnscrambleSettings::default(),
            sprint: SprintSettings::default(),
            hunt: HuntSettings::default(),
        }
    }
}

impl Default for SprintSettings {
    fn default() -> Self {
        Self { category: Category::default(), timer: Timer::Seconds(sprint::DEFAULT_CLOCK) }
    }
}

impl Default for HuntSettings {
    fn default() -> Self {
        Self {
            length: Length::Random,
            timer: Timer::Seconds(hunt::DEFAULT_SECONDS),
            bonus_every: hunt::DEFAULT_BONUS_EVERY,
            bonus_seconds: hunt::DEFAULT_BONUS_SECONDS,
            packs: Vec::new(),
        }
    }
}

impl Settings {
    /// The options that these settings choose for a game.
    pub(crate) fn options(&self, game: GameKind) -> Options {
        let (base, Self { unscramble, sprint, hunt, .. }) = (Options::new(game), self);
        match game {
            GameKind::Unscramble => {
                Options { level: Some(unscramble.level), timer: unscramble.timer, ..base }
            }
            GameKind::Warp => base,
            GameKind::Sprint => {
                Options { category: Some(sprint.category), timer: Some(sprint.timer), ..base }
            }
            GameKind::Hunt => Options {
                length: Some(hunt.length),
                timer: Some(hunt.timer),
                bonus_every: Some(hunt.bonus_every),
                bonus_seconds: Some(hunt.bonus_seconds),
                ..base
            },
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        self.hunt.packs.iter().try_for_each(|name| super::packs::check_name(name))?;
        Ok(GameKind::ALL.iter().try_for_each(|&game| self.options(game).check())?)
    }
}

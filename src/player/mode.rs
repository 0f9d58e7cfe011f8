//! The ways to play besides an ordinary game: the daily, a level, a challenge and practice.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::daily::Day;
use super::journey::{LevelPlay, LevelView};
use super::sync::Fact;
use super::{ChosenLists, Result, daily, dates, ids};
use crate::game::record::Variant;
use crate::game::{Game, Options};
use crate::lexicon::Language;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    Daily(#[serde(deserialize_with = "dates::read_date")] Date),
    Challenge { score: i64 },
    Practice,
    Level(LevelPlay),
}

/// What to start.
pub(crate) struct Plan {
    pub(crate) options: Options,
    pub(crate) lists: ChosenLists,
    pub(crate) mode: Option<Mode>,
    /// Names the request. Another with the same key opens the same game.
    pub(crate) key: Option<String>,
}

/// What a screen shows beside a view.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = Sidelines))]
pub(crate) struct ModeView {
    /// A daily's date.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub(crate) daily: Option<Date>,
    /// A daily's line to share, which spoils nothing.
    pub(crate) share: Option<String>,
    /// The path, within the site, of the link that goes after that line.
    pub(crate) share_path: Option<String>,
    /// The level, if this is one.
    pub(crate) journey: Option<LevelView>,
    /// A challenge's score to beat.
    pub(crate) score_to_beat: Option<i64>,
    pub(crate) practice: bool,
    /// Once a game on the built-in words is over, the code that challenges others to it.
    /// A level has none, since its grid is not the one that its word lays out.
    pub(crate) code: Option<String>,
}

impl Mode {
    pub(super) fn variant(self) -> Option<Variant> {
        match self {
            Self::Daily(_) | Self::Level(_) => None,
            Self::Challenge { .. } => Some(Variant::Challenge),
            Self::Practice => Some(Variant::Practice),
        }
    }

    pub(super) fn grid(self, language: &Language) -> Option<Vec<String>> {
        if let Self::Level(play) = self { play.grid(language) } else { None }
    }

    /// Whether other people play the same deals, and so must play on the same words.
    pub(super) fn is_shared(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge { .. })
    }

    /// The id of a game that waits for the player, and is the same one wherever it is opened.
    pub(super) fn lasting_id(self, language: &Language) -> Option<String> {
        match self {
            Self::Daily(date) => Some(daily::game_id(language, date)),
            Self::Level(play) => Some(play.game_id(language)),
            Self::Challenge { .. } | Self::Practice => None,
        }
    }

    /// What the game so far adds to the calendar or the journey.
    pub(super) fn progress(self, game: &Game) -> Option<Fact> {
        match self {
            Self::Daily(date) => Some(Fact::Day(Day::of(date, game))),
            Self::Level(play) => play.outcome(game),
            Self::Challenge { .. } | Self::Practice => None,
        }
    }
}

impl Plan {
    pub(crate) fn ordinary(options: Options, lists: &ChosenLists) -> Self {
        Self { options, lists: lists.clone(), mode: None, key: None }
    }

    pub(crate) fn daily(language: &'static Language, date: Date) -> Result<Self> {
        Ok(Self {
            options: daily::options(language, date)?,
            lists: ChosenLists::built_in(language),
            mode: Some(Mode::Daily(date)),
            key: None,
        })
    }

    pub(crate) fn challenge(code: &str) -> Result<Self> {
        let challenge = Challenge::parse(code)?;
        // Everyone who takes it sees the same tiles, and the same words after the code's run out.
        let seed = u64::from_str_radix(&ids::fingerprint(challenge.to_code())[..12], 16).ok();
        let mode = Some(Mode::Challenge { score: challenge.score });
        Ok(Self {
            options: Options { seed, ..challenge.options },
            lists: ChosenLists::built_in(Language::of_mark(Some(challenge.alphabet.code()))),
            mode,
            key: None,
        })
    }
}

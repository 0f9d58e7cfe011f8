//! The ways to play besides an ordinary game: the daily, a challenge and practice.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::{ChosenLists, Result, daily, ids};
use crate::game::Options;
use crate::game::record::Variant;
use crate::lexicon::Language;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    Daily(Date),
    Challenge { score: i64 },
    Practice,
}

/// What to start.
pub(crate) struct Plan {
    pub(crate) options: Options,
    pub(crate) lists: ChosenLists,
    pub(crate) mode: Option<Mode>,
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
    /// A challenge's score to beat.
    pub(crate) score_to_beat: Option<i64>,
    pub(crate) practice: bool,
    /// Once a game on the built-in words is over, the code that challenges others to it.
    pub(crate) code: Option<String>,
}

impl Mode {
    pub(super) fn variant(self) -> Option<Variant> {
        match self {
            Self::Daily(_) => None,
            Self::Challenge { .. } => Some(Variant::Challenge),
            Self::Practice => Some(Variant::Practice),
        }
    }

    /// Whether other people play the same deals, and so must play on the same words.
    pub(super) fn is_shared(self) -> bool {
        self != Self::Practice
    }
}

impl Plan {
    pub(crate) fn ordinary(options: Options, lists: &ChosenLists) -> Self {
        Self { options, lists: lists.clone(), mode: None }
    }

    pub(crate) fn daily(date: Date) -> Result<Self> {
        Ok(Self {
            options: daily::options(Language::english(), date)?,
            lists: ChosenLists::default(),
            mode: Some(Mode::Daily(date)),
        })
    }

    pub(crate) fn challenge(code: &str) -> Result<Self> {
        let challenge = Challenge::parse(code)?;
        // Everyone who takes it sees the same tiles, and the same words after the code's run out.
        let seed = u64::from_str_radix(&ids::fingerprint(challenge.to_code())[..12], 16).ok();
        let mode = Some(Mode::Challenge { score: challenge.score });
        Ok(Self {
            options: Options { seed, ..challenge.options },
            lists: ChosenLists::default(),
            mode,
        })
    }
}

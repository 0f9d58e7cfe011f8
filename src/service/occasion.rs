//! The ways to play besides an ordinary game: the daily, a challenge and practice.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::lists::List;
use super::{Lists, Result, ServiceError, Session, Settings, daily, ids, practice};
use crate::game::record::Twist;
use crate::game::{GameKind, Level, Options, Timer};
use crate::lexicon::{Alphabet, Lexicon};
use crate::store::{Store, UnixMs};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Occasion {
    Daily(Date),
    Challenge { score: i64 },
    Practice,
}

/// What to start.
pub(crate) struct Plan {
    pub(crate) options: Options,
    pub(crate) lists: Lists,
    pub(crate) occasion: Option<Occasion>,
}

/// What a screen shows beside a view.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Sidelines {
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

impl Occasion {
    pub(super) fn twist(self) -> Option<Twist> {
        match self {
            Self::Daily(_) => None,
            Self::Challenge { .. } => Some(Twist::Challenge),
            Self::Practice => Some(Twist::Practice),
        }
    }

    /// Whether other people play the same deals, and so must play on the same words.
    pub(super) fn is_shared(self) -> bool {
        self != Self::Practice
    }
}

impl Plan {
    pub(crate) fn ordinary(options: Options, lists: &Lists) -> Self {
        Self { options, lists: lists.clone(), occasion: None }
    }

    pub(crate) fn daily(date: Date) -> Result<Self> {
        Ok(Self {
            options: daily::options(date)?,
            lists: Lists::default(),
            occasion: Some(Occasion::Daily(date)),
        })
    }

    pub(crate) fn challenge(code: &str) -> Result<Self> {
        let challenge = Challenge::parse(code)?;
        // Everyone who takes it sees the same tiles, and the same words after the code's run out.
        let seed = u64::from_str_radix(&ids::fingerprint(challenge.to_code())[..12], 16).ok();
        let occasion = Some(Occasion::Challenge { score: challenge.score });
        Ok(Self {
            options: Options { seed, ..challenge.options },
            lists: Lists::default(),
            occasion,
        })
    }

    pub(crate) fn practice(store: &mut Store, player: &str, now: UnixMs) -> Result<Self> {
        let cards = practice::queue(store, player, now)?;
        let nothing = "Nothing to practise now. Words that you miss become cards, and come back on later days.";
        let first = cards.first().ok_or(ServiceError::NotFound(nothing.into()))?;
        let alphabet = Alphabet::of_stored_code(&first.language);
        let list =
            List::copied(Lexicon::from_words(cards.iter().map(|card| &card.spelling), alphabet));
        let (level, timer) = (Some(Level::Advanced), Some(Timer::Off));
        Ok(Self {
            options: Options { level, timer, ..Settings::default().options(GameKind::Unscramble) },
            lists: Lists::dealing_from(list),
            occasion: Some(Occasion::Practice),
        })
    }

    /// A practice that is left is not offered again, since its cards are still due.
    pub(super) fn id_prefix(&self) -> &'static str {
        if self.occasion == Some(Occasion::Practice) { "practice-" } else { "" }
    }

    /// A daily has one game for each player, which is found again by its id.
    pub(super) fn lasting_id(&self) -> Option<String> {
        if let Some(Occasion::Daily(date)) = self.occasion {
            Some(daily::game_id(date))
        } else {
            None
        }
    }
}

impl Session {
    pub(crate) fn sidelines(&self) -> Sidelines {
        let mut sidelines = Sidelines::default();
        match self.occasion() {
            Some(Occasion::Daily(date)) => {
                sidelines.daily = Some(date);
                sidelines.share = Some(daily::share_line(date, &self.game().view()));
            }
            Some(Occasion::Challenge { score }) => sidelines.score_to_beat = Some(score),
            Some(Occasion::Practice) => sidelines.practice = true,
            None => {}
        }
        if self.is_on_builtin_words() {
            sidelines.code = Challenge::of(self.game()).map(|challenge| challenge.to_code());
        }
        sidelines
    }
}

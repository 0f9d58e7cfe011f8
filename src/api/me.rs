use jiff::tz::Offset;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lists;
use crate::game::{Corrections, GameKind};
use crate::lexicon::Language;
use crate::player::activity::Activity;
use crate::player::corrections::Correction;
use crate::player::journey::JourneySummary;
use crate::player::language::BuiltInLanguage;
use crate::player::settings::Key;
use crate::player::statistics::Statistics;
use crate::player::storage::Unfinished;
use crate::player::{Error, Player, Result, Settings, daily};
use crate::text::{message, quoted};

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Me {
    /// The name last put on a leaderboard.
    name: Option<String>,
    settings: Settings,
    /// The code of the language that `stats`, `corrections`, `cards_due` and `journey` are of.
    language: &'static str,
    /// The languages that have built-in words, the default first.
    languages: Vec<BuiltInLanguage>,
    /// Whether nothing has been played, and no language chosen.
    is_new: bool,
    stats: Statistics,
    /// The latest unfinished games, newest first, in any language.
    games: Vec<Unfinished>,
    corrections: Corrections,
    /// Whether this server has the solver.
    solver: bool,
    /// Where other devices reach this server; null if it listens on its own machine alone.
    share_url: Option<String>,
    /// The practice cards that are waiting today.
    cards_due: usize,
    /// The drilled racks that are due, in all decks.
    racks_due: usize,
    journey: JourneySummary,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub(crate) struct ActivityQuery {
    /// The last day, which is usually today where the player is, as YYYY-MM-DD.
    #[cfg_attr(feature = "server", param(example = "2026-01-31"))]
    date: String,
    /// 30 if left out.
    #[cfg_attr(feature = "server", param(minimum = 1, maximum = 366))]
    days: Option<u32>,
    /// All the games together if left out.
    game: Option<GameKind>,
    /// The player's minutes east of UTC; 0 if left out. Across a change of the clocks, a list with
    /// commas: one for each midnight from the end of `date` backwards, the last holding for the rest.
    #[cfg_attr(feature = "server", param(example = "60"))]
    offsets: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "server", schema(as = Correction))]
pub(crate) struct NewCorrection {
    word: String,
    verdict: Correction,
    /// The code of the word's alphabet; the player's language if left out.
    language: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SettingChange {
    /// As `wordtwirl settings` names it.
    #[cfg_attr(feature = "server", schema(example = "hunt.timer"))]
    key: String,
    #[cfg_attr(feature = "server", schema(example = 240))]
    value: Value,
}

impl Me {
    pub(crate) fn of(player: &mut Player, solver: bool, share_url: Option<String>) -> Result<Self> {
        let settings = player.settings()?;
        let language = player.language()?;
        let is_new = settings.language.is_none()
            && !player.naming(Some(Language::english())).has_played()?;
        let player = &mut player.naming(Some(language));
        Ok(Self {
            name: player.last_name()?,
            settings,
            language: language.code(),
            languages: Language::all().iter().map(BuiltInLanguage::of).collect(),
            is_new,
            stats: player.statistics()?,
            games: player.unfinished()?,
            corrections: player.corrections()?,
            solver,
            share_url,
            cards_due: player.cards_due()?.len(),
            racks_due: player.racks_due()?,
            journey: player.journey_summary()?,
        })
    }
}

impl ActivityQuery {
    pub(crate) fn answer(&self, player: &mut Player) -> Result<Activity> {
        let offset = |minutes: &str| {
            Offset::from_seconds(minutes.parse::<i32>().ok()?.checked_mul(60)?).ok()
        };
        let offsets: Option<Vec<_>> =
            self.offsets.as_deref().unwrap_or("0").split(',').map(offset).collect();
        let offsets = offsets.ok_or_else(|| Error::Invalid(message!(bad_utc_offset)))?;
        let (last, days) = (daily::parse_date(&self.date)?, self.days.unwrap_or(30));
        player.activity_at_offsets(self.game, last, days, &offsets)
    }
}

impl NewCorrection {
    /// Gives all the player's corrections in the word's language.
    pub(crate) fn make(self, player: &mut Player) -> Result<Corrections> {
        let alphabet = match self.language.as_deref() {
            None => player.language()?.alphabet(),
            code => lists::alphabet(code)?,
        };
        player.correct(&self.word, self.verdict, alphabet)?;
        player.naming(Language::of(alphabet)).corrections()
    }
}

impl SettingChange {
    pub(crate) fn make(self, player: &mut Player) -> Result<Settings> {
        let unknown = |_| Error::Invalid(message!(unknown_setting, name = quoted(&self.key)));
        player.change_settings(&[(Key::named(&self.key).map_err(unknown)?, self.value)])
    }
}

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lists;
use crate::game::Corrections;
use crate::lexicon::Alphabet;
use crate::player::corrections::Correction;
use crate::player::settings::Key;
use crate::player::statistics::Statistics;
use crate::player::storage::Unfinished;
use crate::player::{Error, Player, Result, Settings};
use crate::text::{message, quoted};

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Me {
    /// The name last put on a leaderboard.
    name: Option<String>,
    settings: Settings,
    stats: Statistics,
    /// The latest unfinished games, newest first.
    games: Vec<Unfinished>,
    corrections: Corrections,
    /// Whether this server has the solver.
    solver: bool,
    /// Where other devices reach this server; null if it listens on its own machine alone.
    share_url: Option<String>,
    /// The practice cards that are waiting today.
    cards_due: usize,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "server", schema(as = Correction))]
pub(crate) struct NewCorrection {
    word: String,
    verdict: Correction,
    /// The code of the word's alphabet; `en` if left out.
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
        Ok(Self {
            name: player.last_name()?,
            settings: player.settings()?,
            stats: player.statistics()?,
            games: player.unfinished()?,
            corrections: player.corrections()?,
            solver,
            share_url,
            cards_due: player.cards_due()?.len(),
        })
    }
}

impl NewCorrection {
    /// Gives all the player's corrections.
    pub(crate) fn make(self, player: &mut Player) -> Result<Corrections> {
        let alphabet = lists::alphabet(self.language.as_deref())?.unwrap_or_else(Alphabet::english);
        player.correct(&self.word, self.verdict, alphabet)?;
        player.corrections()
    }
}

impl SettingChange {
    pub(crate) fn make(self, player: &mut Player) -> Result<Settings> {
        let unknown = |_| Error::Invalid(message!(unknown_setting, name = quoted(&self.key)));
        player.change_settings(&[(Key::named(&self.key).map_err(unknown)?, self.value)])
    }
}

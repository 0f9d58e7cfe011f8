//! Levels that open in order, and the stars that a player has won in them.

mod map;

use serde::{Deserialize, Serialize};

pub(crate) use map::*;

use super::mode::Mode;
use super::storage::{GameKey, LEVEL_PREFIX};
use super::sync::Fact;
use super::unfinished::opened;
use super::{ChosenLists, Error, Plan, Player, Result};
use crate::game::{Game, Options, Phase, games};
use crate::lexicon::Language;
use crate::text::message;

pub(crate) const CHAPTER_LEVELS: u32 = 20;
const MOST_STARS: u32 = 3;
/// Later releases add levels, and their stars are passed on, but not without end.
const HIGHEST_LEVEL: u32 = 20_000;

/// One play of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct LevelPlay {
    pub(super) level: u32,
    /// How many plays came before. It is in the game's id, so every tab and device opens one game.
    pub(super) play: u32,
    /// The most stars that those earned.
    pub(super) best: u32,
}

/// What a player has done in one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LevelProgress {
    pub(crate) language: String,
    pub(crate) level: u32,
    /// The best of any play; 0 until it is won.
    pub(crate) stars: u32,
    /// The plays that have ended, won or given up.
    pub(crate) plays: u32,
}

/// How the ids of a language's levels begin.
fn id_prefix(language: &Language) -> String {
    format!("{LEVEL_PREFIX}{}-", language.code())
}

impl LevelProgress {
    pub(crate) fn join(self, other: &Self) -> Self {
        Self { stars: self.stars.max(other.stars), plays: self.plays.max(other.plays), ..self }
    }

    /// Whether one from outside is fit to be stored.
    pub(super) fn is_sound(&self) -> bool {
        let is_code = (2..=8).contains(&self.language.len())
            && self.language.bytes().all(|it| it.is_ascii_alphabetic() || it == b'-');
        is_code && (1..=HIGHEST_LEVEL).contains(&self.level) && self.stars <= MOST_STARS
    }
}

impl LevelPlay {
    pub(super) fn game_id(self, language: &Language) -> String {
        format!("{}{}-{}", id_prefix(language), self.level, self.play)
    }

    /// The level's number is its seed, so even the tiles' order is the same everywhere.
    pub(super) fn plan(self, language: &'static Language) -> Result<Plan> {
        let (level, journey) = (self.level, &language.journey);
        let unknown = || Error::Invalid(message!(no_such_level, last = journey.levels));
        let deal = vec![journey.puzzle(level).ok_or_else(unknown)?.word().into()];
        let options = Options { deal, seed: Some(level.into()), ..Options::new(games::JOURNEY) };
        Ok(Plan {
            mode: Some(Mode::Level(self)),
            ..Plan::ordinary(options, &ChosenLists::built_in(language))
        })
    }

    pub(super) fn grid(self, language: &Language) -> Option<Vec<String>> {
        Some(language.journey.puzzle(self.level)?.rows())
    }

    /// What the game adds to the journey, once it is over.
    pub(super) fn outcome(self, game: &Game) -> Option<Fact> {
        let progress = (game.phase() == Phase::Over).then(|| LevelProgress {
            language: game.record().header.language.clone(),
            level: self.level,
            stars: game.view().stars.map_or(0, u32::from),
            plays: self.play.saturating_add(1),
        });
        // The game may have come from a file.
        progress.filter(LevelProgress::is_sound).map(Fact::Level)
    }
}

impl Plan {
    /// Any level, open or not, for a script.
    #[cfg(feature = "cli")]
    pub(crate) fn level(language: &'static Language, level: u32) -> Result<Self> {
        LevelPlay { level, ..LevelPlay::default() }.plan(language)
    }
}

impl Player<'_> {
    /// An open level, or else the next. If its last play is unfinished, this is that play's plan.
    pub(crate) fn level_plan(&mut self, level: Option<u32>) -> Result<Plan> {
        let language = self.language()?;
        let (played, last) = (self.levels_played(language)?, language.journey.levels);
        let next = next_level(&played);
        let level = match level {
            None if next > last => return Err(Error::Invalid(message!(journey_finished, last))),
            Some(level) if level > next && level <= last => {
                return Err(Error::Invalid(message!(level_locked, level, next)));
            }
            level => level.unwrap_or(next),
        };
        let before = played.iter().find(|it| it.level == level);
        let (play, best) = before.map_or((0, 0), |it| (it.plays, it.stars));
        let mut fresh = LevelPlay { level, play, best };
        if let Some(unfinished) = self.unfinished_play(language, fresh)? {
            return unfinished.plan(language);
        }
        // One that is stored is damaged, or came from a device ahead of the fact that counts it.
        while self
            .store
            .has_commit_at(GameKey { player: self.id, id: &fresh.game_id(language) }, 0)?
        {
            fresh.play = fresh.play.wrapping_add(1);
        }
        fresh.plan(language)
    }

    /// A play that was ended elsewhere still goes on here, if it has moves to lose.
    fn unfinished_play(
        &mut self,
        language: &Language,
        fresh: LevelPlay,
    ) -> Result<Option<LevelPlay>> {
        let mut ids = self.store.unfinished_levels(self.id)?;
        let prefix = format!("{}{}-", id_prefix(language), fresh.level);
        ids.sort_unstable();
        for id in ids.iter().rev().filter(|id| id.starts_with(&prefix)) {
            if let Some(session) = opened(self.load_without_lists(id))?
                && let Some(Mode::Level(it)) = session.policy.mode
                && it.game_id(language) == *id
                && (it.play >= fresh.play || session.game.moves() > 0)
            {
                return Ok(Some(it));
            }
        }
        Ok(None)
    }

    /// In order, and only those that this release has.
    fn levels_played(&mut self, language: &Language) -> Result<Vec<LevelProgress>> {
        let (code, last) = (language.code(), language.journey.levels);
        let mut played = self.store.levels(self.id)?;
        played.retain(|it| it.language == code && (1..=last).contains(&it.level));
        Ok(played)
    }
}

/// It follows the furthest win, so a sync that is half done locks no level below that.
fn next_level(played: &[LevelProgress]) -> u32 {
    played.iter().rfind(|it| it.stars > 0).map_or(1, |it| it.level + 1)
}

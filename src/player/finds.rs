//! The words found in another copy of a rack, which join the player's own.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::journey::LevelPlay;
use super::language::named_or_english;
use super::mode::Mode;
use super::storage::{GameKey, StoredGame};
use super::sync::Fact;
use super::{Plan, Player, Result, daily, dates, statistics};
use crate::game::{Game, Phase, Record, Words};
use crate::lexicon::is_word;
use crate::lexicon::order::gather;
use crate::lexicon::raw::fits_in;

/// An unfinished daily, without the answers that its record holds.
#[derive(Serialize, Deserialize)]
pub(super) struct DailyFinds {
    #[serde(deserialize_with = "dates::read_date")]
    date: Date,
    words: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) language: Option<String>,
}

/// The same of a level.
#[derive(Serialize, Deserialize)]
pub(super) struct LevelFinds {
    of: LevelPlay,
    words: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) language: Option<String>,
}

pub(super) fn replayed(record: &Record) -> Result<Game> {
    Ok(Game::resume(record.clone(), Words::of_game(&record.header))?)
}

pub(super) fn finds_of(game: &Game) -> BTreeSet<String> {
    gather(game.view().found.into_iter().map(|found| found.word))
}

/// Whether a word from outside could have been found in this game.
pub(super) fn fits(word: &str, record: &Record) -> bool {
    is_word(word) && record.deals().next().is_some_and(|deal| fits_in(word, &deal.word))
}

impl DailyFinds {
    pub(super) fn of(stored: &StoredGame, game: &Game) -> Option<Self> {
        let Some(Mode::Daily(date)) = stored.policy.mode else { return None };
        let language = stored.policy.language().mark().map(Into::into);
        Some(Self { date, words: finds_of(game), language }).filter(|it| !it.words.is_empty())
    }
}

impl LevelFinds {
    pub(super) fn of(stored: &StoredGame, game: &Game) -> Option<Self> {
        let Some(Mode::Level(of)) = stored.policy.mode else { return None };
        let language = stored.policy.language().mark().map(Into::into);
        Some(Self { of, words: finds_of(game), language }).filter(|it| !it.words.is_empty())
    }
}

impl Player<'_> {
    pub(super) fn add_daily_finds(
        &mut self,
        DailyFinds { date, words, language }: &DailyFinds,
    ) -> Result<bool> {
        let language = named_or_english(language.as_deref())?;
        let plan =
            daily::check_has_begun(*date, self.now).and_then(|()| Plan::daily(language, *date));
        self.open_with_finds(&daily::game_id(language, *date), plan, words)
    }

    pub(super) fn add_level_finds(
        &mut self,
        LevelFinds { of, words, language }: &LevelFinds,
    ) -> Result<bool> {
        let language = named_or_english(language.as_deref())?;
        self.open_with_finds(&of.game_id(language), of.plan(language), words)
    }

    /// Opens a puzzle if need be, and says whether it was new.
    fn open_with_finds(
        &mut self,
        id: &str,
        plan: Result<Plan>,
        words: &BTreeSet<String>,
    ) -> Result<bool> {
        let key = GameKey { player: self.id, id };
        let is_new = !self.store.has_commit_at(key, 0)?;
        // One that is not yet, or never, dealt here cannot be added to.
        if let (true, Ok(plan)) = (is_new, plan) {
            self.open_in_batch(plan)?;
        }
        let Some(here) = self.store.game(key)? else { return Ok(false) };
        self.add_finds(&here, words.clone())?;
        self.share_game(id).map(|()| is_new)
    }

    pub(super) fn add_finds(
        &mut self,
        here: &StoredGame,
        mut finds: BTreeSet<String>,
    ) -> Result<()> {
        finds.retain(|word| fits(word, &here.record));
        let Some(game) = replayed(&here.record)?.with_finds(&finds) else { return Ok(()) };
        let (key, known) = (GameKey { player: self.id, id: &here.id }, &here.record.events);
        // Where they can be added at the end, a program that has the game open sees them as moves.
        match game.record().events.strip_prefix(&**known) {
            Some([]) => return Ok(()),
            Some(new) => self.store.append(key, known.len(), new)?,
            None => self.replace_game(here, &game)?,
        }
        if game.phase() == Phase::Over {
            self.store.mark_over(key)?;
        }
        self.count_merged(here, &game)
    }

    /// Stores `game` in the place of any with `stored`'s id.
    pub(super) fn replace_game(&mut self, stored: &StoredGame, game: &Game) -> Result<()> {
        let key = GameKey { player: self.id, id: &stored.id };
        self.store.remove_game(key)?;
        self.store.add_game(key, stored.started_at, &stored.policy, &game.record().header)?;
        self.store.append(key, 0, &game.record().events)?;
        if game.phase() == Phase::Over {
            self.store.mark_over(key)?;
        }
        Ok(())
    }

    /// Neither copy has counted what the two found together.
    pub(super) fn count_merged(&mut self, stored: &StoredGame, game: &Game) -> Result<()> {
        let language = stored.policy.language();
        if let Some(progress) = stored.policy.mode.and_then(|mode| mode.progress(game)) {
            self.record(progress.of(language))?;
        }
        if game.phase() == Phase::Over && stored.policy.counts_in_statistics {
            let at = stored.started_at.saturating_add_unsigned(game.now());
            let result = statistics::result(&stored.id, game, at);
            self.record(Fact::Result { at, result }.of(language))?;
        }
        Ok(())
    }
}

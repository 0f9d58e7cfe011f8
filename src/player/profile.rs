//! A player's data as one file. docs/your-data.md describes the format: add to it, change nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::boards::Score;
use super::daily::Day;
use super::practice::Card;
use super::settings::Key;
use super::statistics::GameResult;
use super::storage::{GameKey, StoredGame};
use super::sync::{Fact, Role};
use super::{Error, Player, Result, Settings, boards, corrections, ids, names};
use crate::game::{Corrections, Game, GameKind, Phase, Record, Words};
use crate::text::{Message, message};

const FORMAT: &str = "wordtwirl-profile";
const VERSION: u32 = 1;
/// Far above any real score, and low enough that sums of them cannot overflow.
pub(super) const MAX_SCORE: u64 = 1 << 36;
/// In bytes. PostgreSQL cannot index a row much over 2,000.
pub(super) const LONGEST_KEY: usize = 512;
const SLICE: usize = 200;

/// Whether unfinished games travel. Their records hold answers, so a server keeps them to itself.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scope {
    AllGames,
    FinishedGames,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Profile {
    format: String,
    version: u32,
    name: Option<String>,
    settings: Settings,
    high_scores: Vec<HighScore>,
    results: Vec<GameResult>,
    scores: Vec<BoardEntry>,
    seen_racks: BTreeMap<String, BTreeSet<String>>,
    games: Vec<StoredGame>,
    /// The texts of the lists that unfinished games are played on.
    lists: BTreeSet<String>,
    corrections: Corrections,
    dailies: Vec<Day>,
    cards: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
struct HighScore {
    game: GameKind,
    score: i64,
}

#[derive(Serialize, Deserialize)]
struct BoardEntry {
    id: String,
    board: String,
    #[serde(flatten)]
    entry: Score,
}

/// What an import added.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Imported {
    /// The games that were new here.
    pub(crate) games: usize,
    /// The games that were here already.
    pub(crate) known: usize,
}

impl Profile {
    /// Reads and checks a whole profile, so that a faulty one changes nothing.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Stamp {
            format: String,
            version: u32,
        }
        let damaged = |cause| Error::Invalid(message!(profile_damaged, cause));
        let unreadable = |cause: serde_json::Error| damaged(Message::verbatim(cause));
        match serde_json::from_str(text).map_err(unreadable)? {
            Stamp { format, .. } if format != FORMAT => {
                return Err(damaged(message!(profile_of_other_format)));
            }
            Stamp { version, .. } if version > VERSION => {
                return Err(Error::Invalid(message!(profile_is_newer, format = version)));
            }
            _ => {}
        }
        let profile: Self = serde_json::from_str(text).map_err(unreadable)?;
        profile
            .check()
            .map_err(|error| damaged(Message::verbatim(error.to_string().trim_end_matches('.'))))?;
        Ok(profile)
    }

    fn check(&self) -> Result<()> {
        self.settings.check().map_err(Error::Invalid)?;
        self.scores.iter().try_for_each(|it| boards::check_name(&it.board))?;
        let signatures = self.scores.iter().map(|it| &it.entry.name).chain(&self.name);
        if signatures.into_iter().any(|name| !names::is_well_formed(name)) {
            return Err(Error::Invalid(message!(profile_has_bad_name)));
        }
        if self.results.iter().any(|result| result.score.unsigned_abs() > MAX_SCORE) {
            return Err(Error::Invalid(message!(profile_has_bad_score)));
        }
        if self.keys().any(|key| key.len() > LONGEST_KEY) {
            return Err(Error::Invalid(message!(profile_has_long_key)));
        }
        self.records().try_for_each(|record| is_over(record).map(drop))
    }

    /// The texts that the store indexes.
    fn keys(&self) -> impl Iterator<Item = &String> {
        let ids = self.results.iter().map(|it| &it.id).chain(self.scores.iter().map(|it| &it.id));
        let racks = self.seen_racks.iter().flat_map(|(pool, racks)| racks.iter().chain([pool]));
        let games = self.games.iter().map(|game| &game.id);
        ids.chain(racks).chain(games).chain(self.cards.iter().map(|card| &card.word))
    }

    /// The games' records, oldest first.
    pub(crate) fn records(&self) -> impl Iterator<Item = &Record> {
        self.games.iter().map(|game| &game.record)
    }

    /// The settings that the player chose, which an import lays over those that are here.
    pub(crate) fn chosen_settings(&self) -> Vec<(&'static Key, Value)> {
        let values = Key::all().iter().map(|key| (key, key.get(&self.settings)));
        values.filter(|(key, value)| *value != key.get(&Settings::default())).collect()
    }

    /// The facts that never undo another.
    fn progress(&self) -> impl Iterator<Item = Fact> {
        let best = self.high_scores.iter().map(|&HighScore { game, score }| Fact::HighScore {
            at: 0,
            game,
            score,
        });
        let results =
            self.results.iter().map(|it| Fact::Result { at: it.ended_at, result: it.clone() });
        let scores = self.scores.iter().map(|BoardEntry { id, board, entry }| {
            Score { id: id.clone(), ..entry.clone() }.into_fact(board.clone())
        });
        let racks =
            self.seen_racks.clone().into_iter().map(|(pool, racks)| Fact::Racks { pool, racks });
        let (days, cards) = (self.dailies.iter().cloned(), self.cards.iter().cloned());
        days.map(Fact::Day)
            .chain(best)
            .chain(cards.map(Fact::Card))
            .chain(results)
            .chain(scores)
            .chain(racks)
    }

    /// All but its games, as facts that any later change replaces.
    pub(super) fn into_facts(self) -> Vec<Fact> {
        let name = self.name.clone().map(|name| Fact::Name { at: 0, name });
        let settings = self.chosen_settings().into_iter();
        let settings =
            settings.map(|(key, value)| Fact::Setting { at: 0, key: key.name.clone(), value });
        let corrections = corrections::listed(&self.corrections)
            .map(|(it, word)| Fact::Correction { at: 0, word: word.clone(), correction: Some(it) });
        name.into_iter().chain(settings).chain(corrections).chain(self.progress()).collect()
    }

    /// Adds the games that it lacks, such as those that a server refereed.
    pub(crate) fn add_games_of(&mut self, other: Self) {
        let own: BTreeSet<String> = self.games.iter().map(|game| game.id.clone()).collect();
        self.games.extend(other.games.into_iter().filter(|game| !own.contains(&game.id)));
        self.games.sort_by_key(|game| game.started_at);
    }

    /// Takes out a part that is quick to merge. None once only the name, settings and corrections
    /// are left.
    pub(crate) fn take_slice(&mut self) -> Option<Self> {
        fn last<T>(all: &mut Vec<T>, count: usize) -> Vec<T> {
            all.split_off(all.len().saturating_sub(count))
        }
        let mut slice = Self {
            high_scores: last(&mut self.high_scores, SLICE),
            results: last(&mut self.results, SLICE),
            scores: last(&mut self.scores, SLICE),
            games: last(&mut self.games, SLICE / 10),
            dailies: last(&mut self.dailies, SLICE),
            cards: last(&mut self.cards, SLICE),
            ..Self::default()
        };
        for _ in 0..SLICE {
            let Some(mut pool) = self.seen_racks.first_entry() else { break };
            let racks = slice.seen_racks.entry(pool.key().clone()).or_default();
            match pool.get_mut().pop_first() {
                Some(rack) => _ = racks.insert(rack),
                None => drop(pool.remove()),
            }
        }
        (slice.keys().next().is_some()
            || !slice.high_scores.is_empty()
            || !slice.dailies.is_empty())
        .then_some(slice)
    }
}

fn is_over(record: &Record) -> Result<bool> {
    Ok(Game::resume(record.clone(), Words::builtin())?.phase() == Phase::Over)
}

impl Player<'_> {
    /// All but the games.
    pub(super) fn export_progress(&mut self, settings: Settings) -> Result<Profile> {
        let entry = |(entry, board): (Score, _)| BoardEntry { id: entry.id.clone(), board, entry };
        let mut profile = Profile {
            format: FORMAT.into(),
            version: VERSION,
            name: self.store.last_name(self.id)?,
            settings,
            results: self.store.results(self.id)?,
            scores: self.store.scores_of(self.id)?.into_iter().map(entry).collect(),
            corrections: self.store.corrections(self.id)?,
            dailies: self.store.days(self.id)?,
            cards: self.store.cards(self.id)?,
            ..Profile::default()
        };
        for &game in GameKind::ALL {
            let best = self.store.high_score(self.id, game)?;
            profile.high_scores.extend(best.map(|score| HighScore { game, score }));
        }
        for pool in self.store.seen_pools(self.id)? {
            let racks = self.store.seen_racks(self.id, &pool)?;
            profile.seen_racks.insert(pool, racks.into_iter().collect());
        }
        Ok(profile)
    }

    pub(crate) fn export(&mut self, settings: Settings, scope: Scope) -> Result<Profile> {
        let mut profile = self.export_progress(settings)?;
        let finished = BTreeSet::from_iter(self.store.game_ids(self.id, true)?);
        for id in self.store.game_ids(self.id, scope == Scope::FinishedGames)? {
            let Some(game) = self.store.game(GameKey { player: self.id, id: &id })? else {
                continue;
            };
            for list in game.policy.lists.stored_ids().filter(|_| !finished.contains(&id)) {
                profile.lists.extend(self.store.list(list)?);
            }
            profile.games.push(game);
        }
        Ok(profile)
    }

    /// Adds what the player lacks, apart from settings.
    pub(crate) fn import(&mut self, profile: &Profile, scope: Scope) -> Result<Imported> {
        self.atomically(|player| player.merge(profile, scope))
    }

    fn merge(&mut self, profile: &Profile, scope: Scope) -> Result<Imported> {
        if let (Some(name), None) = (&profile.name, self.store.last_name(self.id)?)
            && names::check(name).is_ok()
        {
            self.sign(name.clone())?;
        }
        for fact in profile.progress() {
            match fact {
                // What is imported counts, even if it is older than a reset.
                Fact::HighScore { at, game, score } => {
                    self.record_counted(game, at, |at| Fact::HighScore { at, game, score })?;
                }
                Fact::Result { at, result } => {
                    self.record_counted(result.game, at, |at| Fact::Result { at, result })?;
                }
                other => self.record(other)?,
            }
        }
        for text in profile.lists.iter().filter(|_| scope == Scope::AllGames) {
            self.store.add_list(&ids::fingerprint(text), text)?;
        }
        self.merge_corrections(&profile.corrections)?;
        let mut imported = Imported::default();
        for game in &profile.games {
            let is_over = is_over(&game.record)?;
            let can_go_on = self.role == Role::Alone || game.policy.lists.are_all_stored();
            if is_over || (scope == Scope::AllGames && can_go_on) {
                let is_new = self.merge_game(game, is_over, scope)?;
                self.share_game(&game.id)?;
                *if is_new { &mut imported.games } else { &mut imported.known } += 1;
            }
        }
        Ok(imported)
    }

    /// Adds a game, or the moves that were made in it elsewhere. True if it was new.
    fn merge_game(&mut self, game: &StoredGame, is_over: bool, scope: Scope) -> Result<bool> {
        let (key, events) = (GameKey { player: self.id, id: &game.id }, &game.record.events);
        let here = self.store.game(key)?;
        let first_new = match &here {
            None => {
                let mut policy = game.policy.clone();
                policy.board = None;
                self.store.add_game(key, game.started_at, &policy, &game.record.header)?;
                0
            }
            // Moves from a file never join a game that could be ranked.
            Some(here) if scope == Scope::FinishedGames || here.policy.board.is_some() => {
                return Ok(false);
            }
            Some(here)
                if here.record.header == game.record.header
                    && events.starts_with(&here.record.events) =>
            {
                here.record.events.len()
            }
            Some(_) => return Ok(false),
        };
        if first_new < events.len() {
            self.store.append(key, first_new, &events[first_new..])?;
        }
        if is_over {
            self.store.mark_over(key)?;
        }
        Ok(here.is_none())
    }
}

//! A player's data as one file. docs/your-data.md describes the format: add to it, change nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::settings::{KEYS, Key};
use super::terms::Terms;
use super::{Result, ServiceError, Settings, boards, corrections, ids, names};
use crate::game::{Corrections, Game, GameKind, Phase, Record, Words};
use crate::store::{Card, Day, GameKey, GameResult, Score, Store, StoredGame};

const FORMAT: &str = "wordtwirl-profile";
const VERSION: u32 = 1;
/// Far above any real score, and low enough that sums of them cannot overflow.
const MAX_SCORE: u64 = 1 << 36;
/// In bytes. PostgreSQL cannot index a row much over 2,000.
const LONGEST_KEY: usize = 512;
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
    games: Vec<StoredGame<Terms>>,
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
    pub(crate) fn gather(
        store: &mut Store,
        player: &str,
        settings: Settings,
        scope: Scope,
    ) -> Result<Self> {
        let entry = |(entry, board): (Score, _)| BoardEntry { id: entry.id.clone(), board, entry };
        let mut profile = Self {
            format: FORMAT.into(),
            version: VERSION,
            name: store.last_name(player)?,
            settings,
            results: store.results(player)?,
            scores: store.scores_of(player)?.into_iter().map(entry).collect(),
            corrections: store.corrections(player)?,
            dailies: store.days(player)?,
            cards: store.cards(player)?,
            ..Self::default()
        };
        for &game in GameKind::ALL {
            let best = store.high_score(player, game)?;
            profile.high_scores.extend(best.map(|score| HighScore { game, score }));
        }
        for pool in store.seen_pools(player)? {
            let racks = store.seen_racks(player, &pool)?;
            profile.seen_racks.insert(pool, racks.into_iter().collect());
        }
        let finished = BTreeSet::from_iter(store.game_ids(player, true)?);
        for id in store.game_ids(player, scope == Scope::FinishedGames)? {
            let Some(game) = store.game::<Terms>(GameKey { player, id: &id })? else { continue };
            for list in game.terms.lists.stored_ids().filter(|_| !finished.contains(&id)) {
                profile.lists.extend(store.list(list)?);
            }
            profile.games.push(game);
        }
        Ok(profile)
    }

    /// Reads and checks a whole profile, so that a faulty one changes nothing.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Stamp {
            format: String,
            version: u32,
        }
        let damaged = |cause: String| {
            let remedy = "Export it again, and copy the whole file.";
            ServiceError::Invalid(format!(
                "This is not a whole Wordtwirl profile: {cause}. {remedy}"
            ))
        };
        match serde_json::from_str(text).map_err(|cause| damaged(cause.to_string()))? {
            Stamp { format, .. } if format != FORMAT => {
                return Err(damaged("it is of another format".into()));
            }
            Stamp { version, .. } if version > VERSION => {
                return Err(ServiceError::Invalid(format!(
                    "This profile is from a newer Wordtwirl (format {version}). Upgrade to import it."
                )));
            }
            _ => {}
        }
        let profile: Self =
            serde_json::from_str(text).map_err(|cause| damaged(cause.to_string()))?;
        profile.check().map_err(|error| damaged(error.to_string().trim_end_matches('.').into()))?;
        Ok(profile)
    }

    fn check(&self) -> Result<()> {
        self.settings.check()?;
        self.scores.iter().try_for_each(|it| boards::check_name(&it.board))?;
        let signatures = self.scores.iter().map(|it| &it.entry.name).chain(&self.name);
        if signatures.into_iter().any(|name| !names::is_well_formed(name)) {
            return Err(ServiceError::Invalid(
                "a name is too long or holds control characters".into(),
            ));
        }
        if self.results.iter().any(|result| result.score.unsigned_abs() > MAX_SCORE) {
            return Err(ServiceError::Invalid("a score is out of range".into()));
        }
        if self.keys().any(|key| key.len() > LONGEST_KEY) {
            return Err(ServiceError::Invalid("an id or a word is too long".into()));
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
        let values = KEYS.iter().map(|key| (key, key.get(&self.settings)));
        values.filter(|(key, value)| *value != key.get(&Settings::default())).collect()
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

    /// Adds what the player lacks, inside the caller's transaction.
    pub(crate) fn merge_into(
        &self,
        store: &mut Store,
        player: &str,
        scope: Scope,
    ) -> Result<Imported> {
        if let (Some(name), None) = (&self.name, store.last_name(player)?)
            && names::check(name).is_ok()
        {
            store.set_last_name(player, name)?;
        }
        for best in &self.high_scores {
            store.raise_high_score(player, best.game, best.score)?;
        }
        for result in &self.results {
            store.add_result(player, result)?;
        }
        for BoardEntry { id, board, entry } in &self.scores {
            if !store.has_own_score(player, id)? {
                store.add_imported_score(
                    player,
                    board,
                    &Score { id: id.clone(), ..entry.clone() },
                )?;
            }
        }
        for (pool, racks) in &self.seen_racks {
            racks.iter().try_for_each(|rack| store.add_seen_rack(player, pool, rack))?;
        }
        for text in self.lists.iter().filter(|_| scope == Scope::AllGames) {
            store.add_list(&ids::fingerprint(text), text)?;
        }
        self.dailies.iter().try_for_each(|day| store.merge_day(player, day))?;
        self.cards.iter().try_for_each(|card| store.merge_card(player, card))?;
        corrections::merge(store, player, &self.corrections)?;
        let mut imported = Imported::default();
        for game in &self.games {
            let is_over = is_over(&game.record)?;
            if is_over || scope == Scope::AllGames {
                let is_new = merge_game(store, player, game, is_over, scope)?;
                *if is_new { &mut imported.games } else { &mut imported.known } += 1;
            }
        }
        Ok(imported)
    }
}

fn is_over(record: &Record) -> Result<bool> {
    Ok(Game::resume(record.clone(), Words::builtin())?.phase() == Phase::Over)
}

/// Adds a game, or the moves that were made in it elsewhere. True if it was new.
fn merge_game(
    store: &mut Store,
    player: &str,
    game: &StoredGame<Terms>,
    is_over: bool,
    scope: Scope,
) -> Result<bool> {
    let (key, events) = (GameKey { player, id: &game.id }, &game.record.events);
    let here = store.game::<Terms>(key)?;
    let first_new = match &here {
        None => {
            let mut terms = game.terms.clone();
            terms.board = None;
            store.add_game(key, game.started_at, &terms, &game.record)?;
            0
        }
        // Moves from a file never join a game that could be ranked.
        Some(here) if scope == Scope::FinishedGames || here.terms.board.is_some() => {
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
        store.append(key, first_new, &events[first_new..])?;
    }
    if is_over {
        store.mark_over(key)?;
    }
    Ok(here.is_none())
}

//! What a player needs of a store. The store decides nothing: it keeps what it is given.
//!
//! For results, high scores, days, cards and corrections, `player` is an [`owner`](super::language::owner).

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::activity::Quarter;
use super::boards::Score;
use super::corrections::Correction;
use super::daily::Day;
use super::journey::LevelProgress;
use super::kept_lists::KeptList;
use super::practice::{Card, Due};
use super::statistics::{GameResult, Totals};
use super::{Policy, Settings, StorageError, UnixMs};
use crate::game::record::{Event, Header};
use crate::game::{Corrections, GameKind, Record};

pub(crate) type Result<T> = std::result::Result<T, StorageError>;

/// The ids of dailies, levels and practice begin so. They have their own ways back.
pub(crate) const DAILY_PREFIX: &str = "daily-";
pub(crate) const LEVEL_PREFIX: &str = "level-";
pub(crate) const PRACTICE_PREFIX: &str = "practice-";
pub(crate) const MOST_UNFINISHED: usize = 10;

/// Names one player's copy of a game.
#[derive(Clone, Copy)]
pub(crate) struct GameKey<'a> {
    pub(crate) player: &'a str,
    pub(crate) id: &'a str,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredGame {
    pub(crate) id: String,
    pub(crate) started_at: UnixMs,
    #[serde(rename = "terms")]
    pub(crate) policy: Policy,
    pub(crate) record: Record,
}

/// A game that can be gone on with.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Unfinished {
    pub(crate) id: String,
    pub(crate) game: GameKind,
    /// The code of its words' alphabet; null if the game cannot be read.
    pub(crate) language: Option<String>,
    /// Milliseconds since 1970.
    pub(crate) started_at: i64,
    /// When its clock reaches zero, in the same measure; null if none is running. If that is
    /// past, fetching the game stores what became of it.
    pub(crate) deadline: Option<i64>,
}

pub(crate) trait Storage:
    Transactions
    + GameStorage
    + ListStorage
    + PlayerStorage
    + ResultStorage
    + ProgressStorage
    + BoardStorage
    + JournalStorage
{
    /// Until [`Storage::damage`] is called, queries pass over what cannot be read.
    fn pass_over_damage(&mut self) {}

    /// The table of each thing that was passed over.
    fn damage(&mut self) -> Vec<&'static str> {
        Vec::new()
    }
}

pub(crate) trait Transactions {
    fn is_in_transaction(&self) -> bool;
    fn begin(&mut self) -> Result<()>;
    fn commit(&mut self) -> Result<()>;
    fn roll_back(&mut self);
}

pub(crate) trait Atomic: Transactions {
    /// Runs `work` and commits it durably, or leaves the store as it was. Inside another
    /// transaction it is part of that one, whose owner commits or rolls back.
    fn transaction<T, E: From<StorageError>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        if self.is_in_transaction() {
            return work(self);
        }
        self.begin()?;
        let outcome = work(self).and_then(|value| Ok(self.commit().map(|()| value)?));
        if outcome.is_err() {
            self.roll_back();
        }
        outcome
    }
}

impl<S: Transactions + ?Sized> Atomic for S {}

pub(crate) trait GameStorage {
    /// Adds a game without its events.
    fn add_game(
        &mut self,
        game: GameKey,
        started_at: UnixMs,
        policy: &Policy,
        header: &Header,
    ) -> Result<()>;
    /// Appends events from number `first` on. The caller has checked, under the player's lock, that
    /// the number is free; if it is not, the transaction fails.
    fn append(&mut self, game: GameKey, first: usize, events: &[Event]) -> Result<()>;
    /// Whether a commit starts at this event, as the next one does for a game that was read whole.
    fn has_commit_at(&mut self, game: GameKey, first: usize) -> Result<bool>;
    fn mark_over(&mut self, game: GameKey) -> Result<()>;
    fn remove_game(&mut self, game: GameKey) -> Result<()>;
    fn game(&mut self, game: GameKey) -> Result<Option<StoredGame>>;
    /// Oldest first.
    fn game_ids(&mut self, player: &str, only_finished: bool) -> Result<Vec<String>>;
    /// The latest [`MOST_UNFINISHED`], newest first, without dailies, levels and practice.
    fn unfinished_games(&mut self, player: &str) -> Result<Vec<Unfinished>>;
    /// Their ids, in no order.
    fn unfinished_levels(&mut self, player: &str) -> Result<Vec<String>>;
}

/// What a list's short code stands for.
#[derive(Debug, PartialEq)]
pub(crate) struct CodedList {
    pub(crate) id: String,
    pub(crate) strict: bool,
}

pub(crate) trait ListStorage {
    /// A list never changes: its id is a hash of its text.
    fn add_list(&mut self, id: &str, text: &str) -> Result<()>;
    fn list(&mut self, id: &str) -> Result<Option<String>>;
    /// Only a server gives out codes.
    fn coded_list(&mut self, _code: &str) -> Result<Option<CodedList>> {
        Ok(None)
    }
    /// In the order of their keys, without the markers of deletions.
    fn kept_lists(&mut self, player: &str) -> Result<Vec<KeptList>>;
    /// It may be such a marker.
    fn kept_list(&mut self, player: &str, key: &str) -> Result<Option<KeptList>>;
    fn set_kept_list(&mut self, player: &str, kept: &KeptList) -> Result<()>;
}

pub(crate) trait PlayerStorage {
    /// The name that the player last put on a leaderboard.
    fn last_name(&mut self, player: &str) -> Result<Option<String>>;
    fn set_last_name(&mut self, player: &str, name: &str) -> Result<()>;
    fn settings(&mut self, player: &str) -> Result<Settings>;
    fn set_settings(&mut self, player: &str, settings: &Settings) -> Result<()>;
    fn corrections(&mut self, player: &str) -> Result<Corrections>;
    fn set_correction(&mut self, player: &str, word: &str, correction: Correction) -> Result<()>;
    /// False if there was none.
    fn remove_correction(&mut self, player: &str, word: &str) -> Result<bool>;
    /// The racks of a pool that the player has been dealt, as sorted letters.
    fn seen_racks(&mut self, player: &str, pool: &str) -> Result<Vec<String>>;
    fn seen_pools(&mut self, player: &str) -> Result<Vec<String>>;
    fn add_seen_rack(&mut self, player: &str, pool: &str, rack: &str) -> Result<()>;
    /// Those from the shortest to the longest of these lengths.
    fn forget_seen_racks(
        &mut self,
        player: &str,
        pool: &str,
        lengths: (usize, usize),
    ) -> Result<()>;
}

pub(crate) trait ResultStorage {
    /// False if the player has a result of this game already, with as many words.
    fn add_result(&mut self, player: &str, result: &GameResult) -> Result<bool>;
    /// Oldest first.
    fn results(&mut self, player: &str) -> Result<Vec<GameResult>>;
    /// Of equally long words, the earliest is the longest.
    fn totals(&mut self, player: &str, game: GameKind) -> Result<Totals>;
    /// Those of these quarters of an hour in which a game ended, in no order.
    fn quarters(
        &mut self,
        player: &str,
        game: GameKind,
        numbers: Range<i64>,
    ) -> Result<Vec<Quarter>>;
    /// Removes the results and the high score.
    fn reset_totals(&mut self, player: &str, game: GameKind) -> Result<()>;
    fn high_score(&mut self, player: &str, game: GameKind) -> Result<Option<i64>>;
    fn raise_high_score(&mut self, player: &str, game: GameKind, score: i64) -> Result<()>;
}

pub(crate) trait ProgressStorage {
    /// Oldest first.
    fn days(&mut self, player: &str) -> Result<Vec<Day>>;
    /// Keeps the further [`Day::progress`].
    fn merge_day(&mut self, player: &str, day: &Day) -> Result<()>;
    /// In the order of their languages, and then of their numbers.
    fn levels(&mut self, player: &str) -> Result<Vec<LevelProgress>>;
    /// Keeps the [`LevelProgress::join`] of this and what is there.
    fn merge_level(&mut self, player: &str, level: &LevelProgress) -> Result<()>;
    /// In the order of their words.
    fn cards(&mut self, player: &str) -> Result<Vec<Card>>;
    /// The first `limit` in their [`Card::turn`], and then in the order of their words.
    fn due_cards(&mut self, player: &str, due: Due, limit: usize) -> Result<Vec<Card>>;
    fn count_due_cards(&mut self, player: &str, due: Due) -> Result<usize>;
    /// Those that were last reviewed within these times.
    fn count_cards_reviewed(&mut self, player: &str, times: Range<UnixMs>) -> Result<usize>;
    fn card(&mut self, player: &str, word: &str) -> Result<Option<Card>>;
    fn set_card(&mut self, player: &str, card: &Card) -> Result<()>;
}

/// Leaderboards, known by name only.
pub(crate) trait BoardStorage {
    /// A board's best entries. Of equal scores the earlier comes first.
    fn best_scores(&mut self, board: &str, limit: usize) -> Result<Vec<Score>>;
    /// False if an entry with this id was ever made.
    fn add_score(&mut self, board: &str, entry: &Score, player: Option<&str>) -> Result<bool>;
    #[cfg(feature = "cli")]
    fn rename_score(&mut self, id: &str, name: &str) -> Result<()>;
    /// The entry stays, hidden, so that it cannot be entered again.
    #[cfg(feature = "cli")]
    fn remove_score(&mut self, id: &str) -> Result<()>;
    fn has_score(&mut self, id: &str) -> Result<bool>;
    fn has_own_score(&mut self, player: &str, id: &str) -> Result<bool>;
    /// An entry that came in a profile. Only its owner sees it.
    fn add_imported_score(&mut self, player: &str, board: &str, entry: &Score) -> Result<()>;
    /// The entries that the player made here or imported, oldest first, each with its board.
    fn scores_of(&mut self, player: &str) -> Result<Vec<(Score, String)>>;
    #[cfg(feature = "cli")]
    fn board_names(&mut self) -> Result<Vec<String>>;
}

/// What syncing keeps: facts as JSON, each under a topic and a name, and notes that are never sent.
pub(crate) trait JournalStorage {
    fn fact(&mut self, player: &str, topic: &str, name: &str) -> Result<Option<String>>;
    fn facts_of(&mut self, player: &str, topic: &str) -> Result<Vec<String>>;
    /// Adds or replaces a fact, and gives it the player's next number, from 1.
    fn put_fact(&mut self, player: &str, topic: &str, name: &str, json: &str) -> Result<()>;
    /// In the order of their numbers.
    fn facts_after(
        &mut self,
        player: &str,
        number: u32,
        limit: usize,
    ) -> Result<Vec<(u32, String)>>;
    fn note(&mut self, player: &str, name: &str) -> Result<Option<String>>;
    fn set_note(&mut self, player: &str, name: &str, text: &str) -> Result<()>;
}

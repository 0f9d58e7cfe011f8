use serde::{Deserialize, Serialize, Serializer};

use super::{Player, Result, UnixMs};
use crate::game::{Game, GameKind};
use crate::lexicon::is_letter;

/// What one finished game adds to the statistics.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub(crate) id: String,
    pub(crate) game: GameKind,
    pub(crate) ended_at: UnixMs,
    pub(crate) score: i64,
    pub(crate) won: bool,
    pub(crate) words_found: u32,
    pub(crate) words_possible: u32,
    pub(crate) bonus_words: u32,
    pub(crate) best_streak: u32,
    pub(crate) longest_word: String,
    pub(crate) played_ms: u32,
}

/// A player's statistics for one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Totals {
    pub(crate) games: i64,
    /// Games in which every word was found.
    pub(crate) won: i64,
    pub(crate) total_score: i64,
    pub(crate) words_found: i64,
    pub(crate) words_possible: i64,
    pub(crate) bonus_words: i64,
    pub(crate) best_streak: i64,
    pub(crate) played_ms: i64,
    pub(crate) longest_word: Option<String>,
    /// Kept even while statistics are switched off.
    pub(crate) high_score: Option<i64>,
}

/// A player's totals in each game. In JSON, an object with a field for each.
#[derive(Clone, Debug)]
pub(crate) struct Statistics(Vec<Totals>);

#[cfg(feature = "cli")]
impl Statistics {
    pub(crate) fn of(&self, game: GameKind) -> &Totals {
        &self.0[game as usize]
    }
}

impl Default for Statistics {
    fn default() -> Self {
        Self(vec![Totals::default(); GameKind::ALL.len()])
    }
}

impl Serialize for Statistics {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(GameKind::ALL.iter().zip(&self.0))
    }
}

impl Player<'_> {
    pub(crate) fn statistics(&mut self) -> Result<Statistics> {
        let owner = self.current_owner()?;
        let totals = GameKind::ALL.iter().map(|&game| Ok(self.store.totals(&owner, game)?));
        totals.collect::<Result<_>>().map(Statistics)
    }

    /// In one language. Clears the games' high scores too.
    pub(crate) fn reset_statistics(&mut self, games: &[GameKind]) -> Result<()> {
        let language = self.language()?;
        self.atomically(|it| games.iter().try_for_each(|&game| it.record_reset(language, game)))
    }
}

/// Sums up a game that is over.
pub(super) fn result(id: &str, game: &Game, ended_at: UnixMs) -> GameResult {
    let view = game.view();
    let solved = view.history.iter().filter(|round| round.right).map(|round| round.own_word());
    let (words_found, words_possible) = if view.game.is_one_rack() {
        view.progress()
    } else {
        (solved.clone().count() as u32, view.history.len() as u32)
    };
    let words = view.found.iter().map(|found| &found.word).chain(solved);
    let longest = words.rev().max_by_key(|word| view.length(word)).map(|word| {
        // Of a list's spellings only a phrase's is kept, for its spaces.
        let is_kept = |it: &&str| !game.record().header.own_list || !it.chars().all(is_letter);
        Some(view.spell(word)).filter(is_kept).unwrap_or(word)
    });
    let streaks = view.history.split(|round| !round.right).map(|run| run.len() as u32);
    GameResult {
        id: id.into(),
        game: view.game,
        ended_at,
        score: game.fair_score(),
        won: words_found == words_possible,
        words_found,
        words_possible,
        bonus_words: view.found.iter().filter(|found| found.bonus).count() as u32,
        best_streak: streaks.max().unwrap_or(0),
        longest_word: longest.unwrap_or_default().into(),
        played_ms: game.played_ms().try_into().unwrap_or(u32::MAX),
    }
}

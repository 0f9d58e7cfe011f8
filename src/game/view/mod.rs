mod parts;
mod status;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kind::GameKind;
use super::moves::MoveKind;
use super::options::{Category, Level};
use crate::lexicon::Tiling;
pub use parts::{
    Clue, Direction, Entry, Found, Helps, Initial, LengthCount, Missed, NextRank, Round, Taken,
};
pub use status::{Ending, Outcome, Phase};

/// All that a front end needs to draw a game.
///
/// Beyond what a hint shows, it holds no unfound answer until the round or game has ended.
/// Fields that a game does not use are null, zero or empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct View {
    /// The game being played.
    pub game: GameKind,
    /// Where it stands.
    pub phase: Phase,
    /// What came of the last move.
    pub outcome: Outcome,
    /// How the round or game ended; null while playing or paused.
    pub result: Option<Ending>,
    /// The score, which can be negative in Warp and Hunt.
    pub score: i64,
    /// The score's change by the last move.
    pub gain: i64,
    /// A sentence for the player; empty when there is nothing to say.
    pub message: String,
    /// The tiles; empty while paused.
    pub letters: String,
    /// The same as a list. A tile is a letter with its marks, so it may be several characters.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub tiles: Vec<String>,
    /// For an answer with spaces or punctuation, those in their places and `_` for each tile:
    /// `___ _____`. No other field but `spellings` has them. Null while paused.
    pub shape: Option<String>,
    /// The clue that the player's list has for this round, with `___` for the answer. Null while
    /// paused.
    pub prompt: Option<String>,
    /// In homework, an emoji that shows the word.
    pub picture: Option<String>,
    /// Whether only the dealt word is right, and accented letters are tiles of their own.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub strict: bool,
    /// The time left; null with no clock.
    pub remaining_ms: Option<u64>,
    /// The time that a full time bar stands for.
    pub total_ms: Option<u64>,
    /// The time until the phase changes by itself.
    pub next_ms: Option<u64>,
    /// The moves that would not be refused now.
    pub allowed: Vec<MoveKind>,
    /// The points that a move costs, for the game's moves that cost any.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub prices: BTreeMap<MoveKind, i64>,
    /// Once the round or game has ended, its answers in alphabetical order.
    pub answers: Option<Vec<String>>,
    /// Once the round or game has ended, the word that was dealt.
    pub original: Option<String>,
    /// A pattern such as `p__h__`.
    pub hint: Option<String>,
    /// The hints left for this word.
    pub hints_left: u32,
    /// Unscramble's level.
    pub level: Option<Level>,
    /// Sprint's category; null on a player's own list.
    pub category: Option<Category>,
    /// Sprint's run of right answers.
    pub streak: u32,
    /// The number of the word being played, from 1.
    pub round: u32,
    /// The number of words in the game, where that is fixed.
    pub rounds: Option<u32>,
    /// Once Unscramble or Sprint is over, each word that was dealt.
    pub history: Vec<Round>,
    /// Warp's required words in alphabetical order, as dashes until found.
    pub slots: Vec<String>,
    /// Weave's crossword, as rows: `.` for no cell, `-` for a hidden one, or the letter.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub grid: Vec<String>,
    /// The words of the grid, in the order of their numbers.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub entries: Vec<Entry>,
    /// Weave's helps.
    pub helps: Option<Helps>,
    /// Once Weave is won, 1 to 3.
    pub stars: Option<u8>,
    /// The words found in a rack, in the order found.
    pub found: Vec<Found>,
    /// In a race with claims, the words that rivals found first. `slots` and `counts` take them
    /// as found.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub taken: Vec<Taken>,
    /// The required words of each length.
    pub counts: Vec<LengthCount>,
    /// The rank reached in Warp or Hunt, from a quarter of the required words up.
    pub rank: Option<String>,
    /// The next rank to reach.
    pub next_rank: Option<NextRank>,
    /// Once a rack is over, the required words that were not found, best first.
    pub missed: Vec<Missed>,
    /// The clues that have been paid for, to words that are still unfound.
    pub clues: Vec<Clue>,
    /// Whether the `clue` move now gives a letter, since no unfound word has a clue left to give.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub clue_is_letter: bool,
    /// The unfound words of Warp or Hunt by first letter and length. Show it only on request.
    pub initials: Vec<Initial>,
    /// The code of the alphabet that the words are folded by.
    pub language: String,
    /// Whether that language has built-in words, which can be looked up.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub has_dictionary: bool,
    /// Whether those have meanings.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub has_meanings: bool,
    /// How the words in this view are really written, where that differs: `{"cafe": "café"}`.
    pub spellings: BTreeMap<String, String>,
    /// The clues that the player's lists have for the words in this view.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub meanings: BTreeMap<String, String>,
    /// The tiles of each word, pattern or row in this view that is not one tile a character.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub cuts: BTreeMap<String, Vec<String>>,
    /// The last guess, if it fitted the letters and the dictionary lacks it.
    pub unknown_word: Option<String>,
}

impl View {
    /// Whether this kind of move would be taken now.
    pub fn allows(&self, kind: MoveKind) -> bool {
        self.allowed.contains(&kind)
    }

    /// A word of this view as it is really written.
    pub fn spell<'a>(&'a self, word: &'a str) -> &'a str {
        self.spellings.get(word).map_or(word, String::as_str)
    }

    /// The player's word of a round, as it is really written.
    #[cfg(feature = "cli")]
    pub(crate) fn spell_round<'a>(&'a self, round: &'a Round) -> &'a str {
        let entry = round.spelling.as_deref().filter(|_| round.anagram.is_none());
        entry.unwrap_or_else(|| self.spell(round.own_word()))
    }

    /// The tiles of a word, a pattern or a row of this view.
    pub fn cut<'a>(&'a self, text: &'a str) -> Vec<&'a str> {
        match self.cuts.get(text) {
            Some(tiles) => tiles.iter().map(String::as_str).collect(),
            None => Tiling::Characters.cut(text),
        }
    }

    /// The number of those.
    pub(crate) fn length(&self, text: &str) -> usize {
        self.cuts.get(text).map_or_else(|| text.chars().count(), Vec::len)
    }

    /// The required words of a rack: how many were found, and how many there are.
    pub fn progress(&self) -> (u32, u32) {
        self.counts.iter().fold((0, 0), |sum, count| (sum.0 + count.found, sum.1 + count.possible))
    }
}

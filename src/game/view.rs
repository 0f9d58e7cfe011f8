use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kind::GameKind;
use super::moves::MoveKind;
use super::names::named_enum;
use super::options::{Category, Level};
use crate::lexicon::Tiling;

named_enum! {
    /// Where a game stands.
    pub enum Phase else not_a_phase {
        /// Guesses are taken and the clock runs.
        Playing = "playing",
        /// The clock stands and the letters are hidden.
        Paused = "paused",
        /// One round has ended and another can follow.
        Between = "between",
        /// The game has ended.
        Over = "over",
    }
}

named_enum! {
    /// What came of a move.
    pub enum Outcome else not_an_outcome {
        /// It was made.
        Ok = "ok",
        /// A word that was sought.
        Correct = "correct",
        /// An accepted word that was not required.
        Bonus = "bonus",
        /// Not the one word that was sought.
        Wrong = "wrong",
        /// Shorter than the game's shortest word.
        TooShort = "too_short",
        /// It needs a tile that the rack lacks.
        NotInLetters = "not_in_letters",
        /// The dictionary lacks it.
        NotAWord = "not_a_word",
        /// Found already.
        Duplicate = "duplicate",
        /// A rival has claimed it: no points and no penalty.
        Taken = "taken",
        /// Empty, blocked, or a near miss in a strict game: no points and no penalty.
        Ignored = "ignored",
        /// Not allowed now; nothing changed.
        Refused = "refused",
    }
}

named_enum! {
    /// How a round or a game ended.
    pub enum Ending else not_a_result {
        /// The word was found.
        Right = "right",
        /// The word was guessed at and missed.
        Wrong = "wrong",
        /// Time ran out.
        Timeout = "timeout",
        /// Every required word was found.
        Won = "won",
        /// The player asked for the answers.
        Solved = "solved",
        /// There was nothing more to play.
        Finished = "finished",
        /// The player left.
        Quit = "quit",
    }
}

named_enum! {
    /// The way that a word runs in a grid.
    pub enum Direction else not_a_direction {
        /// From left to right.
        Across = "across",
        /// From top to bottom.
        Down = "down",
    }
}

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

/// A word that the player found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Found {
    /// The word, folded.
    pub word: String,
    /// What it scored.
    pub points: i64,
    /// Whether it was beyond the required words.
    pub bonus: bool,
}

/// A word's place in a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = GridEntry))]
#[non_exhaustive]
pub struct Entry {
    /// As in a printed crossword: two words that start in one cell share it.
    pub number: u32,
    /// The way that it runs.
    pub direction: Direction,
    /// The row of its first cell, from 0.
    pub row: u32,
    /// The column of its first cell, from 0.
    pub col: u32,
    /// Its cells, with `-` for the hidden ones.
    pub pattern: String,
    /// The word, once it is found or the game is over.
    pub word: Option<String>,
    /// Its clue, if one was given and the word is still unfound. Empty if there is only a picture.
    pub clue: Option<String>,
    /// An emoji that came with that clue.
    pub picture: Option<String>,
}

/// The `reveal` and `clue` moves of a game that gives stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Helps {
    /// Earned by bonus words, and not yet used. They are used first.
    pub free: u32,
    /// Those that were used and were not free.
    pub paid: u32,
    /// How many more bonus words earn a free one.
    pub bonus_words_to_next: u32,
    /// The stars that a win would earn now.
    pub stars: u8,
}

/// A word that its first finder has claimed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Taken {
    /// The word, folded.
    pub word: String,
    /// The finder's name.
    pub by: String,
    /// How the word is really written, where that differs and is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spelling: Option<String>,
}

/// A required word that the player did not find.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Missed {
    /// The word, folded.
    pub word: String,
    /// What it would have scored.
    pub points: i64,
}

/// Progress through the required words of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LengthCount {
    /// The number of letters.
    pub length: u32,
    /// How many have been found.
    pub found: u32,
    /// How many there are.
    pub possible: u32,
}

/// A description of an unfound word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Clue {
    /// Its number of letters.
    pub length: u32,
    /// Its meaning, with `___` for whatever would give an answer away; or else how it begins. Empty
    /// if there is only a picture.
    pub meaning: String,
    /// An emoji that shows the word.
    pub picture: Option<String>,
}

/// The unfound words with one first letter and length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Initial {
    /// The first letter.
    pub letter: char,
    /// That letter with its marks.
    #[serde(default)]
    #[cfg_attr(feature = "server", schema(required))]
    pub tile: String,
    /// The number of letters.
    pub length: u32,
    /// How many such words are unfound.
    pub left: u32,
}

/// A rank that is still ahead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct NextRank {
    /// Its name.
    pub name: String,
    /// How many more required words reach it.
    pub needs: u32,
}

/// One dealt word of Unscramble or Sprint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Round {
    /// The word that was dealt.
    pub word: String,
    /// On a list, the entry as it is written. Two entries can share a `word`: "its" and "it's".
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spelling: Option<String>,
    /// The clue that the player's list has for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
    /// The word that solved it, if that was another with the same letters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anagram: Option<String>,
    /// Whether the player solved it.
    pub right: bool,
    /// What solving it scored.
    pub points: i64,
}

impl Round {
    /// The word that the player typed if they solved it, and otherwise the one that was dealt.
    pub(crate) fn own_word(&self) -> &String {
        self.anagram.as_ref().unwrap_or(&self.word)
    }

    pub(super) fn entry(&self) -> &str {
        self.spelling.as_ref().unwrap_or(&self.word)
    }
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

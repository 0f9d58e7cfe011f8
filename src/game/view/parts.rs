//! What a view lists: words, clues, counts and a grid's entries.

use serde::{Deserialize, Serialize};

use crate::game::names::named_enum;

named_enum! {
    /// The way that a word runs in a grid.
    pub enum Direction else not_a_direction {
        /// From left to right.
        Across = "across",
        /// From top to bottom.
        Down = "down",
    }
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

    pub(in crate::game) fn entry(&self) -> &str {
        self.spelling.as_ref().unwrap_or(&self.word)
    }
}

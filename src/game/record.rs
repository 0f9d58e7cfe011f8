//! A game is its record. This format is stored by players: add to it, and change nothing in it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::options::{Options, Timer};
use crate::lexicon::Tiling;

pub(super) const VERSION: u32 = 1;

/// Everything that happened in a game, with the dictionary's verdicts, so that it replays without
/// the dictionary. It holds the answers: do not show it to a player before the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(flatten)]
    pub(crate) header: Header,
    /// An event's number is its position.
    pub(crate) events: Vec<Event>,
}

/// What is fixed when a game starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub(crate) version: u32,
    pub(crate) options: Options,
    /// The player's seed, or the one drawn in its place.
    pub(crate) seed: u64,
    pub(crate) language: String,
    /// Whether a player's own list was dealt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) own_list: bool,
    /// Whether a tile is a letter with its marks, and a list is played as it is written. The
    /// built-in words need no such rules, and earlier releases had none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) as_written: bool,
    /// The number of words, in a game that deals each entry of a list once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rounds: Option<u32>,
    #[serde(rename = "twist", skip_serializing_if = "Option::is_none")]
    pub(crate) variant: Option<Variant>,
}

impl Header {
    pub(crate) fn tiling(&self) -> Tiling {
        if self.as_written { Tiling::Letters } else { Tiling::Characters }
    }
}

/// A change to a game's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Variant {
    /// Unscramble: each round has the level that its word was first played at, and the last word ends it.
    Challenge,
    /// Unscramble: a word may be skipped, since there is no clock to end its round.
    Practice,
    Race(RaceRules),
    /// Unscramble: three tries at each word of a list, and then the missed ones again.
    #[cfg(feature = "server")]
    Homework,
}

/// Everyone plays to one clock, which nothing pauses or adds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RaceRules {
    pub(crate) seconds: Option<u32>,
    /// Whether only the first finder scores a word.
    pub(crate) claims: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Event {
    /// Milliseconds since the start.
    pub(crate) at: u64,
    #[serde(flatten)]
    pub(crate) action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Action {
    Deal(Box<Deal>),
    /// A deal was due and no word was left.
    Exhausted,
    /// The clock reached zero.
    Expiry,
    /// The program was closed during play, which pauses the game at no cost.
    Suspension,
    /// The player chose another clock for the rounds to come.
    Retime {
        timer: Option<Timer>,
    },
    /// A rival has found this word first.
    Claim {
        word: String,
        by: String,
    },
    /// The rival who claimed this word has been removed from the race.
    Release {
        word: String,
    },
    /// The race is over for this player.
    Finish,
    Guess {
        word: String,
        verdict: Verdict,
        /// How the word is really written, if not as it is folded.
        #[serde(skip_serializing_if = "Option::is_none")]
        spelling: Option<String>,
        /// Whether it was accepted for this player alone.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        own: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        near: Option<Near>,
    },
    Shuffle {
        tiles: String,
    },
    Clue {
        word: String,
        /// Empty if there is only a picture.
        meaning: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        picture: Option<String>,
    },
    /// In place of a clue, more of how this word begins.
    Letter {
        word: String,
    },
    /// A move that needs neither the dictionary nor the seed.
    Play(Move),
    Refusal {
        #[serde(flatten)]
        refused: Move,
        /// Given where the state alone cannot tell.
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub(crate) word: String,
    pub(crate) tiles: String,
    /// In alphabetical order, with the dealt word among them.
    pub(crate) answers: Vec<String>,
    /// The answers that are not written as they are folded.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) spellings: BTreeMap<String, String>,
    /// The clues that the player's lists have for the answers.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) meanings: BTreeMap<String, String>,
    /// Whether it is a round of a list whose every entry is dealt, however short.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) listed: bool,
    /// The entry with `_` for each tile, if it has spaces or punctuation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) shape: Option<String>,
    /// The entry's clue, with blanks for the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) prompt: Option<String>,
    /// An emoji to show beside that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) picture: Option<String>,
    /// The word as the dictionary folds it, if a strict game has kept its accents.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) plain: Option<String>,
    /// The answers of a rack that have no meaning to give as a clue.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) clueless: BTreeSet<String>,
    /// Whether their letters are given instead. Earlier releases gave nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) gives_letters: bool,
    /// Other spellings, each with the answer whose place it takes if it is played first.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) variants: BTreeMap<String, String>,
    /// The value of each tile of `word`, where letters score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) values: Vec<u8>,
    /// The answers as a crossword, in a game that has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) grid: Vec<String>,
    /// The shortest and longest rack of the pool, if it was used up and began again with this deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) refill: Option<(usize, usize)>,
}

/// What the dictionary said of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    Accepted,
    Unknown,
    Blocked,
}

/// Why a guess that a strict game does not take is no mistake either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Near {
    /// It is the word, but for its accents.
    Accents,
    /// It is another word with the same letters.
    OtherWord,
}

impl Deal {
    /// The word as a lexicon has it.
    pub(crate) fn plain_word(&self) -> &str {
        self.plain.as_ref().unwrap_or(&self.word)
    }

    /// The word as it is really written.
    pub(crate) fn spelling(&self) -> &str {
        self.spellings.get(&self.word).unwrap_or(&self.word)
    }
}

impl Action {
    /// Whether this is a right guess in a round whose word is `dealt`.
    pub(crate) fn solves(&self, dealt: &str, tiling: Tiling) -> bool {
        matches!(self, Self::Guess { word, verdict: Verdict::Accepted, near: None, .. }
            if tiling.same_tiles(word, dealt))
    }

    /// The player's move, if this event is one.
    pub(crate) fn as_move(&self) -> Option<Move> {
        match self {
            Self::Deal(_) | Self::Exhausted | Self::Expiry | Self::Suspension => None,
            Self::Retime { .. } | Self::Claim { .. } | Self::Release { .. } | Self::Finish => None,
            Self::Guess { word, .. } => Some(Move::guess(word)),
            Self::Clue { .. } | Self::Letter { .. } => Some(Move::Clue),
            Self::Shuffle { .. } => Some(Move::Shuffle),
            Self::Play(played) | Self::Refusal { refused: played, .. } => Some(played.clone()),
        }
    }
}

impl Record {
    /// The options that the game was started with.
    pub fn options(&self) -> &Options {
        &self.header.options
    }

    /// The clock that the player chose last.
    pub(crate) fn timer(&self) -> Option<Timer> {
        self.events.iter().fold(self.options().timer, |before, event| match event.action {
            Action::Retime { timer } => timer,
            _ => before,
        })
    }

    pub(crate) fn deals(&self) -> impl DoubleEndedIterator<Item = &Deal> {
        self.events.iter().filter_map(|event| match &event.action {
            Action::Deal(deal) => Some(&**deal),
            _ => None,
        })
    }
}

//! A game is its record. This format is stored by players: add to it, and change nothing in it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::moves::Move;
use super::options::Options;
use crate::lexicon::raw::same_letters;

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
    /// The number of words, in a game that deals each entry of a list once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rounds: Option<u32>,
    #[serde(rename = "twist", skip_serializing_if = "Option::is_none")]
    pub(crate) variant: Option<Variant>,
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
    Deal(Deal),
    /// A deal was due and no word was left.
    Exhausted,
    /// The clock reached zero.
    Expiry,
    /// The program was closed during play, which pauses the game at no cost.
    Suspension,
    /// A rival has found this word first.
    Claim {
        word: String,
        by: String,
    },
    /// The race is over for this player.
    Finish,
    Guess {
        word: String,
        verdict: Verdict,
        /// How the word is really written, if not as it is folded.
        #[serde(skip_serializing_if = "Option::is_none")]
        spelling: Option<String>,
    },
    Shuffle {
        tiles: String,
    },
    Clue {
        word: String,
        meaning: String,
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
    /// The answers of a rack that have no meaning to give as a clue.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) clueless: BTreeSet<String>,
    /// The value of each letter of `word`, where letters score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) values: Vec<u8>,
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

impl Action {
    /// Whether this is a right guess in a round whose word is `dealt`.
    pub(crate) fn solves(&self, dealt: &str) -> bool {
        matches!(self, Self::Guess { word, verdict: Verdict::Accepted, .. } if same_letters(word, dealt))
    }

    /// The player's move, if this event is one.
    pub(crate) fn as_move(&self) -> Option<Move> {
        match self {
            Self::Deal(_) | Self::Exhausted | Self::Expiry | Self::Suspension => None,
            Self::Claim { .. } | Self::Finish => None,
            Self::Guess { word, .. } => Some(Move::guess(word)),
            Self::Clue { .. } => Some(Move::Clue),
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

    pub(crate) fn deals(&self) -> impl DoubleEndedIterator<Item = &Deal> {
        self.events.iter().filter_map(|event| match &event.action {
            Action::Deal(deal) => Some(deal),
            _ => None,
        })
    }
}

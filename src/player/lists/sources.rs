//! How a saved game finds its lists again. Stored with the game.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::lists::{Names, ReadOptions};

/// Where a list is kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    Stored(String),
    File {
        path: PathBuf,
        language: String,
        /// It was stored before the other options were.
        names: Option<Names>,
        #[serde(default, skip_serializing_if = "ReadOptions::are_default")]
        options: Box<ReadOptions>,
    },
    Pack {
        name: String,
        language: String,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sources {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) words: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) deal_from: Option<Source>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) packs: Vec<Source>,
}

impl Sources {
    pub(in crate::player) fn is_empty(&self) -> bool {
        self.all().next().is_none()
    }

    /// Whether a game on them can go on where there are no files.
    pub(in crate::player) fn are_all_stored(&self) -> bool {
        self.all().count() == self.stored_ids().count()
    }

    fn all(&self) -> impl Iterator<Item = &Source> {
        self.words.iter().chain(&self.deal_from).chain(&self.packs)
    }

    pub(in crate::player) fn stored_ids(&self) -> impl Iterator<Item = &str> {
        self.all()
            .filter_map(|source| if let Source::Stored(id) = source { Some(&**id) } else { None })
    }
}

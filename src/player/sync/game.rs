//! A device's game, as it travels to the player's other devices.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::fact::better;
use crate::game::{Game, Record, Words};
use crate::lexicon::is_word;
use crate::lexicon::raw::{fits_in, sorted_letters};
use crate::player::Result;
use crate::player::storage::StoredGame;

/// Where a game was continued on two devices, the copy that got further, and the finds of both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SharedGame {
    pub(super) game: StoredGame,
    /// The number of words that scored in that copy.
    words: usize,
    /// The words of a rack that any copy found.
    finds: BTreeSet<String>,
    /// The racks that any copy was dealt, as sorted letters.
    pub(super) racks: BTreeSet<String>,
}

fn replayed(record: &Record) -> Result<Game> {
    Ok(Game::resume(record.clone(), Words::builtin())?)
}

impl SharedGame {
    pub(crate) fn new(game: StoredGame) -> Result<Self> {
        let played = replayed(&game.record)?;
        let finds = played.view().found.into_iter().map(|found| found.word).collect();
        let racks = game.record.deals().map(|deal| String::from_iter(sorted_letters(&deal.word)));
        Ok(Self { words: played.words_found(), finds, racks: racks.collect(), game })
    }

    pub(super) fn join(self, other: Self) -> Self {
        let (finds, racks) = (&self.finds | &other.finds, &self.racks | &other.racks);
        let (words, game) = better((self.words, self.game), (other.words, other.game), |it| {
            (it.0, it.1.record.events.len())
        });
        Self { game, words, finds, racks }
    }

    pub(super) fn is_sound(&self) -> bool {
        let rack = self.game.record.deals().next().map_or("", |deal| &deal.word);
        self.finds.iter().all(|word| is_word(word) && fits_in(word, rack))
            && replayed(&self.game.record).is_ok()
    }

    /// The game to play on, and whether it gained finds from another copy.
    pub(super) fn merged(&self) -> Result<(Game, bool)> {
        let game = replayed(&self.game.record)?;
        Ok(match game.with_finds(&self.finds) {
            Some(richer) => (richer, true),
            None => (game, false),
        })
    }
}

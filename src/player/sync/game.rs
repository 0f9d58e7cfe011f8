//! A device's game, as it travels to the player's other devices.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::fact::better;
use crate::game::Game;
use crate::lexicon::order::gather;
use crate::lexicon::raw::sorted_letters;
use crate::player::Result;
use crate::player::finds::{finds_of, fits, replayed};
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

impl SharedGame {
    pub(crate) fn new(game: StoredGame) -> Result<Self> {
        let played = replayed(&game.record)?;
        let finds = finds_of(&played);
        let racks =
            game.record.deals().map(|deal| String::from_iter(sorted_letters(deal.plain_word())));
        Ok(Self { words: played.words_found(), finds, racks: gather(racks), game })
    }

    pub(super) fn join(self, other: Self) -> Self {
        let (finds, racks) = (&self.finds | &other.finds, &self.racks | &other.racks);
        let (words, game) = better((self.words, self.game), (other.words, other.game), |it| {
            (it.0, it.1.record.events.len())
        });
        Self { game, words, finds, racks }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.finds.iter().all(|word| fits(word, &self.game.record))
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

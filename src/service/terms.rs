use serde::{Deserialize, Serialize};

use super::lists::Sources;
use super::{Lists, Result, Settings, boards};
use crate::game::{Category, Corrections, Options, Seen, Words};
use crate::store::Store;

/// What the player's settings and choices fixed when a game started. Stored with the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// Where the dealt racks are remembered.
    pub(super) pool: Option<String>,
    /// Where the score can be ranked.
    pub(super) board: Option<String>,
    pub(super) counts_in_statistics: bool,
    blocks_words: bool,
    #[serde(default)]
    pub(super) lists: Sources,
}

impl Terms {
    pub(super) fn new(settings: &Settings, options: &Options, lists: &Lists) -> Self {
        let category = options.category.filter(|&category| category != Category::Random);
        let source = lists.dealt_name().or(category.map(Category::name));
        let pool = source.map_or(options.game.to_string(), |it| format!("{}/{it}", options.game));
        Self {
            pool: (settings.no_repeats && !options.fixes_deals()).then_some(pool),
            board: boards::for_options(options).filter(|_| lists.is_empty()),
            counts_in_statistics: settings.statistics,
            blocks_words: settings.block_words,
            lists: lists.sources(),
        }
    }

    pub(super) fn words(&self, store: &mut Store, player: &str, lists: &Lists) -> Result<Words> {
        Ok(lists.words().blocking(self.blocks_words).corrected(self.corrections(store, player)?))
    }

    /// Everyone on a board plays on the same words.
    pub(super) fn corrections(&self, store: &mut Store, player: &str) -> Result<Corrections> {
        Ok(if self.board.is_some() { Corrections::default() } else { store.corrections(player)? })
    }

    pub(super) fn seen(&self, store: &mut Store, player: &str) -> Result<Seen> {
        let mut seen = Seen::default();
        if let Some(pool) = &self.pool {
            store.seen_racks(player, pool)?.iter().for_each(|rack| seen.insert(rack));
        }
        Ok(seen)
    }
}

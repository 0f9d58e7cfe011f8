use std::collections::HashMap;

use super::record::Deal;
use crate::lexicon::raw::rack_hash;

/// The racks that have been dealt since their pool was last used up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seen {
    /// Each rack's length, by its hash.
    racks: HashMap<u64, u8>,
}

impl Seen {
    pub(super) fn contains(&self, rack_hash: u64) -> bool {
        self.racks.contains_key(&rack_hash)
    }

    pub(crate) fn note(&mut self, deal: &Deal) {
        if let Some((shortest, longest)) = deal.refill {
            self.racks.retain(|_, &mut length| !(shortest..=longest).contains(&length.into()));
        }
        self.insert(deal.plain_word());
    }

    pub(crate) fn insert(&mut self, word: &str) {
        self.racks.insert(rack_hash(word), word.chars().count() as u8);
    }
}

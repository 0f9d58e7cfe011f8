//! What every way of dealing shares.

use std::collections::HashSet;

use super::options::Options;
use super::record::Deal;
use super::seen::Seen;
use super::view::Round;
use super::words::Words;
use crate::lexicon::order::gather;
use crate::lexicon::raw::rack_hash;

/// Makes one deal. The result depends on the seed and the words, not on the index's inner order.
pub(super) struct Dealer<'a> {
    pub(super) words: &'a Words,
    pub(super) options: &'a Options,
    pub(super) seed: u64,
    pub(super) seen: &'a Seen,
    pub(super) history: &'a [Round],
}

impl Dealer<'_> {
    /// After a refill, this game's racks come last, and its latest rack last of all.
    pub(super) fn wear(&self) -> impl Fn(u64) -> u8 + use<> {
        let rack = |round: &Round| rack_hash(&self.words.alphabet().fold(&round.word));
        let in_this_game: HashSet<u64> = self.history.iter().map(rack).collect();
        let latest = self.history.last().map(rack);
        move |rack| u8::from(latest == Some(rack)) + u8::from(in_this_game.contains(&rack))
    }

    pub(super) fn add_spellings(&self, deal: &mut Deal) {
        let spelled = |answer: &String| Some((answer.clone(), self.words.spelling(answer)?));
        deal.spellings = gather(deal.answers.iter().filter_map(spelled));
    }

    pub(super) fn add_meanings(&self, deal: &mut Deal) {
        for answer in &deal.answers {
            if let Some(clue) = self.words.listed_clue(answer) {
                deal.meanings.insert(answer.clone(), clue.into());
            }
        }
    }
}

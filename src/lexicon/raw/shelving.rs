//! Which words share a block. A search skips a block whose words all have something that it lacks,
//! so each is filled with words that share facts, as rare as can be.

use std::ops::Range;

use super::bits::bits_of;
use super::planes::BLOCK_WORDS;

/// A block may be this many words short, to keep the words with a fact to themselves.
const SLACK: usize = 96;

/// The words of one length that have one mask.
pub(super) struct Group {
    pub(super) mask: u64,
    pub(super) words: Range<usize>,
}

/// Orders the groups, and gives `shelf` each run of them that should start a block.
pub(super) fn arrange(mut groups: &mut [Group], shelf: &mut dyn FnMut(&[Group])) {
    let mut tally = Tally::of(groups);
    while let Some(fact) = tally.rarest_that_fills_a_block() {
        // What would start one block more stays with the rest.
        let mut room = (tally.facts[fact] + SLACK) / BLOCK_WORDS * BLOCK_WORDS;
        let mut taken = 0;
        for place in 0..groups.len() {
            let size = groups[place].words.len();
            if groups[place].mask >> fact & 1 == 1 && (size <= room || taken == 0) {
                room = room.saturating_sub(size);
                tally.remove(&groups[place]);
                groups.swap(taken, place);
                taken += 1;
            }
        }
        let (sharing, rest) = groups.split_at_mut(taken);
        arrange(sharing, shelf);
        groups = rest;
    }
    shelf(groups);
}

/// How many words there are, and how many have each fact.
struct Tally {
    words: usize,
    facts: [usize; 64],
}

impl Tally {
    fn of(groups: &[Group]) -> Self {
        let mut tally = Self { words: 0, facts: [0; 64] };
        for group in groups {
            tally.words += group.words.len();
            bits_of(group.mask).for_each(|fact| tally.facts[fact] += group.words.len());
        }
        tally
    }

    fn remove(&mut self, group: &Group) {
        self.words -= group.words.len();
        bits_of(group.mask).for_each(|fact| self.facts[fact] -= group.words.len());
    }

    fn rarest_that_fills_a_block(&self) -> Option<usize> {
        let fills = |words| (BLOCK_WORDS - SLACK..self.words).contains(words);
        self.facts.iter().rposition(fills).filter(|_| self.words > BLOCK_WORDS)
    }
}

//! A baseline: the `fst` crate's automaton of the words, searched with a rack.

use fst::{Automaton, IntoStreamer, Set, Streamer};

/// Accepts the words that a rack makes, and prunes the rest at their first impossible letter.
struct Tiles {
    /// How many are left of each letter, and then of blanks.
    counts: [u8; 27],
}

impl Automaton for Tiles {
    type State = Option<[u8; 27]>;

    fn start(&self) -> Self::State {
        Some(self.counts)
    }

    fn is_match(&self, state: &Self::State) -> bool {
        state.is_some()
    }

    fn can_match(&self, state: &Self::State) -> bool {
        state.is_some()
    }

    fn accept(&self, state: &Self::State, letter: u8) -> Self::State {
        let mut counts = (*state)?;
        let own = usize::from(letter - b'a');
        let tile = if counts[own] > 0 { own } else { 26 };
        counts[tile] = counts[tile].checked_sub(1)?;
        Some(counts)
    }
}

pub fn search(set: &Set<Vec<u8>>, rack: &str, mut visit: impl FnMut(&[u8])) {
    let mut counts = [0; 27];
    rack.bytes().for_each(|tile| counts[usize::from(tile.wrapping_sub(b'a')).min(26)] += 1);
    let mut stream = set.search(Tiles { counts }).into_stream();
    while let Some(word) = stream.next() {
        visit(word);
    }
}

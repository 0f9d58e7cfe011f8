use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

/// Random choices made from raw ChaCha output, so that no library upgrade changes a seed's deals.
///
/// Each deal and each move has its own stream: a player's moves never change the coming deals.
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    pub(crate) fn for_deal(seed: u64, deal_number: usize) -> Self {
        Self::new(seed, 2 * deal_number as u64)
    }

    pub(super) fn for_move(seed: u64, event_number: usize) -> Self {
        Self::new(seed, 2 * event_number as u64 + 1)
    }

    fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    pub(crate) fn number(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`. The bias, `bound` in 2^64, is too small to matter.
    fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.number()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

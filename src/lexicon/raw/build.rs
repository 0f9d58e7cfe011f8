use super::index::{RACK_BITS, slot_tag};
use super::letters::{MAX_LETTERS, rack_hash, same_letters, sorted_letters};
use super::{Flags, Index};

/// A folded word of 1 to [`MAX_LETTERS`] letters.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) word: &'a str,
    pub(crate) flags: Flags,
}

impl Index {
    /// Indexes distinct words. The result does not depend on their order.
    pub(crate) fn build(entries: &[Entry]) -> Self {
        assert!(entries.len() < 1 << RACK_BITS, "the list reader's limit is far lower");
        let mut order: Vec<(u8, u64, u32)> = (0..)
            .zip(entries)
            .map(|(i, entry)| (entry.word.chars().count() as u8, rack_hash(entry.word), i))
            .collect();
        order.sort_unstable();
        let word = |key: &(u8, u64, u32)| entries[key.2 as usize].word;
        for group in order.chunk_by_mut(|a, b| a.1 == b.1).filter(|group| group.len() > 1) {
            // Sorting on the letters keeps apart two racks whose hashes collide.
            group.sort_by_cached_key(|key| (key.0, sorted_letters(word(key)), word(key)));
        }

        let mut length_starts = vec![0; MAX_LETTERS + 2];
        let mut rack_starts = vec![0];
        let mut word_starts = vec![0];
        let mut slots = vec![0; (entries.len() * 2).next_power_of_two()];
        let mut flags = Vec::with_capacity(entries.len());
        let mut text = Vec::new();
        for rack in order.chunk_by(|a, b| a.1 == b.1 && same_letters(word(a), word(b))) {
            let (length, hash, _) = rack[0];
            length_starts[usize::from(length) + 1] += 1;
            insert(&mut slots, hash, rack_starts.len() as u32);
            for key in rack {
                text.extend_from_slice(word(key).as_bytes());
                word_starts.push(text.len() as u32);
                flags.push(entries[key.2 as usize].flags.0);
            }
            rack_starts.push(flags.len() as u32);
        }
        for length in 1..length_starts.len() {
            length_starts[length] += length_starts[length - 1];
        }
        Self {
            length_starts: length_starts.into(),
            rack_starts: rack_starts.into(),
            word_starts: word_starts.into(),
            slots: slots.into(),
            flags: flags.into(),
            text: text.into(),
        }
    }
}

fn insert(slots: &mut [u32], hash: u64, rack_plus_one: u32) {
    let mask = slots.len() - 1;
    let mut position = hash as usize & mask;
    while slots[position] != 0 {
        position = (position + 1) & mask;
    }
    slots[position] = slot_tag(hash) | rack_plus_one;
}

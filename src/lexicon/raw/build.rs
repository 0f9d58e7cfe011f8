use super::codes::{Codes, UNTRACKED};
use super::index::{RACK_BITS, shift_for, slot_tag};
use super::letters::{MAX_LETTERS, same_letters, sorted_letters};
use super::planes::{BLOCK_RACKS, Block, bits_of};
use super::{Flags, Index, subsets};

/// A folded word of 1 to [`MAX_LETTERS`] letters.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) word: &'a str,
    /// Empty where the word is spelled as it is folded.
    pub(crate) spelling: &'a str,
    pub(crate) flags: Flags,
}

/// The tables that follow the order of the words, while they are being filled.
#[derive(Default)]
struct Shelves<'a> {
    masks: Vec<u64>,
    rack_starts: Vec<u32>,
    word_starts: Vec<u32>,
    flags: Vec<u8>,
    spellings: Vec<(u32, &'a str)>,
    text: String,
}

impl Index {
    /// Repeats merge, under the plainest spelling. The result does not depend on the entries' order.
    pub(crate) fn build<'a>(entries: impl Iterator<Item = Entry<'a>> + Clone) -> Self {
        let codes = Codes::fit(&mut entries.clone().map(|entry| entry.word));
        let mut by_length = vec![Vec::new(); MAX_LETTERS + 1];
        for entry in entries {
            by_length[entry.word.chars().count()].push((codes.mask(entry.word), entry));
        }

        let mut shelves = Shelves::default();
        let mut length_starts = vec![0];
        for mut entries in by_length {
            shelves.add_length(&mut entries);
            length_starts.push(shelves.masks.len() as u32);
        }
        assert!(shelves.flags.len() < 1 << RACK_BITS, "the list reader's limit is far lower");
        shelves.into_index(codes, length_starts)
    }
}

impl<'a> Shelves<'a> {
    fn add_length(&mut self, entries: &mut [(u64, Entry<'a>)]) {
        entries.sort_unstable_by_key(|&(mask, _)| shelf_order(mask));
        entries.chunk_by_mut(|a, b| a.0 == b.0).for_each(|group| self.add_group(group));
    }

    /// Entries with one mask are one rack, unless the mask does not tell everything.
    fn add_group(&mut self, group: &mut [(u64, Entry<'a>)]) {
        group.sort_unstable_by_key(|(_, entry)| (entry.word, entry.spelling));
        if group[0].0 & UNTRACKED == 0 {
            return self.add_rack(group);
        }
        group.sort_by_cached_key(|(_, entry)| sorted_letters(entry.word));
        group
            .chunk_by(|a, b| same_letters(a.1.word, b.1.word))
            .for_each(|rack| self.add_rack(rack));
    }

    fn add_rack(&mut self, rack: &[(u64, Entry<'a>)]) {
        self.masks.push(rack[0].0);
        self.rack_starts.push(self.flags.len() as u32);
        for (_, entry) in rack.chunk_by(|a, b| a.1.word == b.1.word).map(|repeats| repeats[0]) {
            if !entry.spelling.is_empty() {
                self.spellings.push((self.flags.len() as u32, entry.spelling));
            }
            self.word_starts.push(self.text.len() as u32);
            self.text.push_str(entry.word);
            self.flags.push(entry.flags.0);
        }
    }

    fn into_index(self, codes: Codes, length_starts: Vec<u32>) -> Index {
        let Self { masks, mut rack_starts, mut word_starts, flags, spellings, mut text } = self;
        word_starts.push(text.len() as u32);
        let word = |id: usize| &text[word_starts[id] as usize..word_starts[id + 1] as usize];
        let keys: Vec<u64> =
            rack_starts.iter().map(|&first| codes.key(word(first as usize))).collect();
        rack_starts.push(flags.len() as u32);
        let append = |(id, spelling): (u32, &str)| {
            text.push_str(spelling);
            [id, (text.len() - spelling.len()) as u32, text.len() as u32]
        };
        let spellings: Vec<_> = spellings.into_iter().map(append).collect();
        let summary =
            |masks: &[u64]| masks.iter().fold([!0, 0], |[all, any], mask| [all & mask, any | mask]);
        Index {
            codes,
            slots: slots(&keys).into(),
            filter: filter(&keys[..length_starts[subsets::MOST_LETTERS + 1] as usize]).into(),
            summaries: masks.chunks(BLOCK_RACKS).map(summary).collect(),
            blocks: masks.chunks(BLOCK_RACKS).map(block).collect(),
            length_starts: length_starts.into(),
            rack_starts: rack_starts.into(),
            keys: keys.into(),
            word_starts: word_starts.into(),
            flags: flags.into(),
            spellings: spellings.into(),
            text: text.into_bytes().into(),
        }
    }
}

/// Short racks go in first, so the ones that are asked for most sit in their own slots.
fn slots(keys: &[u64]) -> Vec<u32> {
    let mut slots = vec![0; (keys.len() * 2).next_power_of_two().max(2)];
    let (shift, last) = (shift_for(slots.len()), slots.len() - 1);
    for (number, &key) in (1..).zip(keys) {
        let mut position = (key >> shift) as usize;
        while slots[position] != 0 {
            position = (position + 1) & last;
        }
        slots[position] = slot_tag(key) | number;
    }
    slots
}

fn filter(keys: &[u64]) -> Vec<u64> {
    let mut filter = vec![0; (keys.len() / 8).next_power_of_two()];
    let shift = shift_for(filter.len() * 64);
    for bit in keys.iter().map(|key| (key >> shift) as usize) {
        filter[bit / 64] |= 1 << (bit % 64);
    }
    filter
}

fn block(masks: &[u64]) -> Block {
    let mut block = [[0; _]; _];
    for (rack, &mask) in masks.iter().enumerate() {
        bits_of(mask).for_each(|bit| block[bit][rack / 64] |= 1 << (rack % 64));
    }
    block
}

/// A search skips a block whose racks all have something that it lacks, so the order goes by the
/// rarest facts that are still common enough to fill blocks. Racks that need checking come last.
fn shelf_order(mask: u64) -> u64 {
    const BLOCK_FILLING_FACTS: u32 = 27;
    let (common, rare) =
        (mask & ((1 << BLOCK_FILLING_FACTS) - 1), (mask & !UNTRACKED) >> BLOCK_FILLING_FACTS);
    (mask & UNTRACKED) | common << (63 - BLOCK_FILLING_FACTS) | rare
}

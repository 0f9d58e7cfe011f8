use super::codes::{Codes, UNTRACKED};
use super::letters::{MAX_LETTERS, same_letters, sorted_letters};
use super::planes::{BLOCK_WORDS, Blocks};
use super::racks::{Racks, Slot, slot};
use super::text::Text;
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
    /// Those of the length that is being added.
    racks: Vec<Slot>,
    flags: Vec<u8>,
    spellings: Vec<(u32, &'a str)>,
    text: Text,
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
        let (mut length_starts, mut racks, mut short_keys) =
            (vec![0], Racks::default(), Vec::new());
        for (length, mut entries) in by_length.into_iter().enumerate() {
            shelves.add_length(&mut entries, &codes);
            length_starts.push(shelves.masks.len() as u32);
            racks.add_length(&shelves.racks);
            if length <= subsets::MOST_LETTERS {
                short_keys.extend(shelves.racks.iter().map(|slot| slot[0]));
            }
        }
        shelves.into_index(codes, length_starts, racks, filter(&short_keys))
    }
}

impl<'a> Shelves<'a> {
    fn add_length(&mut self, entries: &mut [(u64, Entry<'a>)], codes: &Codes) {
        self.racks.clear();
        entries.sort_unstable_by_key(|&(mask, _)| shelf_order(mask));
        entries.chunk_by_mut(|a, b| a.0 == b.0).for_each(|group| self.add_group(group, codes));
    }

    /// Entries with one mask are one rack, unless the mask does not tell everything.
    fn add_group(&mut self, group: &mut [(u64, Entry<'a>)], codes: &Codes) {
        group.sort_unstable_by_key(|(_, entry)| (entry.word, entry.spelling));
        if group[0].0 & UNTRACKED == 0 {
            return self.add_rack(group, codes);
        }
        group.sort_by_cached_key(|(_, entry)| sorted_letters(entry.word));
        group
            .chunk_by(|a, b| same_letters(a.1.word, b.1.word))
            .for_each(|rack| self.add_rack(rack, codes));
    }

    fn add_rack(&mut self, rack: &[(u64, Entry<'a>)], codes: &Codes) {
        let first = self.flags.len() as u32;
        for (mask, entry) in rack.chunk_by(|a, b| a.1.word == b.1.word).map(|repeats| repeats[0]) {
            if !entry.spelling.is_empty() {
                self.spellings.push((self.flags.len() as u32, entry.spelling));
            }
            self.text.push(entry.word);
            self.flags.push(entry.flags.0);
            self.masks.push(mask);
        }
        self.racks.push(slot(codes.key(rack[0].1.word), first..self.flags.len() as u32));
    }

    fn into_index(
        self,
        codes: Codes,
        length_starts: Vec<u32>,
        racks: Racks,
        filter: Vec<u64>,
    ) -> Index {
        let Self { masks, flags, spellings, mut text, .. } = self;
        let long = text.long.to_mut();
        let append = |(id, spelling): (u32, &str)| {
            long.extend_from_slice(spelling.as_bytes());
            [id, (long.len() - spelling.len()) as u32, long.len() as u32]
        };
        let spellings: Vec<_> = spellings.into_iter().map(append).collect();
        let summary =
            |masks: &[u64]| masks.iter().fold([!0, 0], |[all, any], mask| [all & mask, any | mask]);
        Index {
            codes,
            racks,
            filter: filter.into(),
            summaries: masks.chunks(BLOCK_WORDS).map(summary).collect(),
            blocks: Blocks::of_masks(&masks),
            length_starts: length_starts.into(),
            flags: flags.into(),
            spellings: spellings.into(),
            text,
        }
    }
}

fn filter(keys: &[u64]) -> Vec<u64> {
    let mut filter = vec![0; (keys.len() / 8).next_power_of_two()];
    for &key in keys {
        let (place, bit) = subsets::place_in_filter(key, filter.len());
        filter[place] |= 1 << bit;
    }
    filter
}

/// A search skips a block whose words all have something that it lacks, so the order goes by the
/// rarest facts that are still common enough to fill blocks. Racks that need checking come last.
fn shelf_order(mask: u64) -> u64 {
    const BLOCK_FILLING_FACTS: u32 = 27;
    let (common, rare) =
        (mask & ((1 << BLOCK_FILLING_FACTS) - 1), (mask & !UNTRACKED) >> BLOCK_FILLING_FACTS);
    (mask & UNTRACKED) | common << (63 - BLOCK_FILLING_FACTS) | rare
}

use std::ops::Range;

use super::codes::{Codes, UNTRACKED};
use super::letters::{MAX_LETTERS, same_letters, sorted_letters};
use super::planes::Blocks;
use super::racks::{Racks, Slot, slot};
use super::shelving::{self, Group};
use super::short_racks::{self, ShortRacks};
use super::text::Text;
use super::{Flags, Index};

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
    /// The words that start a block, with their length.
    runs: Vec<(usize, Range<usize>)>,
    /// Those of the length that is being added.
    racks: Vec<Slot>,
    short_racks: Vec<(u32, [u32; 2])>,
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
        let (mut length_starts, mut racks) = (vec![0], Racks::default());
        for (length, mut entries) in by_length.into_iter().enumerate() {
            shelves.add_length(length, &mut entries, &codes);
            length_starts.push(shelves.masks.len() as u32);
            racks.add_length(&shelves.racks);
        }
        shelves.into_index(codes, length_starts, racks)
    }
}

impl<'a> Shelves<'a> {
    fn add_length(&mut self, length: usize, entries: &mut [(u64, Entry<'a>)], codes: &Codes) {
        self.racks.clear();
        entries.sort_unstable_by_key(|&(mask, _)| mask);
        let (mut groups, mut start) = (Vec::new(), 0);
        for group in entries.chunk_by(|a, b| a.0 == b.0) {
            groups.push(Group { mask: group[0].0, words: start..start + group.len() });
            start += group.len();
        }
        shelving::arrange(&mut groups, &mut |groups| {
            let first = self.masks.len();
            groups.iter().for_each(|it| self.add_group(&mut entries[it.words.clone()], codes));
            self.runs.push((length, first..self.masks.len()));
        });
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
        let (letters, words) = (rack[0].1.word, first..self.flags.len() as u32);
        self.racks.push(slot(codes.key(letters), words.clone()));
        if letters.chars().count() <= short_racks::LONGEST
            && let Some(ranks) = letters.chars().map(|it| codes.rank(it)).collect()
            && let Some(number) = short_racks::number(ranks)
        {
            self.short_racks.push((number, [first, words.len() as u32]));
        }
    }

    fn into_index(self, codes: Codes, length_starts: Vec<u32>, racks: Racks) -> Index {
        let Self { masks, runs, flags, spellings, short_racks, mut text, .. } = self;
        let long = text.long.to_mut();
        let append = |(id, spelling): (u32, &str)| {
            long.extend_from_slice(spelling.as_bytes());
            [id, (long.len() - spelling.len()) as u32, long.len() as u32]
        };
        let spellings: Vec<_> = spellings.into_iter().map(append).collect();
        Index {
            codes,
            racks,
            short_racks: ShortRacks::new(&short_racks, masks.len()),
            blocks: Blocks::of_masks(&masks, &runs),
            length_starts: length_starts.into(),
            flags: flags.into(),
            spellings: spellings.into(),
            text,
        }
    }
}

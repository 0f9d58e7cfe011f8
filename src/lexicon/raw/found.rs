//! Where a search puts the ids of its words.

use std::ops::Range;

use super::bits::{bits_of, nonzero};

/// Writing a fixed number of ids and keeping only the real ones saves a branch that cannot be
/// predicted.
const AT_ONCE: usize = 8;

/// For each byte, the numbers of its bits that are set.
static BITS_OF_BYTES: [[u32; AT_ONCE]; 256] = {
    let (mut table, mut i) = ([[0; 8]; 256], 0_usize);
    while i < 256 * 8 {
        let (byte, bit) = (i / 8, i % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u32;
        }
        i += 1;
    }
    table
};

/// A list of ids with spare room after it. Keep it between searches.
#[derive(Debug, Default)]
pub(crate) struct Found {
    room: Vec<u32>,
    pub(super) count: usize,
}

impl Found {
    #[inline]
    pub(crate) fn ids(&self) -> &[u32] {
        &self.room[..self.count]
    }

    pub(crate) fn into_ids(mut self) -> Vec<u32> {
        self.room.truncate(self.count);
        self.room
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(u32) -> bool) {
        let mut kept = 0;
        for place in 0..self.count {
            self.room[kept] = self.room[place];
            kept += usize::from(keeps(self.room[place]));
        }
        self.count = kept;
    }

    /// Adds the words of racks, each given as its first id and its size.
    #[inline(always)]
    pub(super) fn add_racks(&mut self, racks: impl Iterator<Item = [u32; 2]>) {
        let (mut room, mut end) = (&mut self.room[..], self.count);
        for [first, size] in racks {
            match room.get_mut(end..end + AT_ONCE).filter(|_| size as usize <= AT_ONCE) {
                Some(ids) => ids.copy_from_slice(&counted_from(first, [0, 1, 2, 3, 4, 5, 6, 7])),
                None => room = put(&mut self.room, end, first..first + size),
            }
            end += size as usize;
        }
        self.count = end;
    }

    /// For up to 64 blocks of words, each with its first id, adds those whose bits are set.
    #[inline(always)]
    pub(super) fn add_blocks(&mut self, firsts: &[u32], blocks: &[[u8; 64]]) {
        let (mut in_use, mut words) = ([0; 64], 0);
        for (in_use, bytes) in in_use.iter_mut().zip(blocks) {
            *in_use = nonzero(bytes);
            let parts = bytes.as_chunks().0.iter();
            words += parts.map(|&it| u64::from_ne_bytes(it).count_ones() as usize).sum::<usize>();
        }
        self.count += words;
        let (mut end, room) = (self.count - words, with_room(&mut self.room, self.count));
        for ((&first, bytes), &in_use) in firsts.iter().zip(blocks).zip(&in_use) {
            for place in bits_of(in_use) {
                let (first, byte) = (first + place as u32 * 8, bytes[place]);
                let ids = BITS_OF_BYTES[usize::from(byte)];
                room[end..end + AT_ONCE].copy_from_slice(&counted_from(first, ids));
                end += byte.count_ones() as usize;
            }
        }
    }
}

#[inline(always)]
fn counted_from(first: u32, mut ids: [u32; AT_ONCE]) -> [u32; AT_ONCE] {
    for id in &mut ids {
        *id += first;
    }
    ids
}

/// Makes room for so many ids, and for those that are written past them.
#[inline(always)]
fn with_room(room: &mut Vec<u32>, ids: usize) -> &mut [u32] {
    if room.len() < ids + AT_ONCE {
        room.resize(ids * 2 + 8 * AT_ONCE, 0);
    }
    room
}

#[cold]
fn put(room: &mut Vec<u32>, start: usize, ids: Range<u32>) -> &mut [u32] {
    let room = with_room(room, start + ids.len());
    room[start..].iter_mut().zip(ids).for_each(|(place, id)| *place = id);
    room
}

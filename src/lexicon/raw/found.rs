//! Where a search puts the ids of its words.

use std::ops::Range;

/// Writing a fixed number of ids and keeping only the real ones saves a branch that cannot be
/// predicted.
const AT_ONCE: usize = 8;
const SPARE: usize = 64;

/// For each byte, the numbers of its bits that are set.
static BITS_OF_BYTES: [[u8; 8]; 256] = {
    let (mut table, mut i) = ([[0; 8]; 256], 0_usize);
    while i < 256 * 8 {
        let (byte, bit) = (i / 8, i % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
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

    /// Lengthens the list, and gives the new places with [`SPARE`] more.
    #[inline(always)]
    fn grow(&mut self, more: usize) -> &mut [u32] {
        self.count += more;
        if self.room.len() < self.count + SPARE {
            self.room.resize(self.count * 2 + SPARE, 0);
        }
        &mut self.room[self.count - more..]
    }

    /// Adds the words of racks, each given as its first id and its size.
    #[inline(always)]
    pub(super) fn add_racks(&mut self, racks: &[[[u32; 2]; 4]], words: usize) {
        let (room, mut end) = (self.grow(words), 0);
        // Four are read before any is written, as a load may wait for an earlier store's address.
        for &four in racks {
            for [first, size] in four {
                let ids: [u32; AT_ONCE] = std::array::from_fn(|i| first + i as u32);
                room[end..end + AT_ONCE].copy_from_slice(&ids);
                if size as usize > AT_ONCE {
                    fill(&mut room[end..], first..first + size);
                }
                end += size as usize;
            }
        }
    }

    /// For each set of 64 words with its first id, adds those whose bits are set.
    #[inline(always)]
    pub(super) fn add_bits(&mut self, words: usize, sets: impl Iterator<Item = (u32, u64)>) {
        let (room, mut end) = (self.grow(words), 0);
        for (first, bits) in sets {
            let room = &mut room[end..end + SPARE];
            for shift in (0..8).map(|byte| byte * 8) {
                let numbers = BITS_OF_BYTES[usize::from((bits >> shift) as u8)];
                let place = (bits & ((1 << shift) - 1)).count_ones() as usize;
                room[place..place + 8]
                    .copy_from_slice(&numbers.map(|it| first + shift + u32::from(it)));
            }
            end += bits.count_ones() as usize;
        }
    }
}

#[cold]
fn fill(room: &mut [u32], ids: Range<u32>) {
    room.iter_mut().zip(ids).for_each(|(place, id)| *place = id);
}

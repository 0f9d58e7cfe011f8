//! The search for a short rack without blanks: look up the key of each subset of its letters.
//!
//! A subset is a number with a bit for each tile. The 64 that differ only in the first six tiles
//! make a *row*, and a set of them is one `u64`, so choosing among them takes no branch.

use std::hint::select_unpredictable;

use super::Index;
use super::codes::EMPTY_KEY;
use super::found::Found;
use super::index::Search;
use super::planes::bits_of;

/// Past this many letters, there are too many subsets and the planes are quicker.
pub(super) const MOST_LETTERS: usize = 11;
const ROW_TILES: usize = 6;
/// Slots are read later, in a loop of their own, so that their loads from memory overlap.
const BATCH: usize = 64;

/// For each of the first tiles, the subsets of a row that use it.
const USING: [u64; ROW_TILES] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// For each n, the subsets of a row that use fewer than n of the first tiles.
const FEWER_THAN: [u64; ROW_TILES + 2] = {
    let (mut sets, mut subset) = ([0; _], 0_u64);
    while subset < 64 {
        let mut n = subset.count_ones() as usize + 1;
        while n < sets.len() {
            sets[n] |= 1 << subset;
            n += 1;
        }
        subset += 1;
    }
    sets
};

impl Index {
    /// False, with nothing added, if the search does not suit this method.
    #[inline(always)]
    pub(super) fn try_subsets(&self, search: &Search, found: &mut Found) -> bool {
        let mut primes = [0; MOST_LETTERS];
        let mut count = 0;
        let mut product = Some(1_u64);
        for letter in search.letters.chars() {
            let Some(place) = primes.get_mut(count).filter(|_| search.blanks == 0) else {
                return false;
            };
            *place = self.codes.of(letter).prime;
            product = product.and_then(|product| product.checked_mul((*place).max(1)));
            count += usize::from(*place != 0);
        }
        // Without overflow each subset's key is exact, so no hit needs checking against its word.
        let is_suited = product.is_some() && search.blanks == 0;
        if is_suited {
            self.look_up_subsets(&primes, count, search, found);
        }
        is_suited
    }

    #[inline(always)]
    fn look_up_subsets(
        &self,
        primes: &[u64; MOST_LETTERS],
        count: usize,
        search: &Search,
        found: &mut Found,
    ) {
        let products = |start: u64, [a, b, c]: [u64; 3]| {
            [1, a, b, a * b, c, a * c, b * c, a * b * c].map(|it| it.wrapping_mul(start))
        };
        let low = products(EMPTY_KEY, [primes[0], primes[1], primes[2]]);
        // Of equal tiles a subset must use the earliest, so that none is looked up twice.
        let mut twins = [0; MOST_LETTERS];
        let mut distinct = !0;
        // A fixed bound lets the compiler unroll this.
        for tile in 0..MOST_LETTERS {
            if tile >= count.max(ROW_TILES) {
                break;
            }
            let nearer = |twin, it| select_unpredictable(primes[it] == primes[tile], it, twin);
            twins[tile] = (0..tile).fold(tile, nearer);
            if tile < ROW_TILES {
                distinct &= !USING[tile] | if tile < count { USING[twins[tile]] } else { 0 };
            }
        }

        let (shortest, too_long) =
            (*search.lengths.start(), search.lengths.end().saturating_add(1));
        // For each row, the subsets that pass the filter, and the product of its later tiles.
        let mut rows = [(0, 0); 1 << (MOST_LETTERS - ROW_TILES)];
        let rows = &mut rows[..1 << count.saturating_sub(ROW_TILES)];
        let middle = products(1, [primes[3], primes[4], primes[5]]);
        let filter = &*self.filter;
        assert!(!filter.is_empty());
        for (row, passed) in rows.iter_mut().enumerate() {
            let (mut subsets, mut factor) = (distinct, 1_u64);
            for tile in bits_of(row as u64).map(|bit| bit + ROW_TILES) {
                let in_row =
                    |twin: usize| 0_u64.wrapping_sub((row << ROW_TILES >> twin) as u64 & 1);
                subsets &= USING.get(twins[tile]).copied().unwrap_or(in_row(twins[tile]));
                factor *= primes[tile];
            }
            let used = row.count_ones() as usize;
            let shorter =
                |length: usize| FEWER_THAN[length.saturating_sub(used).min(ROW_TILES + 1)];
            subsets &= shorter(too_long) & !shorter(shortest);

            if subsets == 0 {
                continue;
            }

            let mut hopeful = 0;
            for high in middle.iter().rev().map(|it| it * factor) {
                for &low in low.iter().rev() {
                    let (place, bit) = place_in_filter(low.wrapping_mul(high), filter.len());
                    hopeful = hopeful * 2 + (filter[place] >> bit & 1);
                }
            }
            *passed = (subsets & hopeful, factor);
        }

        let (mut places, mut waiting) = ([(0, 0); BATCH], 0);
        for (row, &(subsets, factor)) in rows.iter().enumerate() {
            if waiting + subsets.count_ones() as usize > BATCH {
                self.read_slots(&places[..std::mem::take(&mut waiting)], found);
            }
            for subset in bits_of(subsets) {
                let key = low[subset % 8].wrapping_mul(middle[subset / 8] * factor);
                let place = self.racks.locate((row * 64 + subset).count_ones() as usize, key);
                self.racks.prefetch(place);
                places[waiting % BATCH] = (place, key);
                waiting += 1;
            }
        }
        self.read_slots(&places[..waiting], found);
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn read_slots(&self, places: &[(usize, u64)], found: &mut Found) {
        let (mut racks, mut words) = ([[0; 2]; BATCH], 0);
        for (rack, &(place, key)) in racks.iter_mut().zip(places) {
            let ids = self.racks.read(place, key, |_| true);
            *rack = [ids.start, ids.end - ids.start];
            words += rack[1] as usize;
        }
        found.add_racks(&racks.as_chunks().0[..places.len().div_ceil(4)], words);
    }
}

/// A key's number and bit in a filter of `size` numbers, which is a power of two.
#[inline(always)]
pub(super) fn place_in_filter(key: u64, size: usize) -> (usize, u32) {
    ((key >> 32) as usize & (size - 1), (key >> 58) as u32)
}

//! The search for up to seven letters and no blank: look up each subset of them.
//!
//! A subset is a number with a bit for each tile, so a set of subsets is one `u128`, and choosing
//! among them takes no branch.

use std::hint::select_unpredictable;

use super::Index;
use super::bits::bits_of;
use super::codes::Codes;
use super::found::Found;
use super::index::Search;
use super::short_racks::{self, LETTERS, LONGEST, Numbers};

/// With more, the planes are about as quick.
const TILES: usize = 7;
const SUBSETS: usize = 1 << TILES;

/// For each tile, the subsets that use it; and for each n, those of fewer than n tiles.
const SETS: ([u128; TILES], [u128; TILES + 2]) = {
    let (mut using, mut fewer_than, mut i) = ([0; _], [0; _], 0);
    while i < SUBSETS * (TILES + 1) {
        let (subset, n) = (i % SUBSETS, i / SUBSETS);
        if subset >> n & 1 == 1 {
            using[n] |= 1 << subset;
        }
        if subset.count_ones() as usize <= n {
            fewer_than[n + 1] |= 1 << subset;
        }
        i += 1;
    }
    (using, fewer_than)
};
const USING: [u128; TILES] = SETS.0;

#[inline(always)]
fn fewer_than(tiles: usize) -> u128 {
    SETS.1[tiles.min(TILES + 1)]
}

/// The ranks of a rack's letters, in order. Those past its end mean nothing.
struct Tiles {
    ranks: [usize; TILES],
    count: usize,
}

impl Tiles {
    /// None if there are too many, or one has no place among the short racks.
    #[inline(always)]
    fn of(letters: &str, codes: &Codes) -> Option<Self> {
        const ZEROS_THEN_ONES: &[i8] = [[0; 32], [1; 32]].as_flattened();
        // A counting sort, which fits in a vector register: how many tiles have each rank or less.
        let (mut up_to, mut count) = ([0_i8; 32], 0);
        for letter in letters.chars() {
            let rank = codes.rank(letter).filter(|&rank| rank < LETTERS && count < TILES)?;
            for (tiles, one) in up_to.iter_mut().zip(&ZEROS_THEN_ONES[32 - rank..][..32]) {
                *tiles += one;
            }
            count += 1;
        }
        let mut ranks = [0; TILES];
        for (rank, place) in ranks.iter_mut().zip(0..) {
            let before: u8 = up_to.iter().map(|&tiles| u8::from(tiles <= place)).sum();
            *rank = usize::from(before).min(LETTERS - 1);
        }
        Some(Self { ranks, count })
    }

    /// The subsets that use the earliest of equal tiles, so that no rack is looked up twice.
    #[inline(always)]
    fn distinct(&self) -> u128 {
        let mut subsets = u128::MAX >> (SUBSETS - (1 << self.count));
        for tile in 1..TILES {
            let is_repeat = self.ranks[tile] == self.ranks[tile - 1];
            subsets &= select_unpredictable(is_repeat, !USING[tile] | USING[tile - 1], !0);
        }
        subsets
    }

    /// Each subset's number among the short racks. A long one has that of its first letters.
    #[inline(always)]
    fn numbers(&self) -> [Numbers; SUBSETS / 8] {
        let [a, b, c, later @ ..] = self.ranks;
        let mut numbers = [[0; 8]; SUBSETS / 8];
        numbers[0] = short_racks::subsets_of([a, b, c]);
        for i in 1..SUBSETS / 8 {
            let last = i.ilog2() as usize;
            let earlier = i - (1 << last);
            numbers[i] = short_racks::with_letter(
                numbers[earlier],
                earlier.count_ones() as usize,
                later[last],
            );
        }
        numbers
    }
}

impl Index {
    /// False, with nothing added, if the search does not suit this method.
    #[inline(always)]
    pub(super) fn try_subsets(&self, search: &Search, found: &mut Found) -> bool {
        let Some(table) = self.short_racks.table().filter(|_| search.blanks == 0) else {
            return false;
        };
        let Some(tiles) = Tiles::of(search.letters, &self.codes) else { return false };
        let (shortest, longest) = (*search.lengths.start(), *search.lengths.end());
        let wanted =
            tiles.distinct() & fewer_than(longest.saturating_add(1)) & !fewer_than(shortest);

        // The whole rack is too long for the table. Its slot is far from the cache, so it goes first.
        // Seven of the 26 least primes cannot overflow, so its key is exact.
        let key = self.codes.key(search.letters);
        let place = self.racks.locate(TILES, key);
        self.racks.prefetch(place);

        let numbers = tiles.numbers();
        let short = wanted & fewer_than(LONGEST + 1);
        let halves = numbers.as_flattened().as_chunks().0;
        let mut filled = [short as u64, (short >> 64) as u64];
        for (filled, numbers) in filled.iter_mut().zip(halves).filter(|it| *it.0 != 0) {
            *filled &= table.filled(numbers);
        }
        for (filled, numbers) in filled.into_iter().zip(halves) {
            found.add_racks(bits_of(filled).map(|subset| table.words(numbers[subset])));
        }
        if wanted != short {
            let ids = self.racks.read(place, key, |_| true);
            found.add_racks([[ids.start, ids.end - ids.start]].into_iter());
        }
        true
    }
}

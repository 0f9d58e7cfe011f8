//! The search for a short rack without blanks: look up the key of each subset of its letters.

use super::codes::EMPTY_KEY;
use super::index::shift_for;
use super::{Index, index::Search};

/// Past this many letters, there are too many subsets and the planes are quicker.
pub(super) const MOST_LETTERS: usize = 9;

impl Index {
    /// False, with nothing added, if the search does not suit this method.
    pub(super) fn try_subsets(&self, search: &Search, found: &mut Vec<u32>) -> bool {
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
        match count {
            _ if product.is_none() || search.blanks > 0 => return false,
            ..=7 => self.look_up_subsets::<{ 1 << 7 }>(&primes[..count], search, found),
            _ => self.look_up_subsets::<{ 1 << MOST_LETTERS }>(&primes[..count], search, found),
        }
        true
    }

    fn look_up_subsets<const ROOM: usize>(
        &self,
        primes: &[u64],
        search: &Search,
        found: &mut Vec<u32>,
    ) {
        let mut keys = [0; ROOM];
        keys[0] = EMPTY_KEY;
        let mut count = 1;
        for (i, &prime) in
            primes.iter().enumerate().filter(|(i, prime)| !primes[..*i].contains(prime))
        {
            let more = count * primes[i..].iter().filter(|&&other| other == prime).count();
            for from in 0..more {
                keys[(count + from) % ROOM] = keys[from % ROOM].wrapping_mul(prime);
            }
            count += more;
        }

        // Without a branch, since whether a subset passes cannot be predicted.
        let (filter, shift) = (&*self.filter, shift_for(self.filter.len() * 64));
        let mut passed = 0;
        for i in 1..count {
            let key = keys[i % ROOM];
            let bit = (key >> shift) as usize;
            keys[passed % ROOM] = key;
            passed += (filter[bit / 64] >> (bit % 64)) as usize & 1;
        }

        let wanted = self.racks_of_length(&search.lengths);
        let racks = keys[..passed].iter().filter_map(|&key| self.probe(key, |_| true));
        found.extend(racks.filter(|rack| wanted.contains(rack)));
    }
}

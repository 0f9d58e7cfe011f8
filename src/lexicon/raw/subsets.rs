//! The search for a short rack without blanks: look up the key of each subset of its letters.

use super::codes::EMPTY_KEY;
use super::index::{shift_for, slot_tag};
use super::{Index, index::Search};

/// Past this many letters, there are too many subsets and the planes are quicker.
pub(super) const MOST_LETTERS: usize = 11;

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
            8 | 9 => self.look_up_subsets::<{ 1 << 9 }>(&primes[..count], search, found),
            10 => self.look_up_subsets::<{ 1 << 10 }>(&primes[..count], search, found),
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
        let mut passed = 0;
        for i in 1..count {
            let key = keys[i % ROOM];
            keys[passed % ROOM] = key;
            passed += usize::from(self.may_have(key));
        }

        // Loads that do not wait on each other overlap, so all the home slots are read before any
        // is looked at. A short rack nearly always sits in its own.
        let (slots, shift) = (&*self.slots, shift_for(self.slots.len()));
        let start = found.len();
        found.extend(keys[..passed].iter().map(|key| slots[(key >> shift) as usize]));
        let (racks, wanted) = (&mut found[start..], self.racks_of_length(&search.lengths));
        let mut kept = 0;
        for (i, &key) in keys[..passed].iter().enumerate() {
            let at_home = (racks[i] ^ slot_tag(key)).wrapping_sub(1);
            let rack = match self.keys.get(at_home as usize) {
                Some(&theirs) if theirs == key => at_home,
                _ => self.probe(key, |_| true).unwrap_or(u32::MAX),
            };
            racks[kept] = rack;
            kept += usize::from(wanted.contains(&rack));
        }
        found.truncate(start + kept);
    }
}

//! From a rack's key to its words, by a perfect hash table for each length.
//!
//! A key falls in a bucket, whose *pilot* was chosen to send each of the bucket's keys to a slot of
//! its own. So a look-up reads one small number and one slot, with no loop to mispredict.

use std::borrow::Cow;
use std::ops::Range;

use super::codes::EMPTY_KEY;

/// A rack's key, and its first word's id below the id that follows its last. All zeros if empty.
pub(super) type Slot = [u64; 2];

pub(super) const SLOTS_PER_BUCKET: usize = 2;
/// No pilot suited the bucket, as when two keys that overflowed are equal.
const SPILLED: u8 = u8::MAX;

#[derive(Default)]
pub(super) struct Racks {
    /// The first bucket of each length, and the end. Each length has at least one.
    pub(super) starts: Cow<'static, [u32]>,
    pub(super) pilots: Cow<'static, [u8]>,
    pub(super) slots: Cow<'static, [Slot]>,
    /// The racks of spilled buckets. A real list has few or none.
    pub(super) spills: Cow<'static, [Slot]>,
}

pub(super) fn slot(key: u64, words: Range<u32>) -> Slot {
    [key, u64::from(words.start) | u64::from(words.end) << 32]
}

#[inline(always)]
fn words_in([_, words]: Slot) -> Range<u32> {
    words as u32..(words >> 32) as u32
}

/// A number below `count`, from the top bits of a hash.
#[inline(always)]
fn scaled(hash: u64, count: usize) -> usize {
    (((hash >> 32) * count as u64) >> 32) as usize
}

#[inline(always)]
fn place(key: u64, pilot: u8, buckets: usize) -> usize {
    scaled((key ^ u64::from(pilot)).wrapping_mul(EMPTY_KEY), buckets * SLOTS_PER_BUCKET)
}

impl Racks {
    /// The words of the rack with this length and key, or none. `accepts` is shown a rack's first
    /// word, to tell apart those that share a key.
    #[inline(always)]
    pub(super) fn find(
        &self,
        length: usize,
        key: u64,
        accepts: impl Fn(u32) -> bool,
    ) -> Range<u32> {
        self.read(self.locate(length, key), key, accepts)
    }

    /// The one slot that may hold a key, or a place past them all.
    #[inline(always)]
    pub(super) fn locate(&self, length: usize, key: u64) -> usize {
        let Some(&[start, end]) = self.starts.get(length..length + 2) else { return usize::MAX };
        let (start, buckets) = (start as usize, (end - start) as usize);
        match self.pilots[start + scaled(key, buckets)] {
            SPILLED => usize::MAX,
            pilot => start * SLOTS_PER_BUCKET + place(key, pilot, buckets),
        }
    }

    /// Starts to fetch a slot from memory, where the processor has a way to.
    #[inline(always)]
    pub(super) fn prefetch(&self, _place: usize) {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code, reason = "a prefetch takes any address, and every x86-64 has it")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.slots.as_ptr().wrapping_add(_place).cast());
        }
    }

    #[inline(always)]
    pub(super) fn read(&self, place: usize, key: u64, accepts: impl Fn(u32) -> bool) -> Range<u32> {
        let Some(&slot) = self.slots.get(place) else { return self.find_spilled(key, &accepts) };
        let is_found = slot[0] == key && accepts(words_in(slot).start);
        words_in([key, std::hint::select_unpredictable(is_found, slot[1], 0)])
    }

    #[cold]
    fn find_spilled(&self, key: u64, accepts: &dyn Fn(u32) -> bool) -> Range<u32> {
        let same_key = self.spills.iter().filter(|slot| slot[0] == key);
        same_key.map(|&slot| words_in(slot)).find(|words| accepts(words.start)).unwrap_or(0..0)
    }

    /// Adds the table of the next length.
    pub(super) fn add_length(&mut self, racks: &[Slot]) {
        const END: u32 = u32::MAX;
        const CROWDED: u8 = 6;
        // Five slots in six are filled. Any fuller, and pilots take long to find.
        let buckets = racks.len() * 3 / 5 + 1;
        let (mut heads, mut sizes) = (vec![END; buckets], vec![0; buckets]);
        let mut links = vec![END; racks.len()];
        for (rack, slot) in racks.iter().enumerate() {
            let bucket = scaled(slot[0], buckets);
            links[rack] = std::mem::replace(&mut heads[bucket], rack as u32);
            sizes[bucket] = CROWDED.min(sizes[bucket] + 1);
        }

        let start = self.pilots.len();
        let (pilots, slots) = (self.pilots.to_mut(), self.slots.to_mut());
        pilots.resize(start + buckets, 0);
        slots.resize(pilots.len() * SLOTS_PER_BUCKET, [0; 2]);
        let mut taken = vec![false; buckets * SLOTS_PER_BUCKET];
        let mut members = Vec::new();
        // The fullest buckets choose first, while there is most room.
        for size in (1..=CROWDED).rev() {
            for bucket in (0..buckets).filter(|&bucket| sizes[bucket] == size) {
                members.clear();
                let mut rack = heads[bucket];
                while rack != END {
                    members.push(racks[rack as usize]);
                    rack = links[rack as usize];
                }
                let pilot = (0..SPILLED).find(|&pilot| claim(&members, pilot, &mut taken));
                pilots[start + bucket] = pilot.unwrap_or(SPILLED);
                for &slot in &members {
                    match pilot {
                        Some(pilot) => {
                            slots[start * SLOTS_PER_BUCKET + place(slot[0], pilot, buckets)] = slot;
                        }
                        None => self.spills.to_mut().push(slot),
                    }
                }
            }
        }
        self.starts.to_mut().pop();
        self.starts.to_mut().extend_from_slice(&[start as u32, (start + buckets) as u32]);
    }
}

/// Takes a slot for each of a bucket's racks, or none if this pilot finds one of them taken.
fn claim(members: &[Slot], pilot: u8, taken: &mut [bool]) -> bool {
    let buckets = taken.len() / SLOTS_PER_BUCKET;
    for (count, slot) in members.iter().enumerate() {
        if std::mem::replace(&mut taken[place(slot[0], pilot, buckets)], true) {
            members[..count].iter().for_each(|it| taken[place(it[0], pilot, buckets)] = false);
            return false;
        }
    }
    true
}

#[test]
fn racks_that_share_a_key_or_crowd_a_bucket_are_all_found() {
    let spread = (1..500).map(super::mix);
    let crowd = (500..800).map(|it| super::mix(it) >> 32);
    let keys: Vec<u64> = spread.chain([super::mix(1); 2]).chain(crowd).collect();
    let slots: Vec<Slot> = (0..).zip(&keys).map(|(id, &key)| slot(key, id..id + 1)).collect();
    let mut racks = Racks::default();
    racks.add_length(&[]);
    racks.add_length(&slots);
    assert!((300..320).contains(&racks.spills.len()));
    for (id, &key) in (0..).zip(&keys) {
        assert_eq!(racks.find(1, key, |first| first == id), id..id + 1);
        assert!(racks.find(0, key, |_| true).is_empty());
        assert!(racks.find(1, key ^ 1 << 20, |_| true).is_empty());
    }
}

//! A baseline: a word map, the method of the Scrabble engine MAGPIE.
//!
//! A rack is its letters' counts, four bits each, in 128 bits. Each length has a hash table from
//! racks to their words, which are inline if they fit. Two more tables a length say which letters
//! one blank, or the first of two, can be. Each bucket is fetched well before it is read.

use std::collections::BTreeMap;

use crate::{Visit, bits_of};

const LONGEST: usize = 15;
const INLINE: usize = 14;
/// How many probes ahead a bucket is fetched.
const AHEAD: usize = 24;

/// For each byte, a rack of that one letter.
static TILES: [u128; 256] = {
    let (mut tiles, mut letter) = ([0; 256], 0);
    while letter < 26 {
        tiles[b'a' as usize + letter] = 1 << (4 * letter);
        letter += 1;
    }
    tiles
};

#[inline(always)]
pub fn tile(letter: usize) -> u128 {
    TILES[usize::from(b'a') + letter % 32]
}

#[inline(always)]
pub fn pack(letters: impl AsRef<[u8]>) -> u128 {
    letters.as_ref().iter().map(|&letter| TILES[usize::from(letter)]).sum()
}

/// Half a cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Slot {
    rack: u128,
    /// The words themselves, or a number: where they start, or a set of letters.
    value: [u8; INLINE],
    /// The size of the words in bytes, if they are inline.
    inline: u8,
    /// In a bucket's first slot: whether any rack has passed it by.
    has_overflowed: bool,
}

impl Slot {
    const EMPTY: Self = Self { rack: u128::MAX, value: [0; _], inline: 0, has_overflowed: false };

    fn of_numbers(rack: u128, numbers: [u32; 2]) -> Self {
        let mut value = [0; INLINE];
        value[..8].copy_from_slice(numbers.map(u32::to_ne_bytes).as_flattened());
        Self { rack, value, ..Self::EMPTY }
    }

    fn number(&self, place: usize) -> u32 {
        u32::from_ne_bytes(self.value.as_chunks().0[place])
    }
}

/// A cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([Slot; 2]);

/// A rack that finds its bucket full goes on to the next, and leaves a mark. So most probes, whether
/// they hit or miss, read one line and take branches that can be predicted.
struct Table {
    buckets: Vec<Bucket>,
    last: usize,
}

impl Table {
    fn new(entries: impl ExactSizeIterator<Item = Slot>) -> Self {
        let size = (entries.len() * 3 / 2).next_power_of_two();
        let mut table = Self { buckets: vec![Bucket([Slot::EMPTY; 2]); size], last: size - 1 };
        for entry in entries {
            let mut place = table.home(entry.rack);
            while table.buckets[place].0[1].rack != Slot::EMPTY.rack {
                table.buckets[place].0[0].has_overflowed = true;
                place = (place + 1) & table.last;
            }
            let slots = &mut table.buckets[place].0;
            slots[usize::from(slots[0].rack != Slot::EMPTY.rack)] = entry;
        }
        table
    }

    #[inline(always)]
    fn home(&self, rack: u128) -> usize {
        let low = rack as u64 ^ 0x9e37_79b9_7f4a_7c15;
        let product = u128::from(low) * u128::from((rack >> 64) as u64 ^ 0xbf58_476d_1ce4_e5b9);
        (product as u64 ^ (product >> 64) as u64) as usize & self.last
    }

    #[inline(always)]
    fn prefetch(&self, rack: u128) {
        let _slot = self.buckets.as_ptr().wrapping_add(self.home(rack));
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code, reason = "a prefetch reads nothing, and every x86-64 has it")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_slot.cast());
        }
    }

    #[inline(always)]
    fn get(&self, rack: u128) -> Option<&Slot> {
        let mut place = self.home(rack);
        loop {
            let slots = &self.buckets[place].0;
            let slot = &slots[usize::from(slots[1].rack == rack)];
            if slot.rack == rack {
                return Some(slot);
            } else if !slots[0].has_overflowed {
                return None;
            }
            place = (place + 1) & self.last;
        }
    }
}

/// Some of a rack's letters.
#[derive(Clone, Copy)]
struct Part {
    rack: u128,
    length: usize,
    /// A blank plays a letter only once its tiles are all used, so that no word is found twice.
    for_blanks: u32,
}

pub struct WordMap {
    /// By the number of blanks, and then by the words' length.
    tables: [Vec<Table>; 3],
    text: Vec<u8>,
    parts: Vec<Part>,
    /// Racks and lengths to look up, by the number of blanks still to be chosen.
    wanted: [Vec<Part>; 2],
}

impl WordMap {
    pub fn new(words: &[&str]) -> Self {
        let (mut tables, mut text) = ([const { Vec::new() }; 3], Vec::new());
        for length in 0..=LONGEST {
            let mut racks: BTreeMap<u128, Vec<u8>> = BTreeMap::new();
            for word in words.iter().filter(|word| word.len() == length) {
                racks.entry(pack(word)).or_default().extend(word.bytes());
            }
            tables[0].push(Table::new(racks.iter().map(|(&rack, words)| {
                if words.len() > INLINE {
                    text.extend(words);
                    return Slot::of_numbers(
                        rack,
                        [text.len() - words.len(), text.len()].map(|it| it as u32),
                    );
                }
                let mut value = [0; INLINE];
                value[..words.len()].copy_from_slice(words);
                Slot { rack, value, inline: words.len() as u8, ..Slot::EMPTY }
            })));
            let mut racks: Vec<u128> = racks.into_keys().collect();
            for tables in &mut tables[1..] {
                let slots = with_one_more_blank(&racks);
                racks = slots.iter().map(|slot| slot.rack).collect();
                tables.push(Table::new(slots.into_iter()));
            }
        }
        Self { tables, text, parts: Vec::new(), wanted: Default::default() }
    }

    #[inline(always)]
    pub fn anagrams(&self, letters: &str, visit: &mut impl Visit) {
        // The bingos' lengths are compiled apart, which unrolls the loops.
        match letters.len() {
            7 => self.anagrams_of(&letters.as_bytes()[..7], visit),
            8 => self.anagrams_of(&letters.as_bytes()[..8], visit),
            _ => self.anagrams_of(letters.as_bytes(), visit),
        }
    }

    #[inline(always)]
    fn anagrams_of(&self, letters: &[u8], visit: &mut impl Visit) {
        if let Some(slot) = self.tables[0][letters.len()].get(pack(letters)) {
            self.read(slot, letters.len(), visit);
        }
    }

    #[inline(always)]
    fn read(&self, slot: &Slot, length: usize, visit: &mut impl Visit) {
        let mut words = match slot.inline {
            0 => &self.text[slot.number(0) as usize..slot.number(1) as usize],
            size => &slot.value[..size.into()],
        };
        while let Some((word, rest)) = words.split_at_checked(length) {
            visit.word(word);
            words = rest;
        }
    }

    /// The words within at most 15 tiles, of which at most two are blanks.
    #[inline(always)]
    pub fn within(&mut self, tiles: &str, visit: &mut impl Visit) {
        let blanks = self.split(tiles);
        let [mut complete, mut one_blank] = std::mem::take(&mut self.wanted);
        complete.clear();
        one_blank.clear();
        if blanks == 2 {
            self.choose(2, &self.parts, &mut one_blank);
            self.choose(1, &one_blank, &mut complete);
        }
        if blanks > 0 {
            self.choose(1, &self.parts, &mut complete);
        }
        for parts in [&self.parts[1..], &complete] {
            self.probe(0, parts, |part, slot| self.read(slot, part.length, visit));
        }
        self.wanted = [complete, one_blank];
    }

    /// Adds to `next` each part with each letter that the first of its blanks can be.
    #[inline(always)]
    fn choose(&self, blanks: usize, parts: &[Part], next: &mut Vec<Part>) {
        self.probe(blanks, parts, |part, slot| {
            for letter in bits_of(slot.number(0) & part.for_blanks) {
                let (rack, length) = (part.rack + tile(letter), part.length + 1);
                next.push(Part { rack, length, for_blanks: part.for_blanks & !0 << letter });
            }
        });
    }

    #[inline(always)]
    fn probe(&self, blanks: usize, parts: &[Part], mut hit: impl FnMut(&Part, &Slot)) {
        let tables = &self.tables[blanks][blanks..];
        parts.iter().take(AHEAD).for_each(|part| tables[part.length].prefetch(part.rack));
        for (i, part) in parts.iter().enumerate() {
            if let Some(later) = parts.get(i + AHEAD) {
                tables[later.length].prefetch(later.rack);
            }
            if let Some(slot) = tables[part.length].get(part.rack) {
                hit(part, slot);
            }
        }
    }

    /// Lists every sub-rack, the empty one first, and gives the number of blanks.
    #[inline(always)]
    fn split(&mut self, tiles: &str) -> usize {
        let (counts, present) = crate::count(tiles);
        self.parts.clear();
        self.parts.push(Part { rack: 0, length: 0, for_blanks: !present });
        for letter in bits_of(present) {
            let size = self.parts.len();
            for used in 1..=counts[letter] {
                let freed = u32::from(used == counts[letter]) << letter;
                let start = self.parts.len();
                self.parts.extend_from_within(start - size..);
                for part in &mut self.parts[start..] {
                    part.rack += tile(letter);
                    part.length += 1;
                    part.for_blanks |= freed;
                }
            }
        }
        counts[26].into()
    }
}

/// Each of these racks less one letter, with the set of the letters that complete it.
fn with_one_more_blank(racks: &[u128]) -> Vec<Slot> {
    let mut shorter = Vec::new();
    for &rack in racks {
        let letters = (0..26).filter(|&letter| rack & (tile(letter) * 15) != 0);
        shorter.extend(letters.map(|letter| (rack - tile(letter), 1 << letter)));
    }
    shorter.sort_unstable();
    let groups = shorter.chunk_by(|a, b| a.0 == b.0);
    groups.map(|it| Slot::of_numbers(it[0].0, [it.iter().map(|it| it.1).sum(), 0])).collect()
}

//! A hash table of the lines of `words.txt`. The build script makes it, and so does a device.

use std::hint::{black_box, select_unpredictable};

/// Where a word's line starts, in three bytes, its family's row in two, and a byte of its hash.
type Slot = [u8; 6];
/// A word's first slot, and its byte of hash.
type Place = (u32, u8);

const EMPTY: Slot = [u8::MAX; _];
const NO_FAMILY: u16 = u16::MAX;

#[cfg_attr(not(feature = "worksheets"), allow(dead_code, reason = "the engine ranks nothing"))]
pub fn build(words: &str) -> Vec<u8> {
    let mut slots = vec![EMPTY; words.lines().count() * 2 + 1];
    let (mut start, mut families) = (0_u32, 0_u16);
    for line in words.split_inclusive('\n') {
        let (word, marks) = line.split_once('\t').unwrap_or_default();
        let kinship = marks.as_bytes().get(2).map_or(0, |it| it.saturating_sub(b'0'));
        families += u16::from(kinship == 1);
        let family = match kinship {
            0 => NO_FAMILY,
            _ => families.wrapping_sub(u16::from(kinship - 1).max(1)),
        };
        let (first, check) = place(word, slots.len());
        let mut at = first as usize;
        while slots[at] != EMPTY {
            at = (at + 1) % slots.len();
        }
        let ([a, b, c, _], [d, e]) = (start.to_le_bytes(), family.to_le_bytes());
        slots[at] = [a, b, c, d, e, check];
        start += line.len() as u32;
    }
    slots.into_flattened()
}

/// The file from a word's marks on, and the row of its family.
pub type Found<'a> = (&'a str, Option<u16>);

pub fn find<'a>(table: &[u8], words: &'a str, word: &str) -> Option<Found<'a>> {
    let slots: &[Slot] = table.as_chunks().0;
    probe(slots, words, word, place(word, slots.len()))
}

/// The same for many words, which is quicker than asking for each.
pub fn find_all<'a, 'w>(
    table: &[u8],
    words: &'a str,
    wanted: impl Iterator<Item = &'w str> + Clone,
) -> impl Iterator<Item = (&'w str, Option<Found<'a>>)> {
    let slots: &[Slot] = table.as_chunks().0;
    let places = Vec::from_iter(wanted.clone().map(|it| place(it, slots.len())));
    // Few slots or lines are in the cache. With no branch to mispredict, their loads overlap.
    let first_byte = |&(at, wanted): &Place| {
        let &[a, b, c, .., check] = slots.get(at as usize)?;
        let start = u32::from_le_bytes([a, b, c, 0]);
        words.as_bytes().get(select_unpredictable(check == wanted, start, 0) as usize)
    };
    black_box(places.iter().filter_map(first_byte).fold(0, |all, it| all | it));
    wanted.zip(places).map(move |(word, place)| (word, probe(slots, words, word, place)))
}

#[inline]
fn probe<'a>(slots: &[Slot], words: &'a str, word: &str, place: Place) -> Option<Found<'a>> {
    let (mut at, wanted) = (place.0 as usize, place.1);
    loop {
        let &[a, b, c, d, e, check] = slots.get(at).filter(|it| it[2] != EMPTY[2])?;
        if check == wanted
            && let Some(line) = words.get(u32::from_le_bytes([a, b, c, 0]) as usize..)
            && let Some(marks) = line.strip_prefix(word).and_then(|it| it.strip_prefix('\t'))
        {
            return Some((marks, Some(u16::from_le_bytes([d, e])).filter(|&it| it != NO_FAMILY)));
        }
        at = if at + 1 < slots.len() { at + 1 } else { 0 };
    }
}

/// The hash is its own, since it must be the same wherever the program is built and run.
fn place(word: &str, slots: usize) -> Place {
    let mix = |hash: u32, byte| (hash.rotate_left(9) ^ u32::from(byte)).wrapping_mul(0x9e37_79b1);
    let hash = word.bytes().fold(0, mix);
    (((u64::from(hash) * slots as u64) >> 32) as u32, (hash >> 8) as u8)
}

//! What words are about, which tells whether a phrase suits its text.
//!
//! `topics.bin` starts with the topics, each a direction with two bits for each axis, and a signed
//! byte for each one's vagueness. Then comes a row for each family of words, such as "star" and
//! "stars": its four main topics in ten bits each.
//! All sums are of whole numbers, so that every machine ranks alike.

use super::Usage;

const TOPICS: usize = 1024;
const AXES: usize = 128;
const VAGUENESS_AT: usize = TOPICS * AXES / 4;
/// How much each of a family's topics counts.
const SHARES: [i32; 4] = [10, 8, 6, 5];
/// The length of a typical family's direction.
const TYPICAL_LENGTH: i64 = 345;
/// A word that is not on file is taken for one that it starts with, if that has this many letters.
const SHORTEST_STEM: usize = 4;

type Direction = [i32; AXES];

/// What a text is about.
pub(crate) struct Subject {
    topics: &'static [u8],
    /// How close it is to each topic. Empty if nothing is known of its words.
    closeness: Vec<i32>,
    /// What a family that is just as the text would score.
    most: i64,
}

impl Subject {
    pub(crate) fn of(words: &[String], usage: Usage) -> Self {
        let Usage { topics, .. } = usage;
        let mut sum = [0; AXES];
        for family in words.iter().filter_map(|it| family_of(it, usage)) {
            let direction = direction(topics, family);
            let length = length(&direction).max(1);
            sum.iter_mut().zip(direction).for_each(|(sum, it)| *sum += it * 256 / length);
        }
        let most = i64::from(length(&sum)) * TYPICAL_LENGTH;
        let closeness = if most > 0 { closeness(topics, &sum) } else { Vec::new() };
        Self { topics, closeness, most }
    }

    /// From 0, for a family that has nothing to do with the text, to about 100.
    pub(crate) fn aptness(&self, family: u16) -> i32 {
        let parts = topics_of(self.topics, family);
        let score: i32 =
            parts.filter_map(|(topic, share)| Some(self.closeness.get(topic)? * share)).sum();
        (i64::from(score) * 100 / self.most.max(1)).clamp(0, 100) as i32
    }

    /// How much closer than most a family is to any text, in tenths of a point of aptness. It is
    /// high for names and obscure words, whose meanings blur together.
    pub(crate) fn vagueness(&self, family: u16) -> i32 {
        let of_topic = |topic| self.topics.get(VAGUENESS_AT + topic).map_or(0, |&it| it as i8);
        let parts = topics_of(self.topics, family);
        parts.map(|(topic, share)| i32::from(of_topic(topic)) * share).sum::<i32>() / 50
    }
}

fn family_of(word: &str, usage: Usage) -> Option<u16> {
    let mut ends = (SHORTEST_STEM.min(word.len())..=word.len()).rev();
    ends.find_map(|end| usage.get(word.get(..end)?)?.family)
}

/// Each with its share.
fn topics_of(file: &[u8], family: u16) -> impl Iterator<Item = (usize, i32)> {
    let start = VAGUENESS_AT + TOPICS + 5 * usize::from(family);
    let row = file.get(start..start + 5).unwrap_or_default();
    let bits = row.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
    (0..).step_by(10).map(move |low| (bits >> low) as usize % TOPICS).zip(SHARES)
}

/// The level on one of the four axes that a byte holds.
fn level(byte: u8, axis: usize) -> i32 {
    i32::from(byte >> (axis % 4 * 2) & 3) * 2 - 3
}

fn direction(file: &[u8], family: u16) -> Direction {
    let mut sum = [0; AXES];
    for (topic, share) in topics_of(file, family) {
        let Some(bytes) = file.as_chunks::<{ AXES / 4 }>().0.get(topic) else { continue };
        (0..AXES).for_each(|axis| sum[axis] += share * level(bytes[axis / 4], axis));
    }
    sum
}

fn length(direction: &Direction) -> i32 {
    direction.iter().map(|it| it * it).sum::<i32>().isqrt()
}

fn closeness(file: &[u8], to: &Direction) -> Vec<i32> {
    // What each half of each byte adds, for each of its values.
    let adds: [[i32; 16]; AXES / 2] = std::array::from_fn(|half| {
        std::array::from_fn(|bits| {
            (0..2).map(|axis| to[2 * half + axis] * level(bits as u8, axis)).sum()
        })
    });
    let of_topic = |bytes: &[u8; AXES / 4]| -> i32 {
        let halves = bytes.iter().map(|&it| usize::from(it)).zip(adds.as_chunks().0);
        halves.map(|(byte, [low, high])| low[byte % 16] + high[byte / 16]).sum()
    };
    file.as_chunks().0.iter().take(TOPICS).map(of_topic).collect()
}

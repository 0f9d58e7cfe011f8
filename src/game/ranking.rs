//! Puts a pool's words in the order that a deal tries them. Seeds depend on that order.

use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::words::Words;
use crate::lexicon::Word;
use crate::lexicon::raw::mix;

/// A deal nearly always takes one of the first few words, so only those are put in order. Each
/// further pass over the pool finds this many times more.
const SHORTLIST: usize = 8;

/// How lately a word's rack has been played, from 0 for not at all; None if it cannot be dealt.
pub(super) type Wear<'a> = &'a dyn Fn(Word, u64) -> Option<u8>;

pub(super) struct Ranking<'a> {
    pub(super) words: &'a Words,
    pub(super) lengths: RangeInclusive<usize>,
    pub(super) salt: u64,
    pub(super) wear: Wear<'a>,
}

impl<'a> Ranking<'a> {
    pub(super) fn find_map<T>(&self, mut take: impl FnMut(&str) -> Option<T>) -> Option<T> {
        let (mut tried, mut count) = (0, SHORTLIST);
        loop {
            let first = self.first(count);
            let taken = first[tried..].iter().find_map(|&(.., word)| take(word));
            if taken.is_some() || first.len() < count {
                return taken;
            }
            (tried, count) = (count, count * SHORTLIST);
        }
    }

    /// By wear, then by a salted hash of the rack, then by one of the word.
    fn first(&self, count: usize) -> Vec<(u8, u64, u64, &'a str)> {
        let (mut best, mut last_place) = (BinaryHeap::new(), u64::MAX);
        for lexicon in self.words.dealt_lexicons() {
            for (first_id, racks) in self.lengths.clone().map(|it| lexicon.rack_hashes(it)) {
                // A long list's words are nearly all passed over here, with their text unread.
                for (offset, &rack) in racks.iter().enumerate() {
                    let place = mix(rack ^ self.salt);
                    if place > last_place {
                        continue;
                    }
                    let word = lexicon.word(first_id + offset as u32);
                    let Some(wear) = (self.wear)(word, rack) else { continue };
                    let text = word.as_str();
                    best.push((wear, place, among_anagrams(text, self.salt), text));
                    if best.len() > count {
                        best.pop();
                        last_place = best.peek().filter(|it| it.0 == 0).map_or(u64::MAX, |it| it.1);
                    }
                }
            }
        }
        best.into_sorted_vec()
    }
}

pub(super) fn among_anagrams(word: &str, salt: u64) -> u64 {
    word.bytes().fold(salt, |hash, byte| mix(hash ^ u64::from(byte)))
}

#[test]
fn shortlists_give_the_order_of_a_whole_sort() {
    use crate::lexicon::raw::rack_hash;
    let words = &Words::builtin();
    let wear = &|word: Word, rack: u64| word.is_common().then_some((rack % 3) as u8);
    for salt in 0..3 {
        let mut all: Vec<_> = (words.dealt_lexicons().flat_map(|it| it.words()))
            .filter(|word| (3..=4).contains(&word.length()))
            .filter_map(|word| {
                let (text, rack) = (word.as_str(), rack_hash(word.as_str()));
                let among_anagrams = text.bytes().fold(salt, |h, b| mix(h ^ u64::from(b)));
                Some((wear(word, rack)?, mix(rack ^ salt), among_anagrams, text))
            })
            .collect();
        all.sort();
        let mut tried = Vec::new();
        Ranking { words, lengths: 3..=4, salt, wear }.find_map(|word| {
            tried.push(word.to_owned());
            None::<()>
        });
        assert!(tried.len() > 1000 && tried.iter().eq(all.iter().map(|it| it.3)));
    }
}

//! Two codes for a bag of letters, both fitted to the words of one index.
//!
//! Its *key* is the product of one prime for each letter, so only anagrams share a key. Its *mask*
//! has a bit for each of the commonest facts of the form "has more than k of this letter".

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashMap;

use super::letters::MAX_LETTERS;

/// An odd number that every key is multiplied by, which spreads its top bits and loses nothing.
pub(super) const EMPTY_KEY: u64 = 0x9e37_79b9_7f4a_7c15;
/// The bit for "has a letter, or so many of one, that no other bit tells of".
pub(super) const UNTRACKED: u64 = 1 << 63;

const QUICK_LETTERS: usize = 9;

/// A letter that no word has is all zeros.
#[derive(Clone, Copy, Default)]
struct Code {
    prime: u32,
    /// From 1, for the commonest letter.
    rank: u32,
    /// From the lowest: the bits for its first, second and later occurrences.
    bits: u64,
}

impl Code {
    fn of_row(&[_, rank, prime, bits]: &[u64; 4]) -> Self {
        Self { prime: prime as u32, rank: rank as u32, bits }
    }
}

pub(super) struct Codes {
    /// `[letter, rank, prime, bits]` for each letter, in the letters' order.
    pub(super) table: Cow<'static, [[u64; 4]]>,
    ascii: [Code; 128],
    /// The bit for the first occurrence of each letter.
    first_bits: u64,
    /// The prime of each byte that is a letter by itself, where no nine such primes overflow.
    small_primes: [u8; 256],
}

impl Codes {
    pub(super) fn new(table: Cow<'static, [[u64; 4]]>) -> Self {
        let mut ascii = [Code::default(); 128];
        for row in table.iter().take_while(|row| row[0] < 128) {
            ascii[row[0] as usize] = Code::of_row(row);
        }
        let is_small = |prime: &u64| prime.checked_pow(QUICK_LETTERS as u32).is_some();
        let prime = |byte: usize| ascii.get(byte).map(|code| code.prime.into()).filter(is_small);
        Self {
            first_bits: table.iter().fold(0, |bits, row| bits | lowest(row[3])),
            table,
            ascii,
            small_primes: std::array::from_fn(|byte| prime(byte).unwrap_or(0) as u8),
        }
    }

    /// Common letters get small primes, so that keys seldom overflow. The rarer a fact, the
    /// higher its bit.
    pub(super) fn fit(words: &mut dyn Iterator<Item = &str>) -> Self {
        let mut letters = tally(words);
        letters.sort_unstable_by_key(|&(letter, counts)| (Reverse(counts[0]), letter));
        let rows = letters.iter().zip((1..).zip(odd_primes()));
        let mut table: Vec<_> =
            rows.map(|(&(letter, _), (rank, prime))| [letter.into(), rank, prime, 0]).collect();

        let mut facts = Vec::new();
        for (row, (_, counts)) in letters.iter().enumerate() {
            facts.extend(
                counts.iter().take_while(|&&words| words > 0).map(|&words| (Reverse(words), row)),
            );
        }
        facts.sort_unstable();
        for (bit, (_, row)) in (0..UNTRACKED.trailing_zeros()).zip(facts) {
            table[row][3] |= 1 << bit;
        }
        table.sort_unstable();
        Self::new(table.into())
    }

    #[inline]
    fn of(&self, letter: char) -> Code {
        self.ascii.get(letter as usize).copied().unwrap_or_else(|| {
            let row = self.table.binary_search_by_key(&letter.into(), |row| row[0]);
            row.map_or(Code::default(), |row| Code::of_row(&self.table[row]))
        })
    }

    /// How many letters are commoner than this one. None if no word has it.
    #[inline(always)]
    pub(super) fn rank(&self, letter: char) -> Option<usize> {
        (self.of(letter).rank as usize).checked_sub(1)
    }

    /// The exact key of a short word of plain letters, with no check on each step.
    #[inline]
    pub(super) fn quick_key(&self, letters: &str) -> Option<u64> {
        let prime = |byte: u8| u64::from(self.small_primes[usize::from(byte)]);
        let bytes = Some(letters.as_bytes()).filter(|it| it.len() <= QUICK_LETTERS)?;
        let key = match bytes {
            // Two short chains of multiplications end sooner than one long one.
            &[a, b, c, d, e, f, ref rest @ ..] => {
                let start = rest.iter().fold(EMPTY_KEY, |key, &byte| key.wrapping_mul(prime(byte)));
                start.wrapping_mul(
                    prime(a) * prime(b) * (prime(c) * prime(d)) * (prime(e) * prime(f)),
                )
            }
            _ => bytes.iter().fold(EMPTY_KEY, |key, &byte| key.wrapping_mul(prime(byte))),
        };
        Some(key).filter(|&key| key != 0)
    }

    /// An odd key is exact. One that overflowed is made even, and other letters may share it.
    #[inline]
    pub(super) fn key(&self, letters: &str) -> u64 {
        let times = |(product, has_overflowed): (u64, bool), letter| {
            let (product, overflows) = product.overflowing_mul(self.of(letter).prime.into());
            (product, has_overflowed | overflows)
        };
        let (product, has_overflowed) = letters.chars().fold((1, false), times);
        product.wrapping_mul(EMPTY_KEY) & !u64::from(has_overflowed)
    }

    #[inline]
    pub(super) fn mask(&self, letters: &str) -> u64 {
        letters.chars().fold(0, |mask, letter| {
            let free = self.of(letter).bits & !mask;
            mask | if free == 0 { UNTRACKED } else { lowest(free) }
        })
    }

    /// Of the bits that these letters' `mask` lacks, enough to tell every word that has any: a word
    /// with two of a letter also has one.
    #[inline]
    pub(super) fn first_lacked(&self, letters: &str, mask: u64) -> u64 {
        let next = |bits, letter| bits | lowest(self.of(letter).bits & !mask);
        letters.chars().fold(self.first_bits | UNTRACKED, next) & !mask
    }
}

#[inline(always)]
fn lowest(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}

/// For each letter, the number of words that have it more than 0, 1, 2… times.
fn tally<'a>(words: impl Iterator<Item = &'a str>) -> Vec<(char, [u32; MAX_LETTERS])> {
    let mut letters: Vec<_> = ('\0'..='\x7f').map(|letter| (letter, [0; MAX_LETTERS])).collect();
    let mut in_this_word = vec![0_u8; letters.len()];
    let mut other_rows = HashMap::new();
    let mut rows = Vec::new();
    for word in words {
        rows.extend(word.chars().map(|letter| match letter.is_ascii() {
            true => letter as usize,
            false => *other_rows.entry(letter).or_insert_with(|| {
                letters.push((letter, [0; MAX_LETTERS]));
                in_this_word.push(0);
                letters.len() - 1
            }),
        }));
        for &row in &rows {
            letters[row].1[usize::from(in_this_word[row])] += 1;
            in_this_word[row] += 1;
        }
        rows.drain(..).for_each(|row| in_this_word[row] = 0);
    }
    letters.retain(|(_, counts)| counts[0] > 0);
    letters
}

fn odd_primes() -> impl Iterator<Item = u64> {
    let odd = || (3_u64..).step_by(2);
    odd().filter(move |n| odd().take_while(|d| d * d <= *n).all(|d| n % d != 0))
}

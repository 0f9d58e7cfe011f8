//! A text and the words that fit it, with letters packed into integers.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::progress::Progress;
use super::shapes::Shapes;
use super::{IS_LEAN, PhraseQuery};
use crate::lexicon::Alphabet;
use crate::lexicon::order::sort_by_key;
use crate::lexicon::raw::sorted_letters;
use crate::solver::{InputError, Rack};

/// Letter counts in bit fields, the rarest letter lowest. A clear guard bit tops each field, so 64
/// letters need at most 128 bits.
pub(super) type Bag = u128;

/// Copying this many bytes whatever is needed is quicker than copying just enough.
pub(super) const SLACK: usize = 32;

/// A set of anagrams.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) bag: Bag,
    pub(super) first_word: u32,
    pub(super) end_word: u32,
    pub(super) length: u8,
    /// The lowest bit of its rarest letter's field.
    pub(super) pivot: u8,
}

/// What is left to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gap {
    pub(super) bag: Bag,
    pub(super) length: u8,
    /// Never more than could fit, so that gaps which differ in nothing else are equal.
    pub(super) words: u8,
}

#[derive(Debug)]
pub(super) struct Puzzle {
    /// The included words, each followed by a space.
    pub(super) opening: Vec<u8>,
    /// None if the included words are too many already.
    pub(super) gap: Option<Gap>,
    /// By rarest letter, then the longest first.
    pub(super) pieces: Vec<Piece>,
    /// If there are any, the letters and the words' text are those that they spell.
    pub(super) shapes: Option<Shapes>,
    pub(super) progress: Progress,
    /// Each word and a space, then [`SLACK`] spare bytes.
    text: Vec<u8>,
    word_starts: Vec<u32>,
    by_bag: FxHashMap<Bag, u32>,
    units: Units,
    /// Each letter's lowest bit and its guard bit.
    fields: Vec<(u8, u8)>,
    /// The same for the field that each bit is in.
    field_at: [(u8, u8); Bag::BITS as usize],
    guards: Bag,
    shortest: u8,
    longest: u8,
}

/// The bag of each of a text's letters alone.
#[derive(Debug)]
struct Units {
    /// In order.
    letters: Vec<char>,
    /// The place among them of each ASCII character.
    ascii: [u8; 128],
    bags: Vec<Bag>,
}

impl Units {
    /// A letter that the text lacks gets that of another.
    #[inline]
    fn place(&self, letter: char) -> usize {
        let search = || self.letters.partition_point(|&it| it < letter);
        self.ascii.get(letter as usize).map_or_else(search, |&it| it.into())
    }

    /// It means nothing unless the text has the letters.
    #[inline]
    fn bag_of(&self, letters: impl Iterator<Item = char>) -> Bag {
        letters.fold(0, |bag, it| self.bags[self.place(it)].wrapping_add(bag))
    }
}

impl Piece {
    /// Its words from number `from` on.
    pub(super) fn words_from(&self, from: u32) -> Range<u32> {
        self.first_word.max(from)..self.end_word
    }
}

impl Puzzle {
    /// `made_by` gives the wanted words that a rack makes.
    pub(super) fn new<'a>(
        alphabet: &Alphabet,
        text: &str,
        query: &PhraseQuery,
        made_by: impl FnOnce(&Rack) -> Vec<&'a str>,
    ) -> Result<Self, InputError> {
        let mut letters = sorted_letters(Rack::of_text(text, alphabet)?.letters());
        let shapes = if IS_LEAN { None } else { Shapes::new(query, &letters, alphabet)? };
        let whole = letters.clone();
        let mut opening = String::new();
        let included: Vec<&str> =
            query.include.iter().flat_map(|it| it.split_whitespace()).collect();
        for &word in &included {
            let folded = Rack::of_text(word, alphabet)?;
            for letter in folded.letters().chars() {
                let place = letters.binary_search(&letter);
                letters.remove(place.map_err(|_| InputError::CannotInclude(word.into()))?);
            }
            opening.push_str(folded.letters());
            opening.push(' ');
        }

        let rack = String::from_iter(if shapes.is_some() { &whole } else { &letters });
        let rack = Rack::parse(&rack, alphabet);
        let mut words = rack.map_or_else(|_| Vec::new(), |rack| made_by(&rack));
        for excluded in query.exclude.iter().map(|word| alphabet.fold(word.trim())) {
            words.retain(|&word| word != excluded);
        }
        if let Some(shapes) = shapes {
            let included: Vec<&str> = opening.split_whitespace().collect();
            shapes.check(&included, query.min)?;
            return Self::shaped(shapes, &words, &included);
        }
        let mut puzzle = Self::pack(&letters, &words, &words);
        let room = query.max_words.unwrap_or(usize::MAX).checked_sub(included.len());
        puzzle.gap = puzzle
            .gap
            .zip(room)
            .and_then(|(gap, room)| puzzle.gap_of(gap.bag, gap.length, room.min(64) as u8));
        Ok(Self { opening: opening.into_bytes(), ..puzzle })
    }

    fn shaped(mut shapes: Shapes, words: &[&str], included: &[&str]) -> Result<Self, InputError> {
        let (letters, spelt) = shapes.spell(words, included);
        let bits: u32 = letters.chunk_by(|a, b| a == b).map(|run| run.len().ilog2() + 2).sum();
        if bits > Bag::BITS {
            return Err(InputError::TooManyShapes);
        }
        let (words, texts): (Vec<&str>, Vec<&str>) =
            spelt.iter().map(|(letters, text)| (letters.as_str(), text.as_str())).unzip();
        let puzzle = Self::pack(&letters, &words, &texts);
        let gap = puzzle.gap.and_then(|gap| puzzle.gap_of(gap.bag, gap.length, shapes.len() as u8));
        Ok(Self { gap, shapes: Some(shapes), ..puzzle })
    }

    /// Each of `words` is written as the same one of `texts`.
    fn pack(letters: &[char], words: &[&str], texts: &[&str]) -> Self {
        let mut runs: Vec<&[char]> = letters.chunk_by(|a, b| a == b).collect();
        let distinct: Vec<char> = runs.iter().map(|run| run[0]).collect();
        let ascii =
            std::array::from_fn(|c| distinct.partition_point(|&it| (it as usize) < c) as u8);
        let mut uses = vec![0; distinct.len()];
        let mut units = Units { bags: vec![0; distinct.len() + 1], letters: distinct, ascii };
        words.iter().flat_map(|word| word.chars()).for_each(|it| uses[units.place(it)] += 1);
        sort_by_key(&mut runs, |run| uses[units.place(run[0])]);

        let (mut fields, mut low) = (Vec::new(), 0);
        let mut field_at = [(0, 0); Bag::BITS as usize];
        for run in runs {
            let guard = low + run.len().ilog2() as u8 + 1;
            fields.push((low, guard));
            field_at[low.into()..=guard.into()].fill((low, guard));
            let place = units.place(run[0]);
            units.bags[place] = Bag::from(1_u8) << low;
            low = guard + 1;
        }
        let guards = fields.iter().map(|&(_, guard)| 1 << guard).sum();
        // A bag in halves and a word's place take half the memory of the whole things.
        let packed = words.iter().zip(0_u32..).map(|(word, at)| {
            let bag = units.bag_of(word.chars());
            let length = Reverse(word.chars().count() as u8);
            (pivot(bag, guards), length, [(bag >> 64) as u64, bag as u64], at)
        });
        let mut packed: Vec<_> = packed.collect();
        packed.sort_unstable_by_key(|it| (it.0, it.1, it.2[0], it.2[1]));

        let mut pieces = Vec::with_capacity(words.len());
        let (mut text, mut word_starts) = (Vec::new(), vec![0]);
        for anagrams in packed.chunk_by_mut(|a, b| a.2 == b.2) {
            let (pivot, Reverse(length), [high, low], _) = anagrams[0];
            let (bag, first_word) =
                (Bag::from(high) << 64 | Bag::from(low), word_starts.len() as u32 - 1);
            let end_word = first_word + anagrams.len() as u32;
            pieces.push(Piece { bag, first_word, end_word, length, pivot });
            anagrams.sort_unstable_by_key(|it| texts[it.3 as usize]);
            for &mut (.., at) in anagrams {
                text.extend_from_slice(texts[at as usize].as_bytes());
                text.push(b' ');
                word_starts.push(text.len() as u32);
            }
        }
        drop(packed);
        text.extend([0; SLACK]);
        let lengths = pieces.iter().map(|piece| piece.length);
        let bag = units.bag_of(letters.iter().copied());
        Self {
            opening: Vec::new(),
            gap: Some(Gap { bag, length: letters.len() as u8, words: 0 }),
            shapes: None,
            progress: Progress::default(),
            text,
            word_starts,
            by_bag: pieces.iter().map(|piece| piece.bag).zip(0..).collect(),
            shortest: lengths.clone().min().unwrap_or(1),
            longest: lengths.max().unwrap_or(0),
            pieces,
            units,
            fields,
            field_at,
            guards,
        }
    }

    /// The text from a word on, and the length of that word with its space.
    #[inline]
    pub(super) fn word(&self, number: u32) -> (&[u8], usize) {
        let [start, end] = [0, 1].map(|i| self.word_starts[number as usize + i] as usize);
        (&self.text[start..], end - start)
    }

    /// In the order of their numbers.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        let text = str::from_utf8(&self.text).expect("whole words");
        self.word_starts
            .array_windows()
            .map(|&[start, end]| &text[start as usize..end as usize - 1])
    }

    /// A word's number and its letters, if the puzzle has it and has no shapes.
    #[inline]
    pub(super) fn find(&self, word: &str) -> Option<(u32, Bag)> {
        let bag = self.units.bag_of(word.chars());
        let is_it = |&number: &u32| {
            let (text, end) = self.word(number);
            // Words are too short to be worth a call of `memcmp`.
            end == word.len() + 1 && word.bytes().zip(text).all(|(a, &b)| a == b)
        };
        let piece = &self.pieces[*self.by_bag.get(&bag)? as usize];
        Some((piece.words_from(0).find(is_it)?, bag))
    }

    /// None if so few words cannot hold so many letters.
    #[inline]
    fn gap_of(&self, bag: Bag, length: u8, words: u8) -> Option<Gap> {
        let words = words.min(length / self.shortest);
        (u32::from(words) * u32::from(self.longest) >= length.into()).then_some(Gap {
            bag,
            length,
            words,
        })
    }

    /// What a piece that fits leaves of a gap, unless that plainly cannot be filled.
    #[inline]
    pub(super) fn after(&self, gap: Gap, piece: &Piece) -> Option<Gap> {
        self.gap_of(gap.bag - piece.bag, gap.length - piece.length, gap.words - 1)
    }

    /// Whether a gap has fewer words than its letters could make.
    pub(super) fn limits_words(&self, gap: Gap) -> bool {
        gap.words < gap.length / self.shortest
    }

    #[inline]
    pub(super) fn fits(&self, piece: &Piece, gap: Gap) -> bool {
        self.holds(gap.bag, piece.bag)
    }

    /// A field that is too small borrows its guard bit.
    #[inline]
    pub(super) fn holds(&self, bag: Bag, part: Bag) -> bool {
        bag.wrapping_sub(part) & self.guards == 0
    }

    /// The rarest letter of a gap that has any. A letter is named by its field's lowest bit.
    #[inline]
    pub(super) fn rarest(&self, gap: Gap) -> u8 {
        self.field_at[gap.bag.trailing_zeros() as usize].0
    }

    #[inline]
    pub(super) fn count_of(&self, letter: u8, bag: Bag) -> u8 {
        let (low, guard) = self.field_at[usize::from(letter)];
        (bag >> low) as u8 & ((1 << (guard - low)) - 1)
    }

    /// A bag's letters and their counts, the rarest first.
    #[inline]
    pub(super) fn letters(&self, mut bag: Bag) -> impl Iterator<Item = (u8, u8)> {
        std::iter::from_fn(move || {
            let &(low, guard) = self.field_at.get(bag.trailing_zeros() as usize)?;
            let count = self.count_of(low, bag);
            bag &= Bag::MAX << guard;
            Some((low, count))
        })
    }

    /// How many of its rarest letter a piece's words have between them.
    pub(super) fn weight(&self, piece: &Piece) -> u32 {
        u32::from(self.count_of(piece.pivot, piece.bag)) * (piece.end_word - piece.first_word)
    }

    /// The pieces that fit a gap, out of those that fitted a larger one.
    pub(super) fn narrow(&self, pieces: &[Piece], gap: Gap) -> Vec<Piece> {
        let rest = &pieces[pieces.partition_point(|it| it.pivot < pivot(gap.bag, self.guards))..];
        rest.iter().filter(|piece| self.fits(piece, gap)).copied().collect()
    }

    /// Those of `pieces` whose rarest letter is the gap's. They may not fit it.
    pub(super) fn branches<'p>(&self, pieces: &'p [Piece], gap: Gap) -> &'p [Piece] {
        let pivot = pivot(gap.bag, self.guards);
        let rest = &pieces[pieces.partition_point(|piece| piece.pivot < pivot)..];
        &rest[..rest.partition_point(|piece| piece.pivot == pivot)]
    }

    /// The one piece that fills a gap alone.
    #[inline]
    pub(super) fn filler(&self, gap: Gap) -> Option<&Piece> {
        self.by_bag.get(&gap.bag).map(|&number| &self.pieces[number as usize])
    }

    /// How many smaller gaps a gap can leave.
    pub(super) fn subsets(&self, gap: Gap) -> u64 {
        let count = |&(low, guard): &(u8, u8)| (gap.bag >> low) as u64 & ((1 << (guard - low)) - 1);
        self.fields.iter().map(count).fold(1, |product, count| product.saturating_mul(count + 1))
    }
}

/// The lowest bit of the lowest field that is not zero.
fn pivot(bag: Bag, guards: Bag) -> u8 {
    let below = (bag & bag.wrapping_neg()).wrapping_sub(1);
    (Bag::BITS - (guards & below).leading_zeros()) as u8
}

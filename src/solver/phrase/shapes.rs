//! The lengths and known letters of a phrase's words, as a crossword gives them.
//!
//! They are turned into an ordinary puzzle, so that they prune the search rather than filter it.
//! The known letters are taken out of the text, and a made-up letter is put in for each shape. A
//! word that fits a shape is then spelt with that letter and its unknown ones. An included word has
//! another made-up letter, so a phrase must use it. Each word's text starts with its shape's tag,
//! by which it is put in its place when a line is written, and a flag for whether it is included.

use super::PhraseQuery;
use crate::lexicon::order::sort_by_key;
use crate::lexicon::raw::fits_in;
use crate::lexicon::{Alphabet, is_letter};
use crate::solver::InputError;

const UNKNOWN: char = '_';
/// Private use, so never letters. There are 64 for shapes, and then 64 for included words.
const MADE_UP: u32 = 0xF_0000;
const FIRST_TAG: u8 = b'0';
const INCLUDED: u8 = b'+';
const FOUND: u8 = b'-';

#[derive(Debug)]
pub(super) struct Shapes {
    /// One for each word of a phrase.
    shapes: Vec<Vec<char>>,
    /// For each, the first that is the same.
    kinds: Vec<u8>,
    /// For each, its position among a line's words once those are sorted by their tags.
    ranks: Vec<usize>,
    /// The text's letters, less the known ones.
    unknown: Vec<char>,
    /// Whether an included word could swap shapes with a further copy of itself. The search then
    /// finds a phrase twice, and only `arrange` drops one.
    pub(super) may_repeat: bool,
}

/// The ordinary puzzle: its letters in order, and each word's letters and text.
pub(super) type Spelt = (Vec<char>, Vec<(String, String)>);

fn is_break(c: char) -> bool {
    c.is_whitespace() || ",;/+-–—()[]".contains(c)
}

#[cfg(feature = "worksheets")]
impl PhraseQuery {
    /// Reads lengths as a crossword's clue gives them: `(5-4, 3)`.
    pub(crate) fn parse_lengths(text: &str) -> Result<Vec<usize>, InputError> {
        let mut lengths = Vec::new();
        for number in text.split(|c| is_break(c) || c == '.').filter(|it| !it.is_empty()) {
            let length = number.parse().ok().filter(|&length: &usize| length > 0);
            lengths.push(length.ok_or_else(|| InputError::BadLengths(text.into()))?);
        }
        if lengths.is_empty() && !text.trim().is_empty() {
            return Err(InputError::BadLengths(text.into()));
        }
        Ok(lengths)
    }
}

fn parse_pattern(text: &str, alphabet: &Alphabet) -> Result<Vec<Vec<char>>, InputError> {
    let mut shapes = Vec::new();
    for word in alphabet.fold(text).split(is_break) {
        let mut shape = Vec::new();
        for c in word.chars() {
            match c {
                '_' | '?' | '.' => shape.push(UNKNOWN),
                // What a phone makes of three full stops.
                '…' => shape.extend([UNKNOWN; 3]),
                '\'' | '’' => {}
                '*' => return Err(InputError::OpenPattern),
                _ if is_letter(c) => shape.push(c),
                _ => return Err(InputError::unexpected(c)),
            }
        }
        shapes.extend((!shape.is_empty()).then_some(shape));
    }
    Ok(shapes)
}

/// A pattern as the lengths cut it. It may lack their breaks, as a row of a grid does.
fn cut(pattern: &[Vec<char>], lengths: &[usize]) -> Result<Vec<Vec<char>>, InputError> {
    let (mut shapes, mut parts, mut rest) = (Vec::new(), pattern.iter(), &[][..]);
    for &length in lengths {
        if rest.is_empty() {
            rest = parts.next().ok_or(InputError::ShapesDisagree)?;
        }
        let (shape, after) = rest.split_at_checked(length).ok_or(InputError::ShapesDisagree)?;
        shapes.push(shape.to_vec());
        rest = after;
    }
    Ok(shapes)
}

fn fits(shape: &[char], word: &str) -> bool {
    let mut letters = word.chars();
    shape.iter().all(|&part| letters.next().is_some_and(|it| part == UNKNOWN || part == it))
        && letters.next().is_none()
}

/// Of the lines that read alike, the one that counts has its included words in the earliest shapes.
fn is_repeat(tagged: &[&[u8]]) -> bool {
    tagged.iter().filter(|word| word[1] == INCLUDED).any(|word| {
        tagged.iter().any(|copy| copy[1] == FOUND && copy[0] < word[0] && copy[2..] == word[2..])
    })
}

fn made_up(number: usize) -> char {
    char::from_u32(MADE_UP + number as u32).expect("it is within the plane")
}

impl Shapes {
    /// None if the query has neither lengths nor a pattern. `letters` are the text's, in order.
    pub(super) fn new(
        query: &PhraseQuery,
        letters: &[char],
        alphabet: &Alphabet,
    ) -> Result<Option<Self>, InputError> {
        let mut shapes = parse_pattern(query.pattern.as_deref().unwrap_or(""), alphabet)?;
        let wanted = shapes.iter().map(Vec::len).sum();
        if wanted != 0 && wanted != letters.len() {
            return Err(InputError::PatternDiffers { wanted, letters: letters.len() });
        }
        if query.lengths.contains(&0) {
            return Err(InputError::BadLengths("0".into()));
        }
        match query.lengths.iter().fold(0_usize, |sum, &length| sum.saturating_add(length)) {
            0 if shapes.is_empty() => return Ok(None),
            0 => {}
            wanted if wanted != letters.len() => {
                return Err(InputError::LengthsDiffer { wanted, letters: letters.len() });
            }
            all if shapes.is_empty() => shapes = cut(&[vec![UNKNOWN; all]], &query.lengths)?,
            _ => shapes = cut(&shapes, &query.lengths)?,
        }
        if let Some(most) = query.max_words.filter(|&most| most < shapes.len()) {
            return Err(InputError::TooManyWords { words: shapes.len(), most });
        }
        let mut unknown = letters.to_vec();
        for &known in shapes.iter().flatten().filter(|&&part| part != UNKNOWN) {
            unknown.remove(unknown.binary_search(&known).or(Err(InputError::PatternLacks(known)))?);
        }
        let kind = |shape| shapes.iter().take_while(|&other| other != shape).count() as u8;
        let kinds: Vec<u8> = shapes.iter().map(kind).collect();
        let rank = |i| (0..kinds.len()).filter(|&j| (kinds[j], j) < (kinds[i], i)).count();
        let ranks = (0..kinds.len()).map(rank).collect();
        Ok(Some(Self { shapes, kinds, ranks, unknown, may_repeat: false }))
    }

    pub(super) fn len(&self) -> usize {
        self.shapes.len()
    }

    pub(super) fn lengths(&self) -> impl Iterator<Item = usize> {
        self.shapes.iter().map(Vec::len)
    }

    /// A bit for each place that a word fits.
    pub(super) fn places(&self, word: &str) -> u64 {
        self.shapes.iter().zip(0..).map(|(it, place)| u64::from(fits(it, word)) << place).sum()
    }

    /// Checks that each included word can have a place, and that other words can fill the rest.
    pub(super) fn check(&self, included: &[&str], min: usize) -> Result<(), InputError> {
        let mut seated = vec![None; self.len()];
        for &word in included {
            if !self.seat(word, &mut seated, &mut 0) {
                return Err(InputError::NoPlaceFor(word.into()));
            }
        }
        match self.shapes.iter().zip(seated).find(|(it, word)| word.is_none() && it.len() < min) {
            Some((shape, _)) => Err(InputError::TooShort { length: shape.len(), min }),
            None => Ok(()),
        }
    }

    /// Gives a word a place, moving others on if need be. `tried` has a bit for each place.
    fn seat<'w>(&self, word: &'w str, seated: &mut [Option<&'w str>], tried: &mut u64) -> bool {
        for (place, shape) in self.shapes.iter().enumerate() {
            if *tried >> place & 1 == 0 && fits(shape, word) {
                *tried |= 1 << place;
                if seated[place].is_none_or(|other| self.seat(other, seated, tried)) {
                    seated[place] = Some(word);
                    return true;
                }
            }
        }
        false
    }

    pub(super) fn spell(&mut self, words: &[&str], included: &[&str]) -> Spelt {
        let unknown = String::from_iter(&self.unknown);
        let kinds = || self.shapes.iter().enumerate().filter(|&(i, _)| self.kinds[i] == i as u8);
        let mut spelt = Vec::new();
        let mut add = |word: &str, mark: Option<char>| {
            for (kind, shape) in kinds().filter(|(_, shape)| fits(shape, word)) {
                let parts = word.chars().zip(shape).filter(|&(_, &part)| part == UNKNOWN);
                let mut letters: String = parts.map(|(letter, _)| letter).collect();
                if fits_in(&letters, &unknown) {
                    letters.extend(mark.into_iter().chain([made_up(kind)]));
                    let flag = if mark.is_some() { INCLUDED } else { FOUND };
                    let [tag, flag] = [FIRST_TAG + kind as u8, flag].map(char::from);
                    spelt.push((letters, format!("{tag}{flag}{word}")));
                }
            }
        };
        words.iter().for_each(|word| add(word, None));
        let mut letters = self.unknown.clone();
        letters.extend(self.kinds.iter().map(|&kind| made_up(kind.into())));
        for (number, word) in included.iter().enumerate() {
            let first = included.iter().take_while(|&other| other != word).count();
            letters.push(made_up(64 + first));
            if first == number {
                add(word, Some(made_up(64 + first)));
            }
        }
        sort_by_key(&mut letters, |&letter| letter);
        let text = String::from_iter(self.shapes.iter().flatten().chain(&self.unknown));
        self.may_repeat = included.iter().any(|word| {
            kinds().filter(|(_, shape)| fits(shape, word)).count() > 1
                && fits_in(&(included.concat() + word), &text.replace(UNKNOWN, ""))
        });
        (letters, spelt)
    }

    /// Lines of tagged words, with those in their places and without their tags, and their number.
    pub(super) fn arrange(&self, lines: &[u8]) -> (Vec<u8>, u64) {
        let (mut arranged, mut count) = (Vec::with_capacity(lines.len()), 0);
        let mut words: Vec<&[u8]> = Vec::new();
        for word in lines.split(|&byte| byte <= b' ').filter(|word| !word.is_empty()) {
            words.insert(words.partition_point(|other| other[0] <= word[0]), word);
            if words.len() < self.len() {
                continue;
            }
            if !(self.may_repeat && is_repeat(&words)) {
                for &rank in &self.ranks {
                    arranged.extend_from_slice(&words[rank][2..]);
                    arranged.push(b' ');
                }
                arranged.pop();
                arranged.push(b'\n');
                count += 1;
            }
            words.clear();
        }
        (arranged, count)
    }
}

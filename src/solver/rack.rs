use crate::lexicon::raw::{MAX_BLANKS, MAX_LETTERS};
use crate::lexicon::{Alphabet, is_letter};
use crate::text::{Message, message, quoted};

/// Why letters, a pattern or a text cannot be solved. Each message names the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum InputError {
    /// There is not one letter.
    Empty,
    /// It holds a digit.
    Digit(char),
    /// It holds a mark that has no meaning there.
    NotALetter(char),
    /// It has this many letters, which is over 64.
    TooManyLetters(usize),
    /// It has this many blanks, which is over 8.
    TooManyBlanks(usize),
    /// The text lacks the letters for this word, which a phrase was to include.
    CannotInclude(String),
    /// This is not a list of words' lengths.
    BadLengths(String),
    /// A phrase's lengths do not add up to its letters.
    LengthsDiffer {
        /// The sum of the lengths.
        wanted: usize,
        /// The letters in the text.
        letters: usize,
    },
    /// A phrase's pattern is longer or shorter than its letters.
    PatternDiffers {
        /// The letters in the pattern, known or not.
        wanted: usize,
        /// The letters in the text.
        letters: usize,
    },
    /// A phrase's pattern has more of this letter than the text has.
    PatternLacks(char),
    /// A phrase's pattern has a `*`.
    OpenPattern,
    /// A phrase's pattern has a break where its lengths have none.
    ShapesDisagree,
    /// The lengths or the pattern have more words than a phrase may.
    TooManyWords {
        /// The words that they have.
        words: usize,
        /// The most that were allowed.
        most: usize,
    },
    /// The lengths or the pattern have a shorter word than a phrase may.
    TooShort {
        /// The letters in that word.
        length: usize,
        /// The fewest that were allowed.
        min: usize,
    },
    /// The lengths or the pattern leave no place for this word, which a phrase was to include.
    NoPlaceFor(String),
    /// The text has too many different letters to be searched with so many different shapes.
    TooManyShapes,
}

impl InputError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Empty => message!(no_letters),
            Self::Digit(digit) => message!(digit_in_letters, digit = quoted(digit)),
            Self::NotALetter(mark) => message!(not_a_letter, mark = quoted(mark)),
            &Self::TooManyLetters(count) => message!(too_many_letters, count),
            &Self::TooManyBlanks(count) => message!(too_many_blanks, count),
            Self::CannotInclude(word) => message!(cannot_include, word = quoted(word)),
            Self::BadLengths(text) => message!(bad_lengths, text = quoted(text)),
            &Self::LengthsDiffer { wanted, letters } => message!(lengths_differ, wanted, letters),
            &Self::PatternDiffers { wanted, letters } => message!(pattern_differs, wanted, letters),
            Self::PatternLacks(letter) => message!(pattern_lacks, letter = quoted(letter)),
            Self::OpenPattern => message!(open_pattern),
            Self::ShapesDisagree => message!(shapes_disagree),
            &Self::TooManyWords { words, most } => message!(too_many_shaped_words, words, most),
            &Self::TooShort { length, min } => message!(shape_too_short, length, min),
            Self::NoPlaceFor(word) => message!(no_place_for, word = quoted(word)),
            Self::TooManyShapes => message!(too_many_shapes),
        }
    }

    pub(super) fn unexpected(c: char) -> Self {
        if c.is_numeric() { Self::Digit(c) } else { Self::NotALetter(c) }
    }
}

/// Up to 64 tiles, of which up to 8 are blanks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack {
    letters: String,
    blanks: usize,
    len: usize,
}

impl Rack {
    /// Reads letters, with `?` for a blank. Case and spaces do not matter.
    pub fn parse(text: &str, alphabet: &Alphabet) -> Result<Self, InputError> {
        // Most racks are plain letters and then any blanks, which need no folding.
        let plain = text.trim_end_matches('?');
        let (letters, blanks, count) = if plain.bytes().all(|byte| byte.is_ascii_lowercase()) {
            (String::from(plain), text.len() - plain.len(), plain.len())
        } else {
            let mut letters = alphabet.fold(text).into_owned();
            let blanks = letters.bytes().filter(|&byte| byte == b'?').count();
            letters.retain(|c| c != '?' && !c.is_whitespace());
            if let Some(other) = letters.chars().find(|&c| !is_letter(c)) {
                return Err(InputError::unexpected(other));
            }
            let count = letters.chars().count();
            (letters, blanks, count)
        };
        match count + blanks {
            0 => Err(InputError::Empty),
            len if len > MAX_LETTERS => Err(InputError::TooManyLetters(len)),
            _ if blanks > MAX_BLANKS => Err(InputError::TooManyBlanks(blanks)),
            len => Ok(Self { letters, blanks, len }),
        }
    }

    /// Reads a sentence, whose punctuation is dropped.
    pub(crate) fn of_text(text: &str, alphabet: &Alphabet) -> Result<Self, InputError> {
        Self::parse(&text.replace(|c: char| !is_letter(c) && !c.is_numeric(), ""), alphabet)
    }

    /// The tiles that are not blanks, folded.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// The number of blanks.
    pub fn blanks(&self) -> usize {
        self.blanks
    }

    /// The number of tiles, blanks included.
    pub fn tiles(&self) -> usize {
        self.len
    }
}

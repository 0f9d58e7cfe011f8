mod file;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use super::normal::{Form, normalize};
use super::{is_invisible, is_letter, without_punctuation};

/// Latin letters that Unicode does not take apart, and what they fold to unless an alphabet keeps
/// them. Greek's final sigma is here because a tile cannot know where in the word it will stand.
const PLAIN_FORMS: &[(char, &str)] = &[
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('đ', "d"),
    ('ð', "d"),
    ('þ', "th"),
    ('ł', "l"),
    ('ı', "i"),
    ('ς', "σ"),
];

static ALL: LazyLock<Vec<Alphabet>> = LazyLock::new(|| {
    let files: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/alphabets.rs"));
    files.iter().map(|&(code, text)| Alphabet::parse(code, text)).collect()
});

/// How a language turns text into tiles, and what each tile scores.
///
/// ```
/// use wordtwirl::lexicon::Alphabet;
///
/// assert_eq!(Alphabet::english().fold("Café"), "cafe");
/// assert_eq!(Alphabet::english().points("jazz"), 29);
/// ```
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Alphabet {
    code: &'static str,
    name: &'static str,
    /// Accented letters that are letters in their own right.
    kept: Vec<char>,
    /// Letters of another script that lose their accents, as Latin ones do.
    plain: Vec<RangeInclusive<char>>,
    /// Marks that never count, even where accents do.
    ignored: Vec<RangeInclusive<char>>,
    /// A letter's other form, and its ordinary one.
    forms: Vec<(char, char)>,
    /// `(upper, lower)`, where the language differs from Unicode's default.
    cases: Vec<(char, char)>,
    values: Vec<(char, u8)>,
    /// The ending of a singular, and the one that takes its place in the plural.
    plurals: Vec<(&'static str, &'static str)>,
    /// Words of the English blocked list that are harmless in this language. That list judges
    /// names, and the words of a language that has no list of its own.
    innocent: Vec<&'static str>,
    /// Whether a capital in a system dictionary marks a name. In German it marks any noun.
    pub(crate) capitals_mark_names: bool,
}

impl Alphabet {
    /// The alphabet of the usual built-in dictionary.
    pub fn english() -> &'static Self {
        Self::from_code("en").expect("data/alphabets has English")
    }

    /// The alphabet with this language code, such as `en`.
    pub fn from_code(code: &str) -> Option<&'static Self> {
        ALL.iter().find(|alphabet| alphabet.code.eq_ignore_ascii_case(code))
    }

    /// The alphabet that stored data names. One that this build lacks is read as English.
    pub(crate) fn of_stored_code(code: &str) -> &'static Self {
        Self::from_code(code).unwrap_or_else(Self::english)
    }

    /// Every alphabet, in the order of their codes.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The language's name, in English.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The language's code.
    pub fn code(&self) -> &'static str {
        self.code
    }

    pub(crate) fn kept(&self) -> &[char] {
        &self.kept
    }

    /// Text as tiles: lower case, without invisible characters, and with the accents and ligatures
    /// that the language ignores removed.
    #[inline]
    pub fn fold<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
            return Cow::Borrowed(text);
        }
        Cow::Owned(self.fold_slowly(text))
    }

    fn fold_slowly(&self, text: &str) -> String {
        if text.is_ascii() && self.cases.is_empty() {
            return text.to_ascii_lowercase();
        }
        self.fold_keeping(text, false)
    }

    /// Folds, but keeps every accent if `is_strict`.
    pub(crate) fn fold_keeping(&self, text: &str, is_strict: bool) -> String {
        let mut folded = String::with_capacity(text.len());
        for letter in self.lower_case(text).chars() {
            if letter.is_ascii() || self.kept.contains(&letter) {
                folded.push(letter);
            } else if let Some(form) = self.forms.iter().find(|form| form.0 == letter) {
                folded.push(form.1);
            } else if self.ignored.iter().any(|it| it.contains(&letter)) && is_letter(letter) {
                continue;
            } else if is_strict && !is_way_of_writing(letter) {
                folded.push(letter);
            } else if self.loses_accents(letter) {
                let parts = normalize(letter.encode_utf8(&mut [0; 4]), Form::Apart);
                parts.chars().for_each(|part| self.push_plain(&mut folded, part));
            } else {
                self.push_plain(&mut folded, letter);
            }
        }
        folded
    }

    /// A phrase as one folded word, without its spaces and punctuation.
    pub(crate) fn letters_of(&self, text: &str) -> String {
        without_punctuation(self.fold(text).into_owned())
    }

    fn loses_accents(&self, letter: char) -> bool {
        is_latin(letter)
            || (self.plain.iter().any(|it| it.contains(&letter)) && letter.is_alphabetic())
    }

    fn push_plain(&self, folded: &mut String, letter: char) {
        if let Some((_, plain)) = PLAIN_FORMS.iter().find(|form| form.0 == letter) {
            folded.push_str(plain);
        } else if !(is_combining_mark(letter) && folded.ends_with(|c| self.loses_accents(c))) {
            folded.push(letter);
        }
    }

    /// The sum of a folded word's letter values. A letter that the alphabet lacks scores 1.
    pub fn points(&self, word: &str) -> u32 {
        word.chars().map(|letter| u32::from(self.value(letter))).sum()
    }

    pub(crate) fn value(&self, letter: char) -> u8 {
        self.values.iter().find(|entry| entry.0 == letter).map_or(1, |entry| entry.1)
    }

    pub(crate) fn upper_case(&self, text: &str) -> String {
        let special = |c| self.cases.iter().find(|case| case.1 == c).map_or(c, |case| case.0);
        text.chars().map(special).flat_map(char::to_uppercase).collect()
    }

    /// A tile's face: its capital, unless that is two letters as ß's is.
    pub(crate) fn on_tile(&self, tile: &str) -> String {
        if tile == "ß" { tile.into() } else { self.upper_case(tile) }
    }

    /// A whole word in capitals, which in Greek take no accents.
    pub(crate) fn in_capitals(&self, word: &str) -> String {
        if self.plain.is_empty() {
            self.upper_case(word)
        } else {
            self.upper_case(&self.fold(word))
        }
    }

    /// The lower case of text that may lose more than its case when it is folded.
    pub(super) fn real_spelling(&self, text: &str) -> Option<String> {
        // Unicode's default leaves a stray dot from İ, and knows where a Greek word ends.
        let lower = || {
            if self.cases.is_empty() {
                composed(text).replace('İ', "i").to_lowercase()
            } else {
                self.lower_case(text)
            }
        };
        (!text.is_ascii()).then(lower)
    }

    /// By the look of the two words alone, so "news" is the plural of "new".
    pub(crate) fn is_plural_of(&self, plural: &str, singular: &str) -> bool {
        self.plurals.iter().any(|&(one, many)| {
            plural.strip_suffix(many).is_some_and(|stem| singular.strip_suffix(one) == Some(stem))
        })
    }

    pub(super) fn finds_innocent(&self, word: &str) -> bool {
        self.innocent.contains(&word)
    }

    fn lower_case(&self, text: &str) -> String {
        let usual = |c| if c == 'İ' { 'i' } else { c };
        let special = |c| self.cases.iter().find(|case| case.0 == c).map_or(usual(c), |it| it.1);
        composed(text).chars().map(special).flat_map(char::to_lowercase).collect()
    }
}

fn is_latin(letter: char) -> bool {
    matches!(letter, 'a'..='z' | 'ß'..='ɏ' | 'ḁ'..='ỿ' | 'ﬀ'..='ﬆ' | 'ａ'..='ｚ')
}

/// Ligatures, wide letters and the final sigma, which are no matter of spelling.
fn is_way_of_writing(letter: char) -> bool {
    matches!(letter, 'œ' | 'ĳ' | 'ς' | 'ﬀ'..='ﬆ' | 'ａ'..='ｚ')
}

fn composed(text: &str) -> String {
    match text.contains(is_invisible) {
        true => normalize(&text.replace(is_invisible, ""), Form::Composed),
        false => normalize(text, Form::Composed),
    }
}

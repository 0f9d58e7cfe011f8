use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use super::normal::{Form, normalize};
use super::raw::MAX_LETTERS;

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
    /// `(upper, lower)`, where the language differs from Unicode's default.
    cases: Vec<(char, char)>,
    values: Vec<(char, u8)>,
    /// Words of the English blocked list that are harmless in this language.
    innocent: Vec<&'static str>,
    /// Whether a capital in a system dictionary marks a name. In German it marks any noun.
    pub(crate) capitals_mark_names: bool,
    /// The label of the encoding of its old files, where that cannot be told from their bytes.
    pub(crate) legacy_encoding: Option<&'static str>,
}

impl Alphabet {
    /// The alphabet of the built-in dictionary.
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

    /// Text as tiles: lower case, with the accents and ligatures that the language ignores removed.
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
        let mut folded = String::with_capacity(text.len());
        for letter in self.lower_case(text).chars() {
            if letter.is_ascii() || self.kept.contains(&letter) {
                folded.push(letter);
            } else if is_latin(letter) {
                let parts = normalize(letter.encode_utf8(&mut [0; 4]), Form::Apart);
                parts.chars().for_each(|part| push_plain(&mut folded, part));
            } else {
                push_plain(&mut folded, letter);
            }
        }
        folded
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

    /// The lower case of text that may lose more than its case when it is folded.
    pub(super) fn real_spelling(&self, text: &str) -> Option<String> {
        // Unicode's default leaves a stray dot from İ, and knows where a Greek word ends.
        let lower = || {
            if self.cases.is_empty() {
                normalize(text, Form::Composed).replace('İ', "i").to_lowercase()
            } else {
                self.lower_case(text)
            }
        };
        (!text.is_ascii()).then(lower)
    }

    pub(super) fn finds_innocent(&self, word: &str) -> bool {
        self.innocent.contains(&word)
    }

    fn lower_case(&self, text: &str) -> String {
        let special = |c| self.cases.iter().find(|case| case.0 == c).map_or(c, |case| case.1);
        normalize(text, Form::Composed).chars().map(special).flat_map(char::to_lowercase).collect()
    }

    fn parse(code: &'static str, text: &'static str) -> Self {
        let mut alphabet = Self { code, ..Self::default() };
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let understood = alphabet.read_line(line);
            assert!(understood.is_some(), "data/alphabets/{code}.txt: cannot read {line:?}");
        }
        alphabet
    }

    fn read_line(&mut self, line: &'static str) -> Option<()> {
        let letters = |text: &'static str| text.chars().filter(|c| !c.is_whitespace());
        match line.split_once(' ')? {
            ("name", name) => self.name = name,
            ("innocent", words) => self.innocent.extend(words.split_whitespace()),
            ("capitals", "names") => self.capitals_mark_names = true,
            ("encoding", label) => self.legacy_encoding = Some(label),
            ("keep", kept) => self.kept.extend(letters(kept)),
            ("case", pair) => self.cases.push(letters(pair).next().zip(letters(pair).nth(1))?),
            ("value", rest) => {
                let (value, worth_it) = rest.split_once(' ')?;
                let value = value.parse().ok()?;
                self.values.extend(letters(worth_it).map(|letter| (letter, value)));
            }
            _ => return None,
        }
        Some(())
    }
}

/// Whether a character can be a tile. Marks can, for the scripts that write vowels with them.
pub(crate) fn is_letter(c: char) -> bool {
    // U+02BC is an apostrophe that Unicode files as a letter.
    (c.is_alphabetic() && c != '\u{2bc}') || is_combining_mark(c)
}

/// Whether folded text is 1 to 64 letters.
pub(crate) fn is_word(text: &str) -> bool {
    (1..=MAX_LETTERS).contains(&text.chars().count()) && text.chars().all(is_letter)
}

fn is_latin(letter: char) -> bool {
    matches!(letter, 'a'..='z' | 'ß'..='ɏ' | 'ḁ'..='ỿ' | 'ﬀ'..='ﬆ' | 'ａ'..='ｚ')
}

fn push_plain(folded: &mut String, letter: char) {
    if let Some((_, plain)) = PLAIN_FORMS.iter().find(|form| form.0 == letter) {
        folded.push_str(plain);
    } else if !(is_combining_mark(letter) && folded.ends_with(is_latin)) {
        folded.push(letter);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_folds_case_accents_and_ligatures() {
        let fold = |text| Alphabet::english().fold(text);
        assert_eq!(fold("CAFÉ"), "cafe");
        assert_eq!(fold("cafe\u{301}"), "cafe");
        assert_eq!(fold("Œuvre"), "oeuvre");
        assert_eq!(fold("ﬁancée"), "fiancee");
        assert_eq!(fold("İstanbul"), "istanbul");
    }

    #[test]
    fn each_language_keeps_its_own_letters() {
        for (code, text, tiles) in [
            ("fr", "Cœur Façade", "coeur facade"),
            ("es", "Ñandú pingüino", "ñandu pinguino"),
            ("de", "STRAẞE Straße U\u{308}bel Café", "strasse strasse übel cafe"),
            ("sv", "Åsna Öl Idé Müsli", "åsna öl ide musli"),
            ("tr", "IŞIK İNCİ Kâğıt", "ışık inci kağıt"),
        ] {
            assert_eq!(Alphabet::from_code(code).unwrap().fold(text), tiles);
        }
        assert_eq!(Alphabet::from_code("tr").unwrap().upper_case("ışık inci"), "IŞIK İNCİ");
    }

    #[test]
    fn other_scripts_keep_their_letters() {
        let fold = |text| Alphabet::english().fold(text);
        assert_eq!(fold("Йод"), "йод");
        assert_eq!(fold("किताब"), "किताब");
        assert_eq!(fold("ΛΟΓΟΣ"), fold("λογος"));
    }
}

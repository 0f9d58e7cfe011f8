use std::borrow::Cow;
use std::ops::RangeInclusive;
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
        let pair = |text| letters(text).next().zip(letters(text).nth(1));
        match line.split_once(' ')? {
            ("name", name) => self.name = name,
            ("innocent", words) => self.innocent.extend(words.split_whitespace()),
            ("plural", pairs) => {
                for pair in pairs.split_whitespace() {
                    self.plurals.push(pair.split_once(':')?);
                }
            }
            ("capitals", "names") => self.capitals_mark_names = true,
            ("keep", kept) => self.kept.extend(letters(kept)),
            ("plain", text) => self.plain = ranges(text)?,
            ("ignore", text) => self.ignored = ranges(text)?,
            ("same", text) => self.forms.push(pair(text)?),
            ("case", text) => self.cases.push(pair(text)?),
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

/// Ligatures, wide letters and the final sigma, which are no matter of spelling.
fn is_way_of_writing(letter: char) -> bool {
    matches!(letter, 'œ' | 'ĳ' | 'ς' | 'ﬀ'..='ﬆ' | 'ａ'..='ｚ')
}

/// Soft hyphens, joiners, marks of direction and the like, which come along with pasted text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}')
}

pub(crate) fn without_punctuation(mut folded: String) -> String {
    folded.retain(|c| is_letter(c) || c.is_numeric());
    folded
}

fn composed(text: &str) -> String {
    match text.contains(is_invisible) {
        true => normalize(&text.replace(is_invisible, ""), Form::Composed),
        false => normalize(text, Form::Composed),
    }
}

/// Reads `0390-03ce 1f00-1ffc`.
fn ranges(text: &str) -> Option<Vec<RangeInclusive<char>>> {
    let point = |hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?);
    let range = |(first, last)| Some(point(first)?..=point(last)?);
    text.split_whitespace().map(|it| range(it.split_once('-')?)).collect()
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
            ("fi", "Hyvää YÖTÄ Šakki", "hyvää yötä sakki"),
            ("pl", "ŻÓŁĆ Gęś Źle Café", "żółć gęś źle cafe"),
            ("pt", "Coração Você", "coraçao voce"),
            ("it", "Perché CITTÀ", "perche citta"),
            ("nl", "Ĳs België één", "ijs belgie een"),
            ("el", "ΚΟΣΜΟΣ κόσμος προϊόν ᾠδή α\u{301}", "κοσμοσ κοσμοσ προιον ωδη α"),
            ("he", "שָׁלוֹם מלך בית־ספר", "שלומ מלכ בית־ספר"),
        ] {
            assert_eq!(Alphabet::from_code(code).unwrap().fold(text), tiles);
        }
        assert_eq!(Alphabet::from_code("tr").unwrap().upper_case("ışık inci"), "IŞIK İNCİ");
    }

    #[test]
    fn a_strict_fold_keeps_accents_and_nothing_else() {
        for (code, text, tiles) in [
            ("en", "CAFE\u{301} İz ﬁn", "café iz fin"),
            ("fr", "Cœur Façade", "coeur façade"),
            ("de", "Straße", "straße"),
            ("el", "Κόσμος", "κόσμοσ"),
            ("he", "שָׁלוֹם", "שלומ"),
        ] {
            assert_eq!(Alphabet::from_code(code).unwrap().fold_keeping(text, true), tiles);
        }
    }

    #[test]
    fn invisible_characters_are_dropped_before_accents_are_joined() {
        let fold = |text| Alphabet::from_code("es").unwrap().fold(text);
        assert_eq!(fold("\u{feff}ni\u{ad}n\u{200b}\u{303}a\u{200e}"), "niña");
    }

    #[test]
    fn every_line_of_an_alphabet_is_written_in_its_tiles() {
        for it in Alphabet::all() {
            let endings = it.plurals.iter().flat_map(|&(one, many)| [one, many]);
            let valued = String::from_iter(it.values.iter().map(|value| value.0));
            for text in endings.chain(it.innocent.iter().copied()).chain([&*valued]) {
                assert_eq!(it.fold(text), text, "{}", it.code);
            }
            let english = crate::lexicon::Language::english();
            assert!(it.innocent.iter().all(|word| english.blocks(word)), "{}", it.code);
        }
    }

    #[test]
    fn other_scripts_keep_their_letters() {
        let fold = |text| Alphabet::english().fold(text);
        assert_eq!(fold("Йод"), "йод");
        assert_eq!(fold("किताब"), "किताब");
        assert_eq!(fold("ΛΟΓΟΣ"), fold("λογος"));
    }
}

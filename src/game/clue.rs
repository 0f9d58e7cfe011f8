//! A word's meaning, with everything that would give an answer away blanked out.

use std::collections::BTreeSet;

use super::view::{Clue, Entry};
use super::words::Words;
use crate::lexicon::{Alphabet, Meaning, is_letter};

const BLANK: &str = "___";
/// Words that begin with this many of the same letters, as "bakery" and "baked" do, are kin.
const SHARED_STEM: usize = 4;
/// A shorter answer is inside too many words that have nothing to do with it.
const NOTICED_INSIDE: usize = 4;
/// As in "running".
const LONGEST_ENDING: usize = 4;

pub(super) fn exists(word: &str, words: &Words) -> bool {
    picture(word, words).is_some()
        || from_list(word, words, &BTreeSet::new()).is_some()
        || words.has_meaning(word)
}

/// The picture to show beside the clue, or in its place. A list's own clue may be to another sense.
pub(crate) fn picture(word: &str, words: &Words) -> Option<&'static str> {
    words.picture(word).filter(|_| words.listed_clue(word).is_none())
}

/// A clue as one line: its picture, and then its words.
pub(crate) fn with_picture(picture: Option<&str>, meaning: &str) -> String {
    format!("{} {meaning}", picture.unwrap_or_default()).trim().into()
}

impl Clue {
    /// The picture and the meaning as one line.
    pub(crate) fn text(&self) -> String {
        with_picture(self.picture.as_deref(), &self.meaning)
    }
}

impl Entry {
    /// The picture and the clue as one line.
    #[cfg(feature = "cli")]
    pub(crate) fn clue_text(&self) -> Option<String> {
        Some(with_picture(self.picture.as_deref(), self.clue.as_ref()?))
    }
}

fn from_list(word: &str, words: &Words, unfound: &BTreeSet<String>) -> Option<String> {
    masked(words.listed_clue(word)?, word, words.alphabet(), unfound)
}

/// The clue to `word`, which names none of the `unfound` words either.
pub(crate) fn for_word(word: &str, words: &Words, unfound: &BTreeSet<String>) -> Option<String> {
    if let Some(clue) = from_list(word, words, unfound) {
        return Some(clue);
    }
    let meaning = words.meaning(word)?;
    let Meaning { senses, form } = &meaning;
    let base = form.as_ref().map_or(word, |form| form.base);
    let gives_away = |token: &str| {
        let is_kin = |answer: &str| {
            let stem = answer.strip_suffix(['e', 'y']).filter(|it| it.len() > 2).unwrap_or(answer);
            token.starts_with(stem.get(..SHARED_STEM).unwrap_or(stem))
        };
        // One or two letters are inside most words.
        (word.len() > 2 && (token.contains(word) || is_kin(word)))
            || token == word
            || token == base
            || (base.len() > 2 && is_kin(base))
            || unfound.contains(token)
    };
    // "Tore" is no molding to a player, however few blanks that would leave.
    let own = senses.iter().filter(|_| meaning.is_headword()).map(|sense| sense.gloss.to_owned());
    let of_base = form
        .iter()
        .flat_map(|form| form.senses.iter().map(|it| format!("{}, {}", it.gloss, form.relation)));
    // The everyday sense comes first, and gives way only to one with fewer blanks.
    own.chain(of_base)
        .map(|gloss| blank_out(&gloss, gives_away))
        .min_by_key(|clue| clue.matches(BLANK).count() / 2)
}

fn blank_out(text: &str, gives_away: impl Fn(&str) -> bool) -> String {
    let shown =
        |token: String| if gives_away(&token.to_lowercase()) { BLANK.into() } else { token };
    tokens(text).into_iter().map(shown).collect()
}

/// Words, and what stands between them.
fn tokens(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    letters.chunk_by(|&a, &b| is_letter(a) == is_letter(b)).map(String::from_iter).collect()
}

/// A list's own clue, with blanks for its answer, for that answer's forms and longer words, and for
/// the `unfound` words. None if nothing is left of it. A translation that only looks alike stays.
pub(crate) fn masked(
    clue: &str,
    answer: &str,
    alphabet: &Alphabet,
    unfound: &BTreeSet<String>,
) -> Option<String> {
    let fold = |tokens: &[String]| Vec::from_iter(tokens.iter().map(|it| alphabet.letters_of(it)));
    let whole = alphabet.letters_of(answer);
    let parts = fold(&tokens(answer.trim_matches(|c| !is_letter(c))));
    let tokens = tokens(clue);
    let folded = fold(&tokens);
    let (mut shown, mut next, mut says_something) = (String::new(), 0, false);
    while let Some(token) = folded.get(next) {
        let is_part =
            |part: &String| part.chars().count() >= NOTICED_INSIDE && is_form(token, part);
        let phrase = folded.get(next..next + parts.len()).filter(|run| {
            let is_same = |(token, part): (&String, &String)| token == part || is_form(token, part);
            !token.is_empty() && run.iter().zip(&parts).all(is_same)
        });
        let text = &tokens[next];
        if token.starts_with(is_unspaced) && text.contains(&whole) {
            shown.push_str(&text.replace(&whole, BLANK));
            says_something |= *token != whole;
        } else if phrase.is_some()
            || is_form(token, &whole)
            || parts.iter().any(is_part)
            || unfound.contains(token)
        {
            shown.push_str(BLANK);
            next += phrase.map_or(0, |run| run.len() - 1);
        } else {
            shown.push_str(text);
            // A number or an emoji is a clue too.
            says_something |=
                text.contains(|c: char| !c.is_whitespace() && !c.is_ascii_punctuation());
        }
        next += 1;
    }
    says_something.then_some(shown)
}

/// Whether a folded word is `answer`, or is made from it: "cats", "baking", "greenhouse".
fn is_form(word: &str, answer: &str) -> bool {
    let extra = word.chars().count().saturating_sub(answer.chars().count());
    let continues = |stem: &str| word.starts_with(stem) && (1..=LONGEST_ENDING).contains(&extra);
    match answer.chars().count() {
        0 => false,
        1 | 2 => word == answer,
        3 => word == answer || continues(answer),
        _ => word.contains(answer) || answer.strip_suffix(['e', 'y']).is_some_and(continues),
    }
}

/// Whether a letter is of a script that puts no spaces between words: Thai, Lao, Burmese, Khmer,
/// Chinese or Japanese.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3040}'..='\u{9fff}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Lexicon;

    #[test]
    fn no_clue_contains_its_answer() {
        let english = Lexicon::builtin();
        let mut clues = 0;
        for word in english.words_of_length(3..=15).map(|word| word.as_str()) {
            if let Some(clue) = for_word(word, &Words::builtin(), &BTreeSet::new()) {
                assert!(!clue.to_lowercase().contains(word), "{word}: {clue}");
                clues += 1;
            }
        }
        assert!(clues > 100_000);
    }

    #[test]
    fn a_short_word_is_blanked_only_where_it_stands_alone() {
        for word in ["a", "i", "in"] {
            let clue = for_word(word, &Words::builtin(), &BTreeSet::new()).unwrap().to_lowercase();
            assert!(clue.contains(word), "{word}: {clue}");
            assert!(tokens(&clue).iter().all(|it| it != word), "{word}: {clue}");
        }
    }

    #[test]
    fn a_listed_clue_hides_its_answer_and_little_else() {
        let mask = |answer, clue| masked(clue, answer, Alphabet::english(), &BTreeSet::new());
        for (answer, clue, shown) in [
            ("garden", "A Garden has gardeners.", "A ___ has ___."),
            ("bake", "baking, but not bacon", "___, but not bacon"),
            ("cat", "Cats are a category", "___ are a category"),
            ("do", "What do dogs do?", "What ___ dogs ___?"),
            ("I", "It is I", "It is ___"),
            ("café", "a CAFE sells coffee", "a ___ sells coffee"),
            ("couldn't", "I couldn’t, but he could", "I ___, but he could"),
            ("ice cream", "Ice-creams: ice and cream, or icecream", "___: ice and ___, or ___"),
            ("¿qué tal?", "Hola, ¿que tal?", "Hola, ¿___?"),
            ("familia", "family", "family"),
            ("किताब", "यह किताब है", "यह ___ है"),
            ("แมว", "ฉันรักแมวมาก", "ฉันรัก___มาก"),
            ("bold", "<b>bold</b>", "<b>___</b>"),
        ] {
            assert_eq!(mask(answer, clue).unwrap(), shown);
        }
        assert_eq!(mask("hotel", "Hotel!"), None);
        assert_eq!(mask("seven", "7").unwrap(), "7");
    }

    #[test]
    fn a_clue_names_no_other_unfound_word() {
        let unfound = ["boat", "small"].map(String::from).into();
        assert_eq!(
            for_word("boats", &Words::builtin(), &unfound).unwrap(),
            "a ___ vessel for travel on water, plural"
        );
    }
}

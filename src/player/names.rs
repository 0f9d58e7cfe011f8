//! The names that players give to leaderboards and rooms.

use super::{Error, Result};

use crate::lexicon::normal::{Form, normalize};
use crate::lexicon::{Language, Word, is_rude_english};
use crate::text::message;

pub(crate) const MAX_NAME: usize = 24;

/// Blocked words that are also people's names.
const ALSO_NAMES: [&str; 13] = [
    "abo", "coon", "dago", "dick", "dicks", "dyke", "dykes", "hebe", "kike", "lopes", "mong",
    "munt", "nance",
];
/// Ordinary words that join the parts of a name.
const PARTICLES: [&str; 2] = ["van", "den"];

/// Whether a character moves the cursor, breaks the line, turns the text around or hides in it.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a character draws nothing by itself. Some join or vary their neighbours, as in emoji.
pub(crate) fn is_unseen(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}')
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}')
        || matches!(c, '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}')
        || matches!(c, '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}')
        || matches!(c, '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Whether a stored name is safe to show. The blocked list may have grown since it was entered.
pub(super) fn is_well_formed(name: &str) -> bool {
    name.chars().count() <= MAX_NAME && !name.contains(is_control)
}

/// The name as it is kept; empty if none was given.
pub(crate) fn check(name: &str) -> Result<String> {
    checked(name, None)
}

/// The same, for a name that those who play in this language will see.
pub(crate) fn check_in(name: &str, language: &Language) -> Result<String> {
    checked(name, Some(language))
}

fn checked(name: &str, language: Option<&Language>) -> Result<String> {
    let name = normalize(name.trim_matches(' '), Form::Composed);
    let fault = if name.chars().count() > MAX_NAME {
        message!(name_too_long)
    } else if name.contains(is_control) {
        message!(name_has_controls)
    } else if !name.trim().is_empty() && name.chars().all(is_unseen) {
        message!(name_is_unseen)
    } else if is_rude(&name, language) {
        message!(name_is_blocked)
    } else {
        return Ok(name.trim().into());
    };
    Err(Error::Invalid(fault))
}

/// English's rude words are known everywhere, but are not worth a download.
fn is_rude(name: &str, language: Option<&Language>) -> bool {
    let english = Language::english();
    let alphabet = language.unwrap_or(english).alphabet();
    language.is_some_and(|it| has_blocked_word(name, it, &|word| it.blocks(word)))
        || (english.is_ready()
            && has_blocked_word(name, english, &|word| is_rude_english(word, alphabet)))
}

/// Looks at whole words and at runs of them, never inside one: Scunthorpe is a town.
fn has_blocked_word(name: &str, language: &Language, blocks: &dyn Fn(&str) -> bool) -> bool {
    let letters: Vec<char> = name.chars().collect();
    let parts: Vec<String> = letters
        .split(|c| !c.is_alphabetic())
        .flat_map(|word| word.chunk_by(|a, b| !(a.is_lowercase() && b.is_uppercase())))
        .map(|part| language.alphabet().fold(&String::from_iter(part)).into_owned())
        .collect();
    // Beside other names, Dyke is a name too. Alone or beside ordinary words, it is not.
    let is_ordinary = |part: &String| {
        let is_common = language.dictionary().get(part).is_some_and(Word::is_common);
        is_common && !PARTICLES.contains(&&**part)
    };
    let is_full_name = || parts.iter().any(|it| *it != parts[0]) && !parts.iter().any(is_ordinary);
    let is_excused =
        |run: &[String]| matches!(run, [it] if ALSO_NAMES.contains(&&**it)) && is_full_name();
    let mut runs = (1..=parts.len()).flat_map(|count| parts.windows(count));
    runs.any(|run| blocks(&run.concat()) && !is_excused(run))
}

#[test]
fn real_names_pass_and_insults_and_blanks_do_not() {
    for name in [
        "Van Dyke",
        "Dick Van Dyke",
        "Greg Dyke",
        "Carrie Coon",
        "McCoon",
        "👩\u{200d}🚀",
        "❤\u{fe0f}",
    ] {
        assert_eq!(check(name).unwrap(), name);
    }
    let unseen = ["\u{3164}", "\u{2060}", "\u{2800} \u{115f}", "\u{ad}", "\u{e0041}"];
    for name in
        ["Dyke", "Big Dick", "Dick Dick", "Dick Head", "Van Shit", "Dy Ke"].iter().chain(&unseen)
    {
        assert!(check(name).is_err(), "{name:?}");
    }
}

#[test]
fn a_name_is_judged_by_its_boards_language_and_by_english() {
    let passes = |name, code| check_in(name, Language::of_code(code).unwrap()).is_ok();
    assert!(passes("Gilipollas", "en") && !passes("Gilipollas", "es"));
    assert!(!passes("Gato Negro", "en") && passes("Gato Negro", "es"));
    assert!(!passes("Shit", "es") && passes("Begoña", "es"));
}

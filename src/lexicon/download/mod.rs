//! A language as the files that a device downloads. They go with one build of the program, so
//! their form can change with it.

#[cfg(feature = "server")]
mod writing;

use super::meanings::MeaningFiles;
use super::packed::{self, Head};
use super::{Language, Lexicon};
#[cfg(feature = "server")]
pub(crate) use writing::{write_journey, write_meanings, write_usage, write_words};
#[cfg(feature = "worksheets")]
use {super::usage::Usage, super::usage::table};

/// An index is read in place, from an offset that is a multiple of this.
const ALIGNMENT: usize = 64;
/// Ends the senses, and starts the forms.
const FILE_SEPARATOR: char = '\u{1c}';

#[cfg(feature = "worksheets")]
fn unabridged(short: &str) -> Option<&'static str> {
    let (mut text, mut above) = (String::new(), 0);
    for line in short.split_inclusive('\n') {
        let (shared, rest) = line.split_at_checked(1)?;
        let shared = text[above..].get(..shared.parse().ok()?)?.to_owned();
        above = text.len();
        text.extend([&shared, rest]);
    }
    Some(text.leak())
}

/// Indexes what [`write_words`] wrote. That takes a while, so a device keeps the result.
pub(crate) fn index(words: &[u8]) -> Option<Vec<u8>> {
    let head = packed::head(words)?;
    let dictionary =
        packed::dictionary(words, head.alphabet).filter(|it| it.len() == head.words)?;
    let mut bytes = head.to_text().into_bytes();
    bytes.resize((bytes.len() + 1).next_multiple_of(ALIGNMENT), 0);
    bytes.extend(dictionary.to_index_bytes());
    Some(bytes)
}

/// Gives what [`index`] made to whichever of these languages it is.
pub(crate) fn add_words(languages: &[Language], indexed: &'static [u8]) -> Option<()> {
    let end = indexed.iter().position(|&byte| byte == 0)?;
    let Head { alphabet, texts, .. } = Head::parse(str::from_utf8(&indexed[..end]).ok()?)?;
    let index = indexed.get((end + 1).next_multiple_of(ALIGNMENT)..)?;
    let dictionary = Lexicon::from_index_bytes(index, alphabet)?;
    let language = languages.iter().find(|it| it.code() == alphabet.code())?;
    language.texts.get_or_init(|| texts);
    language.dictionary.get_or_init(|| dictionary);
    Some(())
}

/// Gives a language what [`write_meanings`] wrote.
pub(crate) fn add_meanings(language: &Language, text: &'static str) -> Option<()> {
    let (senses, forms) = text.split_once(FILE_SEPARATOR)?;
    language.meanings.files.get_or_init(|| MeaningFiles { senses, forms });
    Some(())
}

/// Gives a language what [`write_usage`] wrote.
#[cfg(feature = "worksheets")]
pub(crate) fn add_usage(language: &Language, bytes: &[u8]) -> Option<()> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (topics, texts) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    let texts = packed::expand(texts)?;
    let [words, classes, names, ""] = Vec::from_iter(texts.split(FILE_SEPARATOR))[..] else {
        return None;
    };
    let (words, classes, names) = (unabridged(words)?, unabridged(classes)?, unabridged(names)?);
    let (topics, table) = (topics.to_vec().leak(), table::build(words).leak());
    language.usage.files.get_or_init(|| Usage { words, classes, names, topics, table });
    Some(())
}

/// Gives a language what [`write_journey`] wrote.
pub(crate) fn add_journey(language: &Language, text: &'static str) -> Option<()> {
    let is_whole = text.lines().count() == language.journey.levels as usize;
    is_whole.then(|| _ = language.journey.text.set(text))
}

#[test]
fn a_language_that_is_downloaded_is_the_built_in_one() {
    use std::sync::atomic::Ordering::Relaxed;
    let english = Language::english();
    let words = write_words(english);
    assert!(index(&words[..words.len() - 100]).is_none() && index(b"<!doctype html>").is_none());
    let held = Vec::from_iter(super::language::OUTLINES.iter().map(Language::awaited));
    let [copy, other, ..] = &held[..] else { unreachable!() };
    assert!(!copy.dictionary().contains("boat") && copy.was_missed.swap(false, Relaxed));
    add_words(&held, index(&words).unwrap().leak()).unwrap();
    assert!(copy.dictionary().to_index_bytes() == english.dictionary().to_index_bytes());
    assert!(copy.is_ready() && !other.is_ready() && copy.picture("dog") == english.picture("dog"));
    // This asks of every common word whether it has a meaning.
    assert!(write_words(copy) == words && !copy.meanings.were_missed.load(Relaxed));
    let mut scheduled = copy.dailies().chain(copy.texts().spares.split_whitespace());
    assert!(scheduled.all(|it| copy.has_meaning(it) && english.has_meaning(it)));
    assert!(!copy.meanings.were_missed.load(Relaxed) && !copy.was_missed.load(Relaxed));
    assert!(!other.blocks("boat") && other.was_missed.load(Relaxed));
    assert!(copy.meanings.of("boat").is_none() && copy.meanings.were_missed.load(Relaxed));
    add_meanings(copy, write_meanings(english).leak()).unwrap();
    assert_eq!(
        copy.meanings.of("ran").unwrap().lines(),
        english.meanings.of("ran").unwrap().lines()
    );
    assert!(copy.journey.puzzle(1).is_none() && copy.journey.was_missed.load(Relaxed));
    assert!(add_journey(copy, "<!doctype html>").is_none());
    add_journey(copy, write_journey(english)).unwrap();
    assert_eq!(copy.journey.puzzle(1).unwrap().rows(), ["cat", ".c.", ".t."]);
}

#[test]
fn the_usage_is_small_and_arrives_whole() {
    let bytes = write_usage(Language::english());
    let copy = Language::awaited(&super::language::OUTLINES[0]);
    for end in [9000, bytes.len() - 9000] {
        assert!(add_usage(&copy, &bytes[..end]).is_none() && copy.usage.files.get().is_none());
    }
    add_usage(&copy, &bytes).unwrap();
    let [ours, theirs] = [&copy, Language::english()].map(|it| it.usage.files.get().unwrap());
    assert!((ours.words, ours.classes, ours.names) == (theirs.words, theirs.classes, theirs.names));
    assert!((ours.topics, ours.table) == (theirs.topics, theirs.table));
    assert!(ours.words.len() + ours.classes.len() + ours.names.len() <= 1_500_000);
    assert!(bytes.len() <= 523_000, "{}", bytes.len());
}

//! A language as the files that a device downloads. They go with one build of the program, so
//! their form can change with it.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::sync::OnceLock;

use ppmd_rust::{Ppmd7Decoder, Ppmd7Encoder};
use serde::{Deserialize, Serialize};

use super::journey::Journey;
use super::language::Texts;
use super::meanings::{MeaningFiles, Meanings};
use super::raw::{Entry, Flags, Index};
use super::{Alphabet, Language, Lexicon};

/// An index is read in place, from an offset that is a multiple of this.
const ALIGNMENT: usize = 64;
/// Ends the senses, and starts the forms.
const FILE_SEPARATOR: char = '\u{1c}';

/// PPMd makes the words a quarter smaller than gzip does, and the first game waits for them.
const PPMD_ORDER: u32 = 5;
const PPMD_BYTES: u32 = 8 << 20;
/// Bytes that are no download of ours could unpack without end.
const LONGEST_WORDS: u64 = 32 << 20;

/// The first line of the words, and of their index.
#[derive(Serialize, Deserialize)]
struct Head {
    language: String,
    /// Tells a download that was cut short.
    words: usize,
    dailies: String,
    levels: u32,
    spares: String,
    spellings: String,
    blocked: String,
    categories: BTreeMap<String, String>,
    common_without_meaning: Vec<String>,
}

/// The head's line, then each word in alphabetical order, as a change to the one before: a byte
/// for one more than the number of bytes to drop from its end; the bytes to add; its flags, if any,
/// as a letter from `A`; and a `[` with its real spelling, if that differs. Endings repeat whatever
/// their stem, so this compresses to less than half of what a plain list does.
fn words_text(language: &Language) -> String {
    let mut words: Vec<_> = language.dictionary.words().collect();
    words.sort_unstable_by_key(|word| word.bytes());
    let common = words.iter().filter(|word| word.is_common()).map(|word| word.as_str());
    let head = Head {
        language: language.alphabet().code().into(),
        words: words.len(),
        dailies: language.dailies.into(),
        levels: language.journey.levels,
        spares: language.spares.into(),
        spellings: language.spellings.into(),
        blocked: language.blocked.text.into(),
        categories: language.categories.iter().map(|it| (it.0.into(), it.1.text.into())).collect(),
        common_without_meaning: common
            .filter(|it| !language.has_meaning(it))
            .map(Into::into)
            .collect(),
    };
    let (mut text, mut before) = (serde_json::json!(head).to_string() + "\n", "");
    for word in words {
        let folded = word.as_str();
        let alike = folded.bytes().zip(before.bytes()).take_while(|(a, b)| a == b).count();
        let shared = folded.floor_char_boundary(alike);
        let dropped = u8::try_from(before.len() - shared + 1).ok().filter(|&it| it < b'A');
        text.push(char::from(dropped.expect("no built-in word has 64 bytes")));
        text.push_str(&folded[shared..]);
        text.extend((word.flags() != Flags::NONE).then(|| char::from(b'A' + word.flags().bits())));
        if word.spelling() != folded {
            text.extend(["[", word.spelling()]);
        }
        before = folded;
    }
    text
}

pub(crate) fn write_words(language: &Language) -> Vec<u8> {
    let mut packer =
        Ppmd7Encoder::new(Vec::new(), PPMD_ORDER, PPMD_BYTES).expect("these are in range");
    let packed =
        packer.write_all(words_text(language).as_bytes()).and_then(|()| packer.finish(true));
    packed.expect("memory takes any bytes")
}

pub(crate) fn write_meanings(language: &Language) -> String {
    let MeaningFiles { senses, forms } = language.meanings.files.get().copied().unwrap_or_default();
    format!("{senses}{FILE_SEPARATOR}{forms}")
}

pub(crate) fn write_journey(language: &Language) -> &'static str {
    language.journey.text.get().copied().unwrap_or_default()
}

/// Indexes what [`write_words`] wrote. That takes a while, so a device keeps the result.
pub(crate) fn index(packed: &[u8]) -> Option<Vec<u8>> {
    let mut words = String::new();
    Ppmd7Decoder::new(packed, PPMD_ORDER, PPMD_BYTES)
        .ok()?
        .take(LONGEST_WORDS)
        .read_to_string(&mut words)
        .ok()?;
    let (head, lines) = words.split_once('\n')?;
    let (mut text, mut before, mut found) = (String::new(), 0, Vec::new());
    let is_count = |c| c < 'A';
    for (count, change) in lines.matches(is_count).zip(lines.split(is_count).skip(1)) {
        let shared = (text.len() - before + 1).checked_sub(count.as_bytes()[0].into())?;
        let (rest, spelling) = change.split_once('[').unwrap_or((change, ""));
        let letters = rest.trim_end_matches(|c: char| c.is_ascii_uppercase());
        let flags = rest.as_bytes().get(letters.len()).map_or(0, |flags| flags - b'A');
        let start = text.len();
        text.get(before..before + shared)?;
        text.extend_from_within(before..before + shared);
        text.push_str(letters);
        found.push((start..text.len(), spelling, Flags::from_bits(flags)));
        before = start;
    }
    (found.len() == serde_json::from_str::<Head>(head).ok()?.words).then_some(())?;
    let entries = found.iter().map(|(place, spelling, flags)| Entry {
        word: &text[place.clone()],
        spelling,
        flags: *flags,
    });
    let mut bytes = format!("{head}\n").into_bytes();
    bytes.resize(bytes.len().next_multiple_of(ALIGNMENT), 0);
    bytes.extend(Index::build(entries).to_bytes());
    Some(bytes)
}

/// The language that [`index`] made, still without its meanings and its levels.
pub(crate) fn open(indexed: &'static [u8]) -> Option<Language> {
    let end = indexed.iter().position(|&byte| byte == b'\n')?;
    let head: Head = serde_json::from_str(str::from_utf8(&indexed[..end]).ok()?).ok()?;
    let index = indexed.get((end + 1).next_multiple_of(ALIGNMENT)..)?;
    let dictionary = Lexicon::from_index_bytes(index, Alphabet::from_code(&head.language)?)?;
    let categories: Vec<_> =
        head.categories.into_iter().map(|it| (&*it.0.leak(), &*it.1.leak())).collect();
    let (dailies, spares, spellings, blocked) =
        (head.dailies.leak(), head.spares.leak(), head.spellings.leak(), head.blocked.leak());
    let meanings =
        Meanings { common_without: Some(head.common_without_meaning), ..Meanings::default() };
    Some(Language::new(
        dictionary,
        meanings,
        Journey { levels: head.levels, ..Journey::default() },
        &Texts { dailies, spares, spellings, blocked, categories: &categories },
    ))
}

/// Gives a language what [`write_meanings`] wrote.
pub(crate) fn add_meanings(language: &Language, text: &'static str) -> Option<()> {
    let (senses, forms) = text.split_once(FILE_SEPARATOR)?;
    language.meanings.files.get_or_init(|| MeaningFiles { senses, forms });
    Some(())
}

/// Gives a language what [`write_journey`] wrote.
pub(crate) fn add_journey(language: &Language, text: &'static str) -> Option<()> {
    let is_whole = text.lines().count() == language.journey.levels as usize;
    is_whole.then(|| _ = language.journey.text.set(text))
}

static INSTALLED: OnceLock<[Language; 1]> = OnceLock::new();

/// On a device, makes this the built-in language.
pub(crate) fn install(language: Language) {
    INSTALLED.get_or_init(|| [language]);
}

#[cfg(wordtwirl_device)]
pub(super) fn languages() -> &'static [Language] {
    INSTALLED.get().map_or(&[], |languages| languages)
}

#[test]
fn a_language_that_is_downloaded_is_the_built_in_one() {
    use std::sync::atomic::Ordering::Relaxed;
    let english = Language::english();
    let words = write_words(english);
    assert!(index(&words[..words.len() - 100]).is_none() && index(b"<!doctype html>").is_none());
    let copy = open(index(&words).unwrap().leak()).unwrap();
    assert!(copy.dictionary.to_index_bytes() == english.dictionary.to_index_bytes());
    // This asks of every common word whether it has a meaning.
    assert!(write_words(&copy) == words && !copy.meanings.were_missed.load(Relaxed));
    let mut scheduled = copy.dailies.lines().chain(copy.spares.split_whitespace());
    assert!(scheduled.all(|it| copy.has_meaning(it) && english.has_meaning(it)));
    assert!(!copy.meanings.were_missed.load(Relaxed));
    assert!(copy.meanings.of("boat").is_none() && copy.meanings.were_missed.load(Relaxed));
    add_meanings(&copy, write_meanings(english).leak()).unwrap();
    assert_eq!(
        copy.meanings.of("ran").unwrap().lines(),
        english.meanings.of("ran").unwrap().lines()
    );
    assert!(copy.journey.puzzle(1).is_none() && copy.journey.was_missed.load(Relaxed));
    assert!(add_journey(&copy, "<!doctype html>").is_none());
    add_journey(&copy, write_journey(english)).unwrap();
    assert_eq!(copy.journey.puzzle(1).unwrap().rows(), ["cat", ".c.", ".t."]);
}

//! A language's words as few bytes: what the program embeds, and what a device downloads.
//!
//! Four bytes give the length of the packed head, and the packed words follow it. The head is apart
//! so that the blocked list can be had without the words. A change to this form goes with a run of
//! `scripts/pack-languages` and of `scripts/build-wasm`.

#[cfg(feature = "cli")]
mod writing;

use std::io::Read;

use ppmd_rust::Ppmd7Decoder;

use super::raw::{Entry, Flags};
use super::texts::Texts;
use super::{Alphabet, Lexicon};
#[cfg(feature = "cli")]
pub(crate) use writing::{Effort, compress, pack};

/// Bytes that are none of ours could unpack without end.
const LONGEST_TEXT: u64 = 32 << 20;
/// A word's marks are its flags and this, added to [`FIRST_MARK`].
const CAPITAL: u8 = 16;
/// Counts lie below the marks, and letters above them.
const FIRST_MARK: u8 = b'A';

/// All but the words.
pub(crate) struct Head {
    pub(crate) alphabet: &'static Alphabet,
    /// Tells a download that was cut short.
    pub(crate) words: usize,
    /// A fingerprint of the files that it was packed from.
    pub(crate) source: &'static str,
    pub(crate) texts: Texts,
}

impl Head {
    pub(super) fn to_text(&self) -> String {
        let Self { alphabet, words, source, texts } = self;
        format!("{}\n{words}\n{source}\n{}", alphabet.code(), texts.joined())
    }

    pub(super) fn parse(text: &'static str) -> Option<Self> {
        let mut lines = text.splitn(4, '\n');
        Some(Self {
            alphabet: Alphabet::from_code(lines.next()?)?,
            words: lines.next()?.parse().ok()?,
            source: lines.next()?,
            texts: Texts::split(lines.next()?)?,
        })
    }
}

/// None, here and below, for bytes that [`pack`] did not write.
pub(crate) fn head(packed: &[u8]) -> Option<Head> {
    Head::parse(expand(parts(packed)?.0)?.leak())
}

/// Unpacks and indexes the words.
pub(crate) fn dictionary(packed: &[u8], alphabet: &'static Alphabet) -> Option<Lexicon> {
    let changes = expand(parts(packed)?.1)?;
    let mut folder = Folder { alphabet, known: Vec::new() };
    // Each word, and then its real spelling if that differs.
    let (mut text, mut ends, mut lower) = (String::new(), Vec::new(), String::new());
    let is_count = |c| c < char::from(FIRST_MARK);
    for (count, change) in changes.matches(is_count).zip(changes.split(is_count).skip(1)) {
        let shared = (lower.len() + 1).checked_sub(count.as_bytes()[0].into())?;
        lower.truncate(lower.get(..shared)?.len());
        let added = change.trim_end_matches(|c| c < 'a');
        let marks = change.as_bytes().get(added.len()).map_or(0, |it| it - FIRST_MARK);
        lower.push_str(added);
        let start = text.len();
        folder.push_folded(&lower, &mut text);
        let middle = text.len();
        (1..=super::MAX_LETTERS).contains(&text[start..].chars().count()).then_some(())?;
        if marks & CAPITAL != 0 {
            let (first, rest) = lower.split_at(lower.ceil_char_boundary(1));
            text.extend([&alphabet.upper_case(first), rest]);
        } else if text[start..] != lower {
            text.push_str(&lower);
        }
        ends.push(([start, middle, text.len()], Flags::from_bits(marks & !CAPITAL)));
    }
    let entries = ends.into_iter().map(|([start, middle, end], flags)| Entry {
        word: &text[start..middle],
        spelling: &text[middle..end],
        flags,
    });
    Some(Lexicon::of_entries(&Vec::from_iter(entries), alphabet))
}

/// Folds a letter at a time, and each letter only once: on a device that is a call to the browser.
struct Folder {
    alphabet: &'static Alphabet,
    known: Vec<(char, String)>,
}

impl Folder {
    fn push_folded(&mut self, lower: &str, folded: &mut String) {
        if lower.is_ascii() {
            return folded.push_str(lower);
        }
        for letter in lower.chars() {
            if letter.is_ascii() {
                folded.push(letter);
            } else if let Some((_, tiles)) = self.known.iter().find(|it| it.0 == letter) {
                folded.push_str(tiles);
            } else {
                let tiles = self.alphabet.fold(letter.encode_utf8(&mut [0; 4])).into_owned();
                folded.push_str(&tiles);
                self.known.push((letter, tiles));
            }
        }
    }
}

fn parts(packed: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = packed.split_first_chunk()?;
    rest.split_at_checked(u32::from_le_bytes(*length) as usize)
}

pub(super) fn expand(packed: &[u8]) -> Option<String> {
    let (&[order, mebibytes], rest) = packed.split_first_chunk()?;
    let mut text = String::new();
    let reader = Ppmd7Decoder::new(rest, order.into(), u32::from(mebibytes) << 20).ok()?;
    reader.take(LONGEST_TEXT).read_to_string(&mut text).ok().map(|_| text)
}

//! A language's words as few bytes: what the program embeds, and what a device downloads.
//!
//! Four bytes give the length of the packed head, and the packed words follow it. The head is apart
//! so that the blocked list can be had without the words. A change to this form goes with a run of
//! `scripts/pack-languages` and of `scripts/build-wasm`.

use std::io::{Read, Write};

use ppmd_rust::{Ppmd7Decoder, Ppmd7Encoder};

use super::raw::{Entry, Flags};
use super::texts::Texts;
use super::{Alphabet, Lexicon};

/// Bytes that are none of ours could unpack without end.
const LONGEST_TEXT: u64 = 32 << 20;
/// A word's marks are its flags and this, added to [`FIRST_MARK`].
const CAPITAL: u8 = 16;
/// Counts lie below the marks, and letters above them.
const FIRST_MARK: u8 = b'A';

/// PPMd's order, and its memory in MiB. It makes words a quarter smaller than gzip does.
#[derive(Clone, Copy)]
pub(crate) struct Effort(u8, u8);

impl Effort {
    /// For a server that is starting.
    pub(super) const QUICK: Self = Self(5, 8);
    pub(crate) const BEST: Self = Self(10, 32);
}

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

/// Takes real spellings, in which only the first letter may be a capital.
///
/// In alphabetical order, each is written in lower case as a change to the one before: a byte for
/// one more than the number of bytes to drop from its end, the bytes to add, and its marks if it has
/// any. Endings repeat whatever their stem, so this packs to less than half of what a list does.
pub(crate) fn pack(head: &Head, words: &[(&str, Flags)], effort: Effort) -> Vec<u8> {
    let marked = |&(spelling, flags): &(&str, Flags)| {
        let is_capital = spelling.starts_with(char::is_uppercase);
        let lower =
            head.alphabet.real_spelling(spelling).unwrap_or_else(|| spelling.to_lowercase());
        (lower, flags.bits() + if is_capital { CAPITAL } else { 0 })
    };
    let mut words = Vec::from_iter(words.iter().map(marked));
    words.sort_unstable();
    let (mut text, mut before) = (String::new(), "");
    for (word, marks) in &words {
        let alike = word.bytes().zip(before.bytes()).take_while(|(a, b)| a == b).count();
        let shared = word.floor_char_boundary(alike);
        let dropped = u8::try_from(before.len() - shared + 1).ok().filter(|&it| it < FIRST_MARK);
        text.push(char::from(dropped.expect("no built-in word has 64 bytes")));
        text.push_str(&word[shared..]);
        text.extend((*marks > 0).then(|| char::from(FIRST_MARK + marks)));
        before = word;
    }
    let head = compress(&head.to_text(), effort);
    [&(head.len() as u32).to_le_bytes(), &*head, &compress(&text, effort)].concat()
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

pub(super) fn compress(text: &str, Effort(order, mebibytes): Effort) -> Vec<u8> {
    let bytes = u32::from(mebibytes) << 20;
    let mut packer =
        Ppmd7Encoder::new(vec![order, mebibytes], order.into(), bytes).expect("these are in range");
    let packed = packer.write_all(text.as_bytes()).and_then(|()| packer.finish(true));
    packed.expect("memory takes any bytes")
}

pub(super) fn expand(packed: &[u8]) -> Option<String> {
    let (&[order, mebibytes], rest) = packed.split_first_chunk()?;
    let mut text = String::new();
    let reader = Ppmd7Decoder::new(rest, order.into(), u32::from(mebibytes) << 20).ok()?;
    reader.take(LONGEST_TEXT).read_to_string(&mut text).ok().map(|_| text)
}

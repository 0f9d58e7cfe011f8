//! Packing, which only the program does.

use std::io::Write;

use ppmd_rust::Ppmd7Encoder;

use super::{CAPITAL, FIRST_MARK, Head};
use crate::lexicon::raw::Flags;

/// PPMd's order, and its memory in MiB. It makes words a quarter smaller than gzip does.
#[derive(Clone, Copy)]
pub(crate) struct Effort(u8, u8);

impl Effort {
    /// For a server that is starting.
    pub(in crate::lexicon) const QUICK: Self = Self(5, 8);
    pub(crate) const BEST: Self = Self(16, 32);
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

pub(crate) fn compress(text: &str, Effort(order, mebibytes): Effort) -> Vec<u8> {
    let bytes = u32::from(mebibytes) << 20;
    let mut packer =
        Ppmd7Encoder::new(vec![order, mebibytes], order.into(), bytes).expect("these are in range");
    let packed = packer.write_all(text.as_bytes()).and_then(|()| packer.finish(true));
    packed.expect("memory takes any bytes")
}

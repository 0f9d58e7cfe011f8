use std::fmt;

use super::raw::{Flags, Index};

/// An accepted word of a [`Lexicon`](super::Lexicon).
#[derive(Clone, Copy)]
pub struct Word<'a> {
    index: &'a Index,
    id: u32,
}

impl<'a> Word<'a> {
    #[inline]
    pub(super) fn new(index: &'a Index, id: u32) -> Self {
        Self { index, id }
    }

    /// The word, folded.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn as_str(self) -> &'a str {
        self.index.word(self.id)
    }

    /// The word as it is really written: "café" for "cafe". Only a built-in dictionary has capitals,
    /// as German's has for its nouns.
    pub fn spelling(self) -> &'a str {
        self.index.spelling(self.id).unwrap_or_else(|| self.as_str())
    }

    /// Whether ordinary people know it, so that a game may require it. No blocked word is common.
    #[inline(always)]
    pub fn is_common(self) -> bool {
        self.flags().has(Flags::COMMON) && !self.is_blocked()
    }

    /// Whether it is among the best known of the common words.
    pub fn is_easy(self) -> bool {
        self.flags().has(Flags::EASY) && !self.is_blocked()
    }

    /// Whether it is a slur, profanity or the like, which games never show.
    #[inline(always)]
    pub fn is_blocked(self) -> bool {
        self.flags().has(Flags::BLOCKED)
    }

    #[inline]
    pub(crate) fn bytes(self) -> &'a [u8] {
        self.index.word_bytes(self.id)
    }

    /// The number of letters.
    pub(crate) fn length(self) -> usize {
        self.bytes().iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
    }

    pub(crate) fn flags(self) -> Flags {
        self.index.flags(self.id)
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

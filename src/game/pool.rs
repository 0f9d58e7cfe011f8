use std::ops::RangeInclusive;

use crate::lexicon::raw::Flags;
use crate::text::{Message, message};

/// The words that a game wants to be dealt.
#[derive(Clone)]
pub(super) struct Pool {
    pub(super) lengths: RangeInclusive<usize>,
    /// Whether each length is equally likely, rather than each rack.
    pub(super) length_first: bool,
    pub(super) tier: Flags,
    /// Set where words need not use every letter.
    pub(super) shortest_answer: Option<usize>,
    /// How many required words a rack of the built-in dictionary may have.
    pub(super) answers: Option<RangeInclusive<usize>>,
    /// Whether such racks also come first from a player's own dictionary.
    pub(super) limits_own_dictionary: bool,
}

impl Pool {
    pub(super) fn easy(lengths: RangeInclusive<usize>) -> Self {
        let tier = Flags::EASY.with(Flags::BASE);
        Self {
            lengths,
            length_first: false,
            tier,
            shortest_answer: None,
            answers: None,
            limits_own_dictionary: false,
        }
    }
}

/// "6" or "6 to 10".
pub(super) fn span(lengths: &RangeInclusive<usize>) -> Message {
    match (*lengths.start(), *lengths.end()) {
        (least, most) if least == most => Message::verbatim(least),
        (least, most) => message!(span, least, most),
    }
}

//! The text in which packs and stored lists are kept: the same words always give the same text.

use std::fmt::Write as _;

use super::shape::{self, SAVED_HEADER};
use crate::lexicon::raw::Flags;
use crate::lexicon::{Alphabet, COMMON_WORDS, Lexicon, LexiconBuilder, MAX_WORDS, Word};

pub(crate) fn write(lexicon: &Lexicon) -> String {
    let is_common = |word: Word| word.flags().has(Flags::COMMON);
    let has_rare_words = lexicon.len() > COMMON_WORDS && !lexicon.words().all(is_common);
    let mut words: Vec<_> =
        lexicon.words().map(|word| (word.spelling(), is_common(word))).collect();
    words.sort_unstable();
    let mut text = format!("{SAVED_HEADER}{}\n", lexicon.alphabet().code());
    for (spelling, is_common) in words {
        text.push_str(spelling);
        if has_rare_words {
            let _ = write!(text, " {}", u8::from(is_common));
        }
        text.push('\n');
    }
    text
}

/// Reads what [`write`] wrote, or a person edited, in its own alphabet or another.
pub(crate) fn read(text: &str, alphabet: Option<&'static Alphabet>) -> Lexicon {
    let mut list = LexiconBuilder::new(alphabet.unwrap_or_else(|| alphabet_of(text)));
    shape::visit_lines(text, &mut |entry, count| {
        if list.len() < MAX_WORDS {
            list.add(entry, count);
        }
    });
    list.to_lexicon()
}

pub(crate) fn alphabet_of(text: &str) -> &'static Alphabet {
    let code = text.lines().next().and_then(|line| line.strip_prefix(SAVED_HEADER));
    Alphabet::of_stored_code(code.unwrap_or_default().trim())
}

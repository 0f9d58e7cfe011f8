//! One query on a clean list is answered sooner by a scan than by reading the list in.

use super::{MAX_WORDS, WordList};
use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{Alphabet, Lexicon};

impl Lexicon {
    /// The words of a list that have at most `blanks` letters which are not in `letters`.
    /// None unless the full reader would take each line as it is, with nothing to note.
    pub(crate) fn scanned(
        bytes: &[u8],
        letters: &str,
        blanks: usize,
        alphabet: &'static Alphabet,
    ) -> Option<Self> {
        let is_clean = |chunk: &[u8]| {
            chunk.iter().fold(true, |all, &b| all & (b.is_ascii_lowercase() | (b == b'\n')))
        };
        // With a line end in each half of the longest word, no line is too long.
        let has_line_end =
            |chunk: &[u8]| chunk.iter().fold(false, |any, &byte| any | (byte == b'\n'));
        let first = bytes.trim_ascii_start().split(|&byte| byte == b'\n').next()?;
        let line_ends = || bytes.iter().filter(|&&byte| byte == b'\n').count();
        let is_plain = !matches!(first, b"" | b"word" | b"words")
            && bytes.chunks(4096).all(is_clean)
            && bytes.as_chunks::<{ MAX_LETTERS / 2 }>().0.iter().all(|half| has_line_end(half))
            && (bytes.len() < MAX_WORDS || line_ends() < MAX_WORDS);
        let text = str::from_utf8(bytes).ok().filter(|_| is_plain)?;

        let mut is_foreign = [1_u8; 256];
        letters.bytes().chain([b'\n']).for_each(|byte| is_foreign[usize::from(byte)] = 0);
        let mut list = WordList::new(alphabet);
        let mut keep =
            |end: usize| list.add(text[..end].rsplit('\n').next().unwrap_or_default(), None);
        let mut foreign = 0;
        for (position, &byte) in bytes.iter().enumerate() {
            // One rare branch: a branch on each line end would be mispredicted at every word.
            let within_line = usize::from(byte == b'\n').wrapping_sub(1);
            if foreign | within_line <= blanks {
                keep(position);
            }
            foreign = (foreign + usize::from(is_foreign[usize::from(byte)])) & within_line;
        }
        keep(bytes.len());
        Some(list.to_lexicon())
    }
}

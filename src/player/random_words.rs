use std::sync::LazyLock;

use super::{Error, Result};
use crate::game::{Rng, games};
use crate::lexicon::{Language, Word};
use crate::text::message;

/// Distinct easy words, for puzzles such as a word search.
pub(crate) fn draw(count: usize, entropy: u64) -> Result<Vec<&'static str>> {
    static POOL: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let words = Language::english().dictionary.words();
        words.filter(|&word| games::is_random_word(word)).map(Word::as_str).collect()
    });
    if !(1..=500).contains(&count) {
        return Err(Error::Invalid(message!(bad_word_count)));
    }
    let mut words = POOL.clone();
    Rng::for_deal(entropy, 0).shuffle(&mut words);
    words.truncate(count);
    Ok(words)
}

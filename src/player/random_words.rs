use std::sync::{LazyLock, OnceLock};

use super::{Error, Result};
use crate::game::{Rng, games};
use crate::lexicon::{Language, Word};
use crate::text::message;

/// Distinct easy words, for puzzles such as a word search.
pub(crate) fn draw(
    language: &'static Language,
    count: usize,
    entropy: u64,
) -> Result<Vec<&'static str>> {
    static POOLS: LazyLock<Vec<OnceLock<Vec<&str>>>> =
        LazyLock::new(|| Language::all().iter().map(|_| OnceLock::new()).collect());
    if !(1..=500).contains(&count) {
        return Err(Error::Invalid(message!(bad_word_count)));
    }
    let place = Language::all().iter().take_while(|&it| it != language).count();
    let pool = POOLS[place].get_or_init(|| {
        let words = language.dictionary().words();
        words.filter(|&word| games::is_random_word(word)).map(Word::as_str).collect()
    });
    let mut words = pool.clone();
    Rng::for_deal(entropy, 0).shuffle(&mut words);
    words.truncate(count);
    Ok(words)
}

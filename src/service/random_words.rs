use std::sync::LazyLock;

use super::{Result, ServiceError, ids};
use crate::game::{Chance, sprint};
use crate::lexicon::{Lexicon, Word};

/// Distinct easy words, for puzzles such as a word search.
pub(crate) fn draw(count: usize) -> Result<Vec<&'static str>> {
    static ENGLISH: LazyLock<Lexicon> = LazyLock::new(Lexicon::builtin);
    static POOL: LazyLock<Vec<&str>> = LazyLock::new(|| {
        ENGLISH.words().filter(|&word| sprint::is_random_word(word)).map(Word::as_str).collect()
    });
    if !(1..=500).contains(&count) {
        return Err(ServiceError::Invalid("The count must be from 1 to 500.".into()));
    }
    let mut words = POOL.clone();
    Chance::for_deal(ids::entropy(), 0).shuffle(&mut words);
    words.truncate(count);
    Ok(words)
}

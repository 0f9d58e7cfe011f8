use crate::lexicon::order::sort_by_key;
use crate::lexicon::{Lexicon, Word};

/// The letters that make another word when put before a word, or after it.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Hooks {
    /// The letters that can go before it, in order.
    front: String,
    /// The letters that can go after it, in order.
    back: String,
}

impl Hooks {
    /// The hooks of any letters, which need not be a word themselves. Case does not matter.
    pub(crate) fn with_blocked(lexicon: &Lexicon, word: &str, allows_blocked: bool) -> Self {
        let word = &*lexicon.alphabet().fold(word);
        let mut letters: Vec<char> = lexicon.index().letters().collect();
        sort_by_key(&mut letters, |&it| it);
        let (mut hooks, mut longer) = (Self::default(), word.to_owned());
        for letter in letters {
            longer.truncate(word.len());
            longer.push(letter);
            // A letter's two hooks are anagrams, so one look-up finds both.
            let made = lexicon.anagrams(&longer).filter(|it| allows_blocked || !it.is_blocked());
            for made in made.map(Word::as_str) {
                if made.ends_with(word) {
                    hooks.front.push(letter);
                }
                if made.starts_with(word) {
                    hooks.back.push(letter);
                }
            }
        }
        hooks
    }

    /// The letters that can go before the word, in order.
    pub(crate) fn front(&self) -> &str {
        &self.front
    }

    /// The letters that can go after the word, in order.
    pub(crate) fn back(&self) -> &str {
        &self.back
    }
}

//! The words that a rack requires.

use std::collections::{BTreeMap, BTreeSet};

use super::Words;
use crate::lexicon::Word;
use crate::lexicon::order::gather;
use crate::lexicon::raw::{Flags, fits_in};

impl Words {
    /// The required words of a rack, in alphabetical order: those of `shortest` letters or more,
    /// or without it those that use every letter.
    pub(in crate::game) fn answers(
        &self,
        dealt: &str,
        shortest: Option<usize>,
        all: bool,
    ) -> Vec<String> {
        let tier = if all { Flags::NONE } else { Flags::COMMON };
        let mut answers = gather::<_, BTreeSet<_>>([dealt]);
        let tiling = self.tiling();
        // The index would let a mark move to another letter.
        let has_marks = tiling.count(dealt) < dealt.chars().count();
        for lexicon in self.lexicons() {
            let mut made: Vec<Word> = match shortest {
                Some(shortest) => {
                    let is_long = |word: &Word| tiling.count(word.as_str()) >= shortest;
                    lexicon.words_within(dealt).filter(is_long).collect()
                }
                None => lexicon.anagrams(dealt).collect(),
            };
            made.retain(|word| !has_marks || tiling.fits_in(word.as_str(), dealt));
            answers.extend(made.into_iter().filter(|&w| self.offers(w, tier)).map(Word::as_str));
        }
        if let Some(language) = self.language().filter(|_| !all && self.may_require_variant(dealt))
        {
            // A British list's "colour" must not make "color" required as well.
            for (variant, common) in language.spellings() {
                if answers.contains(variant) && common != dealt {
                    answers.remove(common);
                } else if common == dealt {
                    answers.remove(variant);
                }
            }
        }
        answers.into_iter().map(str::to_owned).collect()
    }

    /// The other spellings of a rack's answers that it makes, each with its answer.
    pub(in crate::game) fn variants(
        &self,
        dealt: &str,
        answers: &[String],
    ) -> BTreeMap<String, String> {
        let is_answer = |word: &str| answers.binary_search_by(|it| it.as_str().cmp(word)).is_ok();
        let pairs = self.language().into_iter().flat_map(|language| language.spellings());
        let pairs = pairs.flat_map(|(a, b)| [(a, b), (b, a)]);
        let made = pairs
            .filter(|&(other, it)| is_answer(it) && !is_answer(other) && fits_in(other, dealt));
        gather(made.map(|(other, answer)| (other.into(), answer.into())))
    }

    /// What a daily's rack requires besides its [`answers`](Self::answers).
    pub(in crate::game) fn spares(&self, dealt: &str) -> Vec<String> {
        let spares = self.language().into_iter().flat_map(|language| language.spares(dealt));
        spares.filter(|&it| !self.corrections.never.contains(it)).map(str::to_owned).collect()
    }

    /// The built-in common words hold one spelling of each word; other sources may not.
    fn may_require_variant(&self, dealt: &str) -> bool {
        self.list.is_some()
            || !self.packs.is_empty()
            || !self.dictionary().get(dealt).is_some_and(Word::is_common)
    }
}

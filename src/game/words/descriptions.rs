//! What is told of a word: its spelling, clue, meaning and picture.

use super::Words;
use crate::lexicon::{Language, Meaning, Word};

impl Words {
    /// How a word is really written, if not as it is folded. A player's list has the first say.
    pub(in crate::game) fn spelling(&self, word: &str) -> Option<String> {
        // A category may be written without accents, so its plain spelling counts only if it is known.
        let is_real = |it: &Word| {
            let mut others = self.language().into_iter().flat_map(|it| it.homographs(word));
            it.spelling() != word || others.any(|other| other == word)
        };
        let in_category = self.category().and_then(|it| it.get(word)).filter(is_real);
        let spelling =
            in_category.or_else(|| self.lexicons().find_map(|it| it.get(word)))?.spelling();
        let spelling = self.listed_capital(word, spelling).unwrap_or(spelling);
        (spelling != word).then(|| spelling.into())
    }

    /// A list's index has no capitals, so a noun gets its own back where the dictionary agrees.
    fn listed_capital(&self, word: &str, lower: &str) -> Option<&str> {
        let list = self.list.as_ref().filter(|list| !list.is_plain())?;
        let usual = self.language()?.dictionary().get(word)?.spelling();
        let is_listed = || list.iter().any(|entry| entry.spelling == usual);
        (usual != lower && usual.to_lowercase() == lower && is_listed()).then_some(usual)
    }

    /// The clue that one of the player's lists has for a word.
    pub(in crate::game) fn listed_clue(&self, word: &str) -> Option<&str> {
        self.clued.iter().find_map(|list| list.clue_of(word))
    }

    pub(in crate::game) fn has_meaning(&self, word: &str) -> bool {
        Language::of(self.alphabet()).is_some_and(|language| language.has_meaning(word))
    }

    /// A player's own words have meanings too, where their language has.
    pub(in crate::game) fn meaning(&self, word: &str) -> Option<Meaning> {
        Language::of(self.alphabet())?.meanings.of(word)
    }

    /// None where a list spells the word in another way: "papá" is no potato.
    pub(in crate::game) fn picture(&self, word: &str) -> Option<&'static str> {
        let language = Language::of(self.alphabet())?;
        let picture = language.picture(word)?;
        let listed = self.list().and_then(|list| list.get(word));
        let is_other = |listed: Word| {
            language.homographs(word).any(|other| other.to_lowercase() == listed.spelling())
        };
        (!listed.is_some_and(is_other)).then_some(picture)
    }
}

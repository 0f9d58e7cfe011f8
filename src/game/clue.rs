//! A word's meaning, with everything that would give an answer away blanked out.

use std::collections::BTreeSet;

use super::words::Words;
use crate::lexicon::Meaning;

const BLANK: &str = "___";
/// Words that begin with this many of the same letters, as "bakery" and "baked" do, are kin.
const SHARED_STEM: usize = 4;

/// The clue to `word`, which names none of the `unfound` words either.
pub(super) fn for_word(word: &str, words: &Words, unfound: &BTreeSet<String>) -> Option<String> {
    let Meaning { senses, form } = words.meaning(word)?;
    let base = form.as_ref().map_or(word, |form| form.base);
    let gives_away = |token: &str| {
        let is_kin = |answer: &str| {
            let stem = answer.strip_suffix(['e', 'y']).filter(|it| it.len() > 2).unwrap_or(answer);
            token.starts_with(stem.get(..SHARED_STEM).unwrap_or(stem))
        };
        token.contains(word)
            || token == base
            || is_kin(word)
            || (base.len() > 2 && is_kin(base))
            || unfound.contains(token)
    };
    let own = senses.iter().map(|sense| sense.gloss.to_owned());
    let of_base = form
        .iter()
        .flat_map(|form| form.senses.iter().map(|it| format!("{}, {}", it.gloss, form.relation)));
    // The everyday sense comes first, and gives way only to one with fewer blanks.
    own.chain(of_base)
        .map(|gloss| blank_out(&gloss, gives_away))
        .min_by_key(|clue| clue.matches(BLANK).count() / 2)
}

fn blank_out(text: &str, gives_away: impl Fn(&str) -> bool) -> String {
    let letters: Vec<char> = text.chars().collect();
    let tokens =
        letters.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic()).map(String::from_iter);
    tokens
        .map(|token| if gives_away(&token.to_lowercase()) { BLANK.into() } else { token })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Lexicon;

    #[test]
    fn no_clue_contains_its_answer() {
        let english = Lexicon::builtin();
        let mut clues = 0;
        for word in english.words_of_length(3..=15).map(|word| word.as_str()) {
            if let Some(clue) = for_word(word, &Words::builtin(), &BTreeSet::new()) {
                assert!(!clue.to_lowercase().contains(word), "{word}: {clue}");
                clues += 1;
            }
        }
        assert!(clues > 100_000);
    }

    #[test]
    fn a_clue_names_no_other_unfound_word() {
        let unfound = ["boat", "small"].map(String::from).into();
        assert_eq!(
            for_word("boats", &Words::builtin(), &unfound).unwrap(),
            "a ___ vessel for travel on water, plural"
        );
    }
}

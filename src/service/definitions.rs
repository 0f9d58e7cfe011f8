use serde::Serialize;

use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{Lexicon, Meaning};

const MOST_NEAR: usize = 5;

/// What the dictionary can say of a word.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Definition {
    /// The word, folded.
    pub(crate) word: String,
    pub(crate) accepted: bool,
    /// Empty if no meaning is on file.
    #[serde(flatten)]
    pub(crate) meaning: Meaning,
    /// The meaning as lines to show, or a line on why there is none.
    pub(crate) lines: Vec<String>,
    /// For a word that is unknown, common words that are spelled much like it.
    pub(crate) near: Vec<String>,
}

impl Definition {
    pub(crate) fn of(word: &str) -> Self {
        let english = Lexicon::builtin();
        let word: String =
            english.alphabet().fold(word.trim()).chars().take(MAX_LETTERS + 1).collect();
        let (meaning, accepted) = (Meaning::of(&word), english.contains(&word));
        let near = if accepted || meaning.is_some() { Vec::new() } else { near(&english, &word) };
        let lines = match &meaning {
            Some(meaning) => meaning.lines(),
            None if accepted => vec!["A real word, but no meaning is on file for it.".into()],
            None if near.is_empty() => vec!["Not in the built-in dictionary.".into()],
            None => {
                vec![format!("Not in the built-in dictionary. Did you mean {}?", near.join(", "))]
            }
        };
        Self { word, accepted, meaning: meaning.unwrap_or_default(), lines, near }
    }

    /// The lines for a word of a game. Only English words have meanings.
    pub(crate) fn lines_in(language: &str, word: &str) -> Vec<String> {
        let meaning = Meaning::of(word).filter(|_| language == "en");
        meaning.map_or_else(|| vec!["No meaning is on file.".into()], |it| it.lines())
    }

    pub(crate) fn has_meaning(&self) -> bool {
        !self.meaning.senses.is_empty() || self.meaning.form.is_some()
    }
}

fn near(english: &Lexicon, word: &str) -> Vec<String> {
    let length = word.chars().count();
    let others =
        english.words_of_length(length.saturating_sub(1)..=length + 1).filter(|it| it.is_common());
    let scored =
        others.map(|it| (strsim::osa_distance(word, it.as_str()), !it.is_easy(), it.as_str()));
    let mut close: Vec<_> = scored.filter(|it| it.0 <= 2.min(length / 2)).collect();
    close.sort_unstable();
    close.iter().take(MOST_NEAR).map(|it| it.2.into()).collect()
}

#[test]
fn every_category_word_has_a_meaning() {
    for category in crate::game::Category::ALL {
        for word in crate::lexicon::builtin::category(category.name()) {
            assert!(Meaning::of(word).is_some(), "{word}");
        }
    }
}

use serde::Serialize;

use crate::lexicon::order::sort_by_key;
use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{Language, Lexicon, Meaning, Word};
use crate::text::{Message, message};
#[cfg(feature = "cli")]
use {crate::game::View, crate::text::say};

const MOST_NEAR: usize = 5;

/// What the dictionary can say of a word.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Definition {
    /// The word, folded.
    pub(crate) word: String,
    /// The code of the dictionary's language.
    language: &'static str,
    pub(crate) accepted: bool,
    /// How it is really written, and then the other well-known words that fold alike.
    pub(crate) spellings: Vec<String>,
    /// An emoji that shows it.
    pub(crate) picture: Option<&'static str>,
    /// Empty if no meaning is on file.
    #[serde(flatten)]
    pub(crate) meaning: Meaning,
    /// The meaning as lines to show, or a line on why there is none.
    pub(crate) lines: Vec<String>,
    /// For a word that is unknown, common words that are spelled much like it.
    pub(crate) near: Vec<String>,
}

impl Definition {
    pub(crate) fn of(word: &str, language: &Language) -> Self {
        let (dictionary, meanings) = (language.dictionary(), &language.meanings);
        let word: String =
            language.alphabet().fold(word.trim()).chars().take(MAX_LETTERS + 1).collect();
        let (meaning, accepted) = (meanings.of(&word), dictionary.contains(&word));
        let near = if accepted || meaning.is_some() { Vec::new() } else { near(dictionary, &word) };
        let lines = match &meaning {
            Some(meaning) => meaning.lines(),
            None if accepted => (without_meaning(&word, language))
                .unwrap_or_else(|| vec![message!(meaning_missing_of_word)]),
            None if near.is_empty() => vec![message!(meaning_unknown_word)],
            None => vec![message!(meaning_near_words, near = near.join(", "))],
        };
        let lines = lines.iter().map(ToString::to_string).collect();
        let (spellings, picture) = (spellings(&word, language), language.picture(&word));
        let (language, meaning) = (language.code(), meaning.unwrap_or_default());
        Self { word, language, accepted, spellings, picture, meaning, lines, near }
    }

    /// The lines for a word of a game. The clue of the player's list comes before the dictionary.
    #[cfg(feature = "cli")]
    pub(crate) fn lines_in(view: &View, word: &str) -> Vec<String> {
        if let Some(clue) = view.meanings.get(word) {
            return vec![clue.clone()];
        }
        // With its accents or its apostrophe, as "we're" is not "were".
        let of = |it: &Language| {
            let word = it.alphabet().fold(view.spell(word));
            it.meanings.of(&word).map(|it| it.lines()).or_else(|| without_meaning(&word, it))
        };
        match Language::of_code(&view.language).and_then(of) {
            Some(lines) => lines.iter().map(ToString::to_string).collect(),
            None => vec![say!(meaning_missing)],
        }
    }
}

fn spellings(word: &str, language: &Language) -> Vec<String> {
    let usual = language.dictionary().get(word).map(Word::spelling);
    usual.into_iter().map(String::from).chain(language.homographs(word).map(String::from)).collect()
}

/// What else there is to show of a word: its picture, and the words that fold alike.
fn without_meaning(word: &str, language: &Language) -> Option<Vec<Message>> {
    let picture = language.picture(word).map(Message::verbatim);
    let alike = language
        .homographs(word)
        .next()
        .map(|_| message!(meaning_spellings, spellings = spellings(word, language).join(", ")));
    Some(Vec::from_iter(picture.into_iter().chain(alike))).filter(|it| !it.is_empty())
}

fn near(dictionary: &Lexicon, word: &str) -> Vec<String> {
    let length = word.chars().count();
    let others = dictionary
        .words_of_length(length.saturating_sub(1)..=length + 1)
        .filter(|it| it.is_common());
    let scored =
        others.map(|it| (strsim::osa_distance(word, it.as_str()), !it.is_easy(), it.spelling()));
    let mut close: Vec<_> = scored.filter(|it| it.0 <= 2.min(length / 2)).collect();
    sort_by_key(&mut close, |&it| it);
    close.iter().take(MOST_NEAR).map(|it| it.2.into()).collect()
}

#[test]
fn every_category_word_has_a_meaning() {
    for category in crate::game::Category::ALL {
        let words = Language::english().category(category.name());
        for word in words.iter().flat_map(|it| it.words()).map(Word::as_str) {
            assert!(Language::english().meanings.of(word).is_some(), "{word}");
        }
    }
}

//! Which racks a drill asks, and their answers.

use std::cmp::Reverse;
use std::str::FromStr;

use serde::Serialize;

use super::bag::{rack_of, ways_to_draw};
use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{Alphabet, Entries, Language, Word};
use crate::player::{Error, Result};
use crate::solver::Hooks;
use crate::text::{Message, message, quoted};

/// Places in the order of probability, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Places {
    pub(crate) first: usize,
    pub(crate) last: usize,
}

/// The words that are studied.
#[derive(Clone)]
pub(crate) struct Study {
    entries: Entries,
    /// A tournament's list is the whole truth, so its players must know even these.
    asks_blocked: bool,
}

/// A rack, and all that it spells.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = DrillQuestion))]
pub(crate) struct Question {
    /// Its letters, in order.
    pub(crate) rack: String,
    /// The ways to draw it from the English Scrabble bag without blanks.
    pub(crate) ways: u64,
    /// In alphabetical order.
    pub(crate) answers: Vec<Answer>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = DrillAnswer))]
pub(crate) struct Answer {
    pub(crate) word: String,
    /// How it is really written, where that differs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) spelling: Option<String>,
    #[serde(flatten)]
    pub(crate) hooks: Hooks,
    /// Lines to show; empty if no meaning is on file.
    pub(crate) meaning: Vec<String>,
}

impl Places {
    pub(crate) const USUAL: Self = Self { first: 1, last: 100 };
    #[cfg(feature = "cli")]
    pub(crate) const ALL: Self = Self { first: 1, last: usize::MAX };
}

/// `101-200`, or `500` for the first 500.
impl FromStr for Places {
    type Err = Message;

    fn from_str(text: &str) -> std::result::Result<Self, Message> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or(("1", text));
        match [first, last].map(|number| number.trim().parse()) {
            [Ok(first @ 1..), Ok(last)] if first <= last => Ok(Self { first, last }),
            _ => Err(message!(drill_bad_places, places = quoted(text))),
        }
    }
}

impl Study {
    pub(crate) const USUAL_LENGTH: usize = 7;

    pub(crate) fn built_in(language: &Language) -> Self {
        Self { entries: language.dictionary().clone().into(), asks_blocked: false }
    }

    /// With `is_clean`, its blocked words are neither answers nor hooks.
    pub(crate) fn of_list(entries: Entries, is_clean: bool) -> Self {
        Self { entries, asks_blocked: !is_clean }
    }

    pub(crate) fn alphabet(&self) -> &'static Alphabet {
        self.entries.lexicon().alphabet()
    }

    fn asks(&self, word: Word) -> bool {
        self.asks_blocked || !word.is_blocked()
    }

    /// The racks at these places, and the number that have this length. Equal odds go by the
    /// alphabet. A range that runs past the last rack ends there.
    pub(crate) fn likeliest(&self, length: usize, places: Places) -> Result<(Vec<String>, usize)> {
        let length_here = length.min(MAX_LETTERS + 1);
        let words = self.entries.lexicon().words_of_length(length_here..=length_here);
        let racks = words.filter(|&word| self.asks(word)).map(|word| rack_of(word.as_str()));
        let mut racks: Vec<_> = racks.map(|rack| (Reverse(ways_to_draw(&rack)), rack)).collect();
        racks.sort_unstable();
        racks.dedup();
        let (total, Places { first, last }) = (racks.len(), places);
        if total == 0 {
            return Err(Error::Invalid(message!(drill_no_words, length)));
        } else if first > total {
            return Err(Error::Invalid(message!(drill_past_end, first, total, length)));
        }
        Ok((racks.drain(first - 1..last.min(total)).map(|(_, rack)| rack).collect(), total))
    }

    /// Leaves out the racks that spell nothing, as some may once a list has been edited.
    pub(crate) fn questions(&self, racks: &[impl AsRef<str>]) -> Vec<Question> {
        let question = |letters: &str| {
            let words = self.entries.lexicon().anagrams(letters).filter(|&it| self.asks(it));
            let answers: Vec<_> = words.map(|word| self.answer(word)).collect();
            let rack = rack_of(&answers.first()?.word);
            Some(Question { ways: ways_to_draw(&rack), rack, answers })
        };
        racks.iter().filter_map(|rack| question(rack.as_ref())).collect()
    }

    fn answer(&self, word: Word) -> Answer {
        let (text, spelling) = (word.as_str(), word.spelling());
        Answer {
            word: text.into(),
            spelling: (spelling != text).then(|| spelling.into()),
            hooks: Hooks::with_blocked(self.entries.lexicon(), text, self.asks_blocked),
            meaning: self.meaning(text),
        }
    }

    /// The dictionary speaks only for a list that has no meanings of its own.
    fn meaning(&self, word: &str) -> Vec<String> {
        if self.entries.has_clues() {
            return self.entries.clue_of(word).into_iter().map(String::from).collect();
        }
        let meaning = Language::of(self.alphabet()).and_then(|it| it.meanings.of(word));
        meaning.iter().flat_map(|it| it.lines()).map(|line| line.to_string()).collect()
    }
}

impl Question {
    #[cfg(feature = "cli")]
    pub(crate) fn words(&self) -> Vec<String> {
        self.answers.iter().map(|answer| answer.word.clone()).collect()
    }
}

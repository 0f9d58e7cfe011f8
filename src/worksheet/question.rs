//! An entry as a sheet asks for it, by the games' own rules for clues and scrambles.

use std::collections::BTreeSet;

use super::Options;
use crate::game::scramble::{any_order, scramble};
use crate::game::{Rng, Words, clue, shape};
use crate::lexicon::{Alphabet, Entries, Language, ListEntry, Tiling, without_punctuation};

/// How often to draw again for something that no earlier version has. A short word soon runs out.
const DRAWS: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Question<'a> {
    /// As it is written.
    pub(super) answer: &'a str,
    pub(super) alphabet: &'static Alphabet,
    /// Its letters in lower case, with their accents.
    pub(super) letters: String,
    /// An underscore for each box, among its spaces and punctuation.
    pub(super) shape: String,
    pub(super) clue: Option<String>,
    /// None only if there is a clue.
    pub(super) scramble: Option<String>,
}

impl Question<'_> {
    pub(super) fn tiles(&self) -> Vec<&str> {
        Tiling::Letters.cut(&self.letters)
    }

    /// Whether it is in Hebrew, Arabic or a script near them.
    pub(super) fn runs_leftwards(&self) -> bool {
        self.letters.starts_with(|c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}'))
    }
}

pub(super) struct Asker<'o> {
    words: Words,
    options: &'o Options,
    /// Of the versions so far: each answer with its scrambles, and the orders of the answers.
    scrambles: BTreeSet<String>,
    orders: BTreeSet<String>,
}

impl<'o> Asker<'o> {
    pub(super) fn new(list: &Entries, options: &'o Options) -> Self {
        let own = list.lexicon().clone();
        let words = match Language::of(own.alphabet()) {
            Some(language) => Words::of(language).deal_from(own),
            None => Words::new(own),
        };
        Self { words, options, scrambles: BTreeSet::new(), orders: BTreeSet::new() }
    }

    /// None if it has neither a clue nor another order.
    pub(super) fn question<'a>(&self, entry: ListEntry<'a>, rng: &mut Rng) -> Option<Question<'a>> {
        let alphabet = self.words.alphabet();
        let folded = alphabet.fold_keeping(entry.spelling, true);
        let (shape, letters) = (shape(&folded), without_punctuation(folded));
        let shape = shape.unwrap_or_else(|| "_".repeat(Tiling::Letters.count(&letters)));
        let clue = if self.options.no_clues { None } else { self.clue(entry) };
        let is_clued_alone = self.options.no_letters && clue.is_some();
        let scramble = if is_clued_alone { None } else { self.scramble(&letters, rng) };
        let is_askable = !letters.is_empty() && (clue.is_some() || scramble.is_some());
        let answer = entry.spelling;
        is_askable.then_some(Question { answer, alphabet, letters, shape, clue, scramble })
    }

    fn clue(&self, entry: ListEntry) -> Option<String> {
        let (alphabet, none) = (self.words.alphabet(), &BTreeSet::new());
        let own = entry.clue.and_then(|it| clue::masked(it, entry.spelling, alphabet, none));
        own.or_else(|| {
            let word = alphabet.fold(entry.spelling);
            let meaning = clue::for_word(&word, &self.words, none).unwrap_or_default();
            let clue = clue::with_picture(clue::picture(&word, &self.words), &meaning);
            (!clue.is_empty()).then_some(clue)
        })
    }

    fn scramble(&self, letters: &str, rng: &mut Rng) -> Option<String> {
        let order = scramble(letters, &self.words, rng);
        Some(order.unwrap_or_else(|| any_order(letters, &self.words, rng)))
            .filter(|it| it != letters)
    }

    /// The questions in an order and with scrambles that differ from the versions before.
    pub(super) fn version<'a>(&mut self, all: &[Question<'a>], rng: &mut Rng) -> Vec<Question<'a>> {
        let mut questions = all.to_vec();
        for _ in 0..DRAWS {
            rng.shuffle(&mut questions);
            if self.orders.insert(questions.iter().flat_map(|it| [it.answer, "\t"]).collect()) {
                break;
            }
        }
        for question in &mut questions {
            for _ in 0..DRAWS {
                let Some(drawn) = &question.scramble else { break };
                if self.scrambles.insert(format!("{}\t{drawn}", question.answer)) {
                    break;
                }
                question.scramble = self.scramble(&question.letters, rng).or(Some(drawn.clone()));
            }
        }
        questions
    }
}

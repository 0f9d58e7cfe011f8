//! The words found in a rack: what the games of one rack share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::moves::MoveKind;
use super::state::State;
use super::view::{Clue, Found, Initial, LengthCount, Missed, NextRank, Outcome, Phase, View};
use crate::lexicon::raw::fits_in;
use crate::text::{Message, message, say};

pub(super) const CLUE_COST: i64 = 2;

#[derive(Debug, Default)]
pub(super) struct Finds {
    found: Vec<Found>,
}

impl Finds {
    pub(super) fn new(state: &mut State) -> Self {
        state.message = message!(words_to_find, count = state.deal.answers.len());
        state.unfound = state.deal.answers.iter().cloned().collect();
        Self::default()
    }

    pub(super) fn count(&self) -> usize {
        self.found.len()
    }

    /// Each required word, and whether it has been found.
    pub(super) fn required(state: &State) -> impl Iterator<Item = (&str, bool)> {
        state.deal.answers.iter().map(|word| (word.as_str(), !state.unfound.contains(word)))
    }

    /// If the guess is a miss, says why and returns true.
    pub(super) fn reject(
        &self,
        state: &mut State,
        word: &str,
        is_word: bool,
        shortest: usize,
    ) -> bool {
        let (outcome, message) = if word.chars().count() < shortest {
            (Outcome::TooShort, message!(guess_too_short, shortest))
        } else if !fits_in(word, &state.deal.word) {
            (Outcome::NotInLetters, message!(guess_not_in_letters))
        } else if !is_word {
            (Outcome::NotAWord, message!(guess_not_a_word, word = state.in_capitals(word)))
        } else if self.found.iter().any(|found| found.word == word) {
            (Outcome::Duplicate, message!(guess_repeated, word = state.in_capitals(word)))
        } else if let Some(taken) = state.taken.iter().find(|taken| taken.word == word) {
            (
                Outcome::Taken,
                message!(guess_taken, rival = &taken.by, word = state.in_capitals(word)),
            )
        } else {
            return false;
        };
        state.say(outcome, message);
        true
    }

    /// Scores a new word. `remark` adds to the message that says so.
    pub(super) fn accept(
        &mut self,
        state: &mut State,
        word: &str,
        points: i64,
        remark: impl FnOnce(Message) -> Message,
    ) {
        let is_required = state.unfound.remove(word);
        self.found.push(Found { word: word.into(), points, bonus: !is_required });
        state.add(points);
        let scored = remark(message!(word_scored, word = state.in_capitals(word), points));
        if !is_required {
            return state.say(Outcome::Bonus, message!(bonus_word_scored, scored));
        }
        state.say(Outcome::Correct, scored);
        state.end_if_all_found();
    }

    pub(super) fn describe(&self, state: &State, view: &mut View, points: impl Fn(&str) -> i64) {
        let mut counts = BTreeMap::new();
        for (word, is_found) in Self::required(state) {
            let length = word.chars().count() as u32;
            let count =
                counts.entry(length).or_insert(LengthCount { length, found: 0, possible: 0 });
            count.found += u32::from(is_found);
            count.possible += 1;
        }
        view.counts = counts.into_values().collect();
        view.found.clone_from(&self.found);
        view.prices.insert(MoveKind::Clue, CLUE_COST);

        // With claims the counts are everyone's, and earn no rank.
        if !state.has_claims() {
            let (found, possible) = view.progress();
            let quarters = found * 4 / possible;
            view.rank = (quarters > 0).then(|| say!(rank_name, quarters));
            view.next_rank = (quarters < 4).then(|| NextRank {
                name: say!(rank_name, quarters = quarters + 1),
                needs: ((quarters + 1) * possible).div_ceil(4) - found,
            });
        }

        if state.phase == Phase::Playing {
            let length = |word: &String| word.chars().count() as u32;
            let open = state.clues.iter().filter(|(word, _)| state.unfound.contains(word));
            view.clues = open
                .map(|(word, meaning)| Clue { length: length(word), meaning: meaning.clone() })
                .collect();
            let mut initials = BTreeMap::new();
            for word in &state.unfound {
                *initials
                    .entry((word.chars().next().unwrap_or_default(), length(word)))
                    .or_insert(0) += 1;
            }
            let initial = |((letter, length), left)| Initial { letter, length, left };
            view.initials = initials.into_iter().map(initial).collect();
        }
        if state.phase == Phase::Over {
            let unfound = Self::required(state).filter(|&(_, is_found)| !is_found);
            view.missed = unfound
                .map(|(word, _)| Missed { word: word.into(), points: points(word) })
                .collect();
            view.missed.sort_by_key(|missed| Reverse(missed.points));
        }
    }
}

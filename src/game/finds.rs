//! The words found in a rack: what the games of one rack share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::moves::MoveKind;
use super::state::State;
use super::view::{Clue, Found, Initial, LengthCount, Missed, NextRank, Outcome, Phase, View};
use crate::lexicon::order::{gather, sort_by_key};
use crate::text::{Message, message, say};

pub(super) const CLUE_COST: i64 = 2;
/// Of a letter that is given in a clue's place.
pub(super) const LETTER_COST: i64 = 1;

#[derive(Debug, Default)]
pub(super) struct Finds {
    found: Vec<Found>,
}

impl Finds {
    pub(super) fn new(state: &mut State) -> Self {
        state.message = message!(words_to_find, count = state.deal.answers.len());
        state.unfound = gather(state.deal.answers.iter().cloned());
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
        let (outcome, message) = if state.length(word) < shortest {
            (Outcome::TooShort, message!(guess_too_short, shortest))
        } else if !state.tiling.fits_in(word, &state.deal.word) {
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
        let is_required = state.strike_off(word);
        self.found.push(Found { word: word.into(), points, bonus: !is_required });
        state.add(points);
        let scored = remark(message!(word_scored, word = state.in_capitals(word), points));
        if !is_required {
            return state.say(Outcome::Bonus, message!(bonus_word_scored, scored));
        }
        state.say(Outcome::Correct, scored);
        state.end_if_all_found();
    }

    /// Takes a word as found, for no points.
    pub(super) fn give(&mut self, state: &mut State, word: &str) {
        state.strike_off(word);
        self.found.push(Found { word: word.into(), points: 0, bonus: false });
    }

    /// The words, with the rank that they earn and the helps that a game without a grid has.
    pub(super) fn describe(&self, state: &State, view: &mut View, points: impl Fn(&str) -> i64) {
        self.describe_words(state, view, points);
        view.clue_is_letter = state.deal.gives_letters
            && state.clue_words().next().is_none()
            && !state.unfound.is_disjoint(&state.deal.clueless);
        let price = if view.clue_is_letter { LETTER_COST } else { CLUE_COST };
        view.prices.insert(MoveKind::Clue, price);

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
            let mut initials = BTreeMap::new();
            for word in &state.unfound {
                let tiles = state.tiling.cut(word);
                let first = tiles.first().copied().unwrap_or_default();
                *initials.entry((first, tiles.len() as u32)).or_insert(0) += 1;
            }
            let initial = |((tile, length), left): ((&str, u32), u32)| {
                let letter = tile.chars().next().unwrap_or_default();
                Initial { letter, tile: tile.into(), length, left }
            };
            view.initials = initials.into_iter().map(initial).collect();
        }
    }

    pub(super) fn describe_words(
        &self,
        state: &State,
        view: &mut View,
        points: impl Fn(&str) -> i64,
    ) {
        let length = |word: &str| state.length(word) as u32;
        let mut counts = BTreeMap::new();
        for (word, is_found) in Self::required(state) {
            let length = length(word);
            let count =
                counts.entry(length).or_insert(LengthCount { length, found: 0, possible: 0 });
            count.found += u32::from(is_found);
            count.possible += 1;
        }
        view.counts = counts.into_values().collect();
        view.found.clone_from(&self.found);

        if state.phase == Phase::Playing {
            let open = state.clues.iter().filter(|(word, _)| state.unfound.contains(word));
            view.clues = open.map(|(_, clue)| clue.clone()).collect();
            for (word, _) in state.beginnings.iter().filter(|it| state.unfound.contains(&it.0)) {
                let meaning = state.beginning(word).to_string();
                view.clues.push(Clue { length: length(word), meaning, picture: None });
            }
        }
        if state.phase == Phase::Over {
            let unfound = Self::required(state).filter(|&(_, is_found)| !is_found);
            view.missed = unfound
                .map(|(word, _)| Missed { word: word.into(), points: points(word) })
                .collect();
            sort_by_key(&mut view.missed, |missed| Reverse(missed.points));
        }
    }
}

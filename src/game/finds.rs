//! The words found in a rack: what Warp and Hunt share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::table::Table;
use super::{Ending, Found, LengthCount, Missed, NextRank, Outcome, Phase, View};
use crate::lexicon::raw::fits_in;

/// Reached at one, two, three and four quarters of the required words.
const RANKS: [&str; 4] = ["Solid", "Sharp", "Brilliant", "Flawless"];

#[derive(Debug, Default)]
pub(super) struct Finds {
    found: Vec<Found>,
    /// For each of the deal's answers, whether it has been found.
    ticked: Vec<bool>,
}

impl Finds {
    pub(super) fn new(table: &mut Table) -> Self {
        let required = table.deal.answers.len();
        table.message = format!("{required} word{} to find.", if required == 1 { "" } else { "s" });
        Self { found: Vec::new(), ticked: vec![false; required] }
    }

    pub(super) fn count(&self) -> usize {
        self.found.len()
    }

    /// Each required word, and whether it has been found.
    pub(super) fn required<'a>(
        &'a self,
        table: &'a Table,
    ) -> impl Iterator<Item = (&'a str, bool)> {
        table.deal.answers.iter().map(String::as_str).zip(self.ticked.iter().copied())
    }

    /// If the guess is a miss, says why and returns true.
    pub(super) fn reject(
        &self,
        table: &mut Table,
        word: &str,
        is_word: bool,
        shortest: usize,
    ) -> bool {
        let (outcome, message) = if word.chars().count() < shortest {
            (Outcome::TooShort, format!("Too short: use {shortest} letters or more."))
        } else if !fits_in(word, &table.deal.word) {
            (Outcome::NotInLetters, "Not in these letters.".into())
        } else if !is_word {
            (Outcome::NotAWord, format!("{} is not in the dictionary.", table.loud(word)))
        } else if self.found.iter().any(|found| found.word == word) {
            (Outcome::Duplicate, format!("You already have {}.", table.loud(word)))
        } else {
            return false;
        };
        table.say(outcome, message);
        true
    }

    /// Scores a new word. `remark` follows the points in the message.
    pub(super) fn accept(&mut self, table: &mut Table, word: &str, points: i64, remark: &str) {
        let slot = table.deal.answers.iter().position(|answer| answer == word);
        self.found.push(Found { word: word.into(), points, bonus: slot.is_none() });
        table.add(points);
        let scored = format!("{} +{points}{remark}", table.loud(word));
        let Some(slot) = slot else {
            return table.say(Outcome::Bonus, format!("Bonus word: {scored}"));
        };
        table.say(Outcome::Correct, scored);
        self.ticked[slot] = true;
        if !self.ticked.contains(&false) {
            table.end_game(Ending::Won);
        }
    }

    pub(super) fn describe(&self, table: &Table, view: &mut View, points: impl Fn(&str) -> i64) {
        let mut counts = BTreeMap::new();
        for (word, is_found) in self.required(table) {
            let length = word.chars().count() as u32;
            let count =
                counts.entry(length).or_insert(LengthCount { length, found: 0, possible: 0 });
            count.found += u32::from(is_found);
            count.possible += 1;
        }
        view.counts = counts.into_values().collect();
        view.found.clone_from(&self.found);

        let (found, possible) = view.progress();
        let quarters = found * 4 / possible;
        view.rank = quarters.checked_sub(1).map(|rank| RANKS[rank as usize].into());
        view.next_rank = RANKS.get(quarters as usize).map(|&name| NextRank {
            name: name.into(),
            needs: ((quarters + 1) * possible).div_ceil(4) - found,
        });

        if table.phase == Phase::Over {
            let unfound = self.required(table).filter(|&(_, is_found)| !is_found);
            view.missed = unfound
                .map(|(word, _)| Missed { word: word.into(), points: points(word) })
                .collect();
            view.missed.sort_by_key(|missed| Reverse(missed.points));
        }
    }
}

//! The words found in a rack: what Warp and Hunt share.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::table::Table;
use super::{Clue, Found, Initial, LengthCount, Missed, NextRank, Outcome, Phase, View};
use crate::lexicon::raw::fits_in;

/// Reached at one, two, three and four quarters of the required words.
const RANKS: [&str; 4] = ["Solid", "Sharp", "Brilliant", "Flawless"];

#[derive(Debug, Default)]
pub(super) struct Finds {
    found: Vec<Found>,
}

impl Finds {
    pub(super) fn new(table: &mut Table) -> Self {
        let required = table.deal.answers.len();
        table.message = format!("{required} word{} to find.", if required == 1 { "" } else { "s" });
        table.unfound = table.deal.answers.iter().cloned().collect();
        Self::default()
    }

    pub(super) fn count(&self) -> usize {
        self.found.len()
    }

    /// Each required word, and whether it has been found.
    pub(super) fn required(table: &Table) -> impl Iterator<Item = (&str, bool)> {
        table.deal.answers.iter().map(|word| (word.as_str(), !table.unfound.contains(word)))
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
        } else if let Some(taken) = table.taken.iter().find(|taken| taken.word == word) {
            (Outcome::Taken, format!("{} got {} first.", taken.by, table.loud(word)))
        } else {
            return false;
        };
        table.say(outcome, message);
        true
    }

    /// Scores a new word. `remark` follows the points in the message.
    pub(super) fn accept(&mut self, table: &mut Table, word: &str, points: i64, remark: &str) {
        let is_required = table.unfound.remove(word);
        self.found.push(Found { word: word.into(), points, bonus: !is_required });
        table.add(points);
        let scored = format!("{} +{points}{remark}", table.loud(word));
        if !is_required {
            return table.say(Outcome::Bonus, format!("Bonus word: {scored}"));
        }
        table.say(Outcome::Correct, scored);
        table.end_if_all_found();
    }

    pub(super) fn describe(&self, table: &Table, view: &mut View, points: impl Fn(&str) -> i64) {
        let mut counts = BTreeMap::new();
        for (word, is_found) in Self::required(table) {
            let length = word.chars().count() as u32;
            let count =
                counts.entry(length).or_insert(LengthCount { length, found: 0, possible: 0 });
            count.found += u32::from(is_found);
            count.possible += 1;
        }
        view.counts = counts.into_values().collect();
        view.found.clone_from(&self.found);

        // With claims the counts are everyone's, and earn no rank.
        if !table.has_claims() {
            let (found, possible) = view.progress();
            let quarters = found * 4 / possible;
            view.rank = quarters.checked_sub(1).map(|rank| RANKS[rank as usize].into());
            view.next_rank = RANKS.get(quarters as usize).map(|&name| NextRank {
                name: name.into(),
                needs: ((quarters + 1) * possible).div_ceil(4) - found,
            });
        }

        if table.phase == Phase::Playing {
            let length = |word: &String| word.chars().count() as u32;
            let open = table.clues.iter().filter(|(word, _)| table.unfound.contains(word));
            view.clues = open
                .map(|(word, meaning)| Clue { length: length(word), meaning: meaning.clone() })
                .collect();
            let mut initials = BTreeMap::new();
            for word in &table.unfound {
                *initials
                    .entry((word.chars().next().unwrap_or_default(), length(word)))
                    .or_insert(0) += 1;
            }
            let initial = |((letter, length), left)| Initial { letter, length, left };
            view.initials = initials.into_iter().map(initial).collect();
        }
        if table.phase == Phase::Over {
            let unfound = Self::required(table).filter(|&(_, is_found)| !is_found);
            view.missed = unfound
                .map(|(word, _)| Missed { word: word.into(), points: points(word) })
                .collect();
            view.missed.sort_by_key(|missed| Reverse(missed.points));
        }
    }
}

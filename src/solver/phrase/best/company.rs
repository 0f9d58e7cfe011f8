//! Finds which of a puzzle's words go together.

use rustc_hash::FxHashMap;

use super::model::{BOND, Cost, KNOWN_PAIR};
use super::vocabulary::Vocabulary;
use crate::lexicon::usage::Use;
use crate::solver::matching::BREAKS;
use crate::solver::phrase::puzzle::{Bag, Puzzle};

/// The bond of the words of a name.
const NAME_BOND: Cost = 6;

pub(super) struct Company<'a> {
    /// What a word saves by following another, if the text has the letters for both.
    pub(super) bonds: FxHashMap<[u32; 2], Cost>,
    /// The known phrases and names.
    pub(super) phrases: Vec<Vec<u32>>,
    /// Neighbours in a name, as it writes them.
    pub(super) capitals: FxHashMap<[u32; 2], [&'static str; 2]>,
    puzzle: &'a Puzzle,
}

impl<'a> Company<'a> {
    /// `uses` has those of the words that are on file, in the order of their numbers.
    pub(super) fn gather(
        words: Vocabulary<'a>,
        letters: &str,
        uses: &[(u32, Use)],
        names: &[&'static str],
    ) -> Self {
        let (bonds, phrases, capitals) = Default::default();
        let mut company = Self { bonds, phrases, capitals, puzzle: words.puzzle };
        let mut is_lacking = [true; 256];
        letters.bytes().chain(*b" -").for_each(|it| is_lacking[usize::from(it)] = false);
        let (mut phrase, mut pieces) = (Vec::new(), words.puzzle.pieces.iter().peekable());
        for &(number, usage) in uses {
            while pieces.next_if(|it| it.end_word <= number).is_some() {}
            let first = (number, pieces.peek().map_or(0, |it| it.bag));
            usage.company(&is_lacking, |rest, bond| {
                let known = rest.strip_prefix(BREAKS);
                phrase.clear();
                phrase.push(first);
                let mut add = |word| words.find(word).map(|it| phrase.push(it)).is_some();
                let has_all = match known {
                    Some(words) => words.split(BREAKS).all(add),
                    None => add(rest),
                };
                if has_all {
                    company.bind(&phrase, Cost::from(bond) * BOND, known.is_some());
                }
            });
        }
        for name in names {
            let written = Vec::from_iter(name.split(BREAKS));
            let find = |it: &&str| words.find(&it.to_ascii_lowercase());
            let Some(phrase) = written.iter().map(find).collect::<Option<Vec<_>>>() else {
                continue;
            };
            for (&[first, second], &written) in phrase.array_windows().zip(written.array_windows())
            {
                company.capitals.insert([first.0, second.0], written);
            }
            company.bind(&phrase, NAME_BOND * BOND, true);
        }
        company
    }

    fn bind(&mut self, phrase: &[(u32, Bag)], bond: Cost, is_known: bool) {
        if is_known && phrase.len() > 1 {
            self.phrases.push(phrase.iter().map(|it| it.0).collect());
        }
        // A longer phrase says little of any two of its words.
        let bond =
            if phrase.len() > 2 { bond / 2 } else { bond + Cost::from(is_known) * KNOWN_PAIR };
        for &[first, second] in phrase.array_windows() {
            if self.may_meet(first.1, second.1) {
                let held = self.bonds.entry([first.0, second.0]).or_default();
                *held = bond.max(*held);
            }
        }
    }

    /// The puzzle does not count included words' letters, so with those any two may.
    fn may_meet(&self, first: Bag, second: Bag) -> bool {
        let gap = self.puzzle.gap.filter(|_| self.puzzle.opening.is_empty());
        gap.is_none_or(|it| self.puzzle.holds(it.bag - first, second))
    }
}

//! Finds which of a puzzle's words go together.

use rustc_hash::FxHashMap;

use super::model::{BOND, Cost, KNOWN_PAIR};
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
    /// Each word's letters.
    bags: Vec<Bag>,
}

impl<'a> Company<'a> {
    /// `uses` has each word's, by its number.
    pub(super) fn gather(
        puzzle: &'a Puzzle,
        letters: &str,
        numbers: FxHashMap<&str, u32>,
        uses: &[Option<Use>],
        names: &[&'static str],
    ) -> Self {
        let bags = puzzle.pieces.iter().flat_map(|it| it.words_from(0).map(|_| it.bag)).collect();
        let (bonds, phrases, capitals) = Default::default();
        let mut company = Self { bonds, phrases, capitals, puzzle, bags };
        let mut is_lacking = [true; 256];
        letters.bytes().chain(*b" -").for_each(|it| is_lacking[usize::from(it)] = false);
        let mut phrase = Vec::new();
        for (first, usage) in (0..).zip(uses).filter_map(|(at, &it)| Some((at, it?))) {
            usage.company(&is_lacking, |rest, bond| {
                let known = rest.strip_prefix(BREAKS);
                phrase.clear();
                phrase.push(first);
                let mut add = |word| numbers.get(word).map(|&it| phrase.push(it)).is_some();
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
            let words = Vec::from_iter(name.split(BREAKS));
            let number = |it: &&str| numbers.get(&*it.to_ascii_lowercase()).copied();
            let Some(phrase) = words.iter().map(number).collect::<Option<Vec<_>>>() else {
                continue;
            };
            for (pair, written) in phrase.windows(2).zip(words.windows(2)) {
                company.capitals.insert([pair[0], pair[1]], [written[0], written[1]]);
            }
            company.bind(&phrase, NAME_BOND * BOND, true);
        }
        company
    }

    fn bind(&mut self, phrase: &[u32], bond: Cost, is_known: bool) {
        if is_known && phrase.len() > 1 {
            self.phrases.push(phrase.into());
        }
        // A longer phrase says little of any two of its words.
        let bond =
            if phrase.len() > 2 { bond / 2 } else { bond + Cost::from(is_known) * KNOWN_PAIR };
        for &pair in phrase.array_windows() {
            if self.may_meet(pair) {
                let held = self.bonds.entry(pair).or_default();
                *held = bond.max(*held);
            }
        }
    }

    /// The puzzle does not count included words' letters, so with those any two may.
    fn may_meet(&self, pair: [u32; 2]) -> bool {
        match (pair.map(|it| self.bags.get(it as usize)), self.puzzle.gap) {
            ([Some(&first), Some(&second)], Some(gap)) if self.puzzle.opening.is_empty() => {
                self.puzzle.holds(gap.bag - first, second)
            }
            _ => true,
        }
    }
}

//! Finds good phrases in a fixed time, when there is too little to find the best.
//!
//! Of all the ways to leave so many letters, it goes on from only a few: the cheapest, counting what
//! their letters are likely to cost.

use rustc_hash::FxHashSet;

use super::Cost;
use super::floors::Floors;
use super::model::Model;
use crate::lexicon::order::sort_by_key;
use crate::solver::phrase::puzzle::{Bag, Gap};

/// How many words are tried for each way.
const BRANCHES: usize = 48;
/// Most ways to leave this few letters are dead ends, and cheap to try, so more are kept.
const SHORT: usize = 14;
/// What a letter costs, by how much more of it is left than words tend to have.
const GLUT: f32 = 48.0;
/// Longer words than this get scarce, so a gap that needs them costs more.
const EASY_LENGTH: Cost = 4;
const STRAIN: Cost = 32;

#[derive(Clone)]
struct Way {
    gap: Gap,
    words: Vec<u32>,
    extra: Cost,
    /// With a guess for the gap.
    outlook: Cost,
}

/// Sets of words that use every letter, from `width` ways at each step.
pub(super) fn sets(model: &Model, floors: &Floors, gap: Gap, width: usize) -> Vec<Vec<u32>> {
    let (puzzle, outlook) = (&model.puzzle, Outlook::new(model, floors));
    let mut by_length = vec![Vec::new(); usize::from(gap.length) + 1];
    let width_at = |length| if length <= SHORT { 12 * width } else { width };
    // What a way must beat to be among the best so far.
    let mut bars = vec![Cost::MAX; by_length.len()];
    let start = Way { gap, words: model.included.clone(), extra: 0, outlook: 0 };
    by_length[usize::from(gap.length)].push(start);
    while by_length.len() > 1 {
        let mut ways = by_length.pop().unwrap_or_default();
        keep_best(&mut ways, width_at(by_length.len()));
        for way in ways.iter().filter(|it| it.gap.words > 0) {
            let (pivot, places) = (puzzle.rarest(way.gap), model.places_after(&way.words));
            let fitting = floors.needs.fitting(puzzle, way.gap, floors.with_pivot(pivot));
            let branches = fitting.map(|at| &floors.choices[at]).filter_map(|it| {
                let has_place = places[usize::from(it.piece(puzzle).length)] > 0;
                let rest = puzzle.after(way.gap, it.piece(puzzle)).filter(|_| has_place)?;
                let is_hopeless = rest.words == 1 && puzzle.filler(rest).is_none();
                (!is_hopeless).then_some((it, rest))
            });
            // The cheapest words are short, which is of no use if few are allowed.
            let count = if puzzle.limits_words(way.gap) { 4 * BRANCHES } else { BRANCHES };
            for (choice, gap) in branches.take(count) {
                let (extra, length) = (way.extra + choice.extra, usize::from(gap.length));
                let outlook = extra + outlook.of(gap);
                if outlook < bars[length] {
                    let (later, words) =
                        (&mut by_length[length], [&way.words[..], &[choice.word]].concat());
                    later.push(Way { gap, words, extra, outlook });
                    let width = width_at(length);
                    if length > 0 && later.len() >= 4 * width {
                        keep_best(later, width);
                        bars[length] = later.get(width - 1).map_or(Cost::MAX, |it| it.outlook);
                    }
                }
            }
        }
    }
    let mut whole = by_length.pop().unwrap_or_default();
    sort_by_key(&mut whole, |it| it.extra);
    let mut sets = Vec::from_iter(whole.into_iter().map(|it| it.words));
    sets.iter_mut().for_each(|it| it.sort_unstable());
    sets
}

/// Two ways to the same gap have the same future, so only the cheaper is kept.
fn keep_best(ways: &mut Vec<Way>, width: usize) {
    sort_by_key(ways, |it| it.outlook);
    let mut gaps = FxHashSet::default();
    ways.retain(|it| gaps.len() < width && gaps.insert(it.gap));
}

struct Outlook<'a> {
    model: &'a Model,
    /// Each letter's share of those of the words.
    shares: [f32; Bag::BITS as usize],
}

impl<'a> Outlook<'a> {
    fn new(model: &'a Model, floors: &Floors) -> Self {
        let mut shares = [1.0; _];
        let sample = floors.choices.iter().step_by(floors.choices.len() / 2048 + 1);
        let mut total = 1.0;
        for (letter, count) in
            sample.flat_map(|it| model.puzzle.letters(it.piece(&model.puzzle).bag))
        {
            shares[usize::from(letter)] += f32::from(count);
            total += f32::from(count);
        }
        Self { model, shares: shares.map(|it| it / total) }
    }

    /// Never below zero.
    fn of(&self, gap: Gap) -> Cost {
        let glut = self.model.puzzle.letters(gap.bag).map(|(letter, count)| {
            let (count, share) = (f32::from(count), self.shares[usize::from(letter)]);
            count * (count / (share * f32::from(gap.length))).sqrt()
        });
        let words = Cost::from(gap.words);
        let excess = (Cost::from(gap.length) - EASY_LENGTH * words).max(0);
        (GLUT * glut.sum::<f32>()) as Cost + STRAIN * excess * excess / words.max(1)
    }
}

//! The cheapest order of some words.

use super::Cost;
use super::model::Model;
use crate::lexicon::usage::EDGE;

/// Every order of this many words is weighed.
const MOST_WEIGHED: usize = 7;
/// More words get the best order that is found in this many steps, likeliest first.
const STEPS: usize = 400;

/// It keeps its buffers from one phrase to the next.
#[derive(Default)]
pub(super) struct Orderer {
    words: Vec<u32>,
    /// A row for each word, of the cost of the step to it from each, and last from the start.
    steps: Vec<Cost>,
    /// The least of each row.
    least: Vec<Cost>,
    least_end: Cost,
    path: Vec<u32>,
    best: Vec<u32>,
    most: Cost,
    steps_left: usize,
}

impl Orderer {
    /// None if it costs over `most`, or the words do not fit their places. Of equal orders, it gives
    /// the first in alphabetical order.
    pub(super) fn best(
        &mut self,
        model: &Model,
        words: &[u32],
        most: Cost,
    ) -> Option<(Cost, &[u32])> {
        let own: Cost = words.iter().map(|&it| model.term(it).cost).sum();
        self.steps.clear();
        self.least.clear();
        self.least_end = Cost::MAX;
        for (at, &to) in words.iter().enumerate() {
            let class = model.term(to).class;
            let mut least = model.link(EDGE, class);
            for (other, &from) in words.iter().enumerate() {
                let step = if other == at { least } else { model.step(from, to) };
                self.steps.push(step);
                least = least.min(step);
            }
            self.steps.push(model.link(EDGE, class));
            self.least.push(least);
            self.least_end = self.least_end.min(model.link(class, EDGE));
        }
        let floor = own + self.least_end + self.least.iter().sum::<Cost>();
        if floor > most {
            return None;
        }
        // The order that a hurried search finds must not depend on `most`.
        (self.most, self.steps_left) =
            if words.len() > MOST_WEIGHED { (Cost::MAX, STEPS) } else { (most, usize::MAX) };
        words.clone_into(&mut self.words);
        self.best.clear();
        self.extend(model, words.len(), u64::MAX >> (64 - words.len()), floor);
        (!self.best.is_empty() && self.most <= most).then_some((self.most, &self.best))
    }

    /// `floor` is the path's cost, with the least for each word that is `left`.
    fn extend(&mut self, model: &Model, last: usize, left: u64, floor: Cost) {
        if left == 0 {
            let cost =
                floor - self.least_end + model.link(model.term(self.words[last]).class, EDGE);
            let texts = |path| <[u32]>::iter(path).map(|&it| model.text(it));
            let wins_tie = || self.best.is_empty() || texts(&self.path).lt(texts(&self.best));
            if cost < self.most || cost == self.most && wins_tie() {
                self.most = cost;
                self.best.clone_from(&self.path);
            }
            return;
        }
        let (count, mut untried) = (self.words.len(), left);
        while self.steps_left > 0 {
            let excess = |at: usize| self.steps[at * (count + 1) + last] - self.least[at];
            let open = (0..count).filter(|at| untried >> at & 1 == 1);
            let Some((excess, next)) = open.map(|at| (excess(at), at)).min() else { return };
            if floor + excess > self.most {
                return;
            }
            let word = self.words[next];
            (0..count).filter(|&at| self.words[at] == word).for_each(|at| untried &= !(1 << at));
            if model.term(word).places >> self.path.len() & 1 == 1 {
                self.steps_left -= 1;
                self.path.push(word);
                self.extend(model, next, left & !(1 << next), floor + excess);
                self.path.pop();
            }
        }
    }
}

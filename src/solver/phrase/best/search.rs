//! Finds the cheapest phrases without meeting the rest.
//!
//! It branches on the rarest letter, as a listing does, but only as far as a budget for the words'
//! extras allows. The budget grows by rounds until it passes the dearest phrase that is kept, so a
//! search that is cut short has seen the most promising ones.

use std::collections::BinaryHeap;

use super::BestPhrases;
use super::floors::{Choice, Floors};
use super::model::{Cost, Model};
use super::order::Orderer;
use crate::lexicon::raw::MAX_LETTERS;
use crate::solver::phrase::puzzle::Gap;

/// The work between two looks at the time, counted in words tried. It is about 0.1 ms.
const STINT: usize = 20_000;
/// Ordering words is this much work for each pair of them.
const WORK_OF_A_PAIR: usize = 8;
/// The work that a search which has found nothing in its time may do to find anything.
const LAST_RESORT: usize = 200 * STINT;
const FIRST_RAISE: Cost = 24;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    pub(super) cost: Cost,
    pub(super) text: String,
}

struct Search<'a> {
    model: &'a Model,
    floors: &'a Floors,
    after: Option<&'a Ranked>,
    size: usize,
    kept: BinaryHeap<Ranked>,
    /// The most that a phrase can cost and be kept.
    most: Cost,
    /// The last round's budget, and this one's.
    spent: Cost,
    budget: Cost,
    /// Whether this round has passed anything over.
    has_skipped: bool,
    chosen: Vec<u32>,
    /// How many more words of each length there is a place for.
    places: [u8; MAX_LETTERS + 1],
    orderer: Orderer,
    work: usize,
    next_look: usize,
    is_time_up: &'a mut dyn FnMut() -> bool,
    is_late: bool,
    /// Once it is set, this much work ends the search, and the time does not.
    last_work: Option<usize>,
}

/// The `size` phrases that follow `after`, and whether there was time to be sure of them.
pub(super) fn page(
    phrases: &BestPhrases,
    after: Option<&Ranked>,
    size: usize,
    is_time_up: &mut dyn FnMut() -> bool,
) -> (Vec<Ranked>, bool) {
    let BestPhrases { model, floors, .. } = phrases;
    let Some(gap) = model.puzzle.gap.filter(|_| size > 0) else { return (Vec::new(), true) };
    let mut search = Search {
        model,
        floors,
        after,
        size,
        kept: BinaryHeap::new(),
        most: Cost::MAX / 2,
        spent: -1,
        // Nothing that is cheaper than `after` can fill the page.
        budget: after.map_or(0, |it| (it.cost - floors.base).max(0)),
        has_skipped: false,
        chosen: model.included.clone(),
        places: places(model),
        orderer: Orderer::default(),
        work: 0,
        next_look: STINT,
        is_time_up,
        is_late: false,
        last_work: None,
    };
    model.wholes.iter().for_each(|it| search.offer(model.cost_of_whole(it), it));
    search.run(gap);
    let is_exact = !search.is_late;
    if search.is_late && search.kept.is_empty() {
        search.take_any(gap);
    }
    (search.kept.into_sorted_vec(), is_exact)
}

fn places(model: &Model) -> [u8; MAX_LETTERS + 1] {
    let mut places = [if model.lengths.is_empty() { u8::MAX } else { 0 }; MAX_LETTERS + 1];
    model.lengths.iter().for_each(|&length| places[length] += 1);
    for length in model.included.iter().map(|&it| model.term(it).text.chars().count()) {
        places[length] = places[length].saturating_sub(1);
    }
    places
}

impl Search<'_> {
    fn run(&mut self, gap: Gap) {
        let (floors, mut raise) = (self.floors, FIRST_RAISE);
        loop {
            let before = self.work;
            self.has_skipped = false;
            self.fill(gap, &floors.choices, 0);
            if self.is_late || !self.has_skipped || floors.base + self.budget >= self.most {
                return;
            }
            // Each round does the last one's work again, so it should do much more besides.
            if self.work - before < before && self.work > STINT {
                raise += raise / 2;
            }
            (self.spent, self.budget) = (self.budget, self.budget + raise);
        }
    }

    /// Awkward letters make every phrase dearer than the rounds reach. This tries the cheapest words
    /// first, with no budget.
    fn take_any(&mut self, gap: Gap) {
        (self.budget, self.is_late) = (self.most, false);
        self.last_work = Some(self.work + LAST_RESORT);
        self.fill(gap, &self.floors.choices, 0);
    }

    /// What the words that are yet to be chosen may add.
    fn allowance(&self, extra: Cost) -> Cost {
        self.budget.min(self.most - self.floors.base) - extra
    }

    /// `choices` has every word that may come next. Those chosen so far add `extra`.
    fn fill(&mut self, gap: Gap, choices: &[Choice], extra: Cost) {
        if gap.bag == 0 {
            return self.weigh(extra);
        }
        let (puzzle, floors) = (&self.model.puzzle, self.floors);
        let Some(first) = choices.first().filter(|_| gap.words > 0) else { return };
        if gap.words == 1 {
            let words = puzzle.filler(gap).into_iter().flat_map(|it| it.words_from(0));
            let ranks = words.map(|word| floors.ranks[word as usize]);
            for rank in ranks.filter(|&it| it >= floors.ranks[first.word as usize]) {
                self.choose(gap, &floors.choices[rank as usize..], extra);
            }
            return;
        }
        let pivot = puzzle.rarest(gap);
        let mut choices = &choices[choices.partition_point(|it| it.piece.pivot < pivot)..];
        // The last word is looked up, so the one before it need not narrow the choices for it.
        let narrowed;
        if gap.words > 2 {
            let (allowance, mut has_skipped) = (self.allowance(extra), false);
            let fitting = choices.iter().filter(|it| puzzle.fits(&it.piece, gap));
            let affordable = fitting.filter(|it| {
                has_skipped |= it.extra > allowance;
                it.extra <= allowance
            });
            narrowed = Vec::from_iter(affordable.copied());
            self.has_skipped |= has_skipped;
            self.work += choices.len();
            choices = &narrowed;
        }
        for (at, choice) in choices.iter().enumerate().take_while(|it| it.1.piece.pivot == pivot) {
            self.work += 1;
            if puzzle.fits(&choice.piece, gap) && !self.choose(gap, &choices[at..], extra) {
                return;
            }
        }
    }

    /// Tries the first of the choices, which fits. False if no dearer one need be tried.
    fn choose(&mut self, gap: Gap, choices: &[Choice], extra: Cost) -> bool {
        let choice = &choices[0];
        self.work += 4;
        if self.work >= self.next_look && !self.is_late {
            self.next_look = self.work + STINT;
            self.is_late =
                self.last_work.map_or_else(&mut self.is_time_up, |last| self.work > last);
        }
        if self.is_late || choice.extra > self.allowance(extra) {
            self.has_skipped = true;
            return false;
        }
        let Some(rest) = self.model.puzzle.after(gap, &choice.piece) else { return true };
        let length = usize::from(gap.length - rest.length);
        if self.places[length] > 0 {
            self.places[length] -= 1;
            self.chosen.push(choice.word);
            self.fill(rest, choices, extra + choice.extra);
            self.chosen.pop();
            self.places[length] += 1;
        }
        true
    }

    /// The chosen words use every letter.
    fn weigh(&mut self, extra: Cost) {
        if extra <= self.spent {
            return;
        }
        self.work += WORK_OF_A_PAIR * self.chosen.len().pow(2);
        let Some((cost, phrase)) = self.orderer.best(self.model, &self.chosen, self.most) else {
            return;
        };
        let phrase = phrase.to_vec();
        self.work += WORK_OF_A_PAIR * phrase.len().pow(3);
        if !self.model.is_whole(&phrase) {
            self.offer(cost, &phrase);
        }
    }

    fn offer(&mut self, cost: Cost, phrase: &[u32]) {
        let cost = cost + self.model.echo(phrase);
        if cost > self.most || self.after.is_some_and(|it| cost < it.cost) {
            return;
        }
        let ranked = Ranked { cost, text: self.model.spell(phrase) };
        if self.after.is_none_or(|it| ranked > *it) {
            self.kept.push(ranked);
        }
        if self.kept.len() > self.size {
            self.kept.pop();
        }
        if self.kept.len() == self.size {
            self.most = self.kept.peek().map_or(self.most, |it| it.cost);
        }
    }
}

//! Finds the cheapest phrases without meeting the rest.
//!
//! It branches on the rarest letter, as a listing does, but only as far as a budget for the words'
//! extras allows. The budget grows by rounds until it passes the dearest phrase that is kept, so a
//! search that is cut short has seen the most promising ones.

use std::collections::BinaryHeap;
use std::ops::Range;

use super::floors::Floors;
use super::model::Model;
use super::order::Orderer;
use super::{BestPhrases, Cost, beam};
use crate::lexicon::raw::MAX_LETTERS;
use crate::solver::phrase::puzzle::Gap;

/// The work between two looks at the time, counted in words tried. It is about 0.1 ms.
const STINT: usize = 20_000;
/// Finding what fits a gap.
const WORK_OF_A_GAP: usize = 24;
/// Ordering words is this much work for each pair of them.
const WORK_OF_A_PAIR: usize = 8;
/// A search that is cut short ends with a beam, and with a wider one if that finds too few.
const BEAM_WIDTHS: [usize; 2] = [12, 48];
const ENOUGH_GUESSES: usize = 10;
/// How many of its sets of words are put in order.
const MOST_GUESSES: usize = 200;
const FIRST_RAISE: Cost = 40;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    pub(super) cost: Cost,
    pub(super) text: String,
}

impl Ranked {
    fn has_words_of(&self, other: &Self) -> bool {
        let count =
            |text: &str, word| text.split(' ').filter(|it| it.eq_ignore_ascii_case(word)).count();
        self.text.split(' ').all(|word| count(&self.text, word) == count(&other.text, word))
    }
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
        places: model.places_after(&model.included),
        orderer: Orderer::default(),
        work: 0,
        next_look: STINT,
        is_time_up,
        is_late: false,
    };
    model.wholes.iter().for_each(|it| search.offer(model.cost_of_whole(it), it));
    search.run(gap);
    let is_exact = !search.is_late;
    if search.is_late {
        search.guess(gap);
    }
    (search.kept.into_sorted_vec(), is_exact)
}

impl Search<'_> {
    fn run(&mut self, gap: Gap) {
        let (floors, mut raise) = (self.floors, FIRST_RAISE);
        loop {
            let before = self.work;
            self.has_skipped = false;
            self.fill(gap, 0, 0);
            if self.is_late || !self.has_skipped || floors.base + self.budget >= self.most {
                return;
            }
            // Each round does the last one's work again, so it should do much more besides.
            if self.work - before < 6 * before {
                raise += raise / 2;
            }
            (self.spent, self.budget) = (self.budget, self.budget + raise);
            // Near the end, the rounds would do nearly the same work, so they are made one.
            if floors.base + self.budget + 2 * raise >= self.most {
                self.budget += 2 * raise;
            }
        }
    }

    /// The rounds may not reach a whole phrase of a long text, or of one with awkward letters.
    fn guess(&mut self, gap: Gap) {
        let mut seen = Vec::new();
        for width in BEAM_WIDTHS {
            for set in beam::sets(self.model, self.floors, gap, width) {
                if seen.len() < MOST_GUESSES && !seen.contains(&set) {
                    self.chosen.clone_from(&set);
                    self.weigh();
                    seen.push(set);
                }
            }
            if self.kept.len() >= self.size.min(ENOUGH_GUESSES) {
                return;
            }
        }
    }

    /// What the words that are yet to be chosen may add.
    fn allowance(&self, extra: Cost) -> Cost {
        self.budget.min(self.most - self.floors.base) - extra
    }

    /// The next word is no choice before the place `from`. Those chosen so far add `extra`.
    fn fill(&mut self, gap: Gap, from: usize, extra: Cost) {
        if gap.bag == 0 {
            // An earlier round has weighed it if it could afford it.
            return if extra > self.spent {
                self.weigh()
            };
        }
        let (puzzle, floors) = (&self.model.puzzle, self.floors);
        if gap.words < 2 {
            let piece = puzzle.filler(gap).filter(|_| gap.words == 1);
            let words = piece.into_iter().flat_map(|it| it.words_from(0));
            for place in words.map(|it| floors.ranks[it as usize] as usize).filter(|&it| it >= from)
            {
                self.choose(gap, place, extra);
            }
            return;
        }
        let Range { start, end } = floors.with_pivot(puzzle.rarest(gap));
        let (start, allowance) = (start.max(from).min(end), self.allowance(extra));
        let count = floors.choices[start..end].partition_point(|it| it.extra <= allowance);
        self.has_skipped |= start + count < end;
        self.work += WORK_OF_A_GAP + count / 8;
        if count == 0 {
            return;
        }
        let mut fitting = floors.needs.fitting(puzzle, gap, start..start + count);
        if gap.words > 2 {
            fitting.all(|it| self.choose(gap, it, extra));
            return;
        }
        // Most leave no word or a dear one. Which it is cannot be predicted, so no branch asks.
        let mut has_skipped = false;
        for place in fitting {
            let choice = &floors.choices[place];
            let ending = floors.endings.least(gap.bag - choice.piece(puzzle).bag);
            let is_within = ending.unwrap_or(allowance + 1) + choice.extra <= allowance;
            has_skipped |= ending.is_some() & !is_within;
            self.work += 1;
            if is_within && !self.choose(gap, place, extra) {
                break;
            }
        }
        self.has_skipped |= has_skipped;
    }

    /// Tries a choice that fits. False if no dearer one need be tried.
    fn choose(&mut self, gap: Gap, place: usize, extra: Cost) -> bool {
        let choice = &self.floors.choices[place];
        self.work += 4;
        if self.work >= self.next_look && !self.is_late {
            self.next_look = self.work + STINT;
            self.is_late = (self.is_time_up)();
        }
        if self.is_late || choice.extra > self.allowance(extra) {
            self.has_skipped = true;
            return false;
        }
        let puzzle = &self.model.puzzle;
        let Some(rest) = puzzle.after(gap, choice.piece(puzzle)) else { return true };
        let length = usize::from(gap.length - rest.length);
        if self.places[length] > 0 {
            self.places[length] -= 1;
            self.chosen.push(choice.word);
            self.fill(rest, place, extra + choice.extra);
            self.chosen.pop();
            self.places[length] += 1;
        }
        true
    }

    /// The chosen words use every letter.
    fn weigh(&mut self) {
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
        // A guess may be one that the rounds found.
        let is_new = !self.is_late || self.kept.iter().all(|it| !it.has_words_of(&ranked));
        if is_new && self.after.is_none_or(|it| ranked > *it) {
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

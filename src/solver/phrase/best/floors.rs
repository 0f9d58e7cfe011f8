//! The least that each word can add to a phrase's cost.
//!
//! Every phrase has the same letters, so whatever they are priced at is paid by all. With prices as
//! high as the words allow, what is left of a word's cost tells early that a phrase will be dear.

use std::ops::Range;

use super::Cost;
use super::choice::Choice;
use super::endings::Endings;
use super::fitting::Needs;
use super::model::Model;
use crate::lexicon::usage::EDGE;
use crate::solver::phrase::puzzle::{Bag, Gap, Piece, Puzzle};

/// The prices are fitted to this many of the cheapest words, in this many rounds.
const SAMPLE: usize = 400;
const ROUNDS: usize = 80;
/// The most of a price that one round takes off.
const STEP: f32 = 0.12;
/// If only so many words are allowed, each place in the phrase has this price too.
const PLACE: Cost = 120;

#[derive(Debug)]
pub(super) struct Floors {
    /// No phrase costs less than this and its words' extras.
    pub(super) base: Cost,
    /// By rarest letter, and then the cheapest first.
    pub(super) choices: Vec<Choice>,
    /// Each word's place among them.
    pub(super) ranks: Vec<u32>,
    pub(super) needs: Needs,
    pub(super) endings: Endings,
    /// Where those of each rarest letter start.
    starts: [u32; Bag::BITS as usize + 1],
}

impl Floors {
    pub(super) fn of(model: &Model) -> Self {
        let (mut floors, mut base) = least_costs(model);
        base += model.included.iter().map(|&it| floors[it as usize]).sum::<Cost>();
        if let Some(gap) = model.puzzle.gap.filter(|&it| model.puzzle.limits_words(it)) {
            floors.iter_mut().for_each(|it| *it += PLACE);
            base -= PLACE * Cost::from(gap.words);
        }
        base += take_prices(model, &mut floors);

        let usable = if model.puzzle.gap.is_some() { &model.puzzle.pieces[..] } else { &[] };
        let (mut choices, mut starts) = (Vec::with_capacity(floors.len()), [0; _]);
        let mut numbers = 0..;
        for pieces in usable.chunk_by(|a, b| a.pivot == b.pivot) {
            let start = choices.len();
            for (it, piece) in pieces.iter().zip(&mut numbers) {
                let choice = |word| Choice { piece, word, extra: floors[word as usize] };
                choices.extend(it.words_from(0).map(choice));
            }
            // Plain numbers are the quickest to compare.
            choices[start..]
                .sort_unstable_by_key(|it| (it.extra as u64) << 32 | u64::from(it.word));
            starts[usize::from(pieces[0].pivot) + 1..].fill(choices.len() as u32);
        }
        let mut ranks = vec![0; choices.len()];
        (0..).zip(&choices).for_each(|(rank, it)| ranks[it.word as usize] = rank);
        let (needs, endings) =
            (Needs::of(&model.puzzle, &choices), Endings::of(&model.puzzle, &choices));
        Self { base, needs, endings, choices, ranks, starts }
    }

    /// The places of the choices whose rarest letter this is.
    pub(super) fn with_pivot(&self, pivot: u8) -> Range<usize> {
        let [start, end] = [0, 1].map(|it| self.starts[usize::from(pivot) + it] as usize);
        start..end
    }
}

/// Each word's cost in the best of company, and the least that a phrase's end costs.
fn least_costs(model: &Model) -> (Vec<Cost>, Cost) {
    let classes = 0..=model.links.len() as u8;
    let least_link = |to| classes.clone().map(|from| model.link(from, to)).min().unwrap_or(0);
    let least = Vec::from_iter(classes.clone().map(least_link));
    // What each word is credited for the step to it, and for the step from it.
    let credit = |class| least.get(usize::from(class)).map_or(0, |it: &Cost| -it);
    let mut credits = Vec::from_iter(model.terms.iter().map(|it| [credit(it.class), 0]));
    for &[from, to] in model.bonds.keys() {
        let lack = -model.step(from, to) - credits[from as usize][1] - credits[to as usize][0];
        // A small word has many bonds and is in many phrases, so its credit would loosen them all.
        match model.term(from).cost > model.term(to).cost {
            true => credits[from as usize][1] += lack.max(0),
            false => credits[to as usize][0] += lack.max(0),
        }
    }
    let floors = model.terms.iter().zip(credits).map(|(it, [to, from])| it.cost - to - from);
    (floors.collect(), least[usize::from(EDGE)])
}

/// Takes its letters' prices from each word's floor, and gives the price of all the letters.
fn take_prices(model: &Model, floors: &mut [Cost]) -> Cost {
    let puzzle = &model.puzzle;
    let Some(gap) = puzzle.gap else { return 0 };
    let pieces = &puzzle.pieces;
    let least = |piece: &Piece| piece.words_from(0).map(|it| floors[it as usize]).min();
    let least = Vec::from_iter(pieces.iter().map(|it| least(it).unwrap_or(0)));
    let prices = fit_prices(puzzle, gap, &least);
    let price = |bag| -> Cost {
        puzzle.letters(bag).map(|(it, count)| prices[usize::from(it)] * Cost::from(count)).sum()
    };

    // The sample only guessed, so all prices move as far as the best bargain of all demands.
    let paid = Vec::from_iter(pieces.iter().map(|it| price(it.bag)));
    let room = |at: usize| (least[at] - paid[at]).div_euclid(pieces[at].length.into());
    let shift = (0..pieces.len()).map(room).min().unwrap_or(0);
    for (piece, paid) in pieces.iter().zip(paid) {
        let paid = paid + shift * Cost::from(piece.length);
        piece.words_from(0).for_each(|it| floors[it as usize] -= paid);
    }
    price(gap.bag) + shift * Cost::from(gap.length)
}

/// A price for each letter. `least` has each piece's lowest floor.
fn fit_prices(puzzle: &Puzzle, gap: Gap, least: &[Cost]) -> [Cost; Bag::BITS as usize] {
    let stock = Vec::from_iter(puzzle.letters(gap.bag));
    // Each letter's own bargains are among the pieces that have no rarer one.
    let mut sample = Vec::new();
    for &(letter, _) in &stock {
        let [start, end] =
            [letter, letter + 1].map(|it| puzzle.pieces.partition_point(|piece| piece.pivot < it));
        let rate = |at: usize| (least[at] / Cost::from(puzzle.pieces[at].length), at);
        let mut rates = Vec::from_iter((start..end).map(rate));
        let count = SAMPLE / stock.len();
        if rates.len() > count {
            rates.select_nth_unstable(count);
        }
        sample.extend(rates.into_iter().take(count).map(|it| it.1));
    }
    let counts_of = |&(letter, _): &(u8, u8)| {
        Vec::from_iter(
            sample.iter().map(|&at| f32::from(puzzle.count_of(letter, puzzle.pieces[at].bag))),
        )
    };
    let counts = Vec::from_iter(stock.iter().map(counts_of));
    let costs = Vec::from_iter(sample.iter().map(|&at| least[at].max(1) as f32));
    let mut sums = Vec::from_iter(sample.iter().map(|&at| f32::from(puzzle.pieces[at].length)));

    // The best bargain's letters are overpriced beside the others, so each round lowers them.
    let (mut weights, mut prices, mut best) = (vec![1.0_f32; stock.len()], [0; _], 0.0);
    for _ in 0..ROUNDS {
        // Positive floats are in the order of their bits.
        let rates = costs.iter().zip(&sums).map(|(cost, sum)| (cost / sum).to_bits());
        let Some(rate) = rates.clone().min() else { break };
        let (bargain, rate) = (rates.take_while(|&it| it != rate).count(), f32::from_bits(rate));
        let total = rate * weights.iter().zip(&stock).map(|(a, b)| a * f32::from(b.1)).sum::<f32>();
        if total > best {
            best = total;
            for (weight, &(letter, _)) in weights.iter().zip(&stock) {
                prices[usize::from(letter)] = (weight * rate) as Cost;
            }
        }
        for ((weight, counts), &(_, all)) in weights.iter_mut().zip(&counts).zip(&stock) {
            let cut = *weight * STEP * counts[bargain] / f32::from(all);
            if cut > 0.0 {
                *weight -= cut;
                sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum -= cut * count);
            }
        }
    }
    prices
}

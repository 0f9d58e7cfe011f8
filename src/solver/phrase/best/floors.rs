//! The least that each word can add to a phrase's cost.
//!
//! Every phrase has the same letters, so whatever they are priced at is paid by all. With prices as
//! high as the words allow, what is left of a word's cost tells early that a phrase will be dear.

use super::model::{Cost, Model};
use crate::lexicon::usage::EDGE;
use crate::solver::phrase::puzzle::Piece;

/// The prices are fitted to this many of the cheapest words, in this many rounds.
const SAMPLE: usize = 300;
const ROUNDS: usize = 80;

/// One word of the puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) piece: Piece,
    pub(super) word: u32,
    /// Never below zero.
    pub(super) extra: Cost,
}

#[derive(Debug)]
pub(super) struct Floors {
    /// No phrase costs less than this and its words' extras.
    pub(super) base: Cost,
    /// By rarest letter, and then the cheapest first.
    pub(super) choices: Vec<Choice>,
    /// Each word's place among them.
    pub(super) ranks: Vec<u32>,
}

impl Floors {
    pub(super) fn of(model: &Model) -> Self {
        let (mut floors, mut base) = least_costs(model);
        base += model.included.iter().map(|&it| floors[it as usize]).sum::<Cost>();
        floors.truncate(model.puzzle.pieces.last().map_or(0, |it| it.end_word as usize));
        base += take_prices(model, &mut floors);

        let floors = &floors;
        let choices = model.puzzle.pieces.iter().flat_map(|&piece| {
            piece.words_from(0).map(move |word| Choice {
                piece,
                word,
                extra: floors[word as usize],
            })
        });
        let mut choices = Vec::from_iter(choices);
        choices.sort_unstable_by_key(|it| (it.piece.pivot, it.extra, it.word));
        let mut ranks = vec![0; choices.len()];
        (0..).zip(&choices).for_each(|(rank, it)| ranks[it.word as usize] = rank);
        Self { base, choices, ranks }
    }
}

/// Each word's cost in the best of company, and the least that a phrase's end costs.
fn least_costs(model: &Model) -> (Vec<Cost>, Cost) {
    let classes = 0..=model.links.len() as u8;
    let least_link = |to| classes.clone().map(|from| model.link(from, to)).min().unwrap_or(0);
    let least = Vec::from_iter((0..=u8::MAX).map(least_link));
    // What each word is credited for the step to it, and for the step from it.
    let mut credits =
        Vec::from_iter(model.terms.iter().map(|it| [-least[usize::from(it.class)], 0]));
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
    let mut letters = Vec::from_iter(model.left.chars());
    letters.dedup();
    let number = |letter| letters.partition_point(|&it| it < letter);
    let stock = Vec::from_iter(letters.iter().map(|&it| model.left.matches(it).count() as f32));
    let (mut spelled, mut starts) = (Vec::new(), vec![0]);
    for term in &model.terms[..floors.len()] {
        spelled.extend(term.text.chars().map(number));
        starts.push(spelled.len());
    }
    let word = |at: usize| &spelled[starts[at]..starts[at + 1]];

    // The best bargain's letters are overpriced beside the others, so each round lowers them.
    let mut sample =
        Vec::from_iter((0..floors.len()).map(|at| (floors[at] / word(at).len() as Cost, at)));
    sample.sort_unstable();
    let mut seen = vec![0; letters.len()];
    sample.retain(|&(_, at)| {
        let is_needed = word(at).iter().any(|&it| seen[it] < SAMPLE / letters.len());
        word(at).iter().for_each(|&it| seen[it] += usize::from(is_needed));
        is_needed
    });
    let (mut weights, mut prices, mut best) =
        (vec![1.0; letters.len()], vec![0; letters.len()], 0.0);
    for _ in 0..ROUNDS {
        let rate = |at| floors[at] as f32 / word(at).iter().map(|&it| weights[it]).sum::<f32>();
        let rates = sample.iter().map(|&(_, at)| (rate(at), at));
        let Some((rate, bargain)) = rates.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        let total = rate * weights.iter().zip(&stock).map(|(a, b)| a * b).sum::<f32>();
        if total > best {
            (best, prices) = (total, weights.iter().map(|it| (it * rate) as Cost).collect());
        }
        word(bargain).iter().for_each(|&it| weights[it] *= 1.0 - 0.1 / stock[it]);
    }

    // The sample only guessed, so all prices move as far as the best bargain of all demands.
    for (at, floor) in floors.iter_mut().enumerate() {
        *floor -= word(at).iter().map(|&it| prices[it]).sum::<Cost>();
    }
    let room = floors.iter().enumerate().map(|(at, it)| it.div_euclid(word(at).len() as Cost));
    let shift = room.min().unwrap_or(0);
    floors.iter_mut().enumerate().for_each(|(at, it)| *it -= shift * word(at).len() as Cost);
    model.left.chars().map(|it| prices[number(it)] + shift).sum()
}

//! Rules out words that leave the others too much to do, when a phrase must have long ones.
//!
//! Give each letter any score. The words of a phrase then add up to the text's score, so a word is
//! of no use if the best ones could not make up the rest. That bites hardest when letters score by
//! how much more the text has of them than its words do. Those scores are found by iterative
//! scaling: weigh each word by e to its score, and move each letter's until the average word is a
//! fair share of the text. Poor scores only prune less, since the bound itself is in whole numbers.

use super::puzzle::{Bag, Gap, Piece, Puzzle};

const MOST_LETTERS: usize = 32;
const ROUNDS: usize = 12;
const SAMPLE: usize = 4096;
/// The score that makes a word weigh e times as much.
const UNIT: f32 = 64.0;
/// Words this far below the best weigh too little to be worth averaging.
const NEGLIGIBLE: i32 = 7 * UNIT as i32;
/// With shorter words than this on average, nearly every word is of use.
const LONG_WORD: u8 = 7;

type Counts = [u8; MOST_LETTERS];

/// A score for each letter, by the lowest bit of its field.
#[derive(Clone)]
pub(super) struct Scores([i16; Bag::BITS as usize]);

impl Scores {
    /// Scores a gap's letters, and drops the pieces that this rules out. All are 0 if words may be short.
    pub(super) fn prune(puzzle: &Puzzle, gap: Gap, pieces: &mut Vec<Piece>) -> Self {
        let mut all = Self::default();
        let is_tight = gap.words >= 3 && gap.length / gap.words >= LONG_WORD;
        if !is_tight || puzzle.letters(gap.bag).count() > MOST_LETTERS {
            return all;
        }
        let letters: Vec<u8> = puzzle.letters(gap.bag).map(|(letter, _)| letter).collect();
        let counts = |bag| {
            let mut counts = Counts::default();
            counts
                .iter_mut()
                .zip(&letters)
                .for_each(|(it, &letter)| *it = puzzle.count_of(letter, bag));
            counts
        };
        let fit_every = |step: usize| {
            let sample = pieces.iter().step_by(step).map(|piece| counts(piece.bag));
            fit(sample.map(|counts| (counts, 0)).collect(), &counts(gap.bag), gap.words)
        };
        // A sample rules out too many, but tells whether it is worth going through them all.
        let mut step = (pieces.len() / SAMPLE).max(1);
        let (mut scores, mut kept) = fit_every(step);
        if step > 1 && kept.iter().filter(|&&is_kept| is_kept).count() < kept.len() / 2 {
            (step, (scores, kept)) = (1, fit_every(1));
        }
        if step == 1 {
            let mut kept = kept.into_iter();
            pieces.retain(|_| kept.next() == Some(true));
        }
        letters.iter().zip(scores).for_each(|(&letter, score)| all.0[usize::from(letter)] = score);
        all
    }

    pub(super) fn of_letter(&self, letter: u8, count: u8) -> i32 {
        i32::from(self.0[usize::from(letter)]) * i32::from(count)
    }
}

impl Default for Scores {
    fn default() -> Self {
        Self([0; _])
    }
}

/// The letters' scores, and whether each row is still of use. `rows` has room for their scores.
fn fit(
    mut rows: Vec<(Counts, i32)>,
    whole: &Counts,
    words: u8,
) -> ([i16; MOST_LETTERS], Vec<bool>) {
    let (mut scores, mut least) = ([0; MOST_LETTERS], 0);
    for _ in 0..ROUNDS {
        rescale(&mut scores, &rows, whole, words);
        // A phrase may have fewer words, and a missing one scores 0.
        let mut best = 0;
        for (counts, score) in &mut rows {
            *score = if *score < least { i32::MIN } else { dot(counts, &scores) };
            best = best.max(*score);
        }
        least = dot(whole, &scores) - i32::from(words - 1) * best;
        if least > best {
            break;
        }
    }
    (scores, rows.iter().map(|row| row.1 >= least).collect())
}

fn dot(counts: &Counts, scores: &[i16; MOST_LETTERS]) -> i32 {
    counts.iter().zip(scores).map(|(&count, &score)| i32::from(count) * i32::from(score)).sum()
}

/// Raises the scores of the letters that the weighted average word has too little of.
fn rescale(scores: &mut [i16; MOST_LETTERS], rows: &[(Counts, i32)], whole: &Counts, words: u8) {
    let best = rows.iter().fold(0, |best, row| row.1.max(best));
    let (mut sums, mut total) = ([0.0_f32; MOST_LETTERS], 0.0);
    for (counts, score) in rows.iter().filter(|row| row.1 > best - NEGLIGIBLE) {
        let weight = ((score - best) as f32 / UNIT).exp();
        sums.iter_mut().zip(counts).for_each(|(sum, &count)| *sum += weight * f32::from(count));
        total += weight;
    }
    for ((score, sum), &count) in scores.iter_mut().zip(sums).zip(whole).filter(|it| *it.1 > 0) {
        let lack = f32::from(count) / f32::from(words) * total / sum;
        *score += (lack.ln().clamp(-1.5, 1.5) * UNIT * 0.8) as i16;
    }
}

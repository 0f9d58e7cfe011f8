//! FSRS-5 with its published default weights, for cards that are shown at most once a day.
//! The crates for it read the system's clock, which a browser's WebAssembly does not have.

const WEIGHTS: [f64; 17] = [
    0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824, 1.9813,
    0.0953, 0.2975, 2.2042, 0.2407, 2.9466,
];
const LONGEST_WAIT_DAYS: f64 = 36_500.0;
/// FSRS's grade for an easy answer, which practice never gives. Difficulty drifts toward its own.
const EASY: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rating {
    Again = 1,
    Hard,
    Good,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Memory {
    /// The days after which the chance of recall has fallen to nine in ten.
    pub(super) stability: f64,
    /// From 1 to 10.
    pub(super) difficulty: f64,
}

/// The memory after a review, and the days until the next. `before` comes with the days since.
pub(super) fn review(before: Option<(Memory, f64)>, rating: Rating) -> (Memory, u32) {
    let after = |rating| before.map_or_else(|| first(rating), |(it, days)| it.next(days, rating));
    let wait = |rating| after(rating).stability.round().clamp(1.0, LONGEST_WAIT_DAYS) as u32;
    // A better answer always waits longer.
    let again = wait(Rating::Again).min(wait(Rating::Hard));
    let hard = wait(Rating::Hard).max(again + 1);
    let good = wait(Rating::Good).max(hard + 1);
    (after(rating), [again, hard, good][rating as usize - 1])
}

fn first(rating: Rating) -> Memory {
    let difficulty = first_difficulty(f64::from(rating as u8));
    Memory { stability: WEIGHTS[rating as usize - 1], difficulty }
}

fn first_difficulty(grade: f64) -> f64 {
    (WEIGHTS[4] + 1.0 - (WEIGHTS[5] * (grade - 1.0)).exp()).clamp(1.0, 10.0)
}

impl Memory {
    fn next(self, days: f64, rating: Rating) -> Self {
        // A profile can hold any numbers.
        let (s, d) =
            (self.stability.clamp(0.01, LONGEST_WAIT_DAYS), self.difficulty.clamp(1.0, 10.0));
        let w = WEIGHTS;
        let forgotten = 1.0 - (1.0 + 19.0 / 81.0 * days / s).sqrt().recip();
        let growth = w[8].exp() * (11.0 - d) * s.powf(-w[9]) * (w[10] * forgotten).exp_m1();
        let stability = match rating {
            Rating::Again => {
                w[11] * d.powf(-w[12]) * ((s + 1.0).powf(w[13]) - 1.0) * (w[14] * forgotten).exp()
            }
            Rating::Hard => s * (1.0 + growth * w[15]),
            Rating::Good => s * (1.0 + growth),
        };
        let harder = d + w[6] * (3.0 - f64::from(rating as u8));
        let difficulty = (harder + w[7] * (first_difficulty(EASY) - harder)).clamp(1.0, 10.0);
        Self { stability, difficulty }
    }
}

/// The figures are those of rs-fsrs 1.2.1, which scheduled the cards of earlier releases.
#[test]
fn reviews_give_the_reference_schedule() {
    use Rating::{Again, Good, Hard};
    /// Days since the last, the rating, and then stability, difficulty and days to wait.
    type Review = (u32, Rating, f64, f64, u32);
    let histories: [&[Review]; _] = [
        &[
            (0, Good, 3.1262, 5.3146, 3),
            (3, Good, 11.3884, 5.2670, 11),
            (12, Hard, 17.8982, 6.2608, 18),
            (20, Again, 2.9616, 8.2715, 3),
            (2, Good, 5.7043, 8.1547, 6),
        ],
        &[
            (0, Again, 0.4072, 7.2102, 1),
            (1, Hard, 0.9363, 8.1585, 2),
            (1, Good, 2.5769, 8.0444, 3),
        ],
        &[(0, Hard, 1.1829, 6.5085, 2)],
    ];
    for history in histories {
        let mut before = None;
        for &(days, rating, stability, difficulty, wait) in history {
            let (memory, waits) = review(before.map(|it| (it, days.into())), rating);
            let error =
                (memory.stability - stability).abs() + (memory.difficulty - difficulty).abs();
            assert!(error < 0.001 && waits == wait, "{memory:?}, {waits} days, after {rating:?}");
            before = Some(memory);
        }
    }
}

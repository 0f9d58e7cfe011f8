//! For `scripts/bench`: `requests RACK...` does natively what the page's engine does to solve each
//! rack, and prints the seconds that one takes in the best round, and the words found in all.

use std::hint::black_box;
use std::time::Instant;

use serde_json::{Value, json};
use wordtwirl::lexicon::Lexicon;
use wordtwirl::solver::{Query, Rack, Solver};

const ROUNDS: usize = 15;
const MOST_WORDS: usize = 500;

fn answer(words: &Lexicon, request: &str) -> usize {
    let request: Value = serde_json::from_str(request).unwrap();
    let rack = Rack::parse(request["letters"].as_str().unwrap(), words.alphabet()).unwrap();
    // The engine sorts only the words that it gives. With common ones alone, that is nearly all.
    let mut query = Query::default();
    (query.clean, query.common) = (true, true);
    let found = Solver::new(words).solve(&rack, &query);
    let (first, total) = (&found[..found.len().min(MOST_WORDS)], found.len());
    black_box(serde_json::to_vec(&(first, total)).unwrap());
    total
}

fn main() {
    let racks = std::env::args().skip(1).filter(|it| it != "--bench");
    let requests: Vec<String> = racks.map(|it| json!({ "letters": it }).to_string()).collect();
    let lexicon = Lexicon::builtin();
    let (mut seconds, mut words) = (f64::INFINITY, 0);
    for _ in 0..ROUNDS {
        let start = Instant::now();
        words = requests.iter().map(|request| answer(&lexicon, request)).sum();
        seconds = seconds.min(start.elapsed().as_secs_f64() / requests.len() as f64);
    }
    println!("{}", json!({ "seconds": seconds, "words": words }));
}

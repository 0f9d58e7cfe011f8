//! Prints the five best plays in a rack, and a few phrases: `cargo run --example solve -- retains`

use std::ops::ControlFlow;

use wordtwirl::lexicon::Lexicon;
use wordtwirl::solver::{InputError, PhraseQuery, Phrases, Query, Rack, Solver, Sort};

fn main() -> Result<(), InputError> {
    let letters = std::env::args().nth(1).unwrap_or_else(|| "retains".into());
    let english = Lexicon::builtin();

    let rack = Rack::parse(&letters, english.alphabet())?;
    let mut query = Query::default();
    query.sort = Sort::Points;
    for solution in Solver::new(&english).solve(&rack, &query).iter().take(5) {
        println!("{} scores {}", solution.word(), solution.points());
    }

    let mut query = PhraseQuery::default();
    (query.min, query.common, query.limit) = (3, true, Some(5));
    Phrases::new(&english, &letters, &query)?.for_each(|phrase| {
        println!("{phrase}");
        ControlFlow::Continue(())
    });
    Ok(())
}

//! Chooses the words of a rack that its grid may hold.

use std::cmp::Reverse;

use super::layout;
use crate::game::crossword::Candidate;
use crate::game::grid;
use crate::game::options::Options;
use crate::game::record::Deal;
use crate::game::words::Words;
use crate::lexicon::StandIns;
use crate::lexicon::order::sort_by_key;
use crate::lexicon::raw::{Flags, mix, rack_hash};

/// Plenty for fourteen places. A large dictionary has hundreds in seven letters.
const MOST_CANDIDATES: usize = 48;
/// Outweighs any other reason for a place.
const LISTED: i32 = 200;
const BASE_FORM: i32 = 10;

/// Gives the deal a grid, and keeps only its words as answers.
pub(super) fn finish_deal(deal: &mut Deal, words: &Words, options: &Options) {
    deal.grid = match words.fixed_grid() {
        Some(rows) => rows.to_vec(),
        None => {
            let stand_ins = StandIns::new(&deal.word, words.tiling());
            let others = candidates(deal, &stand_ins, words, options);
            let rows = layout::lay_out(&stand_ins.encode(&deal.word), &others);
            rows.iter().map(|row| stand_ins.decode(row)).collect()
        }
    };
    deal.answers = grid::words(&deal.grid, words.tiling());
}

fn candidates(
    deal: &Deal,
    stand_ins: &StandIns,
    words: &Words,
    options: &Options,
) -> Vec<Candidate> {
    let (dealt, alphabet) = (&deal.word, words.alphabet());
    // Only one spelling of "grey" would fit its place, and nobody could tell which.
    let two_spellings = words.variants(dealt, &deal.answers);
    let is_fair = |word: &&String| {
        (options.requires_all() || words.is_in(word, Flags::EASY))
            && two_spellings.values().all(|it| it != *word)
            && !alphabet.is_plural_of(dealt, word)
    };
    let fair: Vec<&String> = deal.answers.iter().filter(is_fair).collect();
    let is_plural =
        |word: &str| fair.iter().chain([&dealt]).any(|it| alphabet.is_plural_of(word, it));
    let preference = |word: &str| match words.list() {
        Some(list) if list.contains(word) => LISTED,
        _ if words.is_in(word, Flags::BASE) => BASE_FORM,
        _ => 0,
    };
    let others = fair.iter().filter(|&&word| word != dealt && !is_plural(word));
    let mut ranked: Vec<_> = others.map(|word| (preference(word), word)).collect();
    sort_by_key(&mut ranked, |it| (Reverse(it.0), mix(rack_hash(it.1))));
    let candidate = |(preference, word): (i32, &&String)| Candidate {
        letters: stand_ins.encode(word),
        preference,
    };
    ranked.into_iter().take(MOST_CANDIDATES).map(candidate).collect()
}

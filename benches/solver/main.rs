//! The solver in process against its baselines, for `scripts/bench`. Each line of output is a job,
//! our seconds for one query and the baseline's, separated by tabs.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use fst::{Automaton, IntoStreamer, Set, Streamer};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use wordtwirl::lexicon::Lexicon;
use wordtwirl::solver::{Query, Rack, Solver};

const BAG: &str = "aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnoooooooopp\
                   qrrrrrrssssttttttuuuuvvwwxyyz";

/// Accepts the words that a rack makes, and prunes the rest at their first impossible letter.
struct Tiles {
    /// How many are left of each letter, and then of blanks.
    counts: [u8; 27],
}

impl Automaton for Tiles {
    type State = Option<[u8; 27]>;

    fn start(&self) -> Self::State {
        Some(self.counts)
    }

    fn is_match(&self, state: &Self::State) -> bool {
        state.is_some()
    }

    fn can_match(&self, state: &Self::State) -> bool {
        state.is_some()
    }

    fn accept(&self, state: &Self::State, letter: u8) -> Self::State {
        let mut counts = (*state)?;
        let own = usize::from(letter - b'a');
        let tile = if counts[own] > 0 { own } else { 26 };
        counts[tile] = counts[tile].checked_sub(1)?;
        Some(counts)
    }
}

fn search_fst(set: &Set<Vec<u8>>, rack: &str, mut visit: impl FnMut(&[u8])) {
    let mut counts = [0; 27];
    rack.bytes().for_each(|tile| counts[usize::from(tile.wrapping_sub(b'a')).min(26)] += 1);
    let mut stream = set.search(Tiles { counts }).into_stream();
    while let Some(word) = stream.next() {
        visit(word);
    }
}

/// Seeded draws from a Scrabble bag. `tiles` counts the blanks.
fn racks(count: usize, tiles: usize, blanks: usize) -> Vec<String> {
    let mut chance = ChaCha8Rng::seed_from_u64((tiles * 10 + blanks) as u64);
    let mut draw = || {
        let mut bag: Vec<char> = BAG.chars().collect();
        let letters =
            (blanks..tiles).map(|_| bag.swap_remove(chance.next_u32() as usize % bag.len()));
        letters.collect::<String>() + &"?".repeat(blanks)
    };
    (0..count).map(|_| draw()).collect()
}

/// The best pass over all the racks that about 150 ms allow, for one rack.
fn best_pass(racks: &[String], query: &mut impl FnMut(&str)) -> f64 {
    let (started, mut best) = (Instant::now(), f64::MAX);
    while started.elapsed() < Duration::from_millis(150) {
        let start = Instant::now();
        racks.iter().for_each(|rack| query(black_box(rack)));
        best = best.min(start.elapsed().as_secs_f64());
    }
    best / racks.len() as f64
}

/// The two take turns, so that a slow spell of the machine does not fall on one alone.
fn race(job: &str, racks: &[String], mut ours: impl FnMut(&str), mut theirs: impl FnMut(&str)) {
    let turns = (0..4).map(|_| (best_pass(racks, &mut ours), best_pass(racks, &mut theirs)));
    let (ours, theirs) = turns.fold((f64::MAX, f64::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)));
    println!("{job}\t{ours}\t{theirs}");
}

fn sorted(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}

fn exact_anagrams(english: &Lexicon, words: &[&str]) {
    let mut map: HashMap<Vec<u8>, Vec<&str>> = HashMap::new();
    words.iter().for_each(|word| map.entry(sorted(word)).or_default().push(word));
    // Few draws spell a word, so real words from all over the dictionary are timed as well.
    let mut real: Vec<&str> = words.iter().step_by(3).copied().collect();
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    real.sort_by_cached_key(|_| chance.next_u64());
    let real = real.iter().map(|word| word.chars().rev().collect()).collect();
    for (job, racks) in [("exact", racks(100_000, 7, 0)), ("real", real)] {
        for rack in &racks {
            let ours = english.anagrams(rack).map(|word| word.as_str());
            assert!(ours.eq(map.get(&sorted(rack)).into_iter().flatten().copied()));
        }
        race(
            job,
            &racks,
            |rack| english.anagrams(rack).for_each(|word| _ = black_box(word)),
            |rack| {
                map.get(&sorted(rack)).into_iter().flatten().for_each(|word| _ = black_box(word))
            },
        );
    }
}

fn main() {
    let english = Lexicon::builtin();
    let mut words: Vec<&str> = english.words().map(|word| word.as_str()).collect();
    words.sort_unstable();
    exact_anagrams(&english, &words);

    let set = Set::from_iter(&words).unwrap();
    let (mut solver, mut query) = (Solver::new(&english), Query::default());
    query.min = 1;
    let parse = |rack: &str| Rack::parse(rack, english.alphabet()).unwrap();
    for (tiles, blanks) in
        [(6, 0), (7, 0), (10, 0), (15, 0), (6, 1), (7, 2), (10, 1), (15, 1), (15, 2)]
    {
        let racks = racks(if blanks == 0 && tiles <= 10 { 2000 } else { 200 }, tiles, blanks);
        for rack in &racks {
            let mut ours: Vec<&[u8]> =
                solver.words(&parse(rack), &query).map(|it| it.as_str().as_bytes()).collect();
            ours.sort_unstable();
            let mut theirs = Vec::new();
            search_fst(&set, rack, |word| theirs.push(word.to_vec()));
            assert_eq!(ours, theirs, "{rack}");
        }
        race(
            &format!("{tiles} {blanks}"),
            &racks,
            |rack| solver.words(&parse(rack), &query).for_each(|word| _ = black_box(word)),
            |rack| search_fst(&set, rack, |word| _ = black_box(word)),
        );
    }
}

//! The solver in process against its baselines, for `scripts/bench`. Each line of output is a job,
//! a baseline, our seconds for one query and the baseline's, separated by tabs.
//!
//! Every side starts from a rack's text, and hands each word's text to the same [`Reader`].

mod alphagram_graph;
mod fst_search;
mod word_map;

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use alphagram_graph::AlphagramGraph;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use word_map::WordMap;
use wordtwirl::lexicon::{Alphabet, Lexicon};
use wordtwirl::solver::{Query, Rack, Solver};

const LARGE: &str = "/usr/share/dict/american-english-large";
const BAG: &str = "aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnoooooooopp\
                   qrrrrrrssssttttttuuuuvvwwxyyz";

/// Who is given a search's words.
trait Visit {
    fn word(&mut self, word: &[u8]);
}

/// Reads each word's length and both its ends, and so all the memory that it lies in.
struct Reader(usize);

impl Visit for Reader {
    #[inline(always)]
    fn word(&mut self, word: &[u8]) {
        self.0 += word.len() + usize::from(word[0]) + usize::from(word[word.len() - 1]);
    }
}

impl Visit for Vec<Vec<u8>> {
    fn word(&mut self, word: &[u8]) {
        self.push(word.to_vec());
    }
}

/// One side of a race.
trait Side {
    fn answer(&mut self, rack: &str) -> Vec<Vec<u8>>;
    fn pass(&mut self, racks: &[String]);
}

/// A [`Side`] that runs this search. It is a macro so that the reader is compiled into the loop.
macro_rules! side {
    ($state:expr, $kind:ty, |$it:ident, $rack:ident, $visit:ident| $search:expr) => {{
        struct This<'a>($kind);
        impl Side for This<'_> {
            fn answer(&mut self, $rack: &str) -> Vec<Vec<u8>> {
                let mut words = Vec::new();
                let ($it, $visit) = (&mut self.0, &mut words);
                $search;
                words.sort_unstable();
                words
            }

            #[allow(unsafe_code, reason = "`main` has found that the processor has these")]
            fn pass(&mut self, racks: &[String]) {
                #[cfg_attr(
                    target_arch = "x86_64",
                    target_feature(enable = "avx2,bmi1,bmi2,popcnt")
                )]
                unsafe fn pass(this: &mut This, racks: &[String]) {
                    let mut reader = Reader(0);
                    for $rack in racks {
                        let ($it, $visit) = (&mut this.0, &mut reader);
                        $search;
                    }
                    black_box(reader.0);
                }
                unsafe { pass(self, racks) }
            }
        }
        This($state)
    }};
}

/// How many a rack has of each letter and then of blanks, and the set of its letters.
#[inline(always)]
fn count(tiles: &str) -> ([u8; 32], u32) {
    let (mut counts, mut present) = ([0; 32], 0);
    for tile in tiles.bytes().map(|tile| tile.wrapping_sub(b'a').min(26)) {
        counts[usize::from(tile)] += 1;
        present |= 1 << tile;
    }
    (counts, present & !(1 << 26))
}

#[inline(always)]
fn bits_of(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize % 32);
        set &= set.wrapping_sub(1);
        bit
    })
}

fn sorted(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}

/// Seeded draws from a Scrabble bag. `tiles` counts the blanks.
fn draws(count: usize, tiles: usize, blanks: usize) -> Vec<String> {
    let mut chance = ChaCha8Rng::seed_from_u64((tiles * 10 + blanks) as u64);
    let mut draw = || {
        let mut bag: Vec<char> = BAG.chars().collect();
        let letters =
            (blanks..tiles).map(|_| bag.swap_remove(chance.next_u32() as usize % bag.len()));
        letters.collect::<String>() + &"?".repeat(blanks)
    };
    (0..count).map(|_| draw()).collect()
}

/// So many that the processor cannot learn their branches by heart.
fn racks(tiles: usize, blanks: usize) -> Vec<String> {
    draws(if blanks == 0 && tiles <= 10 { 2000 } else { 200 }, tiles, blanks)
}

/// Few draws spell a word, so the letters of real words are timed as well.
fn scrambled<'a>(words: impl Iterator<Item = &'a &'a str>) -> Vec<String> {
    let mut words: Vec<_> = words.collect();
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    words.sort_by_cached_key(|_| chance.next_u64());
    words.iter().map(|word| word.chars().rev().collect()).collect()
}

/// Passes over all the racks for about 30 ms, and lowers the best time of each piece of them. A piece
/// is short enough to run undisturbed now and then, even on a busy machine.
fn take_turn(pieces: &[&[String]], side: &mut dyn Side, best: &mut [f64]) {
    let started = Instant::now();
    while started.elapsed() < Duration::from_millis(30) {
        for (piece, best) in pieces.iter().zip(&mut *best) {
            let start = Instant::now();
            side.pass(black_box(piece));
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
}

/// Checks the answers, and prints our time beside each baseline's. The sides take turns, so
/// that a slow spell of the machine does not fall on one alone.
fn race(job: &str, racks: &[String], ours: &mut dyn Side, others: &mut [(&str, &mut dyn Side)]) {
    for rack in racks {
        let answer = ours.answer(rack);
        for (name, other) in &mut *others {
            assert!(other.answer(rack) == answer, "{name} differs on {rack}");
        }
    }
    let size = if racks.len() > 10_000 { 1000 } else { racks.len() / 200 };
    let pieces: Vec<_> = racks.chunks(size).collect();
    let mut our_best = vec![f64::MAX; pieces.len()];
    let mut their_best = vec![our_best.clone(); others.len()];
    let (started, mut turns) = (Instant::now(), 0);
    while turns < 4 || started.elapsed() < Duration::from_secs(2) {
        take_turn(&pieces, ours, &mut our_best);
        for (best, (_, other)) in their_best.iter_mut().zip(&mut *others) {
            take_turn(&pieces, *other, best);
        }
        turns += 1;
    }
    let for_one = |best: &[f64]| best.iter().sum::<f64>() / racks.len() as f64;
    for (theirs, (name, _)) in their_best.iter().zip(others) {
        println!("{job}\t{name}\t{}\t{}", for_one(&our_best), for_one(theirs));
    }
}

fn exact(lexicon: &Lexicon) -> impl Side {
    side!(lexicon, &'a Lexicon, |it, rack, visit| {
        it.anagrams(rack).for_each(|word| visit.word(word.as_str().as_bytes()))
    })
}

fn within(lexicon: &Lexicon) -> impl Side {
    let mut query = Query::default();
    query.min = 1;
    let state = (Solver::new(lexicon), query, lexicon.alphabet());
    side!(state, (Solver<'a>, Query, &'a Alphabet), |it, rack, visit| {
        let rack = Rack::parse(rack, it.2).unwrap();
        it.0.words(&rack, &it.1).for_each(|word| visit.word(word.as_str().as_bytes()))
    })
}

/// On the built-in words, against what a Rust programmer would reach for.
fn against_libraries() {
    type Map<'a> = HashMap<Vec<u8>, Vec<&'a str>>;
    let english = Lexicon::builtin();
    let mut words: Vec<&str> = english.words().map(|word| word.as_str()).collect();
    words.sort_unstable();

    let mut map = Map::new();
    words.iter().for_each(|word| map.entry(sorted(word)).or_default().push(word));
    let mut map = side!(map, Map<'a>, |it, rack, visit| {
        it.get(&sorted(rack)).into_iter().flatten().for_each(|word| visit.word(word.as_bytes()))
    });
    let real = scrambled(words.iter().step_by(3));
    for (job, racks) in [("exact", draws(100_000, 7, 0)), ("real", real)] {
        race(job, &racks, &mut exact(&english), &mut [("HashMap", &mut map)]);
    }

    let set = fst::Set::from_iter(&words).unwrap();
    let mut set = side!(&set, &'a fst::Set<Vec<u8>>, |it, rack, visit| {
        fst_search::search(it, rack, |word| visit.word(word))
    });
    for (tiles, blanks) in
        [(6, 0), (7, 0), (10, 0), (15, 0), (6, 1), (7, 2), (10, 1), (15, 1), (15, 2)]
    {
        let job = format!("{tiles} {blanks}");
        race(&job, &racks(tiles, blanks), &mut within(&english), &mut [("fst", &mut set)]);
    }
}

/// On Debian's large list, against the methods of the best Scrabble engines.
fn against_engines() {
    let text = std::fs::read_to_string(LARGE).expect("install Debian's wamerican-large");
    let is_playable = |word: &&str| {
        (2..=15).contains(&word.len()) && word.bytes().all(|it| it.is_ascii_lowercase())
    };
    let words: Vec<&str> = text.lines().filter(is_playable).collect();
    let large = Lexicon::from_words(&words, Alphabet::english());
    let (mut map, graph) = (WordMap::new(&words), AlphagramGraph::new(&words));

    race(
        "real 7",
        &scrambled(words.iter().filter(|word| word.len() == 7)),
        &mut exact(&large),
        &mut [
            ("word map", &mut side!(&map, &'a WordMap, |it, rack, visit| it.anagrams(rack, visit))),
            (
                "alphagram graph",
                &mut side!(&graph, &'a AlphagramGraph, |it, rack, visit| it.anagrams(rack, visit)),
            ),
        ],
    );
    let mut map = side!(&mut map, &'a mut WordMap, |it, rack, visit| it.within(rack, visit));
    let mut graph = side!(&graph, &'a AlphagramGraph, |it, rack, visit| it.within(rack, visit));
    for (tiles, blanks) in [(7, 0), (15, 0), (7, 2), (15, 2)] {
        let others: &mut [(_, &mut dyn Side)] =
            &mut [("word map", &mut map), ("alphagram graph", &mut graph)];
        race(&format!("{tiles} {blanks}"), &racks(tiles, blanks), &mut within(&large), others);
    }
}

/// An argument of `engines` or `libraries` runs only that half.
fn main() {
    #[cfg(target_arch = "x86_64")]
    assert!(
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt"),
        "this benchmark needs a processor with AVX2"
    );
    let is_named = |half: &str| std::env::args().any(|argument| argument == half);
    if !is_named("libraries") {
        against_engines();
    }
    if !is_named("engines") {
        against_libraries();
    }
}

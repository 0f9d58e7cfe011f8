//! Every path against a naive scan. They are here because the paths are private.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::lexicon::raw::Route;
use crate::lexicon::{Alphabet, Lexicon};

pub(super) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn lacking(word: &str, rack: &str) -> usize {
    let letters: BTreeSet<char> = word.chars().collect();
    letters.iter().map(|&c| word.matches(c).count().saturating_sub(rack.matches(c).count())).sum()
}

fn assert_routes_agree(lexicon: &Lexicon, letters: &str, blanks: usize, query: &Query) {
    let Ok(rack) = Rack::parse(&(letters.to_owned() + &"?".repeat(blanks)), lexicon.alphabet())
    else {
        return;
    };
    let is_wanted = |word: &&str| {
        let length = word.chars().count();
        (query.min..=query.max.min(rack.tiles())).contains(&length)
            && (!query.exact || length == rack.tiles())
            && lacking(word, letters) <= blanks
    };
    let mut expected: Vec<&str> =
        lexicon.words().map(|word| word.as_str()).filter(is_wanted).collect();
    expected.sort_by_key(|word| (std::cmp::Reverse(word.chars().count()), *word));
    for route in [Route::Fastest, Route::Planes, Route::Portable, Route::PortablePlanes] {
        let mut solver = Solver::new(lexicon);
        solver.route = route;
        let found: Vec<&str> =
            solver.solve(&rack, query).iter().map(|it| it.word().as_str()).collect();
        assert_eq!(found, expected, "{route:?}");
    }
}

/// Few letters with many repeats, a usual number, and more than a mask has bits for.
fn alphabets() -> impl Strategy<Value = Vec<char>> {
    let sized = |first: char, size: usize| Just((first..).take(size).collect());
    prop_oneof![sized('a', 2), sized('a', 5), sized('a', 26), sized('а', 12), sized('一', 90)]
}

pub(super) fn text(
    alphabet: &[char],
    length: std::ops::Range<usize>,
) -> impl Strategy<Value = String> + use<> {
    let letter = prop::sample::select(alphabet.to_vec());
    prop::collection::vec(letter, length).prop_map(String::from_iter)
}

#[test]
fn every_route_equals_a_naive_scan_on_random_lists() {
    let cases = alphabets().prop_flat_map(|alphabet| {
        let word = prop_oneof![8 => text(&alphabet, 1..7), 1 => text(&alphabet, 7..65)];
        let rack = prop_oneof![text(&alphabet, 0..11), text(&alphabet, 11..57)];
        let blanks = prop_oneof![Just(0), 0..3_usize, 3..9_usize];
        (
            prop::collection::vec(word, 0..900),
            prop::collection::vec((rack, blanks, 1..5_usize, 3..70_usize, 0..6), 6),
        )
    });
    proptest!(seeded(60), |((words, racks) in cases)| {
        let lexicon = Lexicon::from_words(&words, Alphabet::english());
        for (letters, blanks, min, max, exact) in racks {
            assert_routes_agree(&lexicon, &letters, blanks, &Query { min, max, exact: exact == 0, ..Query::default() });
        }
        for word in &words {
            assert!(lexicon.contains(word));
        }
    });
}

#[test]
fn every_route_equals_a_naive_scan_on_the_builtin_words() {
    for (letters, blanks) in [("retains", 0), ("zzzqxjkv", 1), ("possessiveness", 2)] {
        assert_routes_agree(&Lexicon::builtin(), letters, blanks, &Query::default());
    }
}

/// Short racks have a method of their own, but only on a long list, and for its 26 commonest letters.
#[test]
fn every_route_equals_a_naive_scan_for_short_racks() {
    let sizes = prop_oneof![Just(4), Just(9), Just(26), Just(30)];
    let cases = sizes.prop_flat_map(|size| {
        let alphabet = Vec::from_iter(('а'..).take(size));
        let words = prop::collection::vec(text(&alphabet, 1..9), 1500);
        let picks = (any::<prop::sample::Index>(), text(&alphabet, 0..7), 1..8_usize, 2..16_usize);
        (words, prop::collection::vec(picks, 30))
    });
    proptest!(seeded(12), |((words, racks) in cases)| {
        let lexicon = Lexicon::from_words(&words, Alphabet::english());
        for (word, more, min, max) in racks {
            let word = word.get(&words);
            let letters = String::from_iter(word.chars().chain(more.chars()).take(7));
            for query in [Query { min: 1, ..Query::default() }, Query { min, max, ..Query::default() }] {
                assert_routes_agree(&lexicon, &letters, 0, &query);
            }
        }
    });
}

fn naive_phrases(words: &[&str], rack: &str, room: usize, so_far: &str, all: &mut Vec<String>) {
    if rack.is_empty() {
        return all.push(so_far.trim_start().into());
    }
    for (i, word) in
        words.iter().enumerate().filter(|(_, word)| room > 0 && lacking(word, rack) == 0)
    {
        let rest = word.chars().fold(rack.to_owned(), |rest, letter| rest.replacen(letter, "", 1));
        naive_phrases(&words[i..], &rest, room - 1, &format!("{so_far} {word}"), all);
    }
}

fn assert_phrases_agree(
    words: &BTreeSet<String>,
    letters: &str,
    min: usize,
    max_words: Option<usize>,
) {
    let lexicon = Lexicon::from_words(words, Alphabet::english());
    let words: Vec<&str> =
        words.iter().map(String::as_str).filter(|it| it.chars().count() >= min).collect();
    let mut expected = Vec::new();
    naive_phrases(&words, letters, max_words.unwrap_or(64), "", &mut expected);
    expected.sort();

    let phrases =
        Phrases::new(&lexicon, letters, &PhraseQuery { min, max_words, ..PhraseQuery::default() })
            .unwrap();
    let outputs = [1, 2, 5].map(|threads| {
        let mut out = Vec::new();
        let lines = phrases.write_to(&mut out, NonZeroUsize::new(threads).unwrap()).unwrap();
        assert_eq!(lines as usize, expected.len());
        String::from_utf8(out).unwrap()
    });
    assert!(outputs.iter().all(|output| *output == outputs[0]));
    assert!(
        [2, 3].iter().all(|&threads| phrases.text_from_threads(threads) == outputs[0].as_bytes())
    );
    let in_order = |line: &str| {
        let mut words: Vec<&str> = line.split(' ').collect();
        words.sort_unstable();
        words.join(" ")
    };
    let mut found: Vec<String> = outputs[0].lines().map(in_order).collect();
    found.sort();
    assert_eq!(found, expected);
    assert_eq!(phrases.count(), expected.len() as u128);
}

#[test]
fn phrases_equal_a_naive_search_on_any_number_of_threads() {
    let cases = alphabets().prop_flat_map(|alphabet| {
        let picks = prop::collection::vec(any::<prop::sample::Index>(), 1..7);
        (
            prop::collection::btree_set(text(&alphabet, 1..5), 1..14),
            picks,
            1..3_usize,
            prop::option::of(1..7_usize),
        )
    });
    proptest!(seeded(150), |((words, picks, min, max_words) in cases)| {
        let list: Vec<&str> = words.iter().map(String::as_str).collect();
        let letters: String = picks.iter().map(|pick| *pick.get(&list)).collect();
        assert_phrases_agree(&words, &letters, min, max_words);
    });
}

#[test]
fn phrases_hold_64_letters_whether_all_alike_or_all_different() {
    assert_phrases_agree(&["a", "aaa"].map(String::from).into(), &"a".repeat(64), 1, None);
    let letters: Vec<char> = ('一'..).take(64).collect();
    let words = letters.chunks(8).chain(letters.chunks(16)).map(String::from_iter).collect();
    assert_phrases_agree(&words, &String::from_iter(&letters), 1, None);
}

#[test]
fn a_pattern_equals_a_regular_expression() {
    proptest!(seeded(200), |(pattern in "[ab_*]{1,6}", word in "[ab]{0,7}")| {
        let expression = format!("^{}$", pattern.replace('_', ".").replace('*', ".*"));
        let fits = Pattern::parse(&pattern, Alphabet::english()).unwrap().fits(&word);
        assert_eq!(fits, regex::Regex::new(&expression).unwrap().is_match(&word));
    });
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn hooks_are_those_of_a_naive_search(
        words in prop::collection::vec("[abñ]{1,4}|a{20,22}", 1..60),
        stem in "[abñ]{0,3}|a{21}",
    ) {
        let lexicon = Lexicon::from_words(&words, Alphabet::from_code("es").unwrap());
        let naive = |longer: &dyn Fn(char) -> String| {
            String::from_iter("abñ".chars().filter(|&letter| words.contains(&longer(letter))))
        };
        let hooks = Hooks::with_blocked(&lexicon, &stem.to_uppercase(), true);
        prop_assert_eq!(hooks.front(), naive(&|letter| format!("{letter}{stem}")));
        prop_assert_eq!(hooks.back(), naive(&|letter| format!("{stem}{letter}")));
    }
}

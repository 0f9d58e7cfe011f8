//! The pruned searches against ones that prune nothing, on lists long enough to use every path.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::solver::tests::{seeded, text};

fn without(word: &str, letters: &str) -> Option<String> {
    let take = |rest: String, c| rest.contains(c).then(|| rest.replacen(c, "", 1));
    word.chars().try_fold(letters.to_owned(), take)
}

/// Every run of `words` that keeps their order and uses up the letters.
fn naive(words: &[&str], letters: &str, room: usize) -> Vec<String> {
    let words: Vec<&str> =
        words.iter().copied().filter(|it| without(it, letters).is_some()).collect();
    let mut all = Vec::new();
    for (i, &word) in words.iter().enumerate().filter(|_| room > 0) {
        match without(word, letters).unwrap() {
            rest if rest.is_empty() => all.push(word.to_owned()),
            _ if room == 1 => {}
            rest => all.extend(
                naive(&words[i..], &rest, room - 1).iter().map(|it| format!("{word} {it}")),
            ),
        }
    }
    all
}

/// The lines, once they and their number are seen to be the same on any threads.
fn listed(phrases: &Phrases) -> Vec<String> {
    let mut out = Vec::new();
    let lines = phrases.write_to(&mut out, NonZeroUsize::MIN).unwrap();
    assert_eq!(phrases.text_from_threads(3), out);
    assert_eq!(phrases.count(), lines.into());
    if !phrases.puzzle.shapes.as_ref().is_some_and(|shapes| shapes.may_repeat) {
        assert_eq!(count::count_on_threads(&phrases.puzzle, 3), lines.into());
    }
    String::from_utf8(out).unwrap().lines().map(String::from).collect()
}

/// A list, and some of its words, whose letters are to be the text.
fn lists(
    (first, size): (char, usize),
    (words, longest): (usize, usize),
    picks: std::ops::Range<usize>,
) -> impl Strategy<Value = (BTreeSet<String>, Vec<String>)> {
    let alphabet: Vec<char> = (first..).take(size).collect();
    let words = prop::collection::btree_set(text(&alphabet, 1..longest + 1), words / 2..words);
    (words, prop::collection::vec(any::<Index>(), picks)).prop_map(|(words, picks)| {
        let list = Vec::from_iter(words.iter().cloned());
        (words, picks.iter().map(|pick| pick.get(&list).clone()).collect())
    })
}

#[test]
fn listing_and_counting_equal_a_naive_search_in_its_order() {
    let cases = prop_oneof![
        (lists(('a', 7), (200, 7), 2..4), (1..5_usize).prop_map(Some)),
        (lists(('a', 16), (50, 7), 4..6), (4..7_usize).prop_map(Some)),
        (lists(('a', 4), (36, 18), 3..5), (3..5_usize).prop_map(Some)),
        (lists(('а', 5), (24, 4), 3..6), prop::option::of(5..9_usize)),
    ];
    proptest!(seeded(80), |(((words, picked), max_words) in cases)| {
        let lexicon = Lexicon::from_words(&words, Alphabet::english());
        let (letters, query) = (picked.concat(), PhraseQuery { max_words, ..Default::default() });
        let phrases = Phrases::new(&lexicon, &letters, &query).unwrap();
        let numbered: Vec<&str> = (phrases.puzzle.pieces.iter().flat_map(|it| it.words_from(0)))
            .map(|number| phrases.puzzle.word(number))
            .map(|(text, length)| str::from_utf8(&text[..length - 1]).unwrap())
            .collect();
        assert_eq!(listed(&phrases), naive(&numbered, &letters, max_words.unwrap_or(64)));
    });
}

fn naive_shaped<'w>(words: &[&'w str], letters: &str, shapes: &[String]) -> Vec<Vec<&'w str>> {
    let Some((shape, later)) = shapes.split_first() else { return vec![Vec::new()] };
    let fits = |word: &&&str| {
        word.chars().count() == shape.chars().count()
            && word.chars().zip(shape.chars()).all(|(letter, part)| part == '_' || part == letter)
    };
    let rests = words.iter().filter(fits).filter_map(|&word| Some((word, without(word, letters)?)));
    let lines = rests.flat_map(|(word, rest)| {
        naive_shaped(words, &rest, later).into_iter().map(move |line| [vec![word], line].concat())
    });
    lines.collect()
}

#[test]
fn lengths_and_patterns_equal_a_naive_search() {
    let lists = prop_oneof![lists(('a', 4), (40, 4), 1..6), lists(('а', 7), (300, 5), 2..4)];
    let known = prop_oneof![Just(0), any::<(u32, u32)>().prop_map(|(a, b)| a & b)];
    proptest!(seeded(120), |((words, picked) in lists, known in known, includes in 0..3_usize)| {
        let mut known = (0..).map(|bit| known >> bit & 1 == 1);
        let mut hide = |letter| if known.next() == Some(true) { letter } else { '_' };
        let shapes: Vec<String> = picked.iter().map(|it| it.chars().map(&mut hide).collect()).collect();
        let include: Vec<String> = picked.iter().rev().take(includes).cloned().collect();
        let mut query = PhraseQuery { include: include.clone(), ..Default::default() };
        if shapes.concat().chars().all(|part| part == '_') {
            query.lengths = shapes.iter().map(String::len).collect();
        } else {
            query.pattern = Some(shapes.join(" "));
        }
        let (lexicon, letters) = (Lexicon::from_words(&words, Alphabet::english()), picked.concat());
        let phrases = Phrases::new(&lexicon, &letters, &query).unwrap();

        // Words of one shape may come in either order, but only in one.
        let placed = |line: Vec<&str>| {
            let mut line: Vec<_> = shapes.iter().zip(line.into_iter().map(String::from)).collect();
            line.sort();
            line
        };
        let has_included = |line: &Vec<&str>| {
            let times = |word| include.iter().filter(|&it| it == word).count();
            include.iter().all(|word| line.iter().filter(|&it| it == word).count() >= times(word))
        };
        let all = naive_shaped(&Vec::from_iter(words.iter().map(String::as_str)), &letters, &shapes);
        let expected: BTreeSet<_> = all.into_iter().filter(has_included).map(placed).collect();
        let mut found: Vec<_> = listed(&phrases).iter().map(|it| placed(it.split(' ').collect())).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(expected));
    });
}

#[test]
fn shapes_that_overflow_a_bag_are_refused() {
    let letters = String::from_iter(('一'..).take(64));
    let query = PhraseQuery { lengths: vec![32, 32], ..Default::default() };
    let lexicon = Lexicon::from_words([&letters], Alphabet::english());
    assert_eq!(Phrases::new(&lexicon, &letters, &query).err(), Some(InputError::TooManyShapes));
}

#[test]
fn the_share_done_follows_the_work() {
    let query = PhraseQuery { common: true, min: 2, ..Default::default() };
    let phrases = Phrases::new(&Lexicon::builtin(), "the morse code is fun", &query).unwrap();
    let all = phrases.count() as f64;
    let mut forecast = phrases.forecast();
    assert!(forecast.estimate().share > 0.999);

    let mut shares = Vec::new();
    phrases.for_each_batch(NonZeroUsize::MIN, |_| {
        (0..if shares.is_empty() { 200 } else { 0 }).for_each(|_| assert!(forecast.refine()));
        let Estimate { share, found, .. } = forecast.estimate();
        shares.push((share, found as f64 / all));
        ControlFlow::Continue(())
    });
    assert!(shares.len() > 20);
    for (share, listed) in shares {
        assert!((share - listed).abs() < 0.15, "{share} against {listed}");
    }
}

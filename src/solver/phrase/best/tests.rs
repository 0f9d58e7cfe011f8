use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::lexicon::Alphabet;
use crate::lexicon::raw::sorted_letters;
use crate::solver::{MatchKind, MatchQuery, Matches, Pattern, Phrases, Shortlist};

fn best(lexicon: &Lexicon, text: &str, query: PhraseQuery) -> Vec<String> {
    Shortlist::new(lexicon, text, PhraseQuery { limit: Some(20), ..query }, || false)
        .unwrap()
        .phrases
}

fn sorted(phrase: &str) -> Vec<&str> {
    let mut words = Vec::from_iter(phrase.split(' '));
    words.sort_unstable();
    words
}

fn orders(words: &[u32]) -> Vec<Vec<u32>> {
    let ending_with = |at: usize| {
        let rest = [&words[..at], &words[at + 1..]].concat();
        orders(&rest).into_iter().map(move |it| [&it[..], &[words[at]]].concat())
    };
    if words.is_empty() { vec![vec![]] } else { (0..words.len()).flat_map(ending_with).collect() }
}

/// Lists every phrase, weighs each of its orders, and sorts.
fn naive(lexicon: &Lexicon, text: &str, query: &PhraseQuery, model: &Model) -> Vec<Ranked> {
    let plain = PhraseQuery { limit: None, lengths: Vec::new(), ..query.clone() };
    let number = |word: &str| {
        (0..model.terms.len()).find(|&it| model.text(it as u32).eq_ignore_ascii_case(word))
    };
    let texts = |order: &[u32]| Vec::from_iter(order.iter().map(|&it| model.text(it)));
    let mut all = Vec::new();
    for phrase in Phrases::new(lexicon, text, &plain).unwrap().found_until(|| false).0 {
        let lengths = |words: Vec<&str>| Vec::from_iter(words.iter().map(|it| it.len()));
        let is_wanted = |it: &str| query.lengths.is_empty() || query.lengths.contains(&it.len());
        if !phrase.split(' ').all(is_wanted) {
            continue;
        }
        let words = Vec::from_iter(phrase.split(' ').map(|it| number(it).unwrap() as u32));
        let mut orders = orders(&words);
        orders.retain(|it| query.lengths.is_empty() || lengths(texts(it)) == query.lengths);
        let known = orders.iter().find(|it| model.wholes.contains(it));
        let cheapest = orders.iter().min_by_key(|it| (model.cost(it), texts(it)));
        if let Some(order) = known.or(cheapest) {
            let cost = if known.is_some() { model.cost_of_whole(order) } else { model.cost(order) };
            all.push(Ranked { cost: cost + model.echo(order), text: model.spell(order) });
        }
    }
    all.sort();
    all
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]
    #[test]
    fn the_ranking_is_that_of_weighing_and_sorting_every_phrase(
        text in "(at|no|it|sea|red|on|me) (once|time|use|hot|tap|all)[aeilst]{0,2}",
        limit in prop::option::of(0..30_u64),
        (max_words, cut) in (1..5_usize, 0..12_usize),
        (common, includes, proper) in (any::<bool>(), any::<bool>(), prop::bool::weighted(0.2)),
    ) {
        let (lexicon, first) = (Lexicon::builtin(), text.split(' ').next().unwrap());
        let lengths = if (1..4).contains(&cut) { vec![cut, text.len() - 1 - cut] } else { vec![] };
        let query = PhraseQuery {
            max_words: Some(max_words.max(lengths.len())),
            include: Vec::from_iter((includes && lengths.is_empty()).then(|| first.into())),
            exclude: vec!["one".into()],
            lengths, limit, common, proper,
            ..PhraseQuery::default()
        };
        let phrases = BestPhrases::new(&lexicon, &text, &query).unwrap();
        let mut found = Vec::new();
        phrases.in_pages(3, &mut || false, &mut |it| {
            found.push(Ranked { cost: it.cost, text: it.text.clone() });
            ControlFlow::Continue(())
        });
        let mut expected = naive(&lexicon, &text, &query, &phrases.model);
        expected.truncate(phrases.limit);
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn matches_are_the_words_that_fit(
        words in prop::collection::btree_set("[xqz]{1,4}", 0..40),
        pattern in "[xq_*]{1,4}",
    ) {
        let lexicon = Lexicon::from_words(&words, Alphabet::from_code("sv").unwrap());
        let found = Matches::new(&lexicon, &pattern, &MatchQuery::default()).unwrap().found;
        let pattern = Pattern::parse(&pattern, lexicon.alphabet()).unwrap();
        let mut found = Vec::from_iter(found.into_iter().map(|it| it.text));
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(words.into_iter().filter(|it| pattern.fits(it))));
    }
}

#[test]
fn nineteen_of_thirty_well_known_anagrams_are_in_the_first_twenty() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/famous-anagrams.txt");
    let file = std::fs::read_to_string(path).unwrap();
    let mut anagrams = Vec::from_iter(file.lines().filter_map(|it| it.split_once(" = ")));
    assert_eq!(anagrams.len(), 30);
    // The long ones take longest, and are not needed once there are nineteen.
    anagrams.sort_by_key(|it| it.0.len());
    let found = anagrams.iter().filter(|(text, answer)| {
        let first = best(&Lexicon::builtin(), text, PhraseQuery::default());
        first.iter().any(|it| sorted(it) == sorted(answer))
    });
    assert_eq!(found.take(19).count(), 19);
}

#[test]
fn known_phrases_and_names_come_first_but_the_text_does_not() {
    let (english, any) = (Lexicon::builtin(), PhraseQuery::default);
    assert_eq!(best(&english, "Chloe Balk", any())[0], "black hole");
    assert!(!best(&english, "hole black", any()).contains(&"black hole".into()));
    let pattern = Some("h___ _____".into());
    assert!(best(&english, "Chloe Balk", PhraseQuery { pattern, ..any() })[0].starts_with('h'));
    assert_eq!(best(&english, "key worn", PhraseQuery { proper: true, ..any() })[0], "New York");
    assert!(!best(&english, "key worn", any()).contains(&"New York".into()));
}

#[test]
fn a_long_text_gives_phrases_even_with_no_time() {
    let text = "pack my box with five dozen liquor jugs, sphinx of black quartz";
    let letters = |text: &str| sorted_letters(&text.replace([' ', ','], ""));
    for (max_words, lengths) in
        [(None, vec![]), (Some(11), vec![]), (None, [vec![5; 7], vec![4; 4]].concat())]
    {
        let query = PhraseQuery { limit: Some(5), max_words, lengths, ..PhraseQuery::default() };
        let found = Shortlist::new(&Lexicon::builtin(), text, query.clone(), || true).unwrap();
        let sets = BTreeSet::from_iter(found.phrases.iter().map(|it| sorted(it)));
        assert_eq!((sets.len(), found.is_exact, found.is_complete), (5, false, false), "{query:?}");
        for phrase in &found.phrases {
            let lengths = Vec::from_iter(phrase.split(' ').map(str::len));
            assert!(letters(phrase) == letters(text) && lengths.len() <= max_words.unwrap_or(64));
            assert!(query.lengths.is_empty() || lengths == query.lengths);
        }
    }
}

#[test]
fn a_word_costs_less_if_it_suits_the_text() {
    let cost = |text, word: &str| {
        let model = Model::new(&Lexicon::builtin(), text, &PhraseQuery::default()).unwrap();
        model.term(model.puzzle.find(word).unwrap().0).cost
    };
    assert!(cost("oceans", "sea") + 100 < cost("cseano", "sea"));
    assert!(cost("oceans", "con") + 50 > cost("cseano", "con"));
    assert!(cost("oceans", "ocean") > cost("cseano", "ocean"));
}

#[test]
fn a_match_that_runs_out_of_time_passes_over_rare_words_only() {
    let (english, query) = (Lexicon::builtin().into(), MatchQuery::default());
    let [all, hurried] = [false, true]
        .map(|is_late| Matches::until(&english, "_____", &query, &mut || is_late).unwrap());
    assert!(hurried.total < all.total);
    assert!(
        hurried.found.iter().filter(|it| it.common).eq(all.found.iter().filter(|it| it.common))
    );
}

#[test]
fn a_pattern_finds_words_phrases_and_names_commonest_first() {
    let found = |pattern, proper| {
        let query = MatchQuery { proper, clean: true, ..MatchQuery::default() };
        let found = Matches::new(&Lexicon::builtin(), pattern, &query).unwrap().found;
        Vec::from_iter(found.into_iter().map(|it| (it.text, it.kind)))
    };
    assert_eq!(found("T?.", false)[0], ("the".into(), MatchKind::Word));
    for pattern in ["b_a__ h_l_", "black-ho*", "b_a__h_le"] {
        assert_eq!(found(pattern, false)[0], ("black hole".into(), MatchKind::Phrase));
    }
    assert_eq!(found("m_ther in l_w", false)[0].0, "mother-in-law");
    assert_eq!(found("n_w y_rk", true), [("New York".into(), MatchKind::Name)]);
    assert!(found("n_w y_rk", false).is_empty() && found("fuck*", true).is_empty());
}

#[test]
fn a_long_text_takes_rare_words_if_common_ones_make_nothing() {
    let (lexicon, long) = (Lexicon::builtin(), "antidisestablishmentarianism");
    let query = PhraseQuery { lengths: vec![28], limit: Some(20), ..PhraseQuery::default() };
    assert_eq!(Shortlist::new(&lexicon, long, query, || false).unwrap().phrases, [long]);
}

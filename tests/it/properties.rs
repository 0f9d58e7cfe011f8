use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use wordtwirl::game::{
    Ending, Game, GameKind, Level, Move, MoveKind, Outcome, Phase, Record, View, Words,
};
use wordtwirl::lexicon::{Alphabet, Lexicon};

use crate::support::{guess, options, peek, solve_rounds, sorted};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, Debug)]
enum Step {
    Bare(MoveKind),
    Next(Level),
    /// One of the current answers.
    Answer(prop::sample::Index),
    /// The first so many tiles.
    Tiles(usize),
}

fn steps() -> impl Strategy<Value = Vec<(u64, Step)>> {
    let kinds = MoveKind::ALL.iter().filter(|&&it| it != MoveKind::Quit && it != MoveKind::Solve);
    let step = prop_oneof![
        30 => prop::sample::select(kinds.copied().collect::<Vec<_>>()).prop_map(Step::Bare),
        1 => prop::sample::select(&[MoveKind::Quit, MoveKind::Solve]).prop_map(Step::Bare),
        6 => prop::sample::select(Level::ALL).prop_map(Step::Next),
        20 => any::<prop::sample::Index>().prop_map(Step::Answer),
        10 => (1..8_usize).prop_map(Step::Tiles),
    ];
    let wait = prop_oneof![5 => Just(0), 20 => 0..2500_u64, 1 => 0..130_000_u64];
    prop::collection::vec((wait, step), 0..40)
}

fn variants(game: GameKind) -> Vec<Value> {
    let mut variants = match game {
        GameKind::Unscramble => vec![json!({"level": "advanced"}), json!({"timer": 5})],
        GameKind::Sprint => vec![json!({"category": "countries"}), json!({"timer": 30})],
        GameKind::Hunt => vec![json!({"length": 4}), json!({"timer": "auto", "bonus_every": 1})],
        GameKind::Weave => vec![json!({"length": 3}), json!({"length": 7})],
        _ => vec![],
    };
    variants.extend([json!({}), json!({"timer": "off"}), json!({"require": "all"})]);
    variants.iter_mut().for_each(|variant| variant["game"] = json!(game));
    variants
}

/// Runs a property for each game.
fn for_every_game(property: impl Fn(Game, &[(u64, Step)])) {
    for &game in GameKind::ALL {
        let variant = prop::sample::select(variants(game));
        proptest!(seeded(40), |(variant in variant, seed: u64, steps in steps())| {
            property(Game::start(options(variant), Words::builtin(), seed).unwrap(), &steps);
        });
    }
}

fn to_move(step: &Step, game: &Game) -> Move {
    match step {
        Step::Bare(kind) => Move::from(*kind),
        Step::Next(level) => Move::Next { level: Some(*level) },
        Step::Answer(which) => Move::guess(which.get(&peek(game).answers.unwrap())),
        Step::Tiles(count) => {
            Move::guess(game.view().letters.chars().take(*count).collect::<String>())
        }
    }
}

fn take(game: &mut Game, (wait, step): &(u64, Step)) -> View {
    let played = to_move(step, game);
    game.play(game.now() + wait, &played)
}

#[test]
fn a_record_replays_to_the_same_views_without_the_dictionary() {
    for_every_game(|mut game, steps| {
        let mut views = vec![game.view()];
        views.extend(steps.iter().map(|step| take(&mut game, step)));
        let saved = serde_json::to_string(game.record()).unwrap();
        assert_eq!(serde_json::from_str::<Record>(&saved).unwrap().replay().unwrap(), views);
    });
}

#[test]
fn a_resumed_game_goes_on_as_if_it_had_never_stopped() {
    for_every_game(|mut game, steps| {
        for step in steps {
            let mut resumed = Game::resume(game.record().clone(), Words::builtin()).unwrap();
            assert_eq!(take(&mut resumed, step), take(&mut game, step));
        }
    });
}

#[test]
fn no_view_gives_away_an_unfound_answer() {
    // Messages write words of the game in capitals, so their lower case is only prose.
    fn words_shown(value: &Value, shown: &mut HashSet<String>) {
        match value {
            Value::String(text) => shown.extend([text.clone()]),
            Value::Array(items) => items.iter().for_each(|item| words_shown(item, shown)),
            Value::Object(fields) => fields.values().for_each(|field| words_shown(field, shown)),
            _ => {}
        }
    }
    for_every_game(|mut game, steps| {
        for step in steps {
            let view = take(&mut game, step);
            if view.result.is_some() {
                continue;
            }
            let mut fields = json!(view);
            for vocabulary in ["game", "phase", "outcome", "allowed", "level", "category"] {
                fields[vocabulary].take();
            }
            if view.game == GameKind::Sprint && view.hints_left == 0 {
                fields["letters"].take();
            }
            let loud = view.message.split(|c: char| !c.is_alphabetic());
            let mut shown: HashSet<String> =
                loud.filter(|it| *it == it.to_uppercase()).map(str::to_lowercase).collect();
            words_shown(&fields, &mut shown);
            for answer in peek(&game).answers.unwrap() {
                let is_found = view.found.iter().any(|found| found.word == answer);
                assert!(is_found || !shown.contains(&answer), "{answer} is in {view:?}");
            }
            assert!(view.hint.is_none_or(|hint| hint.replace('_', "").len() <= 2));
        }
    });
}

#[test]
fn a_refused_move_changes_nothing() {
    for_every_game(|mut game, steps| {
        for (wait, step) in steps {
            let before = game.view_at(game.now() + wait);
            let played = to_move(step, &game);
            let mut after = game.play(game.now(), &played);
            assert_eq!(after.outcome == Outcome::Refused, !before.allows(played.kind()));
            if after.outcome == Outcome::Refused {
                assert_eq!(after.gain, 0);
                (after.outcome, after.gain) = (before.outcome, before.gain);
                after.message.clone_from(&before.message);
                assert_eq!(after, before);
            }
        }
    });
}

#[test]
fn every_dealt_rack_can_be_finished() {
    for_every_game(|mut game, _| {
        let opening = game.view();
        if !opening.counts.is_empty() {
            for word in peek(&game).answers.unwrap() {
                assert_eq!(guess(&mut game, &word).outcome, Outcome::Correct, "{word}");
            }
            assert_eq!(game.view().result, Some(Ending::Won));
        } else {
            assert_eq!(solve_rounds(&mut game, 8).len(), 8);
        }
    });
}

#[test]
fn a_scramble_has_the_letters_of_its_word_and_is_no_word() {
    let english = Lexicon::builtin();
    let blocked = english.words().filter(|word| word.is_blocked() && word.as_str().len() >= 4);
    let blocked: Vec<&str> = blocked.map(|word| word.as_str()).collect();
    for_every_game(|mut game, steps| {
        for step in steps {
            let view = take(&mut game, step);
            let is_hinted = view.game == GameKind::Sprint && view.hint.is_some();
            if view.phase == Phase::Playing && !is_hinted {
                assert_eq!(sorted(&view.letters), sorted(&peek(&game).original.unwrap()));
                assert!(!english.contains(&view.letters), "{}", view.letters);
                assert!(!blocked.iter().any(|word| view.letters.contains(word)));
            }
        }
    });
}

#[test]
fn found_and_missed_add_up_to_the_required_words() {
    for_every_game(|mut game, steps| {
        steps.iter().for_each(|step| drop(take(&mut game, step)));
        let end = peek(&game);
        if matches!(end.game, GameKind::Warp | GameKind::Hunt) {
            let found = end.found.iter().filter(|it| !it.bonus).map(|it| it.word.clone());
            let mut all: Vec<_> =
                found.chain(end.missed.iter().map(|it| it.word.clone())).collect();
            all.sort();
            assert_eq!(end.progress().1 as usize, all.len());
            assert_eq!(Some(all), end.answers);
        }
    });
}

fn naive_within<'a>(words: impl Iterator<Item = &'a str>, rack: &str) -> BTreeSet<&'a str> {
    let fits =
        |word: &&str| word.chars().all(|c| word.matches(c).count() <= rack.matches(c).count());
    words.filter(fits).collect()
}

fn assert_agrees(lexicon: &Lexicon, words: &[&str], rack: &str) {
    let mut expected: Vec<&str> = naive_within(words.iter().copied(), rack).into_iter().collect();
    let mut within: Vec<&str> = lexicon.words_within(rack).map(|word| word.as_str()).collect();
    within.sort_unstable();
    assert_eq!(within, expected);
    expected.retain(|word| word.len() == rack.len());
    assert_eq!(lexicon.anagrams(rack).map(|word| word.as_str()).collect::<Vec<_>>(), expected);
    assert_eq!(lexicon.contains(rack), expected.contains(&rack));
}

#[test]
fn the_index_agrees_with_a_naive_scan_and_keeps_every_word() {
    let words = prop::collection::vec("[abcdж字]{1,7}", 0..400);
    proptest!(seeded(100), |(words in words, rack in "[abcdeж字]{0,14}")| {
        let lexicon = Lexicon::from_words(&words, Alphabet::english());
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        assert_eq!(lexicon.len(), words.iter().collect::<HashSet<_>>().len());
        assert!(words.iter().all(|word| lexicon.contains(word)));
        assert_agrees(&lexicon, &words, &rack);
    });
}

#[test]
fn the_builtin_index_agrees_with_a_naive_scan() {
    let words: Vec<&str> = include_str!("../../data/words/accepted.txt").lines().collect();
    proptest!(seeded(6), |(rack in "[aeinorstlcdp]{5,22}")| {
        assert_agrees(&Lexicon::builtin(), &words, &rack);
    });
}

use std::collections::HashSet;

use serde_json::json;
use wordtwirl::game::{
    Ending, Game, Level, Move, Outcome, Phase, Record, RecordError, StartError, Words,
};
use wordtwirl::lexicon::Lexicon;

use crate::support::{guess, options, own, peek, solve_rounds, sorted, start};

#[test]
fn any_word_with_all_the_letters_is_right() {
    for name in ["unscramble", "sprint"] {
        let mut game = start(json!({"game": name, "deal": ["decimal"]}), Words::builtin());
        assert_eq!(guess(&mut game, "medical").outcome, Outcome::Correct);
    }
}

#[test]
fn stop_is_never_shown_as_a_word() {
    for seed in 0..200 {
        let options = json!({"game": "hunt", "deal": ["stop"], "seed": seed});
        let mut game = start(options, Words::builtin());
        for letters in [game.view().letters, game.play(0, &Move::Shuffle).letters] {
            assert!(!["stop", "pots", "tops", "spot", "post", "opts"].contains(&&*letters));
        }
    }
}

#[test]
fn a_word_with_no_scramble_is_not_dealt() {
    let error = Game::start(options(json!({"game": "unscramble"})), own("aaaa"), 1).unwrap_err();
    assert!(matches!(error, StartError::NothingToDeal(_)), "{error}");
    let mut game = start(json!({"game": "unscramble"}), own("aaaa lamp"));
    assert_eq!(solve_rounds(&mut game, 3), ["lamp"; 3]);
}

#[test]
fn a_shuffle_keeps_the_only_scramble() {
    let mut game = start(json!({"game": "hunt", "deal": ["aaab"]}), own("aaab aaba abaa"));
    assert_eq!(game.play(0, &Move::Shuffle).letters, "baaa");
}

#[test]
fn a_repeat_in_capitals_earns_no_points_or_time() {
    let options = json!({"game": "hunt", "deal": ["bobcat"], "bonus_every": 1});
    let mut game = start(options, Words::builtin());
    let first = guess(&mut game, "cat");
    let again = guess(&mut game, "CAT");
    assert_eq!((again.outcome, again.score), (Outcome::Duplicate, first.score - 1));
    assert_eq!((first.remaining_ms, again.remaining_ms), (Some(190_000), Some(190_000)));
}

#[test]
fn anagrams_are_one_rack_which_returns_only_when_the_pool_is_used_up() {
    for seed in 0..20 {
        let options = json!({"game": "sprint", "timer": "off", "seed": seed});
        let mut game = start(options, own("outlook lookout tiger zebra"));
        let racks: Vec<String> = solve_rounds(&mut game, 18).iter().map(|it| sorted(it)).collect();
        assert!(racks.chunks(3).all(|cycle| cycle.iter().collect::<HashSet<_>>().len() == 3));
        assert!(racks.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn a_rare_word_is_a_bonus_that_winning_does_not_need() {
    let options = json!({"game": "hunt", "deal": ["retains"]});
    let mut game = start(options.clone(), Words::builtin());
    let bonus = guess(&mut game, "anestri");
    assert_eq!((bonus.outcome, bonus.gain, bonus.progress().0), (Outcome::Bonus, 32, 0));

    let mut game = start(options, Words::builtin());
    let answers = peek(&game).answers.unwrap();
    assert!(!answers.contains(&"anestri".into()));
    answers.iter().for_each(|word| drop(guess(&mut game, word)));
    assert_eq!(game.view().rank.as_deref(), Some("Flawless"));

    let all = json!({"game": "hunt", "deal": ["retains"], "require": "all"});
    assert_eq!(guess(&mut start(all, Words::builtin()), "anestri").outcome, Outcome::Correct);
}

#[test]
fn both_spellings_are_accepted_and_one_is_required() {
    for dealt in ["colour", "colorful"] {
        let mut game = start(json!({"game": "hunt", "deal": [dealt]}), Words::builtin());
        let outcomes = ["color", "colour"].map(|word| guess(&mut game, word).outcome);
        assert!(outcomes.contains(&Outcome::Correct) && outcomes.contains(&Outcome::Bonus));
    }
}

#[test]
fn either_spelling_fills_the_slot_and_the_other_is_then_a_bonus() {
    for spellings in [["colour", "color"], ["color", "colour"]] {
        for dealt in ["colour", "colorful"] {
            let mut game = start(json!({"game": "hunt", "deal": [dealt]}), Words::builtin());
            let possible = game.view().progress().1;
            let [first, second] = spellings.map(|word| guess(&mut game, word));
            assert_eq!([first.outcome, second.outcome], [Outcome::Correct, Outcome::Bonus]);
            assert_eq!(second.progress(), (1, possible));
            let end = peek(&game);
            assert!(end.missed.iter().all(|it| !spellings.contains(&&*it.word)));
            assert!(end.answers.unwrap().contains(&spellings[0].into()));
        }
    }
    let mut game = start(json!({"game": "warp", "deal": ["center"]}), Words::builtin());
    assert!(guess(&mut game, "centre").slots.contains(&"centre".into()));
}

#[test]
fn a_blocked_guess_costs_nothing_and_is_never_an_answer() {
    let mut hunt =
        start(json!({"game": "hunt", "deal": ["shift"], "require": "all"}), Words::builtin());
    let view = guess(&mut hunt, "shit");
    assert_eq!((view.outcome, view.score), (Outcome::Ignored, 0));
    assert!(!peek(&hunt).answers.unwrap().contains(&"shit".into()));

    let mut sprint = start(json!({"game": "sprint"}), own("shit lamp"));
    assert_eq!(solve_rounds(&mut sprint, 2), ["lamp"; 2]);
    let view = guess(&mut sprint, "shit");
    assert_eq!((view.outcome, view.streak, view.phase), (Outcome::Ignored, 2, Phase::Playing));
}

#[test]
fn builtin_racks_have_a_fair_number_of_words() {
    let mut hunt_lengths = HashSet::new();
    for seed in 0..60 {
        let warp = start(json!({"game": "warp", "seed": seed}), Words::builtin());
        assert!((5..=30).contains(&warp.view().progress().1));
        assert!(Lexicon::builtin().get(&peek(&warp).original.unwrap()).unwrap().is_easy());
        let hunt = start(json!({"game": "hunt", "seed": seed}), Words::builtin()).view();
        assert!((12..=60).contains(&hunt.progress().1));
        hunt_lengths.insert(hunt.letters.len());
    }
    assert_eq!(hunt_lengths, (6..=10).collect());
    for length in 4..=15 {
        let hunt = start(json!({"game": "hunt", "length": length}), Words::builtin());
        assert_eq!(hunt.view().letters.len(), length);
    }
}

#[test]
fn sprint_without_a_clock_is_twenty_words_that_grow() {
    let mut game = start(json!({"game": "sprint", "timer": "off"}), Words::builtin());
    let lengths: Vec<usize> = solve_rounds(&mut game, 19).iter().map(String::len).collect();
    assert_eq!(lengths[..6], [4, 4, 5, 5, 6, 6]);
    assert!(lengths[6..].iter().all(|length| (5..=8).contains(length)));
    let end = game.play(game.now(), &Move::Skip);
    assert_eq!(
        (end.phase, end.result, end.history.len()),
        (Phase::Over, Some(Ending::Finished), 20)
    );
}

#[test]
fn sprint_shows_every_factor_of_a_score() {
    let mut game = start(json!({"game": "sprint", "deal": ["dog", "python"]}), Words::builtin());
    solve_rounds(&mut game, 1);
    game.play(game.now(), &Move::Hint);
    let message = guess(&mut game, "python").message;
    assert_eq!(message, "Correct! PYTHON = 60 (base) × 2 (streak) ÷ 2 (hint) = 60 pts");
}

#[test]
fn a_name_is_right_in_its_category_alone() {
    let countries = json!({"game": "sprint", "category": "countries", "deal": ["peru"]});
    let mut game = start(countries, Words::builtin());
    assert_eq!(guess(&mut game, "Peru").outcome, Outcome::Correct);
    let mut game = start(json!({"game": "sprint", "deal": ["pure"]}), Words::builtin());
    assert_eq!(guess(&mut game, "Peru").outcome, Outcome::Wrong);
}

#[test]
fn ranks_come_at_each_quarter() {
    let words = "abcdef abc abd abe abf acd ace acf";
    let mut game = start(json!({"game": "hunt"}), own(words));
    assert_eq!(game.view().next_rank.unwrap().needs, 2);
    let ranks = words.split(' ').map(|word| guess(&mut game, word).rank.unwrap_or_default());
    let expected = ["", "Solid", "Solid", "Sharp", "Sharp", "Brilliant", "Brilliant", "Flawless"];
    assert_eq!(ranks.collect::<Vec<_>>(), expected);
}

#[test]
fn a_find_refills_the_time_bar() {
    let mut game =
        start(json!({"game": "hunt", "deal": ["bobcat"], "bonus_every": 0}), Words::builtin());
    assert_eq!(game.play(5_000, &Move::guess("tco")).total_ms, Some(180_000));
    assert_eq!(game.play(7_000, &Move::guess("cat")).total_ms, Some(173_000));
}

#[test]
fn a_level_that_the_list_lacks_is_refused_with_the_reason() {
    let mut game = start(json!({"game": "unscramble"}), own("lamp"));
    guess(&mut game, "lamp");
    let view = game.play(0, &Move::Next { level: Some(Level::Advanced) });
    assert_eq!((view.outcome, view.level), (Outcome::Refused, Some(Level::Beginner)));
    assert!(view.message.contains("6 letters"), "{}", view.message);
}

#[test]
fn a_game_ends_at_its_move_limit() {
    let mut game = start(json!({"game": "warp"}), own("bobcat"));
    (1..20_000).for_each(|_| assert_eq!(game.play(0, &Move::Shuffle).phase, Phase::Playing));
    assert_eq!(game.play(0, &Move::Shuffle).result, Some(Ending::Finished));
    let full = game.record().clone();
    assert_eq!(game.play(0, &Move::Shuffle).outcome, Outcome::Refused);
    assert_eq!(game.record(), &full);
}

#[test]
fn the_end_of_time_does_not_overflow() {
    let mut game = start(json!({"game": "sprint", "timer": "off"}), own("lamp"));
    assert_eq!(game.play(u64::MAX, &Move::guess("lamp")).score, 40);
}

#[test]
fn a_seed_keeps_its_deals_whatever_the_moves() {
    let words = own("tiger zebra otter camel horse mouse sheep whale");
    let options = json!({"game": "sprint", "seed": 42});
    let mut solver = start(options.clone(), words.clone());
    assert_eq!(solver.view().letters, "arebz");
    let dealt = solve_rounds(&mut solver, 4);
    assert_eq!(dealt, ["zebra", "horse", "mouse", "camel"]);

    let mut skipper = start(options, words);
    for word in dealt {
        assert_eq!(peek(&skipper).original, Some(word));
        skipper.play(0, &Move::Hint);
        skipper.play(0, &Move::Skip);
    }
}

#[test]
fn a_record_that_is_damaged_or_newer_is_refused() {
    let mut game = start(json!({"game": "warp"}), own("bobcat boat"));
    guess(&mut game, "boat");
    let replay = |pointer: &str, value| {
        let mut record = json!(game.record());
        *record.pointer_mut(pointer).unwrap() = value;
        serde_json::from_value::<Record>(record).unwrap().replay().map(|views| views.len())
    };
    assert_eq!(replay("/version", json!(1)), Ok(2));
    assert_eq!(replay("/version", json!(2)), Err(RecordError::Newer(2)));
    assert_eq!(replay("/events", json!([])), Err(RecordError::Damaged(0)));
    assert_eq!(replay("/events/0/tiles", json!("xyz")), Err(RecordError::Damaged(0)));
    assert_eq!(replay("/events/1/event", json!("expiry")), Err(RecordError::Damaged(1)));
}

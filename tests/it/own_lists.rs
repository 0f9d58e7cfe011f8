use serde_json::json;
use wordtwirl::game::{Ending, Outcome, Words};

use crate::support::{Home, assert_says, guess, lexicon, solve_rounds, start};

#[test]
fn the_dictionary_still_judges_a_dealt_list() {
    let mut game = start(json!({"game": "hunt"}), Words::builtin().deal_from(lexicon("friend")));
    let view = guess(&mut game, "find");
    assert_eq!((view.outcome, view.score), (Outcome::Correct, 8));
}

#[test]
fn each_entry_of_a_dealt_list_comes_once() {
    for name in ["unscramble", "sprint"] {
        let list = lexicon("stop pots hogwarts necessary cat aaaa");
        let mut game = start(json!({"game": name}), Words::builtin().deal_from(list));
        assert_eq!(game.view().rounds, Some(6));
        let mut dealt = solve_rounds(&mut game, 10);
        dealt.sort();
        assert_eq!(dealt, ["aaaa", "cat", "hogwarts", "necessary", "pots", "stop"]);
        assert_eq!(game.view().result, Some(Ending::Finished));
    }
}

#[test]
fn a_system_dictionary_loses_its_names_and_possessives_with_a_note() {
    let ran = Home::new().run("words list --words /usr/share/dict/american-english", "");
    let has = |word| ran.out.lines().any(|line| line == word);
    assert!(has("zebra") && has("eclair") && !has("aaron") && !ran.out.contains('\''));
    assert_eq!(ran.err.lines().count(), 1);
    assert_says(&ran.err, &["skipped", "such as"]);
}

#[test]
fn a_short_dictionary_gets_a_note_about_deal_from() {
    let home = Home::new().with("short.txt", "lamp\n");
    assert_says(&home.run("play unscramble --words short.txt", "").err, &["--deal-from"]);
    assert_eq!(home.run("play unscramble --deal-from short.txt", "").err, "");
}

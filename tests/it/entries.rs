//! Playing a list as it is written: short words, phrases, clues and `--strict`.

use serde_json::{Value, json};

use crate::released::{assert_holds, export};
use crate::support::{Home, assert_says};

/// Each entry, with its clue after a tab.
pub fn home_with_entries(entries: &[&str]) -> Home {
    let row = |it: &&str| format!("{it}{}\n", if it.contains('\t') { "" } else { "\t" });
    Home::new()
        .with("list.tsv", format!("word\tclue\n{}", String::from_iter(entries.iter().map(row))))
}

fn guess(word: &str) -> Value {
    json!({"move": "guess", "word": word})
}

/// Plays moves, and checks the opening view and the one after each.
#[track_caller]
fn plays(entries: &[&str], arguments: &str, moves: &[Value], expected: Value) {
    let views =
        home_with_entries(entries).views(&format!("{arguments} --deal-from list.tsv"), moves);
    assert_holds(&json!(views), &expected, arguments);
}

#[test]
fn every_entry_is_dealt_once_but_for_the_blocked_ones() {
    let dealt = ["February", "I", "do", "ice cream", "it's", "its", "well-known", "who're"];
    let home = home_with_entries(&[&dealt[..], &["shit", "holy shit"]].concat());
    let moves = [json!({"move": "hint"}), json!({"move": "skip"})];
    let moves = Vec::from_iter(moves.iter().cycle().take(2 * dealt.len()).cloned());
    let end = home.views("sprint --deal-from list.tsv", &moves).pop().unwrap();
    assert_holds(&end, &json!({"result": "finished", "round": 8, "rounds": 8}), "end");
    let history = end["history"].as_array().unwrap().iter();
    let mut spellings = Vec::from_iter(history.map(|it| it["spelling"].as_str().unwrap()));
    spellings.sort_unstable();
    assert_eq!(spellings, dealt);
}

#[test]
fn a_phrase_is_right_with_or_without_its_marks() {
    for (entry, shape, typed) in [
        ("ice cream", "___ _____", ["ice cream", "ICECREAM", "ice-cream"]),
        ("couldn't", "______'_", ["couldn't", "couldn’t", "couldnt"]),
        ("who're", "___'__", ["who're", "whoʼre", "who re"]),
        ("¿Qué tal?", "¿___ ___?", ["¿qué tal?", "que tal", "Quetal?"]),
    ] {
        for word in typed {
            let opening = json!({"shape": shape, "spellings": {}});
            let views =
                home_with_entries(&[entry]).views("sprint --deal-from list.tsv", &[guess(word)]);
            assert_holds(&views[0], &opening, entry);
            assert_eq!(views[1]["gain"], 10 * shape.matches('_').count(), "{word}");
            assert_eq!(views[1]["spellings"][views[1]["original"].as_str().unwrap()], entry);
        }
    }
}

#[test]
fn the_prompt_is_the_clue_without_its_answer() {
    let clue = "Gardens are <b>for</b> plants";
    let moves = [json!({"move": "pause"}), json!({"move": "resume"}), guess("garden")];
    let prompt = "___ are <b>for</b> plants";
    let views = home_with_entries(&[&format!("garden\t{clue}")])
        .views("unscramble --deal-from list.tsv", &moves);
    assert!(views[..3].iter().all(|it| !it.to_string().to_lowercase().contains("garden")));
    let expected = json!([
        {"prompt": prompt}, {"prompt": null, "tiles": []}, {"prompt": prompt},
        {"meanings": {"garden": clue}, "history": [{"meaning": clue}]},
    ]);
    assert_holds(&json!(views), &expected, "views");
}

#[test]
fn hints_follow_the_length_of_an_entry() {
    for (entry, hints) in [("I", 0), ("lamp", 0), ("house", 1), ("ice cream", 2)] {
        plays(&[entry], "unscramble", &[], json!([{"hints_left": hints}]));
    }
    let hint = json!({"move": "hint"});
    let expected = json!([{"hint": "________"}, {"hint": "i_______"}, {"hint": "i__c____"}]);
    plays(&["ice cream"], "unscramble", &[hint.clone(), hint], expected);
}

#[test]
fn a_listed_clue_is_the_meaning_in_a_rack() {
    let entries = ["bobcat\ta wild cat that fears no boat", "boat\tit floats"];
    let home = home_with_entries(&entries);
    let moves = [json!({"move": "clue"}), json!({"move": "clue"}), guess("boat")];
    for game in ["warp", "hunt", "weave"] {
        let views = home.views(&format!("{game} --words list.tsv --deal bobcat"), &moves);
        assert_says(&views[2]["clues"].to_string(), &["a wild cat that fears no ___"]);
        assert_eq!(views[2]["meanings"], json!({}));
        assert_eq!(views[3]["meanings"], json!({"boat": "it floats"}));
    }
    let output = home.output("play warp --deal-from list.tsv", "boat\n/define\n/define bobcat\n");
    assert_says(&output, &["boat: it floats", "bobcat: noun"]);
}

#[test]
fn a_strict_game_lets_a_near_miss_pass_at_no_cost() {
    let (entries, again) =
        (["café", "quiet"], |word| json!({"at": 2000, "move": "guess", "word": word}));
    let moves =
        [guess("cafe"), guess("face"), guess("CAFE\u{301}"), again("quite"), again("quiet")];
    let free = |streak, message: &str| json!({"outcome": "ignored", "phase": "playing", "gain": 0, "streak": streak, "message": message});
    let expected = json!([
        {"strict": true},
        free(0, "Nearly! Check the accents and try again."),
        free(0, "FACE is a real word, but not the one we want. Try again."),
        {"outcome": "correct", "answers": ["café"]},
        free(1, "QUITE is a real word, but not the one we want. Try again."),
        {"gain": 100, "answers": ["quiet"]},
    ]);
    plays(&entries, "sprint --strict --deal cafe,quiet", &moves, expected);
    let lenient = json!([{"strict": false}, {"outcome": "correct"}]);
    plays(&entries, "sprint --deal quiet", &[guess("quite")], lenient.clone());
    plays(&entries, "sprint --deal cafe", &[guess("cafe")], lenient);
}

#[test]
fn a_strict_game_offers_to_accept_nothing() {
    let missed = |word| json!([{}, {"unknown_word": word}]);
    plays(&["quiet"], "unscramble", &[guess("qiuet")], missed(json!("qiuet")));
    plays(&["quiet"], "unscramble --strict", &[guess("qiuet")], missed(Value::Null));
    plays(&["bobcat"], "warp --strict", &[guess("tobac")], missed(Value::Null));
    let home = home_with_entries(&["bobcat"]);
    home.output("words accept tobac", "");
    let output = home.output("play warp --strict --deal-from list.tsv", "tobac\n/accept tobac\n");
    assert_says(&output, &["not in the dictionary", "accepts no other words"]);
}

#[test]
fn strict_needs_no_list_and_makes_no_challenge() {
    let output = Home::new().output("play unscramble --strict --deal quiet", "quite\nquiet\n");
    assert_says(&output, &["Spell the very word", "is a real word", "Right! QUIET"]);
    assert!(!output.contains("challenge"));
}

#[test]
fn line_mode_tells_the_clue_and_the_shape() {
    let home = home_with_entries(&["Jack-o'-lantern\ta carved pumpkin", "do"]);
    let output = home.output(
        "play unscramble --deal-from list.tsv --deal jackolantern",
        "/clue\njack o lantern\n/define\n",
    );
    let shape = "Written as: 4 letters, hyphen, 1 letter, apostrophe, hyphen, 7 letters.";
    let question = ["Clue: a carved pumpkin", shape];
    let end = ["Right! Jack-o'-lantern +1", "Jack-o'-lantern: a carved pumpkin"];
    assert_says(&output, &[&["Word 1 of 2."][..], &question, &question, &end].concat());
}

#[test]
fn a_missed_phrase_is_practised_with_its_clue() {
    let home = home_with_entries(&["Ice cream\ta cold sweet"]);
    home.output("play sprint --deal-from list.tsv", "/skip\n");
    let output = home.output("practice", "icecream\n");
    assert_says(
        &output,
        &["Clue: a cold sweet", "3 letters, space", "Right! Ice cream", "Ice cream: a cold"],
    );
    let card = json!([{"word": "ice cream", "spelling": "Ice cream", "clue": "a cold sweet", "reviews": 1}]);
    assert_holds(&export(&home)["cards"], &card, "cards");
}

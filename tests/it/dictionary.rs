use std::collections::HashSet;
use std::io::Read;
use std::process::Stdio;

use serde_json::json;
use wordtwirl::game::{Category, Move, Outcome, Words};
use wordtwirl::lexicon::Lexicon;

use crate::support::{Home, assert_says, guess, own, peek, start};

const SENSES: &str = include_str!("../../data/meanings/senses.txt");
const FORMS: &str = include_str!("../../data/meanings/forms.txt");

fn listed(options: &str) -> HashSet<String> {
    Home::new().output(&format!("words list {options}"), "").lines().map(str::to_owned).collect()
}

#[test]
fn every_accepted_word_is_listed_in_order() {
    let list = Home::new().output("words list", "");
    assert!(list == include_str!("../../data/words/accepted.txt"));
    assert!(list.lines().count() >= 250_000);
}

#[test]
fn the_tiers_nest_and_hold_nothing_blocked() {
    let [common, easy] = ["--tier common", "--tier easy"].map(listed);
    assert!(easy.len() > 10_000 && common.len() > 25_000 && easy.is_subset(&common));
    assert!(listed("--tier blocked").len() > 500);
    let sources =
        [include_str!("../../data/words/common.txt"), include_str!("../../data/words/base.txt")];
    assert!(sources.iter().flat_map(|text| text.lines()).all(|word| common.contains(word)));
}

#[test]
fn words_are_in_the_tiers_that_players_expect() {
    let english = Lexicon::builtin();
    let tier = |word| english.get(word).map(|it| (it.is_common(), it.is_blocked()));
    for word in "app tech intro admin maths cyber captcha matcha unmute emoji selfie aa ed kumquat welfare pawn assess".split(' ') {
        assert!(matches!(tier(word), Some((_, false))), "{word} is accepted");
    }
    for word in "anestri maria hided wive hes mes wot geld".split(' ') {
        assert!(!matches!(tier(word), Some((true, _))), "{word} is never required");
    }
    for word in "dkl hhd csc defacto apriori ernest cesar b".split(' ') {
        assert_eq!(tier(word), None, "{word} is no word");
    }
}

#[test]
fn no_word_is_common_in_two_spellings() {
    let english = Lexicon::builtin();
    for pair in include_str!("../../data/words/spellings.txt").lines() {
        let common = pair.split(' ').filter(|word| english.get(word).unwrap().is_common());
        assert_eq!(common.count(), 1, "{pair}");
    }
}

#[test]
fn each_category_is_large_and_clean() {
    let blocked: HashSet<&str> = include_str!("../../data/words/blocked.txt").lines().collect();
    for category in Category::ALL {
        let words = listed(&format!("--category {category}"));
        assert!(words.len() >= 150, "{category}");
        assert!(words.iter().all(|it| (3..=12).contains(&it.len()) && !blocked.contains(&**it)));
    }
}

#[test]
fn the_sources_are_credited() {
    let notices = Home::new().output("licenses", "");
    for credit in ["Kevin Atkinson", "OpenSubtitles", "Princeton", "Unicode"] {
        assert_says(&notices, &[credit]);
    }
    // This one asks to be displayed prominently, so it comes before the first source's own.
    assert_says(&notices, &["Copyright (c) J Ross Beresford", "-----\nan-array-of-english-words"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut list = home.command("words list");
    let mut child = list.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let end = child.wait_with_output().unwrap();
    assert_eq!((end.status.code(), &end.stderr[..]), (Some(0), &b""[..]));
}

/// The lines of a data file, split at their tabs.
fn rows(file: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    file.lines().map(|line| line.split('\t').collect())
}

/// The clue that a player pays for, when only this word is left to find.
fn clue_to(word: &str) -> String {
    let mut game = start(json!({"game": "hunt", "deal": [word]}), own(word));
    game.play(0, &Move::Clue).clues.remove(0).meaning
}

#[test]
fn a_form_takes_the_senses_of_its_own_part_of_speech() {
    let home = Home::new();
    let batted = home.output("define batted", "");
    assert!(batted.starts_with("batted: past of bat\nbatted: verb: hit a ball"), "{batted}");
    assert!(!batted.contains("mammal"));
    assert!(home.output("define tore", "").starts_with("tore: past of tear\ntore: verb: rip\n"));
    assert_says(&home.output("define ups", ""), &["plural of up", "noun: "]);
    assert_says(&home.output("define colours", ""), &["of color", "red, green or blue"]);
    // This one is better known in its own right.
    assert_says(&home.output("define tired", ""), &["adjective: ", "past of tire", "verb: "]);
    // The verb is on file for "tabled" alone.
    assert_says(&home.output("define tabled", ""), &["past of table", "verb: "]);
    assert!(!home.output("define table", "").contains("verb: "));

    assert_eq!(clue_to("tore"), "rip, past");
    assert_eq!(clue_to("batted"), "hit a ball with a club; flutter the eyelashes, past");
}

#[test]
fn every_form_has_a_sense_of_its_part_of_speech() {
    let parts: HashSet<_> = rows(SENSES).map(|row| (row[0], row[1])).collect();
    for row in rows(FORMS) {
        let wanted: &[&str] = match row[1] {
            "spelling" => continue,
            "plural" => &["noun"],
            "plural or present" => &["noun", "verb"],
            "present" | "past" | "past participle" | "-ing form" => &["verb"],
            "comparative" | "superlative" => &["adjective"],
            relation => panic!("no rule says which senses a {relation} takes"),
        };
        assert!(wanted.iter().any(|&part| parts.contains(&(row[2], part))), "{row:?}");
    }
}

#[test]
fn a_gloss_is_whole_and_the_everyday_sense_leads() {
    let home = Home::new();
    for (word, everyday) in [
        ("nuisance", "annoying"),
        ("bolt", "screws into a nut"),
        ("colon", "punctuation"),
        ("screw", "fastener"),
        ("lager", "beer"),
        ("mansion", "house"),
    ] {
        let lines = home.output(&format!("define {word}"), "");
        assert_says(lines.lines().next().unwrap(), &[everyday]);
    }
    // WordNet's own, and longer than a written one may be.
    assert_says(&home.output("define equinox", ""), &["day and night are of equal length"]);
    for row in rows(SENSES) {
        let is_cut = [" the", " an", " and", " or", " as in", " such as", " e.g.", ","]
            .iter()
            .any(|end| row[2].ends_with(end));
        assert!(!is_cut, "{row:?}");
    }
}

#[test]
fn recent_informal_and_food_words_are_bonus_words() {
    for word in
        "probiotic probiotics empath glitched laggy barcodes bruschetta tagine fanbase".split(' ')
    {
        assert!(Lexicon::builtin().get(word).is_some_and(|it| !it.is_common()), "{word}");
    }
    // The source has these too.
    for word in "concious aquittal https xlsx xvii".split(' ') {
        assert!(!Lexicon::builtin().contains(word), "{word}");
    }
    assert_says(&Home::new().output("licenses", ""), &["dict-en-gb-mit", "Street Side Software"]);
}

#[test]
fn an_inflection_is_common_on_its_own_count() {
    let is_common = |word| Lexicon::builtin().get(word).unwrap().is_common();
    for word in "aerate bides caging doled riling wining lamer".split(' ') {
        assert!(!is_common(word), "{word}");
    }
    for word in "cage cages caged wine wines forest politics".split(' ') {
        assert!(is_common(word), "{word}");
    }
    let mut game = start(json!({"game": "warp", "deal": ["doodle"]}), Words::builtin());
    assert_eq!(guess(&mut game, "doled").outcome, Outcome::Bonus);
}

#[test]
fn a_daily_that_fell_short_requires_a_bonus_word_that_other_racks_do_not() {
    let required =
        |game, word| peek(&start(json!({"game": game, "deal": [word]}), Words::builtin()));
    let has_seer = |game, word| required(game, word).missed.iter().any(|it| it.word == "seer");
    assert_eq!(required("warp", "screen").missed.len(), 5);
    assert!(has_seer("warp", "screen"));
    assert!(!has_seer("warp", "swerve") && !has_seer("hunt", "screen"));
}

/// The release played these days when it still required seer, ewes and dote.
#[test]
fn days_and_codes_from_before_the_tiers_changed_open_whole() {
    let home = Home::new().with("old.json", include_str!("../fixtures/2/dailies.json"));
    home.output("import old.json", "");
    let days = json!([
        {"date": "2026-02-04", "found": 2, "possible": 10},
        {"date": "2026-04-05", "found": 12, "possible": 12},
    ]);
    assert_says(&home.output("daily --date 2026-04-05", ""), &["12/12 words"]);
    assert_eq!(home.json("daily --list")["days"], days);
    assert_says(&home.output("daily --date 2026-02-04", "toed\n/quit\n"), &["3/10 words"]);

    // A newcomer has the same letters, and the code's score of 55 can still be reached.
    let words = "ewes\nseer\nrevs\nveers\never\nserve\nsever\nsewer\nveer\nverse\nwere\nswerve\n";
    assert_says(&Home::new().output("daily --date 2026-04-05", words), &["8/8 words"]);
    assert_says(&Home::new().output("challenge 15ZH-2F28-1TRR", words), &["Final score: 55."]);
}

use std::collections::HashSet;
use std::io::Read;
use std::process::Stdio;

use wordtwirl::game::Category;
use wordtwirl::lexicon::Lexicon;

use crate::support::{Home, assert_says};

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
    assert!(easy.len() > 10_000 && common.len() > 30_000 && easy.is_subset(&common));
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

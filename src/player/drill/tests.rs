use std::collections::BTreeMap;

use super::bag::{rack_of, ways_to_draw};
use super::*;
use crate::lexicon::{Alphabet, Entries, Language};
use crate::player::decks::Outcome;

const BAG: &str = "aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnooooooooppq\
                   rrrrrrssssttttttuuuuvvwwxyyz";

fn study(words: &str, is_clean: bool) -> Study {
    let pairs = Vec::from_iter(words.split(' ').map(|word| (word, "")));
    Study::of_list(Entries::of(&pairs, Alphabet::english()), is_clean)
}

fn racks(study: &Study, length: usize, places: &str) -> String {
    study.likeliest(length, places.parse().unwrap()).unwrap().0.join(" ")
}

#[test]
fn the_odds_are_those_of_every_draw_from_the_bag() {
    fn draw(bag: &str, drawn: &mut String, counts: &mut BTreeMap<String, u64>) {
        *counts.entry(drawn.clone()).or_default() += 1;
        for (place, tile) in bag.char_indices().take(if drawn.len() < 3 { bag.len() } else { 0 }) {
            drawn.push(tile);
            draw(&bag[place + 1..], drawn, counts);
            drawn.pop();
        }
    }
    let mut counts = BTreeMap::new();
    draw(BAG, &mut String::new(), &mut counts);
    assert_eq!(BAG.len(), 98);
    for number in 0..26_usize.pow(3) {
        let letters =
            [number % 26, number / 26 % 26, number / 676].map(|it| (b'a' + it as u8) as char);
        let rack = rack_of(&String::from_iter(letters));
        assert_eq!(ways_to_draw(&rack), counts.get(&rack).copied().unwrap_or(0), "{rack}");
    }
    assert_eq!(ways_to_draw("aeinrst"), 9 * 12 * 9 * 6 * 6 * 4 * 6);
    assert_eq!(["eeeeee", "aoñ"].map(ways_to_draw), [924, 0]);
}

#[test]
fn equal_odds_go_by_the_alphabet_and_racks_that_need_a_blank_come_last() {
    let study = study("zzz tie tea eat ant jjj tar quiz", false);
    assert_eq!(racks(&study, 3, "1-99"), "aet eit ant art jjj zzz");
    assert_eq!([racks(&study, 3, "2"), racks(&study, 3, "3-3")], ["aet eit", "ant"]);
    let fault = |length, places: &str| {
        study.likeliest(length, places.parse().unwrap()).unwrap_err().message().id().unwrap()
    };
    assert_eq!(fault(3, "7-9"), "drill_past_end");
    assert_eq!([0, 5, usize::MAX].map(|length| fault(length, "1")), ["drill_no_words"; 3]);
    for places in ["", "0", "0-5", "5-4", "-5", "1-", "a-b", "1-2-3"] {
        assert!(places.parse::<Places>().is_err(), "{places}");
    }
}

#[test]
fn only_a_players_own_list_asks_for_blocked_words() {
    let words = "hit hits this shit";
    let seen = |study: Study| {
        let [four, three] = &study.questions(&["hist", "nosuch", "hit"])[..] else { panic!() };
        (four.words().contains(&"shit".into()), three.answers[0].hooks.front().contains('s'))
    };
    assert_eq!(seen(study(words, false)), (true, true));
    assert_eq!(seen(study(words, true)), (false, false));
    assert_eq!(seen(Study::built_in(Language::english())), (false, false));
}

#[test]
fn a_rack_needs_all_its_words_and_a_miss_returns_until_it_is_right() {
    use DrillVerdict::*;
    use Outcome::*;
    let questions = study("eat tea hits ant", false).questions(&["aet", "hist", "ant"]);
    let mut state = DrillState::new(3);
    for (current, guess, verdict, outcome) in [
        (0, Some("TEA "), Found, None),
        (0, Some("tea"), Repeated, None),
        (0, None, GivenUp, Some(Missed)),
        (1, Some("hit"), OtherLetters, None),
        (1, Some("shit"), Blocked, None),
        (1, Some("hits"), Found, Some(Right)),
        (2, Some("tan"), NotAWord, None),
        (2, Some("ant"), Found, Some(Shaky)),
        (0, None, GivenUp, None),
        (0, Some("eat"), Found, None),
        (0, Some("tea"), Found, Some(Relearned)),
    ] {
        assert_eq!(state.current(), Some(current), "{guess:?}");
        let step = state.play(&questions[current].words(), guess, Alphabet::english()).unwrap();
        assert_eq!((step.verdict, step.outcome), (verdict, outcome), "{guess:?}");
    }
    assert_eq!((state.current(), state.tally()), (None, (2, 3)));
    assert!(state.play(&questions[0].words(), None, Alphabet::english()).is_err());
}

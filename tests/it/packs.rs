use std::fs;

use serde_json::json;

use crate::support::{Home, assert_says};

fn home_with_pack() -> Home {
    let home = Home::new();
    home.output("words add Week3 -", "Hogwarts, wagort");
    home
}

#[test]
fn a_pack_replaces_the_dictionary_is_dealt_from_or_joins_it() {
    let home = home_with_pack();
    assert_eq!(home.json("words packs"), json!([{"name": "Week3", "words": 2, "language": "en"}]));
    assert_says(&home.output("play warp --words Week3", "goat\n"), &["not in the dictionary"]);
    assert_says(&home.output("play warp --deal-from Week3", "goat\n"), &["GOAT +4"]);
    assert_says(&home.output("", "w\nweek\n2\n/quit\n"), &["came from: wagort"]);

    let joined = "play hunt --deal hogwarts";
    home.refuses(joined, &["not in the dictionary"]);
    home.output("settings set hunt.packs Week3", "");
    assert_says(&home.output(joined, "wagort\nghost\n"), &["WAGORT +10", "GHOST +9"]);

    home.output("words remove Week3", "");
    home.output("play hunt", "");
    home.refuses("play warp --words Week3", &["no file or pack", "words packs"]);
    assert_eq!(fs::read_dir(home.path("packs")).unwrap().count(), 0);
}

#[test]
fn a_failed_add_leaves_the_old_pack_whole() {
    let home = home_with_pack().with("binary", [0; 9]);
    home.refuses("words add Week3 binary", &["binary"]);
    assert_eq!(home.output("words list --words Week3", ""), "hogwarts\nwagort\n");
}

#[test]
fn a_name_cannot_reach_outside_the_home_folder() {
    let home = home_with_pack().with("list.txt", "cat");
    for name in ["../list", "/tmp/x", "..", "a\\b", "c:d", ".hidden"] {
        home.refuses(&format!("words add {name} list.txt"), &["pack's name"]);
        home.refuses(&format!("words remove {name}"), &["pack's name"]);
    }
    assert_eq!(fs::read(home.path("list.txt")).unwrap(), b"cat");
}

#[test]
fn the_text_is_the_pack_and_its_index_only_a_cache() {
    let home = home_with_pack();
    let index = fs::read(home.path("packs/Week3.index")).unwrap();
    let scribbled = [&index[..400], &vec![0xab; index.len() - 400]].concat();
    for damaged in [&index[..index.len() / 2], &scribbled, b"junk", b""] {
        fs::write(home.path("packs/Week3.index"), damaged).unwrap();
        assert_eq!(home.output("words list --words Week3", ""), "hogwarts\nwagort\n");
        assert!(fs::read(home.path("packs/Week3.index")).unwrap() == index);
    }
    let home = home.with("packs/Week3.txt", "edited");
    assert_eq!(home.output("words list --words Week3", ""), "edited\n");
}

#[test]
fn a_pack_of_format_1_opens_whole() {
    let home = home_with_pack().with("packs/djur.txt", include_str!("../fixtures/1/pack.txt"));
    assert_eq!(home.output("words list --words djur", ""), "ide\nåsna\n");
    assert_says(&home.output("play sprint --words djur --deal ide", "ide\n"), &["IDÉ"]);
}

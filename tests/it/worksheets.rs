//! `wordtwirl worksheet`.

use std::collections::BTreeSet;

use regex::Regex;

use crate::support::{Home, assert_says};

const WEEK: &str = "word,clue\nice cream,Ice cream is cold\ndon't,do not\nwell-known,famous\n\
    café,a small restaurant\nFebruary,the second month\nisland,\nnecessary,\n";
const ANSWERS: [&str; 7] =
    ["February", "café", "don&apos;t", "ice cream", "island", "necessary", "well-known"];

fn home() -> Home {
    Home::on_sqlite().with("week.csv", WEEK)
}

/// The text of each element of a class.
fn texts(html: &str, class: &str) -> Vec<String> {
    let pattern = Regex::new(&format!(r#"class="{class}"[^>]*>([^<]*)"#)).unwrap();
    pattern.captures_iter(html).map(|found| found[1].into()).collect()
}

/// The pupils' pages, and the key.
fn pages(html: &str) -> (Vec<&str>, &str) {
    let (sheets, key) = html.split_once(r#"<section class="paper key">"#).unwrap();
    (sheets.split(r#"<section class="paper">"#).skip(1).collect(), key)
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

/// Each row of boxes, as `___ _____`.
fn boxes(html: &str) -> Vec<String> {
    let row = Regex::new(r#"(?s)<p class="boxes">(.*?)</p>"#).unwrap();
    let tag = Regex::new("<[^>]*>").unwrap();
    let plain =
        |row: &str| tag.replace_all(&row.replace("<i></i>", "_"), "").trim().replace('\n', " ");
    row.captures_iter(html).map(|found| plain(&found[1])).collect()
}

#[test]
fn each_version_asks_every_word_and_the_key_answers_it() {
    let html = home().output("worksheet week.csv --versions 3 --seed 1", "");
    let (sheets, key) = pages(&html);
    let keys = Vec::from_iter(key.split(r#"class="part""#).skip(1));
    assert_eq!((sheets.len(), keys.len()), (3, 3));
    let (mut orders, mut scrambles) = (BTreeSet::new(), BTreeSet::new());
    for (number, (sheet, key)) in (1..).zip(sheets.into_iter().zip(keys)) {
        assert_says(sheet, &["Name", "Date"]);
        let clues = texts(sheet, "clue").concat();
        assert!(["___ is cold", "the second month", "water"].iter().all(|it| clues.contains(it)));
        assert_eq!(
            [sheet, key].map(|it| texts(it, "label").concat()),
            [(); 2].map(|()| format!("Version {number}"))
        );
        let answers = texts(key, "answer");
        assert_eq!(sorted(&answers), ANSWERS);
        let rows = texts(sheet, "letters").into_iter().zip(boxes(sheet));
        for (answer, (scramble, boxes)) in answers.iter().zip(rows) {
            assert!(!sheet.to_lowercase().contains(&answer.to_lowercase()), "{answer}");
            let answer = answer.replace("&apos;", "'").to_lowercase();
            assert_eq!(boxes.replace("&apos;", "'"), answer.replace(char::is_alphabetic, "_"));
            let [letters, mixed] = [&answer, &scramble].map(|it| it.replace([' ', '-', '\''], ""));
            assert_ne!(letters, mixed);
            assert_eq!(sorted(letters.chars()), sorted(mixed.chars()));
            assert!(scrambles.insert(mixed));
        }
        assert!(orders.insert(answers));
    }
}

#[test]
fn a_seed_gives_the_same_page_from_a_file_a_pipe_or_a_pack() {
    let home = home();
    home.output("words add week3 week.csv", "");
    let shown_seed = Regex::new(r"Seed (\d+)").unwrap();
    for kind in ["scrambles", "grid"] {
        let first = home.output(&format!("worksheet week.csv --kind {kind}"), "");
        let seed: u64 = shown_seed.captures(&first).unwrap()[1].parse().unwrap();
        let again = |list, seed| {
            home.output(&format!("worksheet {list} --kind {kind} --seed {seed}"), WEEK)
        };
        assert!(["week.csv", "-", "week3"].iter().all(|list| again(list, seed) == first));
        assert_ne!(pages(&again(&"-", seed + 1)).0, pages(&first).0);
    }
}

#[test]
fn the_options_choose_what_a_sheet_gives() {
    let home = home();
    let with = |options| home.output(&format!("worksheet week.csv --seed 1 {options}"), "");
    let counts = |html: &str| ["letters", "clue", "answer"].map(|class| texts(html, class).len());
    for kind in ["scrambles", "weave"] {
        for (options, wanted) in [
            ("", [7, 7, 7]),
            ("--no-clues", [7, 0, 7]),
            ("--no-letters", [0, 7, 7]),
            ("--no-key", [7, 7, 0]),
            ("--count 4", [4, 4, 4]),
        ] {
            assert_eq!(
                counts(&with(format!("--kind {kind} {options}"))),
                wanted,
                "{kind} {options}"
            );
        }
    }
    let easy = with("--word-bank --first-letters".into());
    assert_says(pages(&easy).0[0], &["Word bank", "café", "February", "ice cream", "island"]);
    assert!(["F_______", "i__ _____"].iter().all(|row| boxes(&easy).contains(&row.to_string())));
    let grid = with("--kind grid".into());
    assert_says(&grid, &["<svg", "Across", "Down"]);
    assert_eq!(sorted(texts(&grid, "lengths")), ["(3&apos;1)", "(3, 5)", "(4-5)"]);
}

#[test]
fn the_page_stands_alone_and_a_lists_text_stays_text() {
    let list =
        "word\tclue\nfriend\t</style><script>alert(1)</script> & \"co\"\nfinder\t<img src=x>\n";
    let outside = Regex::new("<(script|img|link)|url\\(|@import|http").unwrap();
    for kind in ["scrambles", "grid"] {
        let command = format!("worksheet - --kind {kind} --title </title><script>");
        let html = Home::on_sqlite().output(&command, list);
        assert_says(
            &html,
            &["&lt;/title&gt;&lt;script&gt;", "&lt;/script&gt; &amp; &quot;co&quot;"],
        );
        assert_eq!(outside.find(&html), None);
    }
}

#[test]
fn no_word_is_dropped_in_silence() {
    let list = "garden\ndanger\nshit\nzz\nmum\npneumonoultramicroscopicsilicovolcanoconiosis\n";
    let ran = Home::on_sqlite().run("worksheet - --kind grid", list);
    assert_eq!((ran.code, texts(&ran.out, "answer").len(), boxes(&ran.out).len()), (0, 4, 2));
    assert_says(&ran.out, &["Not in the grid"]);
    assert_says(
        &ran.err,
        &["never show it: \"shit\"", "\"zz\" was left out", "did not fit into a grid"],
    );
}

#[test]
fn a_long_list_goes_on_over_pages_and_grids() {
    let home = Home::on_sqlite();
    let words = home.output("words list --tier easy", "");
    let home = home.with("easy.txt", words);
    home.refuses("worksheet easy.txt", &["holds 200", "--count"]);
    for kind in ["scrambles", "grid"] {
        let ran = home.run(&format!("worksheet easy.txt --count 100 --seed 1 --kind {kind}"), "");
        let (sheets, key) = pages(&ran.out);
        assert_eq!(BTreeSet::from_iter(texts(key, "answer")).len(), 100);
        assert_eq!(texts(&ran.out, "letters").len(), 100);
        assert_says(sheets[1], &["Name", &format!("Page 2 of {}", sheets.len())]);
        assert_eq!(ran.err.contains("more than one grid"), kind == "grid");
    }
}

#[test]
fn limits_are_refused_with_their_remedy() {
    let home = home().with("empty.txt", "").with("same.txt", "zz\n");
    home.refuses("worksheet week.csv --versions 0", &["1 to 30 versions"]);
    home.refuses("worksheet week.csv --versions 31", &["1 to 30 versions"]);
    home.refuses("worksheet week.csv --count 0", &["1 to 200 words"]);
    home.refuses(&format!("worksheet week.csv --title {}", "x".repeat(81)), &["at most 80"]);
    home.refuses("worksheet week.csv --kind maze", &["scrambles, grid"]);
    home.refuses("worksheet week.csv --column 9", &["week.csv", "column"]);
    home.refuses("worksheet missing.txt", &["missing.txt"]);
    home.refuses("worksheet empty.txt", &["empty.txt"]);
    home.refuses("worksheet same.txt", &["Nothing in this list"]);
}

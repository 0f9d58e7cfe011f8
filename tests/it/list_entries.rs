//! Lists with clues and phrases, in the shapes that people and programs write them.

use std::fmt::Write;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, Ran, assert_says};

pub const PAIRS: &str = "garden\ta place for plants\npencil\ta tool for writing\n";

pub fn entries(file: impl AsRef<[u8]>, options: &str) -> Ran {
    Home::new().with("list", file).run(&format!("words list --entries --words list {options}"), "")
}

#[track_caller]
pub fn assert_reads(file: impl AsRef<[u8]>, options: &str, expected: &str, note: &[&str]) {
    let ran = entries(&file, options);
    assert_eq!(ran.out, expected, "{:?}\n{}", String::from_utf8_lossy(file.as_ref()), ran.err);
    assert_says(&ran.err, note);
}

#[test]
fn each_sample_gives_its_entries_from_the_file_and_from_a_pack() {
    let read = |name: &str| std::fs::read(format!("tests/fixtures/lists/{name}")).unwrap();
    for line in String::from_utf8(read("expected.jsonl")).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let options: Vec<String> =
            serde_json::from_value(case["options"].clone()).unwrap_or_default();
        let mut expected: Vec<(String, String)> =
            serde_json::from_value(case["entries"].clone()).unwrap();
        expected.sort();
        let home = Home::new().with("list", read(case["file"].as_str().unwrap()));
        let added = home.run(&format!("words add kept list {}", options.join(" ")), "");
        assert_says(&added.out, &[&format!("{} words", expected.len())]);
        assert_says(&added.err, &[case["note"].as_str().unwrap_or_default()]);
        for source in [format!("list {}", options.join(" ")), "kept".into()] {
            let printed = home.output(&format!("words list --entries --words {source}"), "");
            let pairs = printed.lines().map(|line| line.split_once('\t').unwrap_or((line, "")));
            let mut pairs = Vec::from_iter(pairs.map(|(a, b)| (a.to_owned(), b.to_owned())));
            pairs.sort();
            assert_eq!(pairs, expected, "{line}");
        }
    }
}

#[test]
fn pairs_are_the_same_however_they_are_laid_out_and_say_so() {
    for layout in [
        "1.\tgarden\tA\n2.\tpencil\tB",
        "Week 3 spellings\n\ngarden – A\npencil - B",
        "Home\n• garden: A\n• pencil: B",
        "1 - garden - A\n2 - pencil - B",
        "garden    A\npencil    B",
        "garden,A\npencil,B",
        "A\tgarden\nB\tpencil",
        "garden\u{a0}-\u{a0}A\npencil\u{a0}- B",
        "Home,,Marks\nWord,Definition,Count\ngarden,A,1\npencil,B,2",
        "garden;A;;\r\n;;;\r\npencil;B;;\r\n",
        "noun,garden,A\nnoun,pencil,B",
        "| Word | Meaning |\n|---|---|\n| **garden** | A |\n| **pencil** | B |",
        "Term,Week,Spelling word,Word class,Definition\nAutumn,1,garden,noun,A\nAutumn,2,pencil,noun,B",
        "sep=;\nBedeutung;Wort\nA;garden\nBedeutung;Wort\nB;pencil",
        "#,Word,Clue\n1,garden,A\n2,pencil,B",
        "Spanish,English\ngarden,A\npencil,B",
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n\
         \"#x1\";Home;<div>gar<i>den</i></div>[sound:g.mp3];\"A\"\nx2;Home;pencil;B<img src=\"p.png\">",
        r#"{"garden": "A", "pencil": "B"}"#,
        r#"[["garden", "A"], ["pencil", "B"]]"#,
        r#"{"tags": ["home"], "cards": [{"id": 1, "front": "garden", "back": "A"}, {"back": "B", "front": "pencil"}]}"#,
        r#"{"garden": {"pos": "noun", "meanings": ["A"]}, "pencil": {"meanings": ["B"]}}"#,
        "{\"term\": \"garden\", \"hint\": \"A\"}\n{\"term\": \"pencil\", \"hint\": \"B\"}",
        "<?xml version='1.0'?><!DOCTYPE kvtml SYSTEM \"kvoctrain.dtd\"><!-- <e> --><kvtml title=\"Home\">\
         <e><o r=\"A\">garden</o></e><e><o>pen&#99;il</o><t>B</t></e></kvtml>",
    ] {
        let text = layout
            .replace("Autumn", "\0")
            .replace('A', "a place for plants")
            .replace('\0', "Autumn");
        let text =
            text.replace("Bed", "\0").replace('B', "a tool for writing").replace('\0', "Bed");
        assert_reads(text, "", PAIRS, &["entries with clues", "--shape words"]);
    }
}

#[test]
fn a_clue_keeps_its_commas_quotes_and_markup_but_no_control() {
    for (file, expected) in [
        ("cat,a pet, or a lion\ndog,a pet", "cat\ta pet, or a lion\ndog\ta pet\n"),
        ("cat\t\"Tom\" was one\ndog\t\"a\n\"\"pet\"\"\"", "cat\t\"Tom\" was one\ndog\ta \"pet\"\n"),
        ("cat\t<b>a</b> pet &amp; friend", "cat\t<b>a</b> pet &amp; friend\n"),
        ("cat\ta \u{1b}[2Jpet\u{9b} \u{202e}here", "cat\ta [2Jpet here\n"),
        ("cat\ta pet\nword\ta unit\ndog\ta pet", "cat\ta pet\nword\ta unit\ndog\ta pet\n"),
        ("bark (v.) - to make a noise", "bark\t(v.) to make a noise\n"),
        (
            "word\ta unit of language\nterm\tpart of a year",
            "word\ta unit of language\nterm\tpart of a year\n",
        ),
        (
            "AA rough lava, of a kind [n -S]\nAAS <aa=n> [n]",
            "AA\trough lava, of a kind [n -S]\nAAS\t<aa=n> [n]\n",
        ),
    ] {
        assert_reads(file, "", expected, &[]);
    }
    let ran = entries(format!("cat\t{}", "a pet ".repeat(100)), "");
    assert_eq!(ran.out.trim_end().chars().count(), 504);
    assert_says(&ran.err, &["500 characters"]);
}

#[test]
fn every_choice_can_be_overruled() {
    let table = "Tier,Laut,Ort\nHund,wau,im Haus\nKuh,muh,im Stall\n";
    assert_reads(table, "--column tier --clue-column LAUT", "Hund\twau\nKuh\tmuh\n", &[]);
    assert_reads(table, "--column Ort --clue-column none", "im Haus\nim Stall\n", &["--shape"]);
    assert_reads("perro\tdog\ngato\tcat", "--column 2", "dog\tperro\ncat\tgato\n", &[]);
    assert_reads(
        PAIRS,
        "--shape words",
        "a\nfor\ngarden\npencil\nplace\nplants\ntool\nwriting\n",
        &[],
    );
    assert_reads("cat a pet\ndog", "--shape pairs", "cat\ta pet\ndog\n", &[]);
    assert_reads("1. ice cream\n2. jam", "", "ice cream\njam\n", &["phrases", "--shape words"]);
    assert_reads("1. ice cream\n2. jam", "--shape words", "cream\nice\njam\n", &[]);
    assert_reads("ice cream, jam", "--shape lines", "ice cream\njam\n", &[]);
    assert_reads(b"caf\xe9", "", "café\n", &["windows-1252", "--encoding"]);
    assert_reads(b"\xe4\xe0", "--encoding cp1251", "да\n", &[]);

    let home = Home::new().with("list", "Word,Meaning\ncat,a pet\n");
    for (option, says) in [
        ("--column 3", "1 Word, 2 Meaning"),
        ("--clue-column Hint", "no column \"Hint\""),
        ("--encoding klingon", "windows-1252"),
    ] {
        home.refuses(&format!("words list --words list {option}"), &[says]);
    }
    let clean = Home::new().with("list", "cat\nact\n");
    clean.refuses("solve cat --words list --column 2", &["no column"]);
}

#[test]
fn what_is_left_out_is_named() {
    let sheet = "Animals\n1. cat\n2. R2D2\nBonus words\n3. dog";
    assert_reads(sheet, "", "cat\ndog\n", &["skipped 3", "Animals", "R2D2", "Bonus words"]);
    assert_reads("Term\ncat\nterm", "", "cat\nterm\n", &["skipped \"Term\""]);
    assert_reads("Week 1,Week 2\ncat,dog", "", "cat\ndog\n", &["Week 1,Week 2"]);
    let table = "word,clue,topic\ncat,a pet,home\n,a lost clue,home";
    assert_reads(table, "", "cat\ta pet\n", &["--column", "3 \"topic\"", "a lost clue"]);
}

#[test]
fn as_a_dictionary_a_list_is_its_plain_words() {
    let home = Home::new().with("list", "Café\ta small restaurant\nice cream\ta cold sweet\n");
    let ran = home.run("words list --words list", "");
    assert_eq!(ran.out, "cafe\n");
    assert_says(&ran.err, &["skipped 1", "ice cream"]);
    assert_eq!(
        home.json("words list --entries --words list")[0],
        json!({"entry": "Café", "clue": "a small restaurant"})
    );
    home.with("list", "1. ice cream")
        .refuses("solve cream --words list", &["no usable word", "ice cream"]);
}

#[test]
fn a_joiner_stays_where_it_shapes_letters_and_is_no_part_of_the_word() {
    let home = Home::new().with("list", "می\u{200c}روم\nshelf\u{200c}ful\n");
    assert_eq!(home.output("words list --entries --words list", ""), "می\u{200c}روم\nshelfful\n");
    assert_eq!(home.output("words list --words list", ""), "shelfful\nمیروم\n");
}

#[test]
fn a_plain_list_is_saved_as_it_always_was_and_any_other_keeps_everything() {
    let second = include_str!("../fixtures/5/pack.txt");
    let home = Home::new().with("plain", "åsna\nidé\n").with("full", second);
    home.output("words add one plain --language sv", "");
    home.output("words add two full --language es", "");
    let saved = |name| std::fs::read_to_string(home.path(&format!("packs/{name}.txt"))).unwrap();
    assert_eq!(saved("one"), include_str!("../fixtures/1/pack.txt"));
    assert_eq!(saved("two"), second);
    std::fs::remove_file(home.path("packs/two.index")).unwrap();
    assert_eq!(
        home.output("words list --entries --words two", ""),
        second.split_once('\n').unwrap().1
    );
    assert_eq!(home.output("words list --words two", ""), "cancion\nmadrid\n");
}

/// `count` different words in capitals.
fn headwords(count: usize) -> impl Iterator<Item = String> {
    let letter = |n: usize| char::from(b"BDGHJLMQVXZ"[n % 11]);
    (0..count).map(move |n| (0..6).map(|place| letter(n / 11_usize.pow(place))).collect())
}

#[test]
fn a_long_list_with_definitions_keeps_every_headword() {
    let (mut file, mut expected) = (String::new(), String::new());
    for word in headwords(200_000) {
        writeln!(file, "{word} a thing, of some kind [n -S]").unwrap();
        writeln!(expected, "{word}\ta thing, of some kind [n -S]").unwrap();
    }
    assert!(entries(file, "").out == expected);
}

#[test]
fn a_saved_game_reads_its_long_file_in_the_same_way_again() {
    let rows: String = headwords(20_001).map(|word| format!("cat\t{word}\n")).collect();
    let home = Home::new().with("list", rows);
    let mut game =
        home.command("play sprint --timer off --deal-from list --column 2 --clue-column none");
    let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut shown = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    std::io::Write::write_all(game.stdin.as_mut().unwrap(), b"/skip\n").unwrap();
    assert!(shown.any(|line| line.contains("Word 2")));
    game.kill().and_then(|()| game.wait()).unwrap();
    // The next word comes from the file, whose first column has only "cat".
    let resumed = home.output("", "c\n/skip\n");
    let third = regex::Regex::new("Word 3 of \\d+.\nLetters:( [BDGHJLMQVXZ]){6}").unwrap();
    assert!(third.is_match(&resumed), "{resumed}");
}

#[test]
fn options_for_reading_a_file_say_once_that_they_have_none() {
    let home = Home::new().with("list", PAIRS);
    let commands = [
        "solve boat",
        "phrase dormitory --limit 1",
        "match b_at",
        "play hunt",
        "drill --length 3 --probability 1-2 --list",
        "practice",
        "practice --deck racks",
        "practice --deck racks --forecast",
    ];
    let notes = |command: &str| home.run(command, "").err.matches("No file is named").count();
    for command in commands {
        assert_eq!([notes(command), notes(&format!("{command} --column 2"))], [0, 1], "{command}");
    }
    assert_eq!(home.output("solve boat --names keep", ""), home.output("solve boat", ""));
    assert_eq!(notes("solve boat --names keep"), 1);
    assert_eq!(notes("solve garden --words list --column 1"), 0);
    assert_eq!(notes("play unscramble --deal-from list --column 1"), 0);
}

//! A file as people really save it gives the same words as a clean one.

use encoding_rs::{Encoding, KOI8_R, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

use crate::support::{Home, assert_says};

const CLEAN: &str = "because\ncafe\nfriend\nword\n";

#[track_caller]
fn read(bytes: impl AsRef<[u8]>, options: &str) -> String {
    Home::new().with("list", bytes).output(&format!("words list --words list {options}"), "")
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_shape_gives_the_same_words_in_every_encoding_line_end_and_case() {
    for shape in [
        "friend\ncafé\nword\nbecause\nfriend",
        "friend café\tword,because;\n",
        "friend, café, word, because.\n",
        "# Week 3\n\nfriend # tricky\n\n\ncafé\n  word  \nbecause\n",
        "1. friend\n2) café\n(3) word\n4.because\n",
        "- friend\n* café\n•word\n• because\n",
        "\"friend\", “café”, 'word', ‘because’\n",
        "This week's words:\nfriend, café\nword, because\n",
        "[\"friend\", \"café\",\n \"word\", \"because\"]",
        "```json\n[\"friend\", \"café\", \"word\", \"because\"]\n```\n",
        "word,count\nfriend,1\ncafé,2\nword,3\nbecause,4\nTotal,10\n",
        "friend 12\ncafé 3\nword 1,200\nbecause 7\n",
        "4\nfriend/SM\ncafé/S\tpo:noun\nword\nbecause\n",
        "word\nfriend\ncafé\nword\nbecause\n",
        "word,count\nfriend,12\ncafé,3\n,\nword,\"1,200\"\nbecause,7\n",
        "word count\nfriend 12\ncafé 3\nword 1\nbecause 7\n",
        "Spelling list;;\nClass 4;;\n;;\nid;word;meaning\n1;friend;\"a pal; a mate\"\n2;café;x\n3;word;y\n4;because;z\n",
        "Week 3 words\n\nword\tfrequency\nfriend\t1.5\ncafé\t2\nword\t3\nbecause\t4\n",
        "Week 3 words\n\nword\nfriend\ncafé\nword\nbecause\n",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = shape.replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.clone().into_bytes(),
                text.to_uppercase().into_bytes(),
                text.replace('é', "e\u{301}").into_bytes(),
                WINDOWS_1252.encode(&text).0.into(),
                MACINTOSH.encode(&text).0.into(),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                marked.into_bytes(),
            ] {
                assert_eq!(read(&bytes, ""), CLEAN, "{:?}", String::from_utf8_lossy(&bytes));
            }
        }
    }
}

#[test]
fn a_bom_and_crlf_leave_exactly_cat_and_act() {
    assert_eq!(read("\u{feff}cat\r\nact\r\n", ""), "act\ncat\n");
}

#[test]
fn other_legacy_encodings_are_detected() {
    let cases: [(&Encoding, &str); 3] = [
        (WINDOWS_1251, "привет\nсобака\nмолоко\nработа\nчеловек\nсолнце\n"),
        (KOI8_R, "привет\nсобака\nмолоко\nработа\nчеловек\nсолнце\n"),
        (WINDOWS_1250, "żółw\nksiążka\nźródło\npieśń\nłąka\nczęść\n"),
    ];
    for (encoding, text) in cases {
        assert_eq!(read(encoding.encode(text).0, ""), read(text, ""), "{}", encoding.name());
    }
}

#[test]
fn skipped_entries_are_counted_in_one_note() {
    let long = "a".repeat(64);
    let text = format!("Week 3 spellings\ncat\ndon't\ndogs'\nice-cream\nr2d2\n{long}\n{long}a\n");
    let ran = Home::new().with("list", text).run("words list --words list", "");
    assert_eq!((ran.out, ran.err.lines().count()), (format!("{long}\ncat\n"), 1));
    assert_says(&ran.err, &["skipped 6", "Week 3", "don't"]);
}

fn many_words(count: usize) -> impl Iterator<Item = String> {
    let letter = |n: usize| char::from(b"bdghjlmqvxz"[n % 11]);
    (0..count)
        .map(move |n| [1, 11, 121, 1331, 14_641].map(|unit| letter(n / unit)).iter().collect())
}

#[test]
fn capitals_are_names_only_in_a_large_english_list() {
    let has_paris = |count, options| {
        let text: String = many_words(count).map(|word| word + "\n").collect();
        read(text + "Paris", options).contains("paris")
    };
    assert!(has_paris(9_999, "") && !has_paris(10_000, ""));
    assert!(has_paris(10_000, "--names keep") && has_paris(10_000, "--language de"));
    assert!(!has_paris(5, "--names skip"));
}

#[test]
fn with_frequencies_the_35_000_most_frequent_are_common_in_a_pack_too() {
    let words: Vec<String> = many_words(36_000).collect();
    let rows: String = (1..).zip(&words).map(|(count, word)| format!("{word};{count}\n")).collect();
    let home = Home::new().with("list.csv", format!("Word;Count\n{rows}"));
    home.output("words add big list.csv", "");
    std::fs::remove_file(home.path("packs/big.index")).unwrap();
    let mut expected = words[1000..].to_vec();
    expected.sort();
    for list in ["list.csv", "big"] {
        assert!(
            home.output(&format!("words list --tier common --words {list}"), "")
                .lines()
                .eq(&expected)
        );
    }
}

#[test]
fn a_file_that_is_no_list_is_refused_by_name_and_cause() {
    let home = Home::new()
        .with("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
        .with("class.xlsx", b"PK\x03\x04rest")
        .with("numbers.txt", "x1\ny2\n")
        .with("object.json", r#"{"words": ["cat"}"#);
    std::fs::File::create(home.path("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    for (name, cause) in [
        ("photo.png", "binary"),
        ("class.xlsx", "damaged"),
        ("numbers.txt", "no usable word"),
        ("object.json", "array of strings"),
        ("huge.txt", "256 MiB"),
    ] {
        home.refuses(&format!("words list --words {name}"), &[name, cause]);
    }
}

#[test]
fn a_first_line_of_plain_words_is_no_title_and_a_note_names_the_limit() {
    let home = Home::new().with("days", format!("Monday Tuesday\nFriday\n{}\n", "b".repeat(65)));
    let ran = home.run("words list --words days", "");
    assert_eq!(ran.out, "friday\nmonday\ntuesday\n");
    assert!(ran.err.contains("64 letters") && ran.err.contains("b…"), "{}", ran.err);
}

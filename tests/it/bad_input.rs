use serde_json::Value;

use crate::support::{Home, assert_says};

#[test]
fn a_bad_option_gets_its_cause_and_remedy() {
    let home = Home::new().with("list.txt", "lamp\n");
    for (arguments, phrases) in [
        ("play warp --levle 1", &["--levle", "--level"][..]),
        ("plya", &["plya", "play"]),
        ("play", &["<GAME>", "--help"]),
        ("words", &["list", "--help"]),
        ("play chess", &["chess", "unscramble, warp, sprint, hunt or weave"]),
        ("play warp --level advanced", &["level", "Unscramble", "Leave it out"]),
        ("play warp --timer 60", &["no clock"]),
        ("play sprint --timer 45", &["30, 60, 90, 120 or off"]),
        ("play sprint --length 5", &["length", "Hunt"]),
        ("play sprint --category food --deal-from list.txt", &["own category"]),
        ("play unscramble --timer auto", &["Only Hunt"]),
        ("play hunt --timer 0", &["at least 1 second"]),
        ("play hunt --length 16", &["4 to 15"]),
        ("play hunt --deal zzzzzz", &["zzzzzz", "not in the dictionary"]),
        ("play warp --deal lamp", &["lamp", "6 letters"]),
        ("words list --category cars", &["cars", "animals"]),
    ] {
        home.refuses(arguments, phrases);
    }
}

#[test]
fn a_bad_list_is_named() {
    let home = Home::new().with("empty.txt", "\n").with("same.txt", "aaaa\n");
    home.refuses("play hunt --words gone.txt", &["gone.txt", "Check"]);
    home.refuses("play hunt --deal-from empty.txt", &["empty.txt", "no usable word"]);
    for game in ["unscramble", "warp", "sprint", "hunt"] {
        home.refuses(&format!("play {game} --words same.txt"), &["Nothing to deal", "Add"]);
    }
}

#[test]
fn a_script_survives_lines_that_are_not_moves() {
    let long = "x".repeat(100_000);
    let bad: [&[u8]; 8] = [
        b"boat",
        b"",
        b"[1]",
        b"\xff\xfe",
        br#"{"at": 5000, "move": "guess"}"#,
        br#"{"at": -1, "move": "tick"}"#,
        br#"{"at": 5000, "move": "next", "level": "expert"}"#,
        long.as_bytes(),
    ];
    let input = [&bad.join(&b'\n'), &b"\n{\"move\": \"tick\"}"[..]].concat();
    let output = Home::new().output("play hunt --script", input);
    let lines: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.len(), bad.len() + 2);
    assert!(lines[1..=bad.len()].iter().all(|line| line["error"].is_string()));
    assert_eq!(lines.first(), lines.last());
}

#[test]
fn line_mode_survives_bad_bytes_and_echoes_no_control_character() {
    let input = b"\xff\xfe\n\x1b[2Jboat\n/\x1b[2J\nboat\n";
    let output = Home::new().output("play warp --deal bobcat", input);
    assert_says(&output, &["not UTF-8", "Not in these letters", "no such command", "Score: 4"]);
    assert!(!output.contains('\x1b'));
}

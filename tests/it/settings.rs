use std::fs;

use crate::support::{Home, assert_says};

#[test]
fn flags_override_settings_and_scripts_ignore_them() {
    let home =
        Home::new().with("settings.toml", "[hunt]\ntimer = 45\n[sprint]\ncategory = \"food\"\n");
    let home = home.with("list.txt", "lamp");
    assert_says(&home.output("play hunt --script", ""), &["\"remaining_ms\":180000"]);
    assert!(!home.path("wordtwirl.db").exists());
    assert_says(&home.output("play hunt", ""), &["45 seconds left"]);
    assert_says(&home.output("play hunt --timer 20", ""), &["20 seconds left"]);
    assert_says(&home.output("play sprint --deal-from list.txt", ""), &["lamp"]);
}

#[test]
fn a_file_from_notepad_works_and_keeps_its_comments() {
    let text = "\u{feff}# Mine\r\n[hunt]\r\n# Slow\r\ntimer = 300 # five minutes\r\n";
    let home = Home::new().with("settings.toml", text);
    assert_eq!(home.output("settings get hunt.timer", ""), "300\n");
    home.output("settings set hunt.timer auto", "");
    home.output("", "s\nsprint.timer 30\n\nq\n");
    let expected = "# Mine\r\n[hunt]\r\n# Slow\r\ntimer = \"auto\" # five minutes\r\n\r\n[sprint]\r\ntimer = 30\r\n";
    assert_eq!(fs::read_to_string(home.path("settings.toml")).unwrap(), expected);
}

#[test]
fn a_typo_is_named_by_line_and_key_and_never_overwritten() {
    for (text, phrases) in [
        ("\n[hunt]\ntimre = 5\n", ["line 3", "hunt.timre", "hunt.timer"]),
        ("[hunt]\nlength = 99\n", ["line 2", "hunt.length", "4 to 15"]),
        ("statistics = \"maybe\"\n", ["line 1", "statistics", "true, false"]),
        ("[sprint]\n\ntimer = off\n", ["line 3", "timer = off", "Correct it"]),
    ] {
        let home = Home::new().with("settings.toml", text);
        for command in ["play warp", "settings", "settings set plain on", "stats off"] {
            home.refuses(command, &phrases);
        }
        assert_eq!(fs::read_to_string(home.path("settings.toml")).unwrap(), text);
    }
}

#[test]
fn a_bad_value_is_not_saved() {
    let home = Home::new();
    home.refuses("settings set sprint.timer 45", &["sprint.timer", "30, 60, 90, 120"]);
    home.refuses("settings get tick", &["no such setting"]);
    assert_eq!(home.json("settings")["sprint"]["timer"], 60);
}

#[test]
fn blocking_can_be_switched_off() {
    let home = Home::new().with("list.txt", "shit");
    home.refuses("play unscramble --deal-from list.txt", &["Nothing to deal"]);
    home.output("settings set block_words off", "");
    assert_says(&home.output("play unscramble --deal-from list.txt", "shit\n"), &["Right!"]);
}

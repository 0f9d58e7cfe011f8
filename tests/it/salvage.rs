//! A home that is full, read-only or damaged gives what it can, and says what it cannot.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Home, assert_says};

fn played() -> Home {
    let home = Home::new();
    for deal in ["bobcat", "planet"] {
        home.output(&format!("--plain play warp --deal {deal}"), format!("{deal}\n/quit\n"));
    }
    home
}

fn change(home: &Home, sql: &str) {
    rusqlite::Connection::open(home.path("wordtwirl.db")).unwrap().execute_batch(sql).unwrap();
}

/// SQLite then fails as it does in a read-only folder, which root could write to all the same.
fn forbid_writing(home: &Home) {
    fs::create_dir(home.path("wordtwirl.db-shm")).unwrap();
}

#[test]
fn a_home_that_cannot_be_written_is_exported_whole() {
    let home = played();
    home.output("export before.json", "");
    forbid_writing(&home);
    home.output("export after.json", "");
    let [before, after] = ["before.json", "after.json"].map(|it| fs::read(home.path(it)).unwrap());
    assert!(before == after);
}

#[test]
fn a_full_disk_is_never_shown_as_no_progress() {
    let home = played();
    for arguments in ["daily --list", "--plain practice", "stats"] {
        // No file can grow, as on a full disk.
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments}");
        let mut limited = Command::new("sh");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_wordtwirl")]);
        let ran = limited.env("WORDTWIRL_HOME", home.path("")).output().unwrap();
        assert_eq!((ran.status.code(), &*ran.stdout), (Some(2), &b""[..]), "{arguments}");
        assert_says(&String::from_utf8_lossy(&ran.stderr), &["disk"]);
    }
}

#[test]
fn damaged_rows_are_named_and_the_rest_is_exported() {
    let home = played().with("settings.toml", "statistics = maybe");
    change(
        &home,
        "UPDATE cards SET card_json = '{' WHERE word = 'boat';
         UPDATE events SET events_json = '[' WHERE events_json LIKE '%\"word\":\"planet\"%'",
    );
    let ran = home.run("export all.json --json", "");
    assert_says(&ran.err, &["left out", "cards", "left out", "the game", "left out", "settings"]);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.code, &report["games"]), (0, &json!(1)));
    assert_eq!(report["left_out"].as_array().unwrap().len(), 3);

    let other = Home::new().with("all.json", fs::read(home.path("all.json")).unwrap());
    assert_eq!(other.json("import all.json")["games"], 1);
    assert_eq!(other.json("stats")["warp"]["games"], 2);
    assert_says(&other.output("export /dev/stdout", ""), &["\"cards\"", "abbot"]);
}

#[test]
fn a_damaged_page_is_named_and_the_rest_is_exported() {
    let (home, sql) = (played(), "SELECT rootpage FROM sqlite_schema WHERE name = 'cards'");
    let path = home.path("wordtwirl.db");
    let page = rusqlite::Connection::open(&path).unwrap().query_row(sql, [], |row| row.get(0));
    let (page, mut bytes): (u32, _) = (page.unwrap(), fs::read(&path).unwrap());
    bytes.chunks_mut(4096).nth(page as usize - 1).unwrap().fill(0xab);
    fs::write(&path, bytes).unwrap();
    let ran = home.run("export all.json", "");
    assert_says(&ran.err, &["left out", "cards"]);
    let other = Home::new().with("all.json", fs::read(home.path("all.json")).unwrap());
    assert_eq!(other.json("import all.json")["games"], 2);
}

#[test]
fn a_game_that_no_longer_replays_does_not_spoil_the_import() {
    let home = played();
    change(&home, "DELETE FROM events WHERE first = 0 AND events_json LIKE '%planet%'");
    assert_says(&home.run("export all.json", "").err, &["left out", "the game"]);
    let other = Home::new().with("all.json", fs::read(home.path("all.json")).unwrap());
    assert_eq!(other.json("import all.json")["games"], 1);
}

#[test]
fn an_export_to_standard_output_is_json_alone() {
    let home = played();
    for flags in ["", "--json"] {
        let profile = home.output(&format!("export /dev/stdout {flags}"), "");
        let profile: Value = serde_json::from_str(&profile).unwrap();
        assert_eq!(profile["games"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn a_bad_profile_is_refused_in_a_players_words() {
    let home = played();
    home.output("export all.json", "");
    let whole = fs::read_to_string(home.path("all.json")).unwrap();
    for (text, cause) in [
        (&whole[..whole.len() / 2], "cut short"),
        (&whole.replace("\"cards\":[", "\"cards\":[7,"), "damaged at line 1"),
        ("cat\ndog\n", "another format"),
        ("{\"name\": 1}", "another format"),
    ] {
        Home::new().with("bad.json", text).refuses("import bad.json", &[cause, "Export it again"]);
    }
}

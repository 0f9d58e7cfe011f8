use std::collections::HashSet;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::server::{Server, bobcat};
use crate::support::{Home, assert_says};

const PROFILE_1: &str = include_str!("../fixtures/1/profile.json");

/// What the fixtures of format 1 hold, however they reach a home.
fn assert_holds_the_fixture(home: &Home) {
    let statistics = home.json("stats");
    let scores = ["unscramble", "warp", "sprint", "hunt"]
        .map(|game| statistics[game]["total_score"].clone());
    assert_eq!(json!(scores), json!([4, 3, 40, 42]));
    assert_eq!(home.json("settings")["hunt"]["timer"], 240);
    assert_says(&home.output("daily --date 2026-01-01", ""), &["Found: merely."]);
    assert_says(&home.output("practice", ""), &["Word 1 of"]);
    assert_eq!(home.output("words corrections", ""), "never\tfiend\naccept\tfred\n");
    assert_says(&home.output("", "c\n\nfind\n/quit\n"), &["Continue", "Found: red.", "FIND +8"]);
}

#[test]
fn a_database_and_settings_of_format_1_open_whole() {
    let home = Home::new()
        .with("wordtwirl.db", include_bytes!("../fixtures/1/wordtwirl.db"))
        .with("settings.toml", include_bytes!("../fixtures/1/settings.toml"));
    assert_says(&home.output("scores", ""), &["wordscramble_random_30s\t1\t40", "Ada"]);
    assert_holds_the_fixture(&home);
}

#[test]
fn a_profile_of_format_1_imports_whole_and_twice_doubles_nothing() {
    let home = Home::new().with("profile.json", PROFILE_1);
    assert_eq!(home.json("import profile.json"), json!({"games": 7, "known": 0}));
    assert_eq!(home.json("import profile.json"), json!({"games": 0, "known": 7}));
    assert_eq!(home.run("scores", "").code, 1, "an imported score is on no shared board");
    home.output("export again.json", "");
    let again: Value = serde_json::from_slice(&fs::read(home.path("again.json")).unwrap()).unwrap();
    let original: Value = serde_json::from_str(PROFILE_1).unwrap();
    for part in [
        "name",
        "high_scores",
        "results",
        "scores",
        "seen_racks",
        "lists",
        "corrections",
        "dailies",
        "cards",
    ] {
        assert_eq!(again[part], original[part], "{part}");
    }
    assert_holds_the_fixture(&home);
}

#[test]
fn a_profile_moves_between_terminal_and_browser() {
    let host = Home::new();
    let server = Server::start(&host, "");
    let (mut phone, mut laptop) = (server.player(), server.player());
    for _ in 0..2 {
        phone.send("POST /api/me/import", PROFILE_1).expect(200);
    }
    let opening = phone.start(bobcat());
    let view = phone.guess(&opening, "abbot").expect(200);
    phone.make(&view, "quit").expect(200);
    phone.start(json!({"game": "hunt", "deal": ["quartz"]}));
    let export = phone.get("/api/me/export").text;
    assert!(!export.contains("quartz"));
    let board = phone.get("/api/highscores?game=wordscramble_random_30s").expect(200);
    assert_eq!(board["scores"], json!([]));

    let original: Value = serde_json::from_str(PROFILE_1).unwrap();
    let ranked = json!({"id": original["scores"][0]["id"], "name": "Eve"});
    phone.send("POST /api/highscores", ranked).is_error(409, "not ranked");

    laptop.send("POST /api/me/import", &export).expect(200);
    let home = Home::new().with("profile.json", export);
    home.output("import profile.json", "");
    let me = phone.get("/api/me").expect(200);
    assert_eq!(
        (&me["stats"]["warp"]["total_score"], &me["settings"]["hunt"]["timer"]),
        (&json!(8), &json!(240))
    );
    assert_eq!(laptop.get("/api/me").expect(200)["stats"], me["stats"]);
    assert_eq!(home.json("stats"), me["stats"]);
    laptop.send("POST /api/me/import", "[]").is_error(400, "profile");
}

#[test]
fn a_game_that_went_on_elsewhere_comes_back_with_its_moves() {
    let [home, away] = [(); 2].map(|()| Home::new().with("profile.json", PROFILE_1));
    home.output("import profile.json", "");
    away.output("import profile.json", "");
    away.output("", "c\n\nfind\n/quit\n");
    away.output(&format!("export {}", home.path("back.json").display()), "");
    home.output("import back.json", "");
    assert!(!home.output("", "").contains("Continue"));
    assert_eq!(home.json("stats"), away.json("stats"));
}

#[test]
fn replay_tells_each_game_again() {
    let home = Home::new().with("profile.json", PROFILE_1);
    let story = home.output("replay profile.json", "");
    assert_says(
        &story,
        &["Game 1: Unscramble.", "> lamp", "Game 2: Warp.", "> /shuffle", "Final score: 3."],
    );
    let views = home.output("replay profile.json --game 2 --json", "");
    let score = |line| serde_json::from_str::<Value>(line).unwrap()["score"].take();
    assert_eq!(views.lines().map(score).collect::<Vec<_>>(), [0, 4, 8, 3, 3]);
    home.refuses("replay profile.json --game 8", &["no game 8"]);
}

#[test]
fn a_damaged_or_newer_profile_changes_nothing() {
    let home = Home::new()
        .with("cut.json", &PROFILE_1[..PROFILE_1.len() / 2])
        .with("newer.json", PROFILE_1.replacen("\"version\":1", "\"version\":99", 1))
        .with("edited.json", PROFILE_1.replace("\"word\":\"bobcat\"", "\"word\":\"tomcat\""));
    home.refuses("import cut.json", &["cut.json", "Export it again"]);
    home.refuses("import newer.json", &["newer", "Upgrade"]);
    home.refuses("import edited.json", &["damaged", "Export it again"]);
    assert_eq!(home.json("stats"), Home::new().json("stats"));
}

#[test]
fn a_damaged_or_newer_database_is_refused_and_left_as_it_was() {
    let sound = include_bytes!("../fixtures/1/wordtwirl.db");
    let mut newer = sound.to_vec();
    // The last byte of the header's user_version.
    newer[63] = 99;
    let scribbled = [&sound[..100], &vec![0xab; sound.len() - 100]].concat();
    for (bytes, phrases) in [
        (&b"not a database, but a note to self"[..], ["damaged", "backup"]),
        (&sound[..sound.len() / 2], ["damaged", "backup"]),
        (&scribbled, ["damaged", "backup"]),
        (&newer, ["newer", "Upgrade"]),
    ] {
        let home = Home::new().with("wordtwirl.db", bytes);
        for command in ["play warp", "stats", "export out.json", "serve --listen 127.0.0.1:0"] {
            home.refuses(command, &phrases);
        }
        assert!(fs::read(home.path("wordtwirl.db")).unwrap() == bytes);
    }
}

#[test]
fn a_home_that_cannot_be_written_still_plays_and_says_so_once() {
    let home = Home::new().with("file", "");
    let mut command = assert_cmd::Command::from_std(home.command(""));
    let moves = "2\n/quit\ns\ntick_sound on\n\n4\n/solve\n";
    let output = command.env("WORDTWIRL_HOME", "file/home").write_stdin(moves).unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches("Final score").count(), 2);
    assert_eq!(String::from_utf8_lossy(&output.stderr).matches("cannot save").count(), 1);
}

#[test]
fn copies_that_run_at_once_lose_nothing() {
    let home = Home::new();
    thread::scope(|scope| {
        for setting in ["tick_sound", "end_sound", "plain"] {
            let home = &home;
            scope.spawn(move || {
                home.output(&format!("settings set {setting} on"), "");
                (0..4).for_each(|_| drop(home.output("play warp --deal bobcat", "boat\ncoat\n")));
            });
        }
    });
    assert_eq!(home.json("stats")["warp"]["total_score"], 3 * 4 * 8);
    assert_says(
        &home.output("settings", ""),
        &["tick_sound = true", "end_sound = true", "plain = true"],
    );
}

#[test]
fn racks_do_not_repeat_between_runs() {
    let home = Home::new().with("list.txt", "lamp\nfrog\nmilk\nship\ndesk\njump\n");
    let dealt = |_| {
        home.output("play unscramble --words list.txt", "").split("Not solved: ").nth(1).unwrap()
            [..4]
            .to_owned()
    };
    for _ in 0..2 {
        assert_eq!((0..6).map(dealt).collect::<HashSet<_>>().len(), 6);
    }
}

#[test]
fn statistics_count_own_lists_and_can_be_reset_or_switched_off() {
    let home = Home::new().with("list.txt", "bobcat");
    let play = || home.output("play warp --deal-from list.txt", "boat\n");
    play();
    home.output("stats off", "");
    play();
    assert_says(&home.output("stats", ""), &["warp\tGames\t1\n", "warp\tHigh score\t4\n"]);
    home.output("stats reset warp", "");
    assert_eq!(home.json("stats"), Home::new().json("stats"));
}

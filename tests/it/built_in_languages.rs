//! The built-in languages besides English, on the command line. Each home indexes one anew, so the
//! tests are few and long.

use std::fs;

use serde_json::json;

use crate::released::assert_holds;
use crate::support::{Home, assert_says};

#[test]
fn the_solver_indexes_a_language_once_and_only_when_it_is_named() {
    let home = Home::new();
    home.output("settings set language de", "");
    assert_eq!(home.output("solve tac --exact --common", ""), "act\ncat\n");
    assert!(!home.path("languages").exists());

    let solve = || home.json("solve STRASSE --language de --exact --common");
    assert_holds(&solve()[0], &json!({"word": "strasse", "spelling": "Straße"}), "solution");
    let cache = home.path("languages/de.index");
    let made = || std::os::unix::fs::MetadataExt::ino(&fs::metadata(&cache).unwrap());
    let first = made();
    assert_says(&home.output("phrase hundehaus --language de --common", ""), &["hunde haus"]);
    assert_says(&home.output("words list --category animals --language de", ""), &["löwe\n"]);
    assert_eq!(home.output("define hund --language de", ""), "Hund: 🐕\n");
    assert_eq!(home.json("define MASSE --language de")["spellings"], json!(["Masse", "Maße"]));
    assert_eq!(home.run("define hnud --language de", "").code, 1);
    assert_eq!(made(), first);

    let length = fs::metadata(&cache).unwrap().len() as usize;
    let mut damaged = fs::read(&cache).unwrap();
    damaged[length / 2..].fill(0xff);
    fs::write(&cache, damaged).unwrap();
    assert_eq!(solve()[0]["word"], "strasse");
    home.refuses("daily --language sv", &["no built-in words", "es, fr"]);
}

#[test]
fn a_language_works_with_a_home_that_cannot_be_written() {
    let home = Home::new().with("file", "");
    let mut command = home.command("solve CORAÇÃO --language pt --exact");
    command.env("WORDTWIRL_HOME", home.path("file/home"));
    let output = command.output().unwrap();
    assert_says(&String::from_utf8(output.stdout).unwrap(), &["coraçao\n"]);
    assert!(output.stderr.is_empty());
}

#[test]
fn games_follow_the_flag_or_the_setting_and_a_code_carries_its_language() {
    let home = Home::new().with("list", "año\n");
    let played = home.output("play warp --language es --deal perros", "perro\n/quit\n");
    assert_says(&played, &["PERRO +5"]);
    let games = |language: &str| home.json(&format!("stats {language}"))["warp"]["games"].take();
    assert_eq!([games(""), games("--language es")], [0, 1]);
    assert_eq!(home.run("practice", "").code, 1);
    assert_says(&home.output("practice --language es", "/skip\n"), &["The word was"]);
    let code = played.lines().find_map(|it| it.strip_prefix("wordtwirl challenge ")).unwrap();
    assert_says(&home.output(&format!("challenge {code} --script"), ""), &[r#""language":"es""#]);

    home.output("settings set language es", "");
    assert_eq!([games(""), games("--language en")], [1, 0]);
    let listed = home.run("play unscramble --deal-from list", "ano\naño\n");
    assert_says(&listed.out, &["Not that", "AÑO"]);
    assert_says(&listed.err, &["language of your words, es"]);
    home.output("words add english -", "pors\n");
    home.output("settings set hunt.packs english", "");
    assert_says(&home.output("play hunt --deal perros", "pors\n"), &["not in the dictionary"]);
    assert_says(
        &home.output("daily --date 2026-12-24", "/solve\n"),
        &["--date 2026-12-24 --language es"],
    );
    home.refuses("daily --date 2026-12-23", &["2026-12-24"]);
    assert_eq!(home.json("journey --list")["levels"], 300);
    assert_eq!(home.views("warp", &[])[0]["language"], "en");
}

#[test]
fn a_board_is_found_by_its_language() {
    let home = Home::new();
    for (board, name) in [("wordscramble_food_60s", "Ada"), ("wordscramble_food_60s_fr", "Zoé")] {
        fs::create_dir_all(home.path(&format!("boards/{board}"))).unwrap();
        let entries =
            [name, "Connard"].map(|it| json!({"name": it, "score": 9, "date": "2026-01-01"}));
        fs::write(
            home.path(&format!("boards/{board}/highscores.json")),
            json!(entries).to_string(),
        )
        .unwrap();
    }
    assert_eq!(home.json("scores import boards")["unfit"], 1);
    for arguments in ["scores --language fr", "scores list wordscramble_food_60s --language fr"] {
        assert_eq!(home.output(arguments, ""), "wordscramble_food_60s_fr\t1\t9\t2026-01-01\tZoé\n");
    }
    assert_eq!(home.output("scores --language en", "").lines().count(), 2);
}

/// A Spanish daily with a picture and letters for clues, a Spanish level, and a French correction.
#[test]
fn the_first_release_with_languages_opens_whole_and_needs_no_words_for_it() {
    let stored = Home::on_sqlite()
        .with("wordtwirl.db", include_bytes!("../fixtures/languages/wordtwirl.db"));
    let imported =
        Home::new().with("profile.json", include_str!("../fixtures/languages/profile.json"));
    imported.output("import profile.json", "");
    assert_says(
        &imported.output("replay profile.json --json", ""),
        &["begins with", r#""picture":"🍐""#],
    );
    for home in [stored, imported] {
        assert_eq!(home.json("stats")["warp"]["games"], 0);
        assert_holds(&home.json("stats --language es")["warp"], &json!({"games": 1}), "totals");
        assert_eq!(home.json("daily --list --language es")["days"][0]["found"], 1);
        assert_eq!(home.json("words corrections --language fr")["never"], json!(["eleve"]));
        let profile = crate::released::export(&home);
        assert_eq!(profile["levels"][0]["language"], "es");
        assert_eq!(profile["languages"][0]["cards"].as_array().unwrap().len(), 5);
        assert!(!home.path("languages").exists());
    }
}

use serde_json::{Value, json};

use crate::support::{Home, assert_says};

/// Makes a pack of one of Debian's lists, and wins a deal of each game by typing real spellings.
fn plays_all_four_games(file: &str, language: &str, known_word: &str) {
    let home = Home::new();
    home.output(&format!("words add system /usr/share/dict/{file} --language {language}"), "");
    assert!(home.output("words list --words system", "").lines().any(|word| word == known_word));
    for game in ["unscramble", "warp", "sprint", "hunt"] {
        let arguments = format!("{game} --words system --seed 5");
        let end = home.views(&arguments, &[json!({"move": "quit"})]).remove(1);
        let answers = end["answers"].as_array().unwrap().iter();
        let spelled =
            answers.map(|word| end["spellings"].get(word.as_str().unwrap()).unwrap_or(word));
        let guesses: Vec<Value> =
            spelled.map(|word| json!({"move": "guess", "word": word})).collect();
        let result = home.views(&arguments, &guesses).pop().unwrap()["result"].take();
        assert!(result == "won" || result == "right", "{game}: {end}");
    }
}

#[test]
fn american() {
    plays_all_four_games("american-english", "en", "eclair");
}

#[test]
fn german() {
    plays_all_four_games("ngerman", "de", "mädchen");
}

#[test]
fn french() {
    plays_all_four_games("french", "fr", "garcon");
}

#[test]
fn spanish() {
    plays_all_four_games("spanish", "es", "mañana");
}

#[test]
fn swedish() {
    plays_all_four_games("swedish", "sv", "smörgås");
}

#[test]
fn length_is_judged_after_folding_and_screens_show_real_spellings() {
    let home = Home::new().with("list", "Straße\nTasse\nRast");
    home.refuses("play warp --words list --language de", &["6 letters"]);
    let guess = json!({"move": "guess", "word": "STRASSE"});
    let seen = home.views("hunt --words list --language de", &[guess]);
    assert_eq!(seen[0]["letters"].as_str().unwrap().len(), 7);
    assert_eq!(
        (&seen[0]["spellings"], &seen[1]["spellings"]),
        (&json!({}), &json!({"strasse": "straße"}))
    );
    assert_says(
        &home.output("play hunt --words list --language de", "straße\n"),
        &["1 of 3", "Found: straße."],
    );
    // Beside the built-in words, a noun has its capital.
    assert_says(
        &home.output("play hunt --deal-from list --language de", "strasse\nrest\n"),
        &["REST +4", "Found: Straße, Rest."],
    );
}

#[test]
fn a_letter_and_its_accent_are_one_letter() {
    let home = Home::new().with("list", "åsna");
    let output =
        home.output("play unscramble --deal-from list --language sv", "asna\na\u{30a}sna\n");
    assert_says(&output, &["Not that one", "Right! ÅSNA"]);
}

#[test]
fn turkish_has_two_letters_i_and_its_own_values() {
    let home = Home::new().with("list", "IŞIKLI\nİŞ\nKIŞ");
    let output = home.output("play hunt --words list --language tr", "kiş\nKIŞ\n");
    assert_says(&output, &["Not in these letters", "KIŞ +7"]);
}

#[test]
fn other_scripts_play_as_they_are() {
    let home = Home::new().with("list", "Собака\nкоса");
    assert_says(
        &home.output("play warp --deal-from list", "КОСА\nсобака\n"),
        &["You won", "Final score: 10."],
    );
}

#[test]
fn a_word_that_is_blocked_in_english_may_be_harmless_elsewhere() {
    let home = Home::new().with("list", "slut");
    assert_says(
        &home.output("play unscramble --deal-from list --language sv", "slut\n"),
        &["Right!"],
    );
    home.refuses("play unscramble --deal-from list", &["Nothing to deal"]);
}

#[test]
fn much_folding_suggests_a_language() {
    let home = Home::new().with("list", "åsna\nhund");
    assert_says(&home.run("words list --words list", "").err, &["--language", "sv"]);
    assert_eq!(home.run("words list --words list --language fr", "").err, "");
    home.refuses(
        "words list --words list --language xx",
        &["xx", "de, el, en, es, fi, fr, he, it, nl, pl, pt, sv or tr"],
    );
    home.refuses("play warp --language sv", &["Swedish", "--words"]);
}

use crate::support::{Home, assert_says};

#[test]
fn an_accepted_miss_counts_at_once_and_until_it_is_undone() {
    let home = Home::new();
    let play = |moves| home.output("play warp --deal bobcat", moves);
    assert_says(&play("tobac\n/accept\n"), &["not in the dictionary", "Bonus word: TOBAC +5"]);
    assert_says(&play("tobac\n"), &["Bonus word"]);
    assert_says(&home.output("", "m\ntobac\n\n"), &["tobac: accepted.", "decides on TOBAC again"]);
    assert_says(&play("tobac\n"), &["not in the dictionary"]);
    home.refuses("words undo tobac", &["no correction"]);
    home.refuses("words accept shit", &["blocked"]);
    home.refuses("words never r2d2", &["letters"]);
}

#[test]
fn a_word_never_to_be_asked_is_neither_dealt_nor_required() {
    let home = Home::new().with("list", "lamp\nfrog");
    home.output("words never ABBOT", "");
    assert_says(&home.output("play warp --deal bobcat", "abbot\n"), &["Bonus word"]);
    assert_says(
        &home.output("play unscramble --deal lamp", "lamp\n/never\n"),
        &["LAMP will never"],
    );
    assert_says(&home.output("play sprint --deal-from list", ""), &["Word 1 of 1", "frog"]);
}

#[test]
fn corrections_do_not_touch_ranked_games() {
    let home = Home::new();
    let space = home.output("words list --category space", "");
    home.output(
        "",
        space.lines().fold("m\n".to_owned(), |all, word| all + "/never " + word + "\n"),
    );
    home.refuses("play sprint --category space --timer off", &["Nothing to deal"]);
    assert_says(&home.output("play sprint --category space", ""), &["Letters:"]);
}

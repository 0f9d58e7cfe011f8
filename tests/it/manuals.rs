use crate::support::{Home, assert_says};

#[test]
fn help_completions_and_the_man_page_describe_the_commands() {
    let home = Home::new();
    assert_says(&home.output("solve --help", ""), &["Find the words", "Examples:", "solve listen"]);
    assert_says(
        &home.output("man", ""),
        &["WORDTWIRL PLAY", "hunt or weave", "WORDTWIRL JOURNEY", "WORDTWIRL SOLVE", "EXIT STATUS"],
    );
    assert!(!home.output("man", "").contains("WORDTWIRL PACK"));
    for shell in ["bash", "zsh", "fish"] {
        assert_says(&home.output(&format!("completions {shell}"), ""), &["deal-from"]);
        assert_says(&home.output(&format!("completions {shell}"), ""), &["animals"]);
        assert_says(&home.output(&format!("completions {shell}"), ""), &["journey"]);
    }
    home.refuses("completions dos", &["bash"]);
}

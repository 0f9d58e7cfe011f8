//! The English catalogue under locales/, and the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::layers::sources;

fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let all = ignore::Walk::new(folder).map(|entry| entry.unwrap().into_path());
    let files = Vec::from_iter(all.filter(|path| path.extension() == Some(extension.as_ref())));
    assert!(!files.is_empty(), "{folder}");
    files
}

/// The first group of each match.
fn captured(pattern: &Regex, text: &str) -> Vec<String> {
    pattern.captures_iter(text).map(|found| found[1].into()).collect()
}

fn ids_in(file: impl AsRef<Path>) -> Vec<String> {
    captured(&Regex::new(r"(?m)^([\w-]+) *=").unwrap(), &fs::read_to_string(file).unwrap())
}

#[test]
fn no_id_is_declared_twice() {
    let mut places: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for file in files_in("locales/en", "ftl") {
        ids_in(&file).into_iter().for_each(|id| places.entry(id).or_default().push(file.clone()));
    }
    places.retain(|_, files| files.len() > 1);
    assert_eq!(places, BTreeMap::new());
}

/// The files in folders of their own are the pages' alone, and the pages' tests check those.
#[test]
fn every_message_is_used() {
    // `else` names the refusal of a `named_enum!`.
    let in_rust = Regex::new(r"(?:\b(?:message|say)!\(\s*|enum \w+ else )(\w+)").unwrap();
    let in_pages = Regex::new(r#""(\w+)""#).unwrap();
    let rust = sources("src").into_iter().flat_map(|(_, code)| captured(&in_rust, &code));
    let pages = [files_in("web", "js"), files_in("web", "html")].concat().into_iter();
    let pages = pages.flat_map(|file| captured(&in_pages, &fs::read_to_string(file).unwrap()));
    let used: BTreeSet<String> = rust.chain(pages).collect();

    let is_top_level = |file: &PathBuf| file.parent() == Some(Path::new("locales/en"));
    let ids = files_in("locales/en", "ftl").into_iter().filter(is_top_level).flat_map(ids_in);
    assert_eq!(Vec::from_iter(ids.filter(|id| !used.contains(id))), [""; 0]);
}

/// Programs tell HTTP errors apart by these ids, so the list is only ever added to.
#[test]
fn an_errors_code_is_never_removed_or_renamed() {
    const PINNED: &str = "tests/fixtures/error-codes.txt";
    let pinned = BTreeSet::from_iter(fs::read_to_string(PINNED).unwrap().lines().map(String::from));
    let declared = BTreeSet::from_iter(
        ["locales/en/errors.ftl", "locales/en/classes.ftl", "locales/en/drill.ftl"]
            .map(ids_in)
            .concat(),
    );
    assert_eq!(Vec::from_iter(pinned.difference(&declared)), [""; 0], "bring these back");
    assert_eq!(Vec::from_iter(declared.difference(&pinned)), [""; 0], "add these to {PINNED}");
}

/// Files whose words are for `--help`, for developers, or for reading other people's files.
const NOT_FOR_PLAYERS: [&str; 7] = [
    "src/cli/examples.rs",
    "src/fuzzing.rs",
    "src/local/extract/declarations.rs",
    "src/server/metrics.rs",
    "src/server/pages/joining.rs",
    "src/server/pages/module.rs",
    "src/server/routes/mod.rs",
];

/// How the other strings begin that look like English, and are not to be translated.
const NOT_SENTENCES: [&str; 11] = [
    "# Wordtwirl word list",
    "<base ",
    "<meta ",
    "<script ",
    "Cookie",
    "data/alphabets/",
    "export const",
    "the list reader's limit",
    "wordtwirl challenge",
    "wordtwirl daily",
    // For the log.
    "{id} has a term",
];

#[test]
fn no_sentence_is_left_in_the_code() {
    let literal = Regex::new(r##"(?s)'(?:\\.|[^'\\])'|r#".*?"#|"((?:[^"\\]|\\.)*)""##).unwrap();
    let for_developers = Regex::new(
        r"(\.expect\(|(panic|unreachable)!\(|tracing::\w+!\([^;]*|(reason|description|expecting) =)\s*$",
    )
    .unwrap();
    let sql =
        Regex::new(r"\b(SELECT|INSERT|UPDATE|DELETE|WHERE|SET|PRAGMA|LISTEN|VACUUM)\b").unwrap();
    let sentence = Regex::new(r"[A-Za-z]{2} [a-z]{2}").unwrap();
    // Where nothing else needs a capital, one word is enough.
    let label = Regex::new(r"^\W*[A-Z][a-z]").unwrap();

    let mut left = Vec::new();
    for (file, code) in sources("src").into_iter().filter(|it| !NOT_FOR_PLAYERS.contains(&&*it.0)) {
        let has_labels = file.starts_with("src/terminal") || file.starts_with("src/cli");
        for found in literal.captures_iter(&code).filter_map(|found| found.get(1)) {
            let (before, text) = (&code[..found.start() - 1], found.as_str());
            let is_english = sentence.is_match(text) || (has_labels && label.is_match(text));
            if is_english
                && !for_developers.is_match(before)
                && !sql.is_match(text)
                && !NOT_SENTENCES.iter().any(|start| text.starts_with(start))
            {
                left.push(format!("{file}: {text}"));
            }
        }
    }
    assert_eq!(left, [""; 0], "move these to locales/en");
}

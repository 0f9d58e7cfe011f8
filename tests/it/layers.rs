//! The rules of docs/architecture.md on what may use what.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;
use wordtwirl::game::GameKind;

#[rustfmt::skip]
const LAYERS: [&str; 17] = [
    "text", "lexicon", "lists", "solver", "game", "worksheet", "player", "store", "api", "device",
    "report", "rooms", "classes", "local", "terminal", "server", "cli",
];

/// Each Rust file's path and its code, without comments and tests.
pub fn sources(folder: &str) -> Vec<(String, String)> {
    let tests =
        Regex::new(r"(?s)\n#\[(cfg\(test\)\]\nmod \w+ \{|test\]).*|(?m-s)^\s*//.*").unwrap();
    let files = ignore::Walk::new(folder).map(|entry| entry.unwrap().into_path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "rs"));
    let read = |path: &Path| tests.replace_all(&std::fs::read_to_string(path).unwrap(), "").into();
    let all: Vec<(String, _)> =
        files.map(|path| (path.display().to_string(), read(&path))).collect();
    assert!(!all.is_empty(), "{folder}");
    all.into_iter().filter(|(path, _)| !path.contains("/tests")).collect()
}

fn assert_never(pattern: &str, files: impl IntoIterator<Item = (String, String)>) {
    let pattern = Regex::new(pattern).unwrap();
    for (file, code) in files {
        assert_eq!(pattern.find(&code).map(|found| found.as_str()), None, "{file}");
    }
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let folders = Path::new("src").read_dir().unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(folders.filter(|path| path.is_dir()).count(), LAYERS.len());
    // A grouped `crate::{…}` or a climb through `super` would hide its folder, so none may be used.
    let path = Regex::new(r"\bcrate::(\w*)|super::super").unwrap();
    for (level, layer) in LAYERS.into_iter().enumerate() {
        for (file, code) in sources(&format!("src/{layer}")) {
            for found in path.captures_iter(&code) {
                let used = found.get(1).map_or("", |name| name.as_str());
                let is_above = LAYERS[..=level].contains(&used);
                assert!(
                    is_above && (layer, used) != ("server", "terminal"),
                    "{file} uses {}",
                    &found[0]
                );
            }
        }
    }
}

#[test]
fn the_engine_has_no_clock_input_output_or_system_randomness() {
    assert_never(r"std::(time|io|fs|env|net|process)\b|getrandom|jiff", sources("src/game"));
}

#[test]
fn a_player_is_handed_its_clock_files_and_randomness() {
    let portable =
        ["src/player", "src/store/memory", "src/api", "src/device"].map(sources).concat();
    assert_never(r"std::(io|fs|env|net|process)\b|getrandom|::now\(|TimeZone::system", portable);
}

#[test]
fn no_route_reaches_the_store() {
    assert_never(
        r"crate::store|Storage\b|Atomic",
        ["src/server/routes", "src/server/rooms"].map(sources).concat(),
    );
}

#[test]
fn only_a_games_own_files_name_it() {
    let names: Vec<String> = GameKind::ALL.iter().map(|game| format!("{game:?}")).collect();
    let shared = sources("src").into_iter().filter(|(file, _)| !file.contains("/games/"));
    assert_never(&format!(r"GameKind::({})\b", names.join("|")), shared);
}

#[test]
fn no_code_asks_whether_a_language_is_english() {
    assert_never(r#"[=!]= "en"|"en" =>"#, sources("src"));
}

#[test]
fn the_engines_files_use_each_other_in_no_cycle() {
    let import = Regex::new(r"use (super|crate::game)::(\{[^}]*\}|\w+)").unwrap();
    let mut uses: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (file, code) in sources("src/game").into_iter().filter(|it| it.0 != "src/game/mod.rs") {
        let name = file["src/game/".len()..].split(['/', '.']).next().unwrap();
        // In a game's own folder `super` is that game, and in any other but games/ it is that folder.
        let own_depth = if name == "games" || file.ends_with("/mod.rs") { 4 } else { 3 };
        let is_nested = file.matches('/').count() >= own_depth;
        let outside = import.captures_iter(&code).filter(|it| !(is_nested && &it[1] == "super"));
        let used = outside.flat_map(|found| {
            let names = found.get(2).unwrap().as_str().split(|c: char| !c.is_alphanumeric());
            names.filter(|it| !it.is_empty()).map(String::from)
        });
        uses.entry(name.into()).or_default().extend(used);
    }
    // A type taken from mod.rs would hide its file, and is never found here, so it fails too.
    let mut settled = BTreeSet::new();
    while let Some((name, _)) = uses.extract_if(.., |_, used| used.is_subset(&settled)).next() {
        settled.insert(name);
    }
    assert_eq!(uses, BTreeMap::new());
}

//! The rule of docs/architecture.md on which folder may use which.

use std::path::Path;

use regex::Regex;

const LAYERS: [&str; 9] =
    ["text", "lexicon", "solver", "game", "store", "service", "terminal", "server", "cli"];

fn sources(folder: &Path) -> Vec<(String, String)> {
    let files = ignore::Walk::new(folder).map(|entry| entry.unwrap().into_path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "rs"));
    files.map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let folders = Path::new("src").read_dir().unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(folders.filter(|path| path.is_dir()).count(), LAYERS.len());
    // A grouped `crate::{…}` or a climb through `super` would hide its folder, so none may be used.
    let path = Regex::new(r"\bcrate::(\w*)|super::super").unwrap();
    for (level, layer) in LAYERS.into_iter().enumerate() {
        let is_allowed =
            |used| LAYERS[..=level].contains(&used) && (layer, used) != ("server", "terminal");
        for (file, text) in sources(&Path::new("src").join(layer)) {
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for found in code.flat_map(|line| path.captures_iter(line)) {
                let used = found.get(1).map_or("", |name| name.as_str());
                assert!(
                    is_allowed(LAYERS.into_iter().find(|it| *it == used).unwrap_or("")),
                    "{file} uses {}",
                    &found[0]
                );
            }
        }
    }
}

#[test]
fn the_engine_has_no_clock_input_output_or_system_randomness() {
    let outside = Regex::new(r"std::(time|io|fs|env|net|process)\b|getrandom|jiff").unwrap();
    for (file, text) in sources(Path::new("src/game")) {
        assert_eq!(outside.find(&text), None, "{file}");
    }
}

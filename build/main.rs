//! Turns the text under data/ and locales/ into tables that the program reads in place.

mod languages;
mod linking;
mod messages;
#[allow(dead_code, reason = "the library uses the half that reads")]
#[path = "../src/lexicon/raw/mod.rs"]
mod raw;
#[allow(dead_code, reason = "the library uses the half that reads")]
#[path = "../src/lexicon/usage/table.rs"]
mod usage_table;

use std::collections::{HashMap, HashSet};
use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use languages::Language;
use raw::{Entry, Flags, Index};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=src/lexicon");
    println!("cargo::rerun-if-changed=src/lists");
    assert_eq!(
        env::var("CARGO_CFG_TARGET_ENDIAN").as_deref() == Ok("little"),
        cfg!(target_endian = "little"),
        "the index is written in this machine's byte order: build on one that shares the target's"
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    linking::configure(&out);
    fs::write(out.join("builtin.index"), builtin_index()?)?;
    for (name, folders) in [
        ("alphabets", &["alphabets"][..]),
        ("categories", &["categories"]),
        ("licenses", &["licenses", "languages/licenses"]),
    ] {
        fs::write(out.join(format!("{name}.rs")), embed(folders)?)?;
    }
    let languages = languages::all()?;
    let outlines: String = languages.iter().map(Language::outline).collect::<io::Result<_>>()?;
    fs::write(out.join("language_outlines.rs"), format!("&[{outlines}]"))?;
    let files: String = languages.iter().map(|it| it.files(&out)).collect::<io::Result<_>>()?;
    fs::write(out.join("language_files.rs"), format!("&[{files}]"))?;
    fs::write(out.join("messages.rs"), messages::source()?)?;
    println!("cargo::rustc-env=WORDTWIRL_INDEX_STAMP={:016x}", index_stamp(&languages)?);
    println!("cargo::rustc-env=WORDTWIRL_DATA_STAMP={:016x}", data_stamp()?);
    Ok(())
}

/// Changes whenever the same text might give another index, so that cached indexes are rebuilt.
fn index_stamp(languages: &[Language]) -> io::Result<u64> {
    let mut paths = vec![
        "data/words/blocked.txt".into(),
        "src/lexicon/alphabet/file.rs".into(),
        "src/lexicon/alphabet/mod.rs".into(),
        "src/lexicon/builder.rs".into(),
        "src/lexicon/characters.rs".into(),
        "src/lexicon/packed/mod.rs".into(),
    ];
    paths.extend(languages.iter().filter_map(Language::packed_words));
    for folder in ["data/alphabets", "src/lists", "src/lexicon/raw"] {
        paths.extend(files_in(Path::new(folder))?);
    }
    stamp_of(&paths)
}

/// Changes whenever a device's downloads might, so that those which were kept are packed again.
fn data_stamp() -> io::Result<u64> {
    let (mut folders, mut paths) = (vec![PathBuf::from("data"), "src/lexicon".into()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() { folders.push(path) } else { paths.push(path) }
        }
    }
    paths.sort();
    stamp_of(&paths)
}

fn stamp_of(paths: &[PathBuf]) -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    paths.iter().try_for_each(|path| fs::read(path).map(|bytes| hasher.write(&bytes)))?;
    Ok(hasher.finish())
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}

fn builtin_index() -> io::Result<Vec<u8>> {
    let read = |name: &str| fs::read_to_string(format!("data/words/{name}.txt"));
    let accepted = read("accepted")?;
    let accents = read("accents")?;
    let accents: HashMap<&str, &str> =
        accents.lines().filter_map(|it| it.split_once(' ')).collect();
    let mut entries: Vec<Entry> = accepted
        .lines()
        .map(|word| Entry { word, spelling: accents.get(word).unwrap_or(&""), flags: Flags::NONE })
        .collect();
    for (name, flag) in [
        ("common", Flags::COMMON),
        ("easy", Flags::EASY),
        ("base", Flags::BASE),
        ("blocked", Flags::BLOCKED),
    ] {
        let text = read(name)?;
        let members: HashSet<&str> = text.lines().collect();
        for entry in entries.iter_mut().filter(|entry| members.contains(entry.word)) {
            entry.flags = entry.flags.with(flag);
        }
    }
    Ok(Index::build(entries.into_iter()).to_bytes())
}

/// Rust source for a slice of `(file stem, contents)`, so that a new data file needs no code.
fn embed(folders: &[&str]) -> io::Result<String> {
    let mut source = String::from("&[");
    for folder in folders {
        let paths = files_in(&Path::new("data").join(folder))?;
        // Two folders may have a file of one name, so a nested one gives its parent's too.
        let parent = folder.rfind('/').map_or("", |end| &folder[..=end]);
        for path in paths.iter().filter(|path| path.extension().is_some_and(|end| end == "txt")) {
            let name = format!("{parent}{}", path.file_stem().unwrap_or_default().display());
            write!(source, "({name:?}, {}),", included(path)).expect("a string takes any text");
        }
    }
    Ok(source + "]")
}

/// Rust source for a file's text. It names no checkout, since several may share a target folder.
fn included(path: &Path) -> String {
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#)
}

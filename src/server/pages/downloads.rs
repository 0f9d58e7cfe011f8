//! The words, usage, meanings and levels that a device downloads. They come compressed, since a plain
//! file server would not do it, and are named so that no server takes them for its own compression.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::lexicon::{Language, download};
use crate::local::{Home, files};

const STAMP: &str = env!("WORDTWIRL_DATA_STAMP");

/// By path.
pub(super) fn all() -> &'static [(String, Vec<u8>)] {
    static ALL: LazyLock<Vec<(String, Vec<u8>)>> =
        LazyLock::new(|| Language::all().iter().flat_map(of).collect());
    &ALL
}

/// They are compressed side by side.
fn of(language: &'static Language) -> [(String, Vec<u8>); 4] {
    type Make = fn(&Language) -> Vec<u8>;
    let parts: [(&str, Make); 4] = [
        ("words", |it| download::write_words(it).into_owned()),
        ("usage", download::write_usage),
        ("meanings", |it| gzip(&download::write_meanings(it))),
        ("journey", |it| gzip(download::write_journey(it))),
    ];
    let start = |(part, make): (&str, Make)| {
        let name = format!("{}-{part}.bin", language.code());
        std::thread::spawn(move || {
            let bytes = kept(&folder().join(&name), STAMP, || make(language));
            (format!("data/{name}"), bytes)
        })
    };
    parts.map(start).map(|it| it.join().expect("the built-in data can be written"))
}

/// A debug build's servers share one, since each that a test starts has a new home.
fn folder() -> PathBuf {
    let parent = if cfg!(debug_assertions) {
        env!("OUT_DIR").into()
    } else {
        Home::find().languages_folder()
    };
    parent.join("downloads")
}

/// What an earlier run left in this file, unless it is damaged or has another stamp.
/// A file that cannot be written only costs time.
fn kept(path: &Path, stamp: &str, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let seal = |bytes: &[u8]| Sha256::new_with_prefix(stamp).chain_update(bytes).finalize();
    let file = std::fs::read(path).unwrap_or_default();
    match file.split_at_checked(Sha256::output_size()) {
        Some((head, bytes)) if *head == *seal(bytes) => bytes.to_vec(),
        _ => {
            let bytes = make();
            _ = files::write(path, &[&seal(&bytes)[..], &bytes].concat());
            bytes
        }
    }
}

pub(super) fn gzip(text: &str) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer
        .write_all(text.as_bytes())
        .and_then(|()| packer.finish())
        .expect("memory takes any bytes")
}

#[test]
fn a_download_is_made_again_only_when_it_is_stale_or_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("downloads/words.bin");
    let ask = |stamp, made: &str| kept(&path, stamp, || made.into());
    assert_eq!([ask("1", "a"), ask("1", "b"), ask("2", "c")], [b"a", b"a", b"c"]);
    std::fs::write(&path, &std::fs::read(&path).unwrap()[..32]).unwrap();
    assert_eq!(ask("2", "d"), b"d");
}

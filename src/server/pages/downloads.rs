//! The words, usage, meanings and levels that a device downloads. They come compressed, since a plain
//! file server would not do it, and are named so that no server takes them for its own compression.

use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::lexicon::{Language, download};

/// By path. Whatever is not kept packed is compressed once, side by side.
pub(super) fn all() -> &'static [(String, Vec<u8>)] {
    static ALL: LazyLock<Vec<(String, Vec<u8>)>> =
        LazyLock::new(|| Language::all().iter().flat_map(of).collect());
    &ALL
}

fn of(language: &'static Language) -> [(String, Vec<u8>); 4] {
    let words = std::thread::spawn(|| download::write_words(language));
    let usage = std::thread::spawn(|| download::write_usage(language));
    let meanings = gzip(&download::write_meanings(language));
    let journey = gzip(download::write_journey(language));
    let words = words.join().expect("the built-in words can be written").into_owned();
    let usage = usage.join().expect("memory takes any bytes");
    [("words", words), ("usage", usage), ("meanings", meanings), ("journey", journey)]
        .map(|(name, bytes)| (format!("data/{}-{name}.bin", language.code()), bytes))
}

pub(super) fn gzip(text: &str) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer
        .write_all(text.as_bytes())
        .and_then(|()| packer.finish())
        .expect("memory takes any bytes")
}

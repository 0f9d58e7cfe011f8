//! The words and meanings that a device downloads. They come compressed, since a plain file server
//! would not do it, and are named so that no server takes them for its own compression.

use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::lexicon::{Language, download};

pub(super) fn get(path: &str) -> Option<&'static [u8]> {
    static WORDS: LazyLock<Vec<u8>> = LazyLock::new(|| download::write_words(Language::english()));
    static MEANINGS: LazyLock<Vec<u8>> =
        LazyLock::new(|| gzip(&download::write_meanings(Language::english())));
    match path {
        "data/en-words.bin" => Some(&WORDS),
        "data/en-meanings.bin" => Some(&MEANINGS),
        _ => None,
    }
}

fn gzip(text: &str) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer
        .write_all(text.as_bytes())
        .and_then(|()| packer.finish())
        .expect("memory takes any bytes")
}

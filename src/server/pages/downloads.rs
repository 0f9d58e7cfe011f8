//! The words, meanings and levels that a device downloads. They come compressed, since a plain file server
//! would not do it, and are named so that no server takes them for its own compression.

use std::io::Write;
use std::sync::LazyLock;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::lexicon::{Language, download};

/// By path. They are compressed once, side by side.
pub(super) fn all() -> &'static [(&'static str, Vec<u8>)] {
    static ALL: LazyLock<[(&str, Vec<u8>); 3]> = LazyLock::new(|| {
        let words = std::thread::spawn(|| download::write_words(Language::english()));
        let meanings = gzip(&download::write_meanings(Language::english()));
        let journey = gzip(download::write_journey(Language::english()));
        let words = words.join().expect("the built-in words can be written");
        [
            ("data/en-words.bin", words),
            ("data/en-meanings.bin", meanings),
            ("data/en-journey.bin", journey),
        ]
    });
    &*ALL
}

pub(super) fn gzip(text: &str) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer
        .write_all(text.as_bytes())
        .and_then(|()| packer.finish())
        .expect("memory takes any bytes")
}

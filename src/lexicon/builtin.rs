//! The data that is compiled into the program.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::raw::Index;

/// The files of one folder under data/, as `(stem, contents)`.
type Folder = &'static [(&'static str, &'static str)];

pub(super) const ALPHABETS: Folder = include!(concat!(env!("OUT_DIR"), "/alphabets.rs"));
const CATEGORIES: Folder = include!(concat!(env!("OUT_DIR"), "/categories.rs"));
pub(crate) const LICENSES: Folder = include!(concat!(env!("OUT_DIR"), "/licenses.rs"));

pub(super) fn index() -> Index {
    #[repr(C, align(64))]
    struct Aligned<Bytes: ?Sized>(Bytes);
    static BYTES: &Aligned<[u8]> =
        &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/builtin.index")));
    Index::from_bytes(&BYTES.0).expect("the build script wrote this index")
}

/// The words of a Sprint category, in alphabetical order; none for an unknown name.
pub(crate) fn category(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    CATEGORIES.iter().find(|(stem, _)| *stem == name).map_or("", |(_, text)| text).lines()
}

/// Whether a folded word is on the blocked list, which is longer than the dictionary's share of it.
pub(crate) fn is_blocked(word: &str) -> bool {
    static BLOCKED: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| include_str!("../../data/words/blocked.txt").lines().collect());
    BLOCKED.contains(word)
}

/// Pairs of a variant spelling and the common spelling of the same word: `("colour", "color")`.
pub(crate) fn spellings() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../data/words/spellings.txt").lines().filter_map(|line| line.split_once(' '))
}

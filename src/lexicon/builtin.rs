//! The data that is compiled into the program.

use std::sync::LazyLock;

use super::journey::Journey;
use super::language::Texts;
use super::meanings::{MeaningFiles, Meanings};
use super::{Alphabet, Language, Lexicon};

/// The files of one folder under data/, as `(stem, contents)`.
type Folder = &'static [(&'static str, &'static str)];

pub(crate) const LICENSES: Folder = include!(concat!(env!("OUT_DIR"), "/licenses.rs"));

const ENGLISH: Texts = Texts {
    dailies: include_str!("../../data/daily.txt"),
    spares: include_str!("../../data/words/spares.txt"),
    spellings: include_str!("../../data/words/spellings.txt"),
    blocked: include_str!("../../data/words/blocked.txt"),
    categories: include!(concat!(env!("OUT_DIR"), "/categories.rs")),
};

pub(super) fn languages() -> &'static [Language] {
    static ALL: LazyLock<[Language; 1]> = LazyLock::new(|| [english()]);
    &*ALL
}

fn english() -> Language {
    #[repr(C, align(64))]
    struct Aligned<Bytes: ?Sized>(Bytes);
    static INDEX: &Aligned<[u8]> =
        &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/builtin.index")));
    let dictionary = Lexicon::from_index_bytes(&INDEX.0, Alphabet::english());
    let files = MeaningFiles {
        senses: include_str!("../../data/meanings/senses.txt"),
        forms: include_str!("../../data/meanings/forms.txt"),
    };
    let meanings = Meanings { files: files.into(), ..Meanings::default() };
    let journey = Journey::new(include_str!("../../data/journey.txt"));
    Language::new(
        dictionary.expect("the build script wrote this index"),
        meanings,
        journey,
        &ENGLISH,
    )
}

//! The data that is compiled into the program.

use std::sync::OnceLock;

use super::language::{OUTLINES, Source};
use super::meanings::MeaningFiles;
use super::texts::{Category, Texts};
use super::usage::Usage;
use super::{Alphabet, Language, Lexicon, packed};

/// The files of one folder under data/, as `(stem, contents)`.
type Folder = &'static [(&'static str, &'static str)];

pub(crate) const LICENSES: Folder = include!(concat!(env!("OUT_DIR"), "/licenses.rs"));

/// Gives the dictionary that an earlier run kept, or else makes it and keeps it.
pub(crate) type IndexCache = fn(&'static Alphabet, &dyn Fn() -> Lexicon) -> Lexicon;

/// Without one, each run indexes the packed words that it needs.
pub(crate) static INDEX_CACHE: OnceLock<IndexCache> = OnceLock::new();

/// One language's.
struct Files {
    /// None for English, whose index is compiled in so that it takes no time.
    packed: Option<&'static [u8]>,
    journey: &'static str,
    meanings: MeaningFiles,
    usage: Usage,
}

pub(super) fn languages() -> Vec<Language> {
    static FILES: &[Files] = include!(concat!(env!("OUT_DIR"), "/language_files.rs"));
    let languages = OUTLINES.iter().map(Language::awaited).zip(FILES).map(|(mut it, files)| {
        (it.journey.text, it.meanings.files) = (files.journey.into(), files.meanings.into());
        it.usage.files = files.usage.into();
        it.source = Some(files);
        it
    });
    languages.collect()
}

impl Source for Files {
    fn texts(&self) -> Texts {
        let Some(bytes) = self.packed else { return english_texts() };
        packed::head(bytes).expect("scripts/pack-languages wrote these").texts
    }

    fn dictionary(&self, alphabet: &'static Alphabet) -> Lexicon {
        let Some(bytes) = self.packed else { return english_dictionary() };
        let index =
            || packed::dictionary(bytes, alphabet).expect("scripts/pack-languages wrote these");
        INDEX_CACHE.get().map_or_else(index, |cached| cached(alphabet, &index))
    }

    fn packed(&self) -> Option<&'static [u8]> {
        self.packed
    }
}

fn english_texts() -> Texts {
    let categories: Folder = include!(concat!(env!("OUT_DIR"), "/categories.rs"));
    Texts {
        dailies: include_str!("../../data/daily.txt"),
        spares: include_str!("../../data/words/spares.txt"),
        spellings: include_str!("../../data/words/spellings.txt"),
        blocked: include_str!("../../data/words/blocked.txt"),
        pictures: include_str!("../../data/words/pictures.txt"),
        categories: categories.iter().map(|&(name, text)| Category::new(name, text)).collect(),
        ..Texts::default()
    }
}

fn english_dictionary() -> Lexicon {
    #[repr(C, align(64))]
    struct Aligned<Bytes: ?Sized>(Bytes);
    static INDEX: &Aligned<[u8]> =
        &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/builtin.index")));
    Lexicon::from_index_bytes(&INDEX.0, Alphabet::english()).expect("the build script wrote it")
}

//! Indexes kept as files, and read in place. One that cannot be written only costs time.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::{Home, files};
use crate::lexicon::{Alphabet, Lexicon};

/// A file begins with its stamp padded to this size, which keeps the index aligned.
const STAMP_BYTES: usize = 64;

/// Its bytes are trusted unread, so a file bears a `date` that any other write would change.
pub(super) struct IndexFile<'a> {
    pub(super) path: &'a Path,
    /// Changes when the words or the program do.
    pub(super) stamp: &'a str,
    pub(super) date: SystemTime,
}

impl IndexFile<'_> {
    fn head(&self) -> String {
        format!("{:STAMP_BYTES$}", self.stamp)
    }

    pub(super) fn write(&self, lexicon: &Lexicon) -> Option<()> {
        files::write(self.path, &[self.head().as_bytes(), &lexicon.to_index_bytes()].concat())
            .ok()?;
        File::options().write(true).open(self.path).ok()?.set_modified(self.date).ok()
    }

    pub(super) fn read(&self, alphabet: &'static Alphabet) -> Option<Lexicon> {
        (modified(self.path)? == self.date).then_some(())?;
        let file = File::open(self.path).ok()?;
        #[allow(
            unsafe_code,
            reason = "a cache is only ever replaced by renaming, never changed in place"
        )]
        let map = unsafe { memmap2::Mmap::map(&file) }.ok()?;
        map.starts_with(self.head().as_bytes()).then_some(())?;
        // It stays mapped until the program ends. Callers that open a pack often keep the lexicon.
        Lexicon::from_index_bytes(&Box::leak(Box::new(map))[STAMP_BYTES..], alphabet)
    }
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// A built-in dictionary from the home folder, where `index` makes it for the first run.
pub(crate) fn built_in(alphabet: &'static Alphabet, index: &dyn Fn() -> Lexicon) -> Lexicon {
    let path = &Home::find().languages_folder().join(format!("{}.index", alphabet.code()));
    // A round second in 2020, which every file system can keep.
    let date = SystemTime::UNIX_EPOCH + Duration::from_secs(1_600_000_000);
    let file = IndexFile { path, stamp: env!("WORDTWIRL_INDEX_STAMP"), date };
    file.read(alphabet).unwrap_or_else(|| {
        let dictionary = index();
        // The file's pages are read only as they are needed, and the system can drop them.
        file.write(&dictionary).and_then(|()| file.read(alphabet)).unwrap_or(dictionary)
    })
}

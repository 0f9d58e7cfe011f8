//! The options that name a dictionary.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::report;
use crate::lexicon::{Alphabet, Lexicon, WordList};

#[derive(clap::Args)]
pub(super) struct WordSource {
    /// Use this word list in place of the built-in dictionary
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl WordSource {
    /// The player's own dictionary, if they named one.
    pub(super) fn own_dictionary(&self) -> anyhow::Result<Option<Lexicon>> {
        self.words.as_deref().map(|path| self.load(path)).transpose()
    }

    pub(super) fn load(&self, path: &Path) -> anyhow::Result<Lexicon> {
        let name = path.display();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(WordList::MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| anyhow!("Cannot read {name}: {cause}. Check the word list's path."))?;
        ensure!(
            bytes.len() as u64 <= WordList::MAX_BYTES,
            "{name} is over the limit of 256 MiB. Use a shorter word list."
        );
        let list =
            WordList::read(&bytes, Alphabet::english()).map_err(|why| anyhow!("{name} {why}"))?;
        if let Some(note) = list.note() {
            report::note(format!("{name}: {note}"));
        }
        Ok(list.to_lexicon())
    }
}

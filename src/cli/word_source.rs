//! The options that name a dictionary.

use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::report;
use crate::lexicon::{Alphabet, Lexicon, WordList};
use crate::service::files;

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
        let bytes = files::read(path)?;
        let list =
            WordList::read(&bytes, Alphabet::english()).map_err(|why| anyhow!("{name} {why}"))?;
        if let Some(note) = list.note() {
            report::note(format!("{name}: {note}"));
        }
        Ok(list.to_lexicon())
    }
}

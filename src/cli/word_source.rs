//! The options that name a dictionary.

use std::path::{Path, PathBuf};

use super::report;
use crate::service::lists::List;

#[derive(clap::Args)]
pub(super) struct WordSource {
    /// Use this word list in place of the built-in dictionary
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
}

impl WordSource {
    /// The player's own dictionary, if they named one.
    pub(super) fn own_dictionary(&self) -> anyhow::Result<Option<List>> {
        self.words.as_deref().map(|path| self.load(path)).transpose()
    }

    pub(super) fn load(&self, path: &Path) -> anyhow::Result<List> {
        let (list, note) = List::read(path)?;
        note.into_iter().for_each(report::note);
        Ok(list)
    }
}

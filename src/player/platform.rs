use std::path::Path;

use super::{Error, OwnList, Result};
use crate::lexicon::Alphabet;
use crate::lists::ReadOptions;
use crate::text::message;

/// What a player needs of the machine that it runs on, besides the time and a store.
pub(crate) trait Platform {
    /// A number that nobody can guess.
    fn entropy(&self) -> u64;

    /// The names of the word packs, in order.
    fn packs(&self) -> Vec<String>;

    /// A pack in its own alphabet, or folded again by another.
    fn pack(&self, name: &str, alphabet: Option<&'static Alphabet>) -> Result<OwnList>;

    /// A list that was too long to copy into the store with its game.
    fn file(
        &self,
        path: &Path,
        alphabet: &'static Alphabet,
        options: &ReadOptions,
    ) -> Result<OwnList>;
}

/// A machine with a source of entropy, and no files.
pub(crate) struct Bare<Entropy = fn() -> u64>(pub(crate) Entropy);

impl<Entropy: Fn() -> u64> Platform for Bare<Entropy> {
    fn entropy(&self) -> u64 {
        self.0()
    }

    fn packs(&self) -> Vec<String> {
        Vec::new()
    }

    fn pack(&self, name: &str, _: Option<&'static Alphabet>) -> Result<OwnList> {
        Err(Error::NotFound(message!(no_such_pack, name)))
    }

    fn file(&self, _: &Path, _: &'static Alphabet, _: &ReadOptions) -> Result<OwnList> {
        Err(Error::NotFound(message!(no_such_list)))
    }
}

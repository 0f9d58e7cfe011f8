//! For those who work on the program: scripts/pack-languages calls it.

use std::path::PathBuf;

use super::list_options::parse_language;
use super::report;
use crate::lexicon::Alphabet;
use crate::local::language_folder;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "CODE", value_parser = parse_language)]
    alphabet: &'static Alphabet,
    folder: PathBuf,
}

pub(super) fn run(Arguments { alphabet, folder }: &Arguments) -> anyhow::Result<()> {
    let bytes = language_folder::pack(folder, alphabet)?;
    Ok(report::lines([format!("{}\t{bytes}", alphabet.code())])?)
}

use std::io::{self, Write};
use std::path::PathBuf;

use super::list_options::{ListOptions, Purpose};
use super::{report, word_source};
use crate::local::system::entropy;
use crate::text::message;
use crate::worksheet::{self, Kind, MOST_ENTRIES, Options, Refusal};

/// A seed that nobody chose is short enough to copy from the key.
const SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A word list in any format, a pack, or - for standard input
    file: PathBuf,
    /// What the sheet asks
    #[arg(long, default_value = "scrambles", ignore_case = true)]
    kind: Kind,
    /// The heading of each page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Make up to 30 sheets of the same words, in other orders and with other scrambles
    #[arg(long, value_name = "N", default_value_t = 1)]
    versions: usize,
    /// Make the same sheets again [default: a new one, which the key shows]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Pick this many entries at random, up to 200 [default: all]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Give the letters alone
    #[arg(long)]
    no_clues: bool,
    /// Give the clue alone, where a word has one
    #[arg(long, conflicts_with = "no_clues")]
    no_letters: bool,
    /// List the words at the top of their page
    #[arg(long)]
    word_bank: bool,
    /// Fill in each word's first letter
    #[arg(long)]
    first_letters: bool,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
    #[command(flatten)]
    list: ListOptions,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let options = Options {
        kind: arguments.kind,
        title: arguments.title.unwrap_or_default(),
        versions: arguments.versions,
        seed: arguments.seed.unwrap_or_else(|| entropy() % SEEDS),
        count: arguments.count,
        no_clues: arguments.no_clues,
        no_letters: arguments.no_letters,
        word_bank: arguments.word_bank,
        first_letters: arguments.first_letters,
        no_key: arguments.no_key,
    };
    // Before anyone types a list into standard input.
    options.check()?;
    let entries = word_source::entries_of(&arguments.file, &arguments.list, Purpose::Printing)?;
    let made = worksheet::make(&entries, &options).map_err(|why| match why {
        Refusal::TooMany(count) => message!(source_too_long_to_print, count, most = MOST_ENTRIES),
        Refusal::Other(why) => why,
    })?;
    made.notes.iter().for_each(report::note);
    Ok(io::stdout().write_all(made.html.as_bytes())?)
}

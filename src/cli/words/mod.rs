//! `words`: the dictionary, packs and corrections.

mod corrections;
mod extract;
mod list;
mod packs;

use std::path::PathBuf;

use super::Status;
use super::language::InLanguage;
use super::list_options::ListOptions;
use crate::player::corrections::Correction;

#[derive(clap::Args)]
#[command(arg_required_else_help = false)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the dictionary, one word a line
    List(list::Arguments),
    /// Keep a word list as a pack, for --words, --deal-from and the menus
    Add {
        name: String,
        /// The list, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        options: ListOptions,
    },
    /// Delete a pack
    Remove { name: String },
    /// List your packs
    Packs,
    /// Print the names of the types declared in C#, Java, Python, Rust and TypeScript source
    Extract { dir: PathBuf },
    /// Never be asked this word
    Never(corrections::Arguments),
    /// Have this word accepted
    Accept(corrections::Arguments),
    /// List your corrections: the words given to never and accept
    Corrections(InLanguage),
    /// Take a correction back
    Undo {
        word: String,
        #[command(flatten)]
        language: InLanguage,
    },
}

pub(super) fn run(Arguments { command, json }: Arguments) -> anyhow::Result<Status> {
    match command {
        Command::List(arguments) => return list::run(&arguments, json),
        Command::Add { name, file, options } => packs::add(name, &file, &options, json)?,
        Command::Remove { name } => packs::remove(&name, json)?,
        Command::Packs => packs::list(json)?,
        Command::Extract { dir } => return extract::run(&dir, json),
        Command::Never(arguments) => corrections::set(&arguments, Correction::Never, json)?,
        Command::Accept(arguments) => corrections::set(&arguments, Correction::Accept, json)?,
        Command::Corrections(language) => corrections::list(language, json)?,
        Command::Undo { word, language } => corrections::undo(&word, language, json)?,
    }
    Ok(Status::Done)
}

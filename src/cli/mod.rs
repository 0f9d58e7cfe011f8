//! The command line: one file for each command.

#[cfg(feature = "server")]
mod backup;
mod batch;
#[cfg(feature = "server")]
mod copy_database;
mod define;
mod drill;
mod examples;
mod hooks;
mod join;
mod journey;
mod language;
mod licenses;
mod list_options;
mod locale;
mod manuals;
mod matching;
mod modes;
mod pack_language;
mod phrase;
mod phrase_progress;
mod play;
mod practice;
mod profile;
mod progress;
#[cfg(feature = "server")]
mod prune;
mod replay;
mod report;
mod scores;
#[cfg(feature = "server")]
mod serve;
mod settings;
#[cfg(feature = "server")]
mod site;
mod solve;
mod stats;
mod store_location;
mod word_source;
mod words;
mod worksheet;

use std::ffi::OsStr;
use std::process::ExitCode;

use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::lexicon::builtin;
use crate::local::{Home, Local, index_cache};
use crate::text::Locale;

/// Five anagram games, a journey of levels and an anagram solver. With no command, opens the menu.
#[derive(Parser)]
#[command(name = "wordtwirl", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
}

// What every command takes. As a doc comment, this would replace the program's help.
#[derive(Args)]
#[group(skip)]
struct Globals {
    /// Play in line mode, which suits screen readers
    #[arg(long, global = true)]
    plain: bool,
    /// The language of the screens and messages, such as es [default: your setting or the
    /// system's; English for a pipe, --json and --script]
    #[arg(long, global = true, value_name = "CODE", value_parser = Locale::named)]
    locale: Option<Locale>,
}

// Building only the chosen command's arguments shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play one game
    Play(play::Arguments),
    /// Go on through the levels of the journey
    Journey(journey::Arguments),
    /// Play the day's puzzle, the same for everyone
    Daily(modes::Daily),
    /// Go over the words that you have missed, or the racks that you have drilled
    Practice(practice::Arguments),
    /// Learn the racks that you are likeliest to draw in Scrabble
    Drill(drill::Arguments),
    /// Play the deals of someone's finished game, and beat their score
    Challenge(modes::Challenge),
    /// Race in a room on a server
    Join(join::Arguments),
    /// Print a word's meanings
    Define(define::Arguments),
    /// Serve the browser game
    #[cfg(feature = "server")]
    Serve(serve::Arguments),
    /// Write the browser game as a static site, for any file server
    #[cfg(feature = "server")]
    Site(site::Arguments),
    /// Copy a SQLite database to a file, even while it is served
    #[cfg(feature = "server")]
    Backup(backup::Arguments),
    /// Delete a server's players and word lists that have long gone unused
    #[cfg(feature = "server")]
    Prune(prune::Arguments),
    /// Copy a SQLite database into PostgreSQL
    #[cfg(feature = "server")]
    CopyDatabase(copy_database::Arguments),
    /// Find the words that some letters make
    Solve(solve::Arguments),
    /// Find anagrams of several words
    Phrase(phrase::Arguments),
    /// Find words and known phrases that fit a pattern, commonest first
    Match(matching::Arguments),
    /// Show and manage the leaderboards
    Scores(scores::Arguments),
    /// Show your statistics
    Stats(stats::Arguments),
    /// Show or change your settings
    Settings(settings::Arguments),
    /// Write your games, statistics and settings to one file
    Export(profile::Arguments),
    /// Add an exported file to your data
    Import(profile::Arguments),
    /// Go through the games in an exported file, move by move
    Replay(replay::Arguments),
    /// Look at the dictionary, and bring your own words
    Words(words::Arguments),
    /// Make a worksheet of a word list, as an HTML page to print
    Worksheet(worksheet::Arguments),
    /// Print the notices of the word sources
    Licenses(licenses::Arguments),
    /// Print completions for a shell
    Completions(manuals::Completions),
    /// Print the man page
    Man,
    /// Pack a folder of the source's data/languages/ for the next build
    #[command(hide = true)]
    PackLanguage(pack_language::Arguments),
}

impl Command {
    fn plays(&self) -> bool {
        use Command::{Challenge, Daily, Drill, Join, Journey, Play, Practice};
        matches!(
            self,
            Play(_) | Journey(_) | Daily(_) | Practice(_) | Drill(_) | Challenge(_) | Join(_)
        )
    }
}

/// How a command ended, short of an error.
enum Status {
    Done,
    NothingFound,
}

impl Status {
    fn of(has_found: bool) -> Self {
        if has_found { Self::Done } else { Self::NothingFound }
    }
}

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    builtin::INDEX_CACHE.get_or_init(|| index_cache::built_in);
    #[cfg(feature = "server")]
    crate::terminal::room::START_SERVER.get_or_init(|| serve::in_background);
    let status = match parse() {
        Ok((arguments, matches)) => {
            let plays = arguments.command.as_ref().is_none_or(Command::plays);
            locale::adopt(arguments.globals.locale, &matches, plays);
            run(arguments)
        }
        Err(error) => {
            // As far as the arguments can be read, they say in which locale to give the remedy.
            if let Ok(matches) = Arguments::command().ignore_errors(true).try_get_matches() {
                locale::adopt(matches.get_one("locale").copied(), &matches, false);
            }
            // Again, since help needs the examples and every command.
            report::usage(&program().try_get_matches().err().unwrap_or(error))
        }
    };
    match status {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::NothingFound) => ExitCode::from(1),
        Err(error) => report::failure(&error),
    }
}

fn parse() -> Result<(Arguments, ArgMatches), clap::Error> {
    let matches = parser_for(&std::env::args_os().nth(1).unwrap_or_default()).try_get_matches()?;
    Ok((Arguments::from_arg_matches(&matches)?, matches))
}

/// A command that scripts run again and again gets a parser without the others, to start sooner.
fn parser_for(first_argument: &OsStr) -> clap::Command {
    let named = match first_argument.to_str() {
        Some("solve") => solve::Arguments::augment_args(clap::Command::new("solve")),
        Some("phrase") => phrase::Arguments::augment_args(clap::Command::new("phrase")),
        Some("match") => matching::Arguments::augment_args(clap::Command::new("match")),
        Some("define") => define::Arguments::augment_args(clap::Command::new("define")),
        _ => return Arguments::command(),
    };
    let program = Globals::augment_args(clap::Command::new("wordtwirl"));
    program.subcommand(named).disable_help_subcommand(true)
}

fn program() -> clap::Command {
    examples::add_to(Arguments::command())
}

fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let Arguments { command, globals: Globals { plain, .. } } = arguments;
    match command {
        None => play::open(&mut Local::open(Home::find())?, None, plain)?,
        Some(Command::Play(arguments)) => play::run(arguments, plain)?,
        #[cfg(feature = "server")]
        Some(Command::Serve(arguments)) => serve::run(arguments)?,
        #[cfg(feature = "server")]
        Some(Command::Site(arguments)) => site::run(&arguments)?,
        #[cfg(feature = "server")]
        Some(Command::Backup(arguments)) => backup::run(&arguments)?,
        #[cfg(feature = "server")]
        Some(Command::Prune(arguments)) => prune::run(&arguments)?,
        #[cfg(feature = "server")]
        Some(Command::CopyDatabase(arguments)) => copy_database::run(&arguments)?,
        Some(Command::Journey(arguments)) => journey::run(&arguments, plain)?,
        Some(Command::Daily(arguments)) => modes::daily(&arguments, plain)?,
        Some(Command::Practice(arguments)) => return practice::run(arguments, plain),
        Some(Command::Drill(arguments)) => drill::run(&arguments, plain)?,
        Some(Command::Challenge(arguments)) => modes::challenge(&arguments, plain)?,
        Some(Command::Join(arguments)) => join::run(&arguments, plain)?,
        Some(Command::Define(arguments)) => return define::run(&arguments),
        Some(Command::Solve(arguments)) => return solve::run(&arguments),
        Some(Command::Phrase(arguments)) => return phrase::run(arguments),
        Some(Command::Match(arguments)) => return matching::run(arguments),
        Some(Command::Scores(arguments)) => return scores::run(arguments),
        Some(Command::Stats(arguments)) => stats::run(&arguments, plain)?,
        Some(Command::Settings(arguments)) => settings::run(arguments)?,
        Some(Command::Export(arguments)) => profile::export(&arguments)?,
        Some(Command::Import(arguments)) => profile::import(&arguments)?,
        Some(Command::Replay(arguments)) => return replay::run(&arguments),
        Some(Command::Words(arguments)) => return words::run(arguments),
        Some(Command::Worksheet(arguments)) => worksheet::run(arguments)?,
        Some(Command::Licenses(arguments)) => licenses::run(&arguments)?,
        Some(Command::Completions(arguments)) => manuals::completions(&arguments)?,
        Some(Command::Man) => manuals::man_page()?,
        Some(Command::PackLanguage(arguments)) => pack_language::run(&arguments)?,
    }
    Ok(Status::Done)
}

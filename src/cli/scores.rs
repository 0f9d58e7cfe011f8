use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use jiff::tz::TimeZone;
use serde_json::json;

use super::language::parse_built_in;
use super::store_location::{self, StoreLocation};
use super::{Status, report};
use crate::lexicon::Language;
use crate::local::board_files;
use crate::player::boards::Score;
use crate::player::storage::{Atomic, BoardStorage};
use crate::player::{Error, boards};
use crate::store::SqlStore;
use crate::terminal::text::{self, printable};
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    store: StoreLocation,
    /// With list or remove, the boards of this language's words, such as es
    #[arg(long, value_name = "CODE", value_parser = parse_built_in, global = true)]
    language: Option<&'static Language>,
    /// Print JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the top 10 of one board, or of all (the default)
    List {
        /// Such as wordscramble_animals_60s
        board: Option<String>,
    },
    /// Take an entry off a board
    Remove {
        board: String,
        /// The entry's rank, as `scores list` shows it
        rank: usize,
    },
    /// Write each board to DIR/<board>/highscores.json
    Export { dir: PathBuf },
    /// Add the entries of each DIR/<board>/highscores.json
    Import { dir: PathBuf },
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<Status> {
    let store = &mut store_location::open(&arguments.store.location()?)?;
    let (summary, facts) = match arguments.command.unwrap_or(Command::List { board: None }) {
        Command::List { board } => return list(store, board, arguments.language, arguments.json),
        Command::Remove { board, rank } => {
            let board = board_in(board, arguments.language);
            let scores = boards::top(store, &board)?;
            let entry = rank
                .checked_sub(1)
                .and_then(|index| scores.get(index))
                .ok_or_else(|| message!(scores_no_such_rank, board = &board, rank))?;
            store.transaction(|store| store.remove_score(&entry.id)).map_err(Error::from)?;
            let summary = message!(scores_removed, name = &entry.name, score = entry.score, board);
            (summary, json!({ "removed": entry }))
        }
        Command::Export { dir } => {
            let boards = board_files::export(store, &dir)?;
            let summary = message!(scores_exported, count = boards, path = dir.as_path());
            (summary, json!({ "boards": boards }))
        }
        Command::Import { dir } => {
            let board_files::Imported { added, known, unfit } = board_files::import(store, &dir)?;
            if unfit > 0 {
                report::note(message!(scores_left_out, count = unfit));
            }
            let summary = message!(scores_imported, count = added, known);
            (summary, json!({ "added": added, "known": known, "unfit": unfit }))
        }
    };
    report::outcome(summary, &facts, arguments.json)?;
    Ok(Status::Done)
}

fn board_in(name: String, language: Option<&Language>) -> String {
    match language {
        Some(language) if language != boards::language_of(&name) => {
            name + &boards::suffix(language)
        }
        _ => name,
    }
}

fn list(
    store: &mut SqlStore,
    board: Option<String>,
    language: Option<&Language>,
    as_json: bool,
) -> anyhow::Result<Status> {
    let is_meant = |name: &String| language.is_none_or(|it| it == boards::language_of(name));
    let board = board.map(|name| board_in(name, language));
    let mut names = board.clone().map_or_else(|| boards::shared(store), |board| Ok(vec![board]))?;
    names.retain(|name| board.is_some() || is_meant(name));
    let mut all = BTreeMap::new();
    for name in names {
        all.insert(name.clone(), boards::top(store, &name)?);
    }
    match &board {
        Some(board) if as_json => report::json(&json!({ "scores": all[board] }))?,
        None if as_json => report::json(&json!({ "boards": all }))?,
        _ => report::lines(all.iter().flat_map(|(board, scores)| rows(board, scores)))?,
    }
    if all.values().all(Vec::is_empty) {
        report::note(match board {
            Some(board) => {
                message!(scores_board_empty, board)
            }
            None => message!(scores_none_yet),
        });
        return Ok(Status::NothingFound);
    }
    Ok(Status::Done)
}

fn rows(board: &str, scores: &[Score]) -> Vec<String> {
    let is_terminal = io::stdout().is_terminal();
    let rows = (1..).zip(scores).map(|(rank, Score { name, score, at, .. })| {
        let (name, day) = (printable(name), at.to_zoned_datetime(TimeZone::UTC).date());
        if is_terminal {
            format!("{rank:>4}. {score:>6}  {}  {name}", text::date(day))
        } else {
            format!("{board}\t{rank}\t{score}\t{day}\t{name}")
        }
    });
    is_terminal.then(|| board.to_owned()).into_iter().chain(rows).collect()
}

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::anyhow;
use serde_json::json;

use super::store_location::{self, StoreLocation};
use super::{Status, report};
use crate::local::board_files;
use crate::player::Error;
use crate::player::boards;
use crate::player::boards::Score;
use crate::player::storage::{Atomic, BoardStorage};
use crate::store::SqlStore;
use crate::terminal::text::{counted, printable};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    store: StoreLocation,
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
        Command::List { board } => return list(store, board, arguments.json),
        Command::Remove { board, rank } => {
            let scores = boards::top(store, &board)?;
            let entry =
                rank.checked_sub(1).and_then(|index| scores.get(index)).ok_or_else(|| {
                    anyhow!("{board} has no rank {rank}. See `wordtwirl scores list {board}`.")
                })?;
            store.transaction(|store| store.remove_score(&entry.id)).map_err(Error::from)?;
            let summary = format!("Removed {}, {}, from {board}.", entry.name, entry.score);
            (summary, json!({ "removed": entry }))
        }
        Command::Export { dir } => {
            let boards = board_files::export(store, &dir)?;
            let summary =
                format!("Wrote {} to {}.", counted(boards as i64, "board"), dir.display());
            (summary, json!({ "boards": boards }))
        }
        Command::Import { dir } => {
            let board_files::Imported { added, known, unfit } = board_files::import(store, &dir)?;
            if unfit > 0 {
                report::note(format!(
                    "left out {unfit} with a score below 1 or a name that is not allowed."
                ));
            }
            let summary =
                format!("Added {}; {known} already here.", counted(added as i64, "score"));
            (summary, json!({ "added": added, "known": known, "unfit": unfit }))
        }
    };
    report::outcome(&summary, &facts, arguments.json)?;
    Ok(Status::Done)
}

fn list(store: &mut SqlStore, board: Option<String>, as_json: bool) -> anyhow::Result<Status> {
    let names = board.clone().map_or_else(|| boards::shared(store), |board| Ok(vec![board]))?;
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
                format!("{board} has no scores. `wordtwirl scores` lists the boards that do.")
            }
            None => "no scores yet. Play Sprint to the end of its clock to enter one.".into(),
        });
        return Ok(Status::NothingFound);
    }
    Ok(Status::Done)
}

fn rows(board: &str, scores: &[Score]) -> Vec<String> {
    let is_terminal = io::stdout().is_terminal();
    let rows = (1..).zip(scores).map(|(rank, Score { name, score, at, .. })| {
        let (name, day) = (printable(name), at.strftime("%F"));
        if is_terminal {
            format!("{rank:>4}. {score:>6}  {day}  {name}")
        } else {
            format!("{board}\t{rank}\t{score}\t{day}\t{name}")
        }
    });
    is_terminal.then(|| board.to_owned()).into_iter().chain(rows).collect()
}

use std::path::PathBuf;

use anyhow::{bail, ensure};
use serde_json::{Map, Value};

use super::report;
use super::store_location;
use crate::local::Home;
use crate::player::StorageError;
use crate::store::Location;
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// An empty PostgreSQL database: postgres://USER@HOST/NAME
    #[arg(value_name = "URL")]
    target: String,
    /// The SQLite file [default: wordtwirl.db in the home folder]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Print the rows copied, by table, as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let target @ Location::Postgres(_) = store_location::parse(&arguments.target)? else {
        bail!(message!(copy_needs_postgres));
    };
    let path = arguments.from.clone().unwrap_or_else(|| Home::find().database());
    ensure!(path.is_file(), message!(copy_source_missing, path = path.as_path()));
    let source = Location::Sqlite(path);
    let copied = store_location::open(&source)?.copy_into(&mut store_location::open(&target)?);
    let fault = |error: StorageError| error.about(message!(copy_either_database));
    let Some(tables) = copied.map_err(|error| message!(copy_failed, fault = fault(error)))? else {
        bail!(message!(copy_target_in_use, target = target.to_string()));
    };
    let rows: usize = tables.iter().map(|(_, rows)| rows).sum();
    let facts: Map<_, _> =
        tables.into_iter().map(|(name, rows)| (name.into(), Value::from(rows))).collect();
    let summary = message!(copy_done, count = rows);
    Ok(report::outcome(summary, &facts, arguments.json)?)
}

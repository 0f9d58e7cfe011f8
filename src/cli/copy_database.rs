use std::path::PathBuf;

use anyhow::{bail, ensure};
use serde_json::{Map, Value};

use super::report;
use super::store_location;
use crate::local::Home;
use crate::store::Location;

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
        bail!("This copies into PostgreSQL. Give a URL such as postgres://USER@HOST/NAME.");
    };
    let path = arguments.from.clone().unwrap_or_else(|| Home::find().database());
    ensure!(path.is_file(), "There is no database at {}. Name one with --from.", path.display());
    let source = Location::Sqlite(path);
    let copied = store_location::open(&source)?.copy_into(&mut store_location::open(&target)?);
    let Some(tables) = copied.map_err(|error| error.about("Nothing was copied: a database"))?
    else {
        bail!("{target} already holds games or players. Copy into a new one.");
    };
    let rows: usize = tables.iter().map(|(_, rows)| rows).sum();
    let facts: Map<_, _> =
        tables.into_iter().map(|(name, rows)| (name.into(), Value::from(rows))).collect();
    let summary = format!("Copied {rows} rows. Serve with the same URL as --database.");
    Ok(report::outcome(&summary, &facts, arguments.json)?)
}

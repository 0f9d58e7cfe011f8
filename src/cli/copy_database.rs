use anyhow::{anyhow, bail, ensure};
use serde_json::{Map, Value};

use super::report;
use super::store_location::{self, StoreLocation};
use crate::store::Location;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// An empty PostgreSQL database: postgres://USER@HOST/NAME
    #[arg(value_name = "URL")]
    target: String,
    #[command(flatten)]
    source: StoreLocation,
    /// Print the rows copied, by table, as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (source, target) =
        (arguments.source.location()?, store_location::parse(&arguments.target)?);
    let (Location::Sqlite(path), Location::Postgres(_)) = (&source, &target) else {
        bail!(
            "This copies from SQLite to PostgreSQL. Give a postgres:// URL, and a file as --database."
        );
    };
    ensure!(path.is_file(), "There is no database at {source}. Name one with --database.");
    let copied = store_location::open(&source)?.copy_into(&mut store_location::open(&target)?);
    let Some(tables) = copied.map_err(|error| anyhow!("Nothing was copied: a database {error}"))?
    else {
        bail!("{target} already holds games or players. Copy into a new one.");
    };
    let rows: usize = tables.iter().map(|(_, rows)| rows).sum();
    let facts: Map<_, _> =
        tables.into_iter().map(|(name, rows)| (name.into(), Value::from(rows))).collect();
    let summary = format!("Copied {rows} rows. Serve with the same URL as --database.");
    Ok(report::outcome(&summary, &facts, arguments.json)?)
}

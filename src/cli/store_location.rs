//! The option that names a database.

use anyhow::{anyhow, bail};

use crate::service::home::Home;
use crate::store::{Location, Store};

#[derive(clap::Args)]
pub(super) struct StoreLocation {
    /// The database: sqlite:PATH, or a path [default: wordtwirl.db in the home folder]
    #[arg(long, value_name = "URL", global = true)]
    database: Option<String>,
}

impl StoreLocation {
    pub(super) fn location(&self) -> anyhow::Result<Location> {
        let Some(url) = &self.database else {
            return Ok(Location::Sqlite(Home::find().database()));
        };
        let path = url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:")).unwrap_or(url);
        // Only the scheme is repeated, since the rest may hold a password.
        if let Some((scheme, _)) = path.split_once("://") {
            bail!("A {scheme} database is not supported. Use sqlite:PATH.");
        }
        Ok(Location::Sqlite(
            std::path::absolute(path).map_err(|_| anyhow!("--database needs a path."))?,
        ))
    }
}

pub(super) fn open(location: &Location) -> anyhow::Result<Store> {
    Store::open(location).map_err(|error| anyhow!("{location} {error}"))
}

pub(super) fn open_in(home: &Home) -> anyhow::Result<Store> {
    open(&Location::Sqlite(home.database()))
}

//! The option that names a database.

use anyhow::bail;

use super::language::InLanguage;
use crate::local::{Home, LOCAL_PLAYER, settings_file, system};
use crate::player::{self, Player};
use crate::store::{Location, SqlStore};
use crate::text::{Message, message};

#[derive(clap::Args)]
pub(super) struct StoreLocation {
    /// The database: a path, sqlite:PATH or postgres://USER@HOST/NAME [default: $WORDTWIRL_DATABASE, or
    /// wordtwirl.db in the home folder]
    #[arg(long, value_name = "URL", global = true)]
    database: Option<String>,
}

impl StoreLocation {
    pub(super) fn location(&self) -> anyhow::Result<Location> {
        let usual = || std::env::var("WORDTWIRL_DATABASE").ok().filter(|url| !url.is_empty());
        match self.database.clone().or_else(usual) {
            Some(url) => parse(&url),
            None => Ok(Location::Sqlite(Home::find().database())),
        }
    }

    /// For a command that would do nothing useful with a new, empty file.
    #[cfg(feature = "server")]
    pub(super) fn existing(&self) -> anyhow::Result<Location> {
        match self.location()? {
            Location::Sqlite(path) if !path.is_file() => {
                bail!(message!(location_missing, path = path.as_path()))
            }
            location => Ok(location),
        }
    }
}

pub(super) fn parse(url: &str) -> anyhow::Result<Location> {
    let path = url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:")).unwrap_or(url);
    // Only the scheme is repeated, since the rest may hold a password.
    match path.split_once("://") {
        #[cfg(feature = "server")]
        Some(("postgres" | "postgresql", _)) => {
            Ok(Location::Postgres(crate::store::Address::parse(url)?.into()))
        }
        Some((scheme, _)) => {
            bail!(message!(location_unsupported, scheme))
        }
        None if path.starts_with("postgres") && path.contains(':')
            || path.contains("password=") =>
        {
            bail!(message!(location_not_a_url))
        }
        None => Ok(Location::Sqlite(
            std::path::absolute(path).map_err(|_| message!(location_needs_path))?,
        )),
    }
}

pub(super) fn open(location: &Location) -> Result<SqlStore, Message> {
    SqlStore::open(location).map_err(|error| error.about(location.to_string()))
}

/// Acts as the terminal's player. Unlike a game, this does not go on without the database.
pub(super) fn as_player<T>(
    home: &Home,
    InLanguage { language }: InLanguage,
    work: impl FnOnce(&mut Player) -> player::Result<T>,
) -> anyhow::Result<T> {
    let mut store = open(&Location::Sqlite(home.database()))?;
    let usual = settings_file::load(&home.settings_file())?.language();
    let player = Player::new(LOCAL_PLAYER, &mut store, home, system::wall_clock());
    Ok(work(&mut player.with_languages(usual, language))?)
}

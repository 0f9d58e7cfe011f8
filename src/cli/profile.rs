//! `export` and `import`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::json;

use super::{report, store_location};
use crate::local::Home;
use crate::player::profile::{Profile, Scope};

use crate::local::files;
use crate::local::settings_file;
use crate::terminal::text::counted;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The profile, such as wordtwirl-profile.json
    file: PathBuf,
    /// Report in JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn export(Arguments { file, json }: &Arguments) -> anyhow::Result<()> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(
        folder.is_none_or(Path::is_dir),
        "The folder of {} is missing. Check the path.",
        file.display()
    );
    let home = Home::find();
    let settings = settings_file::load(&home.settings_file())?;
    let profile = store_location::as_player(&home, |player| {
        player.atomically(|player| player.export(settings, Scope::AllGames))
    })?;
    files::write(file, &serde_json::to_vec(&profile)?)?;
    let games = profile.records().count();
    let summary = format!("Wrote {} to {}.", counted(games as i64, "game"), file.display());
    Ok(report::outcome(&summary, &json!({ "games": games }), *json)?)
}

pub(super) fn import(Arguments { file, json }: &Arguments) -> anyhow::Result<()> {
    let profile =
        Profile::parse(&files::read_text(file)?).with_context(|| file.display().to_string())?;
    let home = Home::find();
    let imported = store_location::as_player(&home, |player| {
        player.atomically(|player| {
            let imported = player.import(&profile, Scope::AllGames)?;
            settings_file::save(&home.settings_file(), &profile.chosen_settings())
                .map(|()| imported)
        })
    })?;
    let added = counted(imported.games as i64, "game");
    Ok(report::outcome(
        &format!("Added {added}; {} already here.", imported.known),
        &imported,
        *json,
    )?)
}

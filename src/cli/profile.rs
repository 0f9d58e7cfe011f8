//! `export` and `import`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::json;

use super::{report, store_location};
use crate::local::{Home, files, settings_file};
use crate::player::profile::{Profile, Scope};
use crate::text::message;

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
        message!(export_folder_missing, path = file.as_path())
    );
    let home = Home::find();
    let settings = settings_file::load(&home.settings_file())?;
    let profile = store_location::as_player(&home, |player| {
        player.atomically(|player| player.export(settings, Scope::AllGames))
    })?;
    files::write(file, &serde_json::to_vec(&profile)?)?;
    let games = profile.records().count();
    let summary = message!(export_done, count = games, path = file.as_path());
    Ok(report::outcome(summary, &json!({ "games": games }), *json)?)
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
    let summary = message!(import_done, count = imported.games, known = imported.known);
    Ok(report::outcome(summary, &imported, *json)?)
}

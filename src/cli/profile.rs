//! `export` and `import`.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::json;
use tempfile::TempDir;

use super::language::InLanguage;
use super::{report, store_location};
use crate::local::system::wall_clock;
use crate::local::{Home, LOCAL_PLAYER, files, settings_file};
use crate::player::profile::{Profile, Scope};
use crate::player::storage::{Atomic, Transactions};
use crate::player::{Error, Player};
use crate::store::{Location, SqlStore};
use crate::text::{message, say};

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
    let settings = settings_file::load(&home.settings_file());
    let chosen = settings.as_ref().cloned().unwrap_or_default();
    let (mut store, _copy) = open_to_read(&home.database(), folder)?;
    // It reads one moment, and never commits: SQLite refuses to once it has met a damaged page.
    store.begin().map_err(Error::from)?;
    let mut profile = Player::new(LOCAL_PLAYER, &mut store, &home, wall_clock())
        .export(Some(chosen), Scope::AllGames)?;
    store.roll_back();
    profile.left_out.extend(settings.err().map(|it| say!(left_out_settings, cause = it.message())));
    let bytes = serde_json::to_vec(&profile)?;
    let Profile { left_out, .. } = &profile;
    left_out.iter().for_each(|part| report::note(message!(export_left_out, part)));
    let games = profile.records().count();
    let summary = message!(export_done, count = games, path = file.as_path());
    if is_standard_output(file) {
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()?;
        report::note(summary);
        return Ok(());
    }
    files::write(file, &bytes)?;
    let mut facts = json!({ "games": games });
    if !left_out.is_empty() {
        facts["left_out"] = json!(left_out);
    }
    Ok(report::outcome(summary, &facts, *json)?)
}

fn is_standard_output(path: &Path) -> bool {
    let real = |path: &Path| fs::canonicalize(path).ok();
    ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&path)
        || real(path).is_some_and(|path| Some(path) == real(Path::new("/dev/stdout")))
}

/// SQLite writes beside a database even to read it. Where it cannot, a copy is read, which lasts
/// as long as the folder that comes with it.
fn open_to_read(path: &Path, spare: Option<&Path>) -> anyhow::Result<(SqlStore, Option<TempDir>)> {
    let location = Location::Sqlite(path.into());
    let can_lock = |mut store: SqlStore| store.transaction(|_| Ok(())).map(|()| store);
    let error = match SqlStore::open(&location).and_then(can_lock) {
        Ok(store) => return Ok((store, None)),
        Err(error) => error,
    };
    let copy_in = |parent: &Path| {
        let folder = tempfile::tempdir_in(parent).ok()?;
        let copy = folder.path().join("copy");
        for ending in ["", "-wal"] {
            let [from, to] =
                [path, &copy].map(|it| OsString::from_iter([it.as_os_str(), ending.as_ref()]));
            // Unlike `fs::copy`, this does not make the copy read-only too.
            match File::open(from) {
                Err(absent) if absent.kind() == io::ErrorKind::NotFound && !ending.is_empty() => {}
                from => _ = io::copy(&mut from.ok()?, &mut File::create(to).ok()?).ok()?,
            }
        }
        Some((SqlStore::open(&Location::Sqlite(copy)).ok()?, Some(folder)))
    };
    // The disk that is full may be the temporary folder's too.
    let copied = copy_in(&env::temp_dir()).or_else(|| copy_in(spare.unwrap_or(Path::new("."))));
    copied.ok_or_else(|| error.about(location.to_string()).into())
}

pub(super) fn import(Arguments { file, json }: &Arguments) -> anyhow::Result<()> {
    let profile =
        Profile::parse(&files::read_text(file)?).with_context(|| file.display().to_string())?;
    let home = Home::find();
    let imported = store_location::as_player(&home, InLanguage::default(), |player| {
        player.atomically(|player| {
            let settings = profile.settings_for(player)?;
            let imported = player.import(&profile, Scope::AllGames)?;
            settings_file::save(&home.settings_file(), &settings).map(|()| imported)
        })
    })?;
    let summary = message!(import_done, count = imported.games, known = imported.known);
    Ok(report::outcome(summary, &imported, *json)?)
}

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// The folders that hold a player's settings and data.
#[derive(Clone, Debug)]
pub(crate) struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// `WORDTWIRL_HOME`, or else the platform's usual folders, or else a folder here.
    pub(crate) fn find() -> Self {
        let named = std::env::var_os("WORDTWIRL_HOME").filter(|folder| !folder.is_empty());
        match (named, etcetera::choose_base_strategy()) {
            (Some(folder), _) => Self::at(folder.into()),
            // There etcetera's folder for data is the roaming one, and for caches the local one.
            (None, Ok(usual)) if cfg!(windows) => {
                Self::local_unless_roaming(&usual.cache_dir(), &usual.data_dir())
            }
            (None, Ok(usual)) => Self {
                config: usual.config_dir().join("wordtwirl"),
                data: usual.data_dir().join("wordtwirl"),
            },
            (None, Err(_)) => Self::at(".wordtwirl".into()),
        }
    }

    /// Windows' roaming folder is often on a network, where SQLite's log does not work. The first
    /// release kept its home there, and such a home stays where it is.
    fn local_unless_roaming(local: &Path, roaming: &Path) -> Self {
        let [local, roaming] = [local, roaming].map(|folder| Self::at(folder.join("wordtwirl")));
        if roaming.is_in_use() && !local.is_in_use() { roaming } else { local }
    }

    /// The folder alone is no sign, since the program itself may have been unpacked there.
    fn is_in_use(&self) -> bool {
        [self.database(), self.settings_file(), self.packs_folder()].iter().any(|it| it.exists())
    }

    pub(super) fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder }
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn packs_folder(&self) -> PathBuf {
        self.data.join("packs")
    }

    pub(crate) fn languages_folder(&self) -> PathBuf {
        self.data.join("languages")
    }

    pub(super) fn room_key(&self) -> PathBuf {
        self.data.join("rooms.key")
    }

    pub(super) fn last_room(&self) -> PathBuf {
        self.data.join("last-room.json")
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.data.join("wordtwirl.db")
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn on_windows_a_new_home_is_local_and_an_old_one_is_still_found() {
        for (files, expected) in [
            ("", "Local"),
            ("Roaming/wordtwirl/wordtwirl.db", "Roaming"),
            ("Roaming/wordtwirl/settings.toml", "Roaming"),
            ("Roaming/wordtwirl/packs/birds.txt", "Roaming"),
            ("Roaming/wordtwirl/wordtwirl.db Local/wordtwirl/wordtwirl.exe", "Roaming"),
            ("Roaming/wordtwirl/wordtwirl.db Local/wordtwirl/wordtwirl.db", "Local"),
            ("Roaming/wordtwirl/wordtwirl.exe", "Local"),
        ] {
            let user = tempfile::tempdir().unwrap();
            let path = |name: &str| user.path().join(name);
            for file in files.split_whitespace().map(path) {
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                fs::write(file, "").unwrap();
            }
            let home = Home::local_unless_roaming(&path("Local"), &path("Roaming"));
            let folder = path(expected).join("wordtwirl");
            assert_eq!([&home.config, &home.data], [&folder; 2], "{files}");
        }
    }
}

use std::path::PathBuf;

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
            (None, Ok(usual)) => Self {
                config: usual.config_dir().join("wordtwirl"),
                data: usual.data_dir().join("wordtwirl"),
            },
            (None, Err(_)) => Self::at(".wordtwirl".into()),
        }
    }

    fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder }
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn packs_folder(&self) -> PathBuf {
        self.data.join("packs")
    }

    pub(super) fn room_key(&self) -> PathBuf {
        self.data.join("rooms.key")
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.data.join("wordtwirl.db")
    }
}

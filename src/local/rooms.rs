//! What this machine keeps of the rooms that its player has been in.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Local, files, system};
use crate::player::ids;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastRoom {
    /// Its server's URL. Empty if this program served it.
    pub(crate) server: String,
    pub(crate) code: String,
}

impl Local {
    /// What stands for a cookie in a room. Each host gets its own, and each name its own seat.
    pub(crate) fn room_secret(&self, host: &str, name: &str) -> String {
        let path = self.home.room_key();
        let key = files::read_text(&path).unwrap_or_else(|_| {
            // Unsaved, it still holds the seat for this run.
            static NEW_KEY: LazyLock<String> = LazyLock::new(system::secret);
            let _ = files::write(&path, NEW_KEY.as_bytes());
            NEW_KEY.clone()
        });
        ids::fingerprint(format!("{key} {host} {}", name.to_lowercase()))
    }

    /// It only saves typing, so a file that cannot be read counts as none.
    pub(crate) fn last_room(&self) -> LastRoom {
        let text = files::read_text(&self.home.last_room()).unwrap_or_default();
        serde_json::from_str(&text).unwrap_or_default()
    }

    pub(crate) fn remember_room(&self, room: &LastRoom) {
        let _ = files::write_json(&self.home.last_room(), room);
    }
}

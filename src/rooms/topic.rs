use super::Code;
use crate::player::storage::Result;
use crate::store::SqlStore;

/// What one server tells the others has changed. It only wakes them: the store has the facts.
pub(crate) enum Topic {
    Room(Code),
    /// The corrections of the player with this id.
    Corrections(String),
}

impl Topic {
    /// They hear of it when the caller's transaction commits.
    pub(crate) fn announce(&self, store: &mut SqlStore) -> Result<()> {
        store.announce(&match self {
            Self::Room(code) => format!("room {code}"),
            Self::Corrections(player) => format!("corrections {player}"),
        })
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text.split_once(' ')? {
            ("room", code) => code.parse().ok().map(Self::Room),
            ("corrections", player) => Some(Self::Corrections(player.into())),
            _ => None,
        }
    }
}

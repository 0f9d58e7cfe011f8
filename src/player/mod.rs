//! What one player does, written once for every front end.
//!
//! Nothing here reads a clock, a file or the system's randomness, so it also runs in a browser.
//! Each file adds the methods of its own subject to [`Player`].

pub(crate) mod activity;
pub(crate) mod boards;
pub(crate) mod challenge;
#[cfg(feature = "cli")]
pub(crate) mod codes;
pub(crate) mod corrections;
pub(crate) mod daily;
mod dates;
pub(crate) mod decks;
pub(crate) mod definitions;
#[cfg(feature = "worksheets")]
pub(crate) mod drill;
mod error;
mod finds;
pub(crate) mod fsrs;
mod games;
pub(crate) mod ids;
pub(crate) mod journey;
pub(crate) mod kept_lists;
pub(crate) mod language;
mod lists;
mod mode;
pub(crate) mod names;
pub(crate) mod platform;
mod policy;
pub(crate) mod practice;
pub(crate) mod profile;
mod progress;
#[cfg(feature = "server")]
pub(crate) mod random_words;
mod session;
pub(crate) mod settings;
pub(crate) mod statistics;
pub(crate) mod storage;
pub(crate) mod sync;
#[cfg(test)]
mod tests;
mod transfer;
mod unfinished;

pub(crate) use error::{Error, Result, StorageError};
#[cfg(feature = "server")]
pub(crate) use games::GameView;
pub(crate) use lists::{ChosenLists, OwnList};
pub(crate) use mode::{ModeView, Plan};
pub(crate) use platform::Platform;
pub(crate) use policy::Policy;
pub(crate) use session::Session;
#[cfg(feature = "server")]
pub(crate) use session::is_next_move;
pub(crate) use settings::Settings;
use storage::{Atomic, Storage};
use sync::Role;

use crate::lexicon::Language;

/// Milliseconds since 1970, UTC.
pub(crate) type UnixMs = i64;

/// One player at one moment. It holds nothing of its own, so front ends make one for each request.
pub(crate) struct Player<'a> {
    id: &'a str,
    store: &'a mut dyn Storage,
    platform: &'a dyn Platform,
    now: UnixMs,
    role: Role,
    /// The language that the request names.
    named_language: Option<&'static Language>,
    /// The language setting, where that is not in the store.
    usual_language: Option<&'static Language>,
}

impl<'a> Player<'a> {
    pub(crate) fn new(
        id: &'a str,
        store: &'a mut dyn Storage,
        platform: &'a dyn Platform,
        now: UnixMs,
    ) -> Self {
        Self {
            id,
            store,
            platform,
            now,
            role: Role::Alone,
            named_language: None,
            usual_language: None,
        }
    }

    pub(crate) fn syncing_as(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The same player at another moment.
    pub(crate) fn at(&mut self, now: UnixMs) -> Player<'_> {
        Player { store: self.store, now, ..*self }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn id(&self) -> &'a str {
        self.id
    }

    pub(crate) fn now(&self) -> UnixMs {
        self.now
    }

    /// Keeps all of `work`'s changes, or none.
    pub(crate) fn atomically<T>(
        &mut self,
        work: impl FnOnce(&mut Player) -> Result<T>,
    ) -> Result<T> {
        let Self { id, platform, now, role, named_language, usual_language, .. } = *self;
        self.store.transaction(|store| {
            work(&mut Player { id, store, platform, now, role, named_language, usual_language })
        })
    }
}

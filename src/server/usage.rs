//! Who and what is in use: the dates that `wordtwirl prune` goes by, and the limit on lists.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::App;
use super::error::{ApiError, Result};
use super::readers::ANYONE;
use crate::local::system::wall_clock;
use crate::player::storage;
use crate::player::{OwnList, Player, UnixMs};
use crate::store::SqlStore;

/// What one player may send in [`LISTS_PERIOD_MS`]. It comes back with time, since a list that
/// others may be playing is not its sender's to delete.
const MOST_LISTS: usize = 200;
const MOST_LIST_BYTES: usize = 16 << 20;
const LISTS_PERIOD_MS: UnixMs = 30 * 24 * 3_600_000;

/// The players and lists whose dates are fresh enough, so that most requests write nothing.
#[derive(Default)]
pub(super) struct Noted(Mutex<HashSet<String>>);

impl Noted {
    pub(super) fn forget(&self) {
        *self.ids() = HashSet::new();
    }

    fn ids(&self) -> MutexGuard<'_, HashSet<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn note_player(app: &App, id: &str) {
    note(app, id, |store, id| store.note_visit(id, wall_clock()));
}

pub(super) fn note_list(app: &App, id: &str) {
    note(app, id, |store, id| store.note_list_use(id, ANYONE, 0, wall_clock()));
}

/// It is queued ahead of whatever the request goes on to write, and nothing waits for it.
fn note(app: &App, id: &str, write: fn(&mut SqlStore, &str) -> storage::Result<()>) {
    if !app.noted.ids().insert(id.into()) {
        return;
    }
    let (app, id) = (Arc::clone(app), id.to_owned());
    let written = app.writer.locking(&[&id], {
        let id = id.clone();
        move |store, _| Ok(write(store, &id)?)
    });
    tokio::spawn(async move {
        if written.await.is_err() {
            app.noted.ids().remove(&id);
        }
    });
}

/// Stores a list, unless that would take its sender over the limit.
pub(super) async fn keep_list(app: &App, sender: String, list: OwnList) -> Result<()> {
    let id = list.id().to_owned();
    let kept = app.writer.locking(&[&sender.clone(), &id], move |store, home| {
        let now = wall_clock();
        let mut others = store.lists_sent(&sender, now - LISTS_PERIOD_MS)?;
        others.retain(|(id, _)| id != list.id());
        let bytes = others.iter().map(|(_, bytes)| bytes).sum::<usize>() + list.stored_bytes();
        let fits = others.len() < MOST_LISTS && bytes <= MOST_LIST_BYTES;
        if fits {
            Player::new(&sender, store, home, now).keep_list(&list)?;
            store.note_list_use(list.id(), &sender, list.stored_bytes(), now)?;
        }
        Ok(fits)
    });
    kept.await?.then_some(()).ok_or(ApiError::TooManyLists)
}

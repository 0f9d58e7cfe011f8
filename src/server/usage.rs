//! Who and what is in use: the dates that `wordtwirl prune` goes by, and the limit on lists.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::App;
use super::error::{ApiError, Result};
use super::readers::ANYONE;
use crate::local::system::wall_clock;
use crate::player::storage;
use crate::player::{OwnList, Player, UnixMs};
use crate::store::SqlStore;

/// What one player may send in [`LISTS_PERIOD`]. It comes back with time, since a list that
/// others may be playing is not its sender's to delete.
pub(super) const MOST_LISTS: usize = 200;
pub(super) const MOST_LIST_BYTES: usize = 16 << 20;
pub(super) const LISTS_PERIOD: Duration = Duration::from_hours(30 * 24);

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

/// Stores a list, unless that would take its sender or their address over the limit.
pub(super) async fn keep_list(
    app: &App,
    sender: String,
    address: IpAddr,
    list: OwnList,
) -> Result<()> {
    let (id, shared) = (list.id().to_owned(), Arc::clone(app));
    let kept = app.writer.locking(&[&sender.clone(), &id], move |store, home| {
        let (now, bytes) = (wall_clock(), list.stored_bytes());
        let mut others = store.lists_sent(&sender, now - LISTS_PERIOD.as_millis() as UnixMs)?;
        others.retain(|(id, _)| id != list.id());
        let sent_bytes: usize = others.iter().map(|(_, bytes)| bytes).sum();
        if others.len() >= MOST_LISTS || sent_bytes + bytes > MOST_LIST_BYTES {
            return Ok(Err(ApiError::TooManyLists));
        }
        // Each pupil who opens a link that carries a list sends the same one.
        if let Some(limits) = &shared.limits
            && !store.has_list(list.id())?
            && let Err(refusal) = limits.admit_list(address, bytes)
        {
            return Ok(Err(refusal));
        }
        Player::new(&sender, store, home, now).keep_list(&list)?;
        store.note_list_use(list.id(), &sender, bytes, now)?;
        Ok(Ok(()))
    });
    kept.await?
}

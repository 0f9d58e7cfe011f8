//! Who is connected to which room on this server.
//!
//! The writer leaves each connection's news in a mailbox and never waits. A newer view replaces an
//! unsent one, so a slow client costs little and gets the latest.

use std::collections::HashMap;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::player::UnixMs;
use crate::player::{Error, Result};
use crate::rooms::messages::{RoomView, Tally, Update};
use crate::rooms::{Code, Progress, Room, Stale};
use crate::text::{Locale, message};

/// Fifty players with a few tabs each, and onlookers.
const MOST_CONNECTIONS: usize = 250;

#[derive(Default)]
pub(in crate::server) struct Hub(Mutex<HashMap<Code, Vec<Arc<Mailbox>>>>);

struct Mailbox {
    player: String,
    locale: Locale,
    mail: Mutex<Mail>,
    bell: Notify,
}

struct Mail {
    progress: Progress,
    update: Update,
    room: Option<Arc<RoomView>>,
    stale: Stale,
    due: Option<UnixMs>,
    is_closed: bool,
}

/// One connection's place in the hub, which it gives up when dropped.
pub(super) struct Subscription {
    hub: Arc<Hub>,
    pub(super) code: Code,
    mailbox: Arc<Mailbox>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hub {
    pub(super) fn subscribe(
        self: &Arc<Self>,
        code: Code,
        player: String,
        since: Option<usize>,
    ) -> Result<Subscription> {
        let (progress, update) = (Progress::new(since), Update::default());
        let mail = Mutex::new(Mail {
            progress,
            update,
            room: None,
            stale: Stale::Nothing,
            due: None,
            is_closed: false,
        });
        let mailbox =
            Arc::new(Mailbox { player, locale: Locale::current(), mail, bell: Notify::new() });
        let mut rooms = lock(&self.0);
        let mailboxes = rooms.entry(code).or_default();
        if mailboxes.len() == MOST_CONNECTIONS {
            return Err(Error::Conflict(message!(room_too_many_connections)));
        }
        mailboxes.push(Arc::clone(&mailbox));
        Ok(Subscription { hub: Arc::clone(self), code, mailbox })
    }

    /// Call this only with what has been committed.
    pub(in crate::server) fn publish(&self, code: Code, room: &Room, now: UnixMs) {
        let mut shared = HashMap::new();
        for mailbox in self.mailboxes(code) {
            let Mail { progress, update, room: view, stale, due, .. } = &mut *lock(&mailbox.mail);
            mailbox.locale.speak(|| {
                *stale = room.catch_up(&mailbox.player, (progress, update), now).max(*stale);
                if *stale != Stale::Nothing {
                    let shared = shared.entry(mailbox.locale);
                    *view = Some(Arc::clone(shared.or_insert_with(|| Arc::new(room.view(now)))));
                }
            });
            *due = room.next_change(&mailbox.player, progress);
            if view.is_some() || update.view.is_some() || !update.events.is_empty() {
                mailbox.bell.notify_one();
            }
        }
    }

    pub(in crate::server) fn close(&self, code: Code) {
        for mailbox in self.mailboxes(code) {
            lock(&mailbox.mail).is_closed = true;
            mailbox.bell.notify_one();
        }
    }

    pub(in crate::server) fn has(&self, code: Code) -> bool {
        lock(&self.0).contains_key(&code)
    }

    pub(in crate::server) fn codes(&self) -> Vec<Code> {
        lock(&self.0).keys().copied().collect()
    }

    pub(in crate::server) fn players(&self, code: Code) -> Vec<String> {
        self.mailboxes(code).iter().map(|mailbox| mailbox.player.clone()).collect()
    }

    fn mailboxes(&self, code: Code) -> Vec<Arc<Mailbox>> {
        lock(&self.0).get(&code).cloned().unwrap_or_default()
    }
}

impl Subscription {
    pub(super) fn player(&self) -> &str {
        &self.mailbox.player
    }

    pub(super) fn locale(&self) -> Locale {
        self.mailbox.locale
    }

    pub(super) async fn rung(&self) {
        self.mailbox.bell.notified().await;
    }

    /// When to have the room settled.
    pub(super) fn due(&self) -> Option<UnixMs> {
        lock(&self.mailbox.mail).due
    }

    pub(super) fn is_closed(&self) -> bool {
        lock(&self.mailbox.mail).is_closed
    }

    pub(super) fn take_update(&self) -> Option<Update> {
        let (mut update, stale, room) = {
            let mail = &mut *lock(&self.mailbox.mail);
            (take(&mut mail.update), take(&mut mail.stale), mail.room.take())
        };
        match room {
            Some(room) if stale == Stale::Scores => update.tally = Some(Tally::of(&room)),
            Some(room) => update.room = Some(Arc::unwrap_or_clone(room)),
            None if update.view.is_none() && update.events.is_empty() => return None,
            None => {}
        }
        Some(update)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut rooms = lock(&self.hub.0);
        let Some(mailboxes) = rooms.get_mut(&self.code) else { return };
        mailboxes.retain(|other| !Arc::ptr_eq(other, &self.mailbox));
        if mailboxes.is_empty() {
            rooms.remove(&self.code);
        }
    }
}

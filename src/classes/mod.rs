//! Classes, their assignments, and the reports on those.
//!
//! A [`Teacher`] is whoever holds a class's key, and a [`Learner`] whoever holds a pupil's cookie.
//! All that they can do is their methods, so nothing of a class is reached without one of them.
//! Whatever writes runs in a transaction that has locked the class, and checks before it writes.

mod assignments;
mod labels;
mod learner;
mod play;
mod progress;
mod report;
mod roster;
mod teacher;
mod terms;

pub(crate) use assignments::{AssignmentChange, AssignmentCopy, ListSource, NewAssignment};
pub(crate) use learner::{Learner, PupilHome, SIGN_IN_DAYS};
pub(crate) use play::{HomeworkView, is_homework};
pub(crate) use report::{HomeworkReport, PupilHistory};
pub(crate) use roster::Pupil;
pub(crate) use teacher::{Credentials, Founding, SchoolClass, Teacher};
pub(crate) use terms::{Assignment, ChosenWords};

use crate::player::{Result, UnixMs, ids};
use crate::store::{SqlStore, StoredClass};

const DAY_MS: UnixMs = 24 * 3_600_000;
/// A class that nobody has used for this long is deleted.
const IDLE_MS: UnixMs = 400 * DAY_MS;
/// A class's use is noted this often, so that most requests write nothing.
const NOTED_MS: UnixMs = DAY_MS;

/// All the classes of a store, at one moment.
pub(crate) struct School<'a> {
    store: &'a mut SqlStore,
    now: UnixMs,
    entropy: fn() -> u64,
}

impl<'a> School<'a> {
    pub(crate) fn new(store: &'a mut SqlStore, now: UnixMs, entropy: fn() -> u64) -> Self {
        Self { store, now, entropy }
    }

    /// Some of the classes that are due to be deleted.
    pub(crate) fn idle_classes(&mut self) -> Result<Vec<String>> {
        Ok(self.store.idle_classes(self.idle_cutoff())?)
    }

    /// Does nothing if the class has been used meanwhile.
    pub(crate) fn delete_idle_class(&mut self, id: &str) -> Result<()> {
        if self.store.class(id)?.is_some_and(|class| class.used_at < self.idle_cutoff()) {
            self.store.delete_class(id)?;
        }
        Ok(())
    }

    /// Puts off the class's deletion.
    pub(crate) fn note_use(&mut self, id: &str) -> Result<()> {
        let Some(class) = self.store.class(id)? else { return Ok(()) };
        Ok(self.store.put_class(&StoredClass { used_at: self.now, ..class })?)
    }

    /// The last use may have been up to [`NOTED_MS`] after the one that was noted.
    fn idle_cutoff(&self) -> UnixMs {
        self.now - IDLE_MS - NOTED_MS
    }

    fn is_use_noted(&self, class: &StoredClass) -> bool {
        self.now - class.used_at < NOTED_MS
    }

    /// 32 hexadecimal digits that nobody can guess.
    fn secret(&self) -> String {
        format!("{:016x}{:016x}", (self.entropy)(), (self.entropy)())
    }

    /// The id of something new in a class. A request that is sent again names the same thing.
    fn new_id(&self, class: &str, request: Option<&str>) -> String {
        request.map_or_else(|| self.secret(), |it| ids::fingerprint(format!("{class} {it}")))
    }
}

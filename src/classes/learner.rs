//! A pupil's side: signing in and out, and what is due.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::Serialize;
use utoipa::ToSchema;

use super::progress::{Progress, Summary};
use super::terms::{Assignment, Terms};
use super::{DAY_MS, School};
use crate::lexicon::Language;
use crate::player::{Error, Result, UnixMs, ids};
use crate::store::{StoredClass, StoredPupil};
use crate::text::message;

pub(crate) const SIGN_IN_DAYS: i64 = 90;
/// One pupil is signed in on at most this many devices.
const MOST_SIGN_INS: i64 = 10;

/// Whoever has shown a pupil's cookie.
pub(crate) struct Learner<'a> {
    pub(super) school: School<'a>,
    pub(super) pupil: StoredPupil,
    class: StoredClass,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct PupilHome {
    /// The pupil's.
    id: String,
    name: String,
    /// The class's name.
    class: String,
    /// The earliest due date comes first.
    assignments: Vec<Listed>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = PupilAssignment)]
struct Listed {
    id: String,
    #[serde(flatten)]
    task: Task,
}

/// All that a pupil is told of an assignment: nothing of its list, nor of anyone else.
#[derive(Serialize, ToSchema)]
#[schema(as = PupilTask)]
pub(super) struct Task {
    title: String,
    #[schema(value_type = String, format = Date)]
    due: Date,
    /// When that day ends for the teacher, in milliseconds since 1970.
    #[schema(value_type = i64)]
    due_at: UnixMs,
    overdue: bool,
    /// The number of words.
    words: usize,
    /// Whether a word may be spoken.
    speech: bool,
    #[serde(flatten)]
    progress: Progress,
}

impl Task {
    pub(super) fn new(assignment: &Assignment, summary: Summary) -> Self {
        let Terms { title, deadline, speech, words, .. } = &assignment.terms;
        Self {
            title: title.clone(),
            due: deadline.due,
            due_at: deadline.due_at,
            overdue: assignment.overdue,
            words: *words,
            speech: *speech,
            progress: summary.against(deadline),
        }
    }
}

impl<'a> School<'a> {
    pub(crate) fn learner(self, cookie: &str) -> Result<Learner<'a>> {
        let pupil = self.store.signed_in_pupil(&ids::fingerprint(cookie), self.sign_in_cutoff())?;
        self.admit(pupil)?.ok_or_else(|| Error::NotFound(message!(not_signed_in)))
    }

    /// The pupil whose code this is, who is not signed in yet.
    pub(crate) fn learner_with_code(mut self, code: &str) -> Result<Learner<'a>> {
        let pupil = self.pupil_with_code(code)?;
        self.admit(pupil)?.ok_or_else(|| Error::NotFound(message!(no_such_code)))
    }

    pub(crate) fn sign_out(&mut self, cookie: &str) -> Result<()> {
        Ok(self.store.delete_sign_in(&ids::fingerprint(cookie))?)
    }

    pub(crate) fn delete_old_sign_ins(&mut self) -> Result<()> {
        Ok(self.store.delete_sign_ins_before(self.sign_in_cutoff())?)
    }

    fn sign_in_cutoff(&self) -> UnixMs {
        self.now - SIGN_IN_DAYS * DAY_MS
    }

    fn admit(self, pupil: Option<StoredPupil>) -> Result<Option<Learner<'a>>> {
        let Some(pupil) = pupil else { return Ok(None) };
        Ok(self.store.class(&pupil.class)?.map(|class| Learner { school: self, pupil, class }))
    }
}

impl Learner<'_> {
    /// Those whose built-in words the class's assignments are judged by.
    pub(crate) fn languages(&mut self) -> Result<Vec<&'static Language>> {
        let all = self.school.store.assignments::<Terms>(&self.pupil.class)?;
        Ok(all.iter().filter_map(|it| Language::of_code(&it.terms.language)).collect())
    }

    pub(crate) fn class_id(&self) -> &str {
        &self.class.id
    }

    pub(crate) fn is_use_noted(&self) -> bool {
        self.school.is_use_noted(&self.class)
    }

    /// Gives the secret for the pupil's cookie.
    pub(crate) fn sign_in(&mut self) -> Result<String> {
        let Self { school, pupil, class } = self;
        let cookie = school.secret();
        school.store.add_sign_in(
            &ids::fingerprint(&cookie),
            &pupil.id,
            school.now,
            MOST_SIGN_INS,
        )?;
        school.note_use(&class.id)?;
        Ok(cookie)
    }

    pub(crate) fn home(&mut self) -> Result<PupilHome> {
        let Self { school, pupil, class } = self;
        let begun: HashMap<String, Summary> =
            school.store.homework_summaries(&pupil.id)?.into_iter().collect();
        let listed = |assignment: Assignment| {
            let summary = begun.get(&assignment.id).copied().unwrap_or_default();
            Listed { task: Task::new(&assignment, summary), id: assignment.id }
        };
        Ok(PupilHome {
            id: pupil.id.clone(),
            name: pupil.name.clone(),
            class: class.name.clone(),
            assignments: school.assignments(&class.id)?.into_iter().map(listed).collect(),
        })
    }
}

//! Setting, changing and copying assignments.

use jiff::ToSpan;
use serde::Deserialize;
use utoipa::ToSchema;

use super::terms::{Assignment, ChosenWords, Deadline, Terms, WordList, parse_date};
use super::{Credentials, School, Teacher, labels};
use crate::player::{Error, Result};
use crate::text::message;

const MOST_ASSIGNMENTS: usize = 500;

/// Where an assignment's words come from. They are copied: at most 200.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "`list` is an id, a code, a name, or {language, rows}"
)]
#[schema(as = AssignmentList)]
pub(crate) enum ListSource {
    /// A stored list's id or code, or a pack's name.
    Named(String),
    /// Words that are stored nowhere else, and so are deleted with the assignment.
    Given {
        /// The code of their alphabet; `en` if left out.
        language: Option<String>,
        /// Each entry and its clue, which may be empty.
        rows: Vec<(String, String)>,
    },
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewAssignment {
    pub(crate) list: ListSource,
    /// Work is late once this day has ended in `zone`.
    #[schema(format = Date)]
    due: String,
    /// An IANA name. Left out, that of the class's latest assignment, or else the server's.
    zone: Option<String>,
    /// At most 60 characters.
    title: Option<String>,
    /// Whether only the list's word is right, with its accents. Left out, true.
    strict: Option<bool>,
    /// Whether a pupil may have a word spoken. Left out, false.
    speech: Option<bool>,
}

/// What is left out stays. `list` and `strict` can change only until a pupil begins.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AssignmentChange {
    pub(crate) list: Option<ListSource>,
    #[schema(format = Date)]
    due: Option<String>,
    zone: Option<String>,
    title: Option<String>,
    strict: Option<bool>,
    speech: Option<bool>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct AssignmentCopy {
    /// Another class to set it in.
    pub(crate) to: Option<Credentials>,
    /// Left out, a week later in the same class, and the same day in another.
    #[schema(format = Date)]
    due: Option<String>,
    title: Option<String>,
    /// Whether to take only the report's hardest words.
    #[serde(default)]
    hardest: bool,
}

impl Teacher<'_> {
    /// `usual_zone` serves a class's first assignment, if that names none.
    pub(crate) fn assign(
        &mut self,
        new: NewAssignment,
        ChosenWords { list, without_clue }: ChosenWords,
        usual_zone: &str,
        request: Option<&str>,
    ) -> Result<Assignment> {
        let zone = match new.zone {
            Some(zone) => zone,
            None => (self.school.assignments(&self.class.id)?.pop())
                .map_or_else(|| usual_zone.into(), |latest| latest.terms.deadline.zone),
        };
        let terms = Terms {
            title: labels::title(&new.title.unwrap_or_default())?,
            deadline: Deadline::new(parse_date(&new.due)?, &zone)?,
            strict: new.strict.unwrap_or(true),
            speech: new.speech.unwrap_or(false),
            language: list.language.clone(),
            words: list.rows.len(),
            without_clue,
        };
        self.school.add_assignment(&self.class.id, &terms, &list, request)
    }

    /// `chosen` are the words that `change` names.
    pub(crate) fn change_assignment(
        &mut self,
        id: &str,
        change: AssignmentChange,
        chosen: Option<ChosenWords>,
    ) -> Result<Assignment> {
        let Self { school, class } = self;
        let assignment = school.assignment(&class.id, id)?;
        let (old, old_list) = (&assignment.terms, school.word_list(&assignment)?);
        let (list, without_clue) = match &chosen {
            Some(it) => (&it.list, &it.without_clue),
            None => (&old_list, &old.without_clue),
        };
        let due = change.due.as_deref().map_or(Ok(old.deadline.due), parse_date)?;
        let terms = Terms {
            title: labels::title(change.title.as_ref().unwrap_or(&old.title))?,
            deadline: Deadline::new(due, change.zone.as_ref().unwrap_or(&old.deadline.zone))?,
            strict: change.strict.unwrap_or(old.strict),
            speech: change.speech.unwrap_or(old.speech),
            language: list.language.clone(),
            words: list.rows.len(),
            without_clue: without_clue.clone(),
        };
        let is_same_task = (terms.strict, &terms.language, &list.rows)
            == (old.strict, &old.language, &old_list.rows);
        if assignment.started > 0 && !is_same_task {
            return Err(Error::Conflict(message!(assignment_begun)));
        }
        school.store.put_assignment(&class.id, id, &terms, list)?;
        school.assignment(&class.id, id)
    }

    /// The other class, if there is one, must be locked too.
    pub(crate) fn copy_assignment(
        &mut self,
        id: &str,
        copy: AssignmentCopy,
        request: Option<&str>,
    ) -> Result<Assignment> {
        let original = self.school.assignment(&self.class.id, id)?;
        let class = copy.to.as_ref().map_or(&self.class.id, |to| &to.class).clone();
        if let Some(to) = &copy.to
            && self.school.class_with_key(&to.class, &to.teacher_key)?.is_none()
        {
            return Err(Error::NotFound(message!(no_such_other_class)));
        }
        let list = match copy.hardest {
            true => self.report(id)?.hardest_words()?,
            false => self.school.word_list(&original)?,
        };
        let Terms { title, deadline: Deadline { due, zone, .. }, .. } = &original.terms;
        let due = match &copy.due {
            Some(text) => parse_date(text)?,
            None => due.saturating_add(i64::from(class == self.class.id).weeks()),
        };
        let mut without_clue = original.terms.without_clue.clone();
        without_clue.retain(|word| list.rows.iter().any(|row| row.0 == *word));
        let terms = Terms {
            title: labels::title(copy.title.as_ref().unwrap_or(title))?,
            deadline: Deadline::new(due, zone)?,
            words: list.rows.len(),
            without_clue,
            ..original.terms
        };
        self.school.note_use(&class)?;
        self.school.add_assignment(&class, &terms, &list, request)
    }

    /// With all the work at it.
    pub(crate) fn delete_assignment(&mut self, id: &str) -> Result<()> {
        self.school.assignment(&self.class.id, id)?;
        Ok(self.school.store.delete_assignment(id)?)
    }
}

impl School<'_> {
    /// A `request` that is sent again gives the assignment that it made.
    fn add_assignment(
        &mut self,
        class: &str,
        terms: &Terms,
        list: &WordList,
        request: Option<&str>,
    ) -> Result<Assignment> {
        let id = self.new_id(class, request);
        let ids = self.store.assignment_ids(class)?;
        if !ids.contains(&id) {
            if ids.len() >= MOST_ASSIGNMENTS {
                return Err(Error::Conflict(message!(too_many_assignments)));
            }
            self.store.put_assignment(class, &id, terms, list)?;
        }
        self.assignment(class, &id)
    }
}

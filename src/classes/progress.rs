//! How far a pupil has got with an assignment.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::terms::Deadline;
use crate::game::{Attempt, Mark};
use crate::player::UnixMs;

/// Each word that a pupil has been dealt.
pub(super) type Attempts = Vec<(String, Attempt)>;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = HomeworkStatus)]
pub(super) enum Status {
    #[default]
    NotStarted,
    Started,
    Done,
}

/// This is stored: give a new field a default.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[schema(as = HomeworkSummary)]
pub(super) struct Summary {
    pub(super) status: Status,
    /// The number of words that were right first time.
    pub(super) found: usize,
    /// Of those that were right after help or retries.
    pub(super) helped: usize,
    pub(super) missed: usize,
    /// When it was last worked on, in milliseconds since 1970.
    #[schema(value_type = Option<i64>, required)]
    worked_at: Option<UnixMs>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HomeworkProgress)]
pub(super) struct Progress {
    #[serde(flatten)]
    pub(super) summary: Summary,
    /// Whether it was worked on after its due day.
    pub(super) late: bool,
}

impl Summary {
    pub(super) fn of(attempts: &Attempts, is_done: bool, now: UnixMs) -> Self {
        let count = |mark| attempts.iter().filter(|(_, attempt)| attempt.mark == mark).count();
        Self {
            status: if is_done { Status::Done } else { Status::Started },
            found: count(Mark::Found),
            helped: count(Mark::Helped),
            missed: count(Mark::Missed),
            worked_at: Some(now),
        }
    }

    /// Lateness is not stored, so that it follows a due date that is moved.
    pub(super) fn against(self, deadline: &Deadline) -> Progress {
        Progress { summary: self, late: self.worked_at.is_some_and(|at| deadline.has_passed(at)) }
    }
}

//! Assignments, and each pupil's work at them. classes/ decides what their JSON holds.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::database::{Row, values};
use super::{Result, SqlStore};
use crate::game::Record;

pub(crate) struct StoredAssignment<Terms> {
    pub(crate) id: String,
    /// How many pupils have begun it, and how many of those are done.
    pub(crate) started: usize,
    pub(crate) done: usize,
    pub(crate) terms: Terms,
}

/// One pupil's work at one assignment.
#[derive(Clone, Copy)]
pub(crate) struct HomeworkKey<'a> {
    pub(crate) assignment: &'a str,
    pub(crate) pupil: &'a str,
}

fn assignment<Terms: DeserializeOwned>(row: &mut Row) -> Result<StoredAssignment<Terms>> {
    Ok(StoredAssignment {
        id: row.text()?,
        started: row.integer()? as usize,
        done: row.integer()? as usize,
        terms: row.json()?,
    })
}

impl SqlStore {
    /// In the order in which they were set.
    pub(crate) fn assignments<Terms: DeserializeOwned>(
        &mut self,
        class: &str,
    ) -> Result<Vec<StoredAssignment<Terms>>> {
        let sql = "SELECT id, started, done, terms_json FROM assignments WHERE class = ?1
                   ORDER BY number";
        self.rows(sql, values![class], assignment)
    }

    pub(crate) fn assignment_ids(&mut self, class: &str) -> Result<Vec<String>> {
        self.rows("SELECT id FROM assignments WHERE class = ?1", values![class], Row::text)
    }

    pub(crate) fn assignment<Terms: DeserializeOwned>(
        &mut self,
        class: &str,
        id: &str,
    ) -> Result<Option<StoredAssignment<Terms>>> {
        let sql = "SELECT id, started, done, terms_json FROM assignments
                   WHERE class = ?1 AND id = ?2";
        self.row(sql, values![class, id], assignment)
    }

    pub(crate) fn assignment_words<Words: DeserializeOwned>(
        &mut self,
        id: &str,
    ) -> Result<Option<Words>> {
        self.row("SELECT words_json FROM assignments WHERE id = ?1", values![id], Row::json)
    }

    pub(crate) fn put_assignment(
        &mut self,
        class: &str,
        id: &str,
        terms: &impl Serialize,
        words: &impl Serialize,
    ) -> Result<()> {
        self.run(
            "INSERT INTO assignments VALUES (?1, ?2,
                (SELECT COALESCE(MAX(number), 0) + 1 FROM assignments WHERE class = ?2), 0, 0, ?3, ?4)
             ON CONFLICT (id) DO UPDATE SET terms_json = ?3, words_json = ?4",
            values![id, class, serde_json::to_string(terms)?, serde_json::to_string(words)?],
        )
    }

    pub(crate) fn delete_assignment(&mut self, id: &str) -> Result<()> {
        self.run("DELETE FROM homework WHERE assignment = ?1", values![id])?;
        self.run("DELETE FROM assignments WHERE id = ?1", values![id])
    }

    pub(crate) fn homework<Summary: DeserializeOwned>(
        &mut self,
        key: HomeworkKey,
    ) -> Result<Option<(Summary, Record)>> {
        self.row(
            "SELECT summary_json, record_json FROM homework WHERE assignment = ?1 AND pupil = ?2",
            values![key.assignment, key.pupil],
            |row| Ok((row.json()?, row.json()?)),
        )
    }

    /// Call [`SqlStore::count_homework`] too, if the work is new or has just been finished.
    pub(crate) fn put_homework(
        &mut self,
        key: HomeworkKey,
        is_done: bool,
        summary: &impl Serialize,
        attempts: &impl Serialize,
        record: &Record,
    ) -> Result<()> {
        self.run(
            "INSERT INTO homework VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (assignment, pupil)
             DO UPDATE SET is_done = ?3, summary_json = ?4, attempts_json = ?5, record_json = ?6",
            values![
                key.assignment,
                key.pupil,
                i64::from(is_done),
                serde_json::to_string(summary)?,
                serde_json::to_string(attempts)?,
                serde_json::to_string(record)?,
            ],
        )
    }

    pub(crate) fn count_homework(&mut self, assignment: &str) -> Result<()> {
        self.run(
            "UPDATE assignments SET started = (SELECT COUNT(*) FROM homework WHERE assignment = ?1),
             done = (SELECT COUNT(*) FROM homework WHERE assignment = ?1 AND is_done = 1)
             WHERE id = ?1",
            values![assignment],
        )
    }

    pub(super) fn delete_homework_of(&mut self, pupil: &str) -> Result<()> {
        self.run(
            "UPDATE assignments SET started = started - 1, done = done -
                (SELECT is_done FROM homework WHERE assignment = assignments.id AND pupil = ?1)
             WHERE id IN (SELECT assignment FROM homework WHERE pupil = ?1)",
            values![pupil],
        )?;
        self.run("DELETE FROM homework WHERE pupil = ?1", values![pupil])
    }

    /// The summary of each assignment that a pupil has begun, by its id.
    pub(crate) fn homework_summaries<Summary: DeserializeOwned>(
        &mut self,
        pupil: &str,
    ) -> Result<Vec<(String, Summary)>> {
        let sql = "SELECT assignment, summary_json FROM homework WHERE pupil = ?1";
        self.rows(sql, values![pupil], |row| Ok((row.text()?, row.json()?)))
    }

    /// The same with the attempts.
    pub(crate) fn homework_of<Summary: DeserializeOwned, Attempts: DeserializeOwned>(
        &mut self,
        pupil: &str,
    ) -> Result<Vec<(String, (Summary, Attempts))>> {
        let sql = "SELECT assignment, summary_json, attempts_json FROM homework WHERE pupil = ?1";
        self.rows(sql, values![pupil], |row| Ok((row.text()?, (row.json()?, row.json()?))))
    }

    /// The work of each pupil who has begun an assignment, by the pupil's id.
    pub(crate) fn homework_at<Summary: DeserializeOwned, Attempts: DeserializeOwned>(
        &mut self,
        assignment: &str,
    ) -> Result<Vec<(String, (Summary, Attempts))>> {
        let sql = "SELECT pupil, summary_json, attempts_json FROM homework WHERE assignment = ?1";
        self.rows(sql, values![assignment], |row| Ok((row.text()?, (row.json()?, row.json()?))))
    }
}

//! Classes, their pupils, and where those are signed in.

use super::database::{Row, values};
use super::{Result, SqlStore, UnixMs};

const DELETE_CLASS: [&str; 5] = [
    "DELETE FROM homework WHERE pupil IN (SELECT id FROM pupils WHERE class = ?1)",
    "DELETE FROM sign_ins WHERE pupil IN (SELECT id FROM pupils WHERE class = ?1)",
    "DELETE FROM assignments WHERE class = ?1",
    "DELETE FROM pupils WHERE class = ?1",
    "DELETE FROM classes WHERE id = ?1",
];

pub(crate) struct StoredClass {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) key_hash: String,
    pub(crate) salt: String,
    pub(crate) made_at: UnixMs,
    pub(crate) used_at: UnixMs,
}

pub(crate) struct StoredPupil {
    pub(crate) id: String,
    pub(crate) class: String,
    pub(crate) number: i64,
    pub(crate) name: String,
    pub(crate) code: String,
}

fn pupil(row: &mut Row) -> Result<StoredPupil> {
    Ok(StoredPupil {
        id: row.text()?,
        class: row.text()?,
        number: row.integer()?,
        name: row.text()?,
        code: row.text()?,
    })
}

impl SqlStore {
    pub(crate) fn class(&mut self, id: &str) -> Result<Option<StoredClass>> {
        let sql = "SELECT id, name, key_hash, salt, made_at, used_at FROM classes WHERE id = ?1";
        self.row(sql, values![id], |row| {
            Ok(StoredClass {
                id: row.text()?,
                name: row.text()?,
                key_hash: row.text()?,
                salt: row.text()?,
                made_at: row.integer()?,
                used_at: row.integer()?,
            })
        })
    }

    pub(crate) fn put_class(&mut self, class: &StoredClass) -> Result<()> {
        let StoredClass { id, name, key_hash, salt, made_at, used_at } = class;
        self.run(
            "INSERT INTO classes VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT (id) DO UPDATE SET name = ?2, key_hash = ?3, used_at = ?6",
            values![&**id, &**name, &**key_hash, &**salt, *made_at, *used_at],
        )
    }

    /// Some of those that were last used before `cutoff`.
    pub(crate) fn idle_classes(&mut self, cutoff: UnixMs) -> Result<Vec<String>> {
        self.rows("SELECT id FROM classes WHERE used_at < ?1 LIMIT 20", values![cutoff], Row::text)
    }

    pub(crate) fn delete_class(&mut self, id: &str) -> Result<()> {
        DELETE_CLASS.iter().try_for_each(|sql| self.run(sql, values![id]))
    }

    /// In the order in which they were added.
    pub(crate) fn pupils(&mut self, class: &str) -> Result<Vec<StoredPupil>> {
        let sql = "SELECT id, class, number, name, code FROM pupils WHERE class = ?1
                   ORDER BY number";
        self.rows(sql, values![class], pupil)
    }

    pub(crate) fn pupil(&mut self, class: &str, id: &str) -> Result<Option<StoredPupil>> {
        let sql = "SELECT id, class, number, name, code FROM pupils WHERE class = ?1 AND id = ?2";
        self.row(sql, values![class, id], pupil)
    }

    pub(crate) fn pupil_with_code(&mut self, code: &str) -> Result<Option<StoredPupil>> {
        let sql = "SELECT id, class, number, name, code FROM pupils WHERE code = ?1";
        self.row(sql, values![code], pupil)
    }

    pub(crate) fn put_pupil(&mut self, pupil: &StoredPupil) -> Result<()> {
        let StoredPupil { id, class, number, name, code } = pupil;
        self.run(
            "INSERT INTO pupils VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT (id) DO UPDATE SET name = ?4, code = ?5",
            values![&**id, &**class, *number, &**name, &**code],
        )
    }

    pub(crate) fn delete_pupil(&mut self, id: &str) -> Result<()> {
        self.delete_homework_of(id)?;
        self.delete_sign_ins_of(id)?;
        self.run("DELETE FROM pupils WHERE id = ?1", values![id])
    }

    /// Keeps the pupil's `most` latest.
    pub(crate) fn add_sign_in(
        &mut self,
        cookie_hash: &str,
        pupil: &str,
        now: UnixMs,
        most: i64,
    ) -> Result<()> {
        self.run(
            "DELETE FROM sign_ins WHERE pupil = ?1 AND cookie_hash NOT IN
             (SELECT cookie_hash FROM sign_ins WHERE pupil = ?1 ORDER BY at DESC LIMIT ?2)",
            values![pupil, most - 1],
        )?;
        self.run("INSERT INTO sign_ins VALUES (?1, ?2, ?3)", values![cookie_hash, pupil, now])
    }

    /// The pupil who was given this cookie, if that was at `since` or later.
    pub(crate) fn signed_in_pupil(
        &mut self,
        cookie_hash: &str,
        since: UnixMs,
    ) -> Result<Option<StoredPupil>> {
        let sql = "SELECT id, class, number, name, code FROM sign_ins JOIN pupils ON id = pupil
                   WHERE cookie_hash = ?1 AND at >= ?2";
        self.row(sql, values![cookie_hash, since], pupil)
    }

    pub(crate) fn delete_sign_in(&mut self, cookie_hash: &str) -> Result<()> {
        self.run("DELETE FROM sign_ins WHERE cookie_hash = ?1", values![cookie_hash])
    }

    pub(crate) fn delete_sign_ins_of(&mut self, pupil: &str) -> Result<()> {
        self.run("DELETE FROM sign_ins WHERE pupil = ?1", values![pupil])
    }

    pub(crate) fn delete_sign_ins_before(&mut self, cutoff: UnixMs) -> Result<()> {
        self.run("DELETE FROM sign_ins WHERE at < ?1", values![cutoff])
    }
}

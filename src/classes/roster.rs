//! A class's pupils, and their codes.

use serde::Serialize;
use utoipa::ToSchema;

use super::{School, Teacher, labels};
use crate::player::{Error, Result, codes};
use crate::store::StoredPupil;
use crate::text::message;

const MOST_PUPILS: usize = 200;
/// There are 10^13 of them, for a server that lets an address try 200 a second.
const CODE_LENGTH: usize = 10;

/// A pupil, as their teacher sees them.
#[derive(Serialize, ToSchema)]
pub(crate) struct Pupil {
    pub(super) id: String,
    pub(super) name: String,
    /// What the pupil signs in with.
    #[schema(example = "BCDFG-HJKLM")]
    pub(crate) code: String,
}

impl From<StoredPupil> for Pupil {
    fn from(StoredPupil { id, name, mut code, .. }: StoredPupil) -> Self {
        code.insert(code.floor_char_boundary(CODE_LENGTH / 2), '-');
        Self { id, name, code }
    }
}

/// The names as they are kept, if they fit in a class that has `present` pupils.
pub(super) fn checked_names(names: &[String], present: usize) -> Result<Vec<String>> {
    let count = present + names.len();
    if count > MOST_PUPILS {
        return Err(Error::Conflict(message!(class_is_full, count)));
    }
    names.iter().zip(1..).map(|(name, number)| labels::pupil_name(name, number)).collect()
}

impl School<'_> {
    pub(super) fn pupil_with_code(&mut self, typed: &str) -> Result<Option<StoredPupil>> {
        // A tablet's keyboard may turn the hyphen into a dash, or end on a full stop.
        let letters = typed.replace(|c: char| !c.is_alphanumeric(), "");
        let Some(code) = codes::parse::<CODE_LENGTH>(&letters) else { return Ok(None) };
        Ok(self.store.pupil_with_code(codes::text(&code))?)
    }

    fn unused_code(&mut self) -> Result<String> {
        loop {
            let code = codes::random::<CODE_LENGTH>(self.entropy);
            if self.store.pupil_with_code(codes::text(&code))?.is_none() {
                return Ok(codes::text(&code).into());
            }
        }
    }
}

impl Teacher<'_> {
    pub(crate) fn pupils(&mut self) -> Result<Vec<Pupil>> {
        Ok(self.school.store.pupils(&self.class.id)?.into_iter().map(Pupil::from).collect())
    }

    /// Adds them all or none. A `request` that is sent again gives the pupils that it added.
    pub(crate) fn add_pupils(
        &mut self,
        names: &[String],
        request: Option<&str>,
    ) -> Result<Vec<Pupil>> {
        let Self { school, class } = self;
        let first = school.new_id(&class.id, request);
        let id = |place: usize| school.new_id(&first, Some(&place.to_string()));
        let ids = Vec::from_iter((0..names.len().min(MOST_PUPILS)).map(id));
        let (added, others): (Vec<_>, Vec<_>) =
            school.store.pupils(&class.id)?.into_iter().partition(|it| ids.contains(&it.id));
        if !added.is_empty() {
            return Ok(added.into_iter().map(Pupil::from).collect());
        }
        let names = checked_names(names, others.len())?;
        let numbers = others.last().map_or(1, |last| last.number + 1)..;
        let add = |((id, name), number)| {
            let (class, code) = (class.id.clone(), school.unused_code()?);
            let pupil = StoredPupil { id, class, number, name, code };
            school.store.put_pupil(&pupil)?;
            Ok(pupil.into())
        };
        ids.into_iter().zip(names).zip(numbers).map(add).collect()
    }

    pub(crate) fn rename_pupil(&mut self, id: &str, name: &str) -> Result<Pupil> {
        let pupil = StoredPupil { name: labels::pupil_name(name, 1)?, ..self.pupil(id)? };
        self.school.store.put_pupil(&pupil)?;
        Ok(pupil.into())
    }

    /// Whoever had the old code is signed out. The pupil's work stays.
    pub(crate) fn replace_code(&mut self, id: &str) -> Result<Pupil> {
        let pupil = StoredPupil { code: self.school.unused_code()?, ..self.pupil(id)? };
        self.school.store.put_pupil(&pupil)?;
        self.school.store.delete_sign_ins_of(id)?;
        Ok(pupil.into())
    }

    /// With all their work.
    pub(crate) fn remove_pupil(&mut self, id: &str) -> Result<()> {
        self.pupil(id)?;
        Ok(self.school.store.delete_pupil(id)?)
    }

    pub(super) fn pupil(&mut self, id: &str) -> Result<StoredPupil> {
        let pupil = self.school.store.pupil(&self.class.id, id)?;
        pupil.ok_or_else(|| Error::NotFound(message!(no_such_pupil)))
    }
}

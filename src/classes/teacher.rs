//! A class, and the key to it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::roster::{self, Pupil};
use super::terms::Assignment;
use super::{School, labels};
use crate::player::{Error, Result, UnixMs, ids};
use crate::store::StoredClass;
use crate::text::message;

/// For this long, the request that made a class gives its key again.
const RETRY_MS: UnixMs = 3_600_000;

/// What a teacher's link holds.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ClassCredentials)]
pub(crate) struct Credentials {
    /// The class's id.
    pub(crate) class: String,
    pub(crate) teacher_key: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SchoolClass {
    pub(crate) id: String,
    name: String,
    /// In the order in which they were added.
    pupils: Vec<Pupil>,
    /// The latest due date comes first.
    assignments: Vec<Assignment>,
    /// Where other devices reach this server; null if it listens on its own machine alone.
    share_url: Option<String>,
}

/// A class that is about to be made.
pub(crate) struct Founding {
    name: String,
    pupils: Vec<String>,
    /// Known only to whoever sent the request.
    secret: String,
}

/// Whoever has shown a class's key.
pub(crate) struct Teacher<'a> {
    pub(super) school: School<'a>,
    pub(super) class: StoredClass,
}

impl Founding {
    /// `request` is random, or else the same each time that the request is sent.
    pub(crate) fn new(name: &str, pupils: &[String], request: &str) -> Result<Self> {
        let (name, pupils) = (labels::class_name(name)?, roster::checked_names(pupils, 0)?);
        let secret = ids::fingerprint(format!("{request}\n{name}\n{}", pupils.join("\n")));
        Ok(Self { name, pupils, secret })
    }

    pub(crate) fn id(&self) -> String {
        ids::fingerprint(format!("{}/id", self.secret))
    }

    /// It cannot be worked out from the store, nor from the request alone.
    fn key(&self, salt: &str) -> String {
        ids::fingerprint(format!("{}/{salt}", self.secret))
    }
}

impl<'a> School<'a> {
    /// A class that does not exist and a key that is wrong get the same answer.
    pub(super) fn class_with_key(&mut self, id: &str, key: &str) -> Result<Option<StoredClass>> {
        let hash = ids::fingerprint(key);
        Ok(self.store.class(id)?.filter(|class| class.key_hash == hash))
    }

    pub(crate) fn teacher(mut self, credentials: &Credentials) -> Result<Teacher<'a>> {
        let class = self.class_with_key(&credentials.class, &credentials.teacher_key)?;
        let class = class.ok_or_else(|| Error::NotFound(message!(no_such_class)))?;
        Ok(Teacher { school: self, class })
    }

    /// Makes a class, and gives its key.
    pub(crate) fn found(self, founding: &Founding) -> Result<(Teacher<'a>, String)> {
        let mut id = founding.id();
        if let Some(class) = self.store.class(&id)? {
            let key = founding.key(&class.salt);
            if class.key_hash == ids::fingerprint(&key) && self.now - class.made_at < RETRY_MS {
                return Ok((Teacher { school: self, class }, key));
            }
            id = self.secret();
        }
        let (name, salt) = (founding.name.clone(), self.secret());
        let key = founding.key(&salt);
        let key_hash = ids::fingerprint(&key);
        let class = StoredClass { id, name, key_hash, salt, made_at: self.now, used_at: self.now };
        self.store.put_class(&class)?;
        let mut teacher = Teacher { school: self, class };
        teacher.add_pupils(&founding.pupils, None)?;
        Ok((teacher, key))
    }

    /// The teacher who asks for a new key, and that key. It follows from the old one and `request`,
    /// so that one whose answer was lost can ask again, though the old key opens nothing else.
    pub(crate) fn teacher_with_new_key(
        mut self,
        old: &Credentials,
        request: Option<&str>,
    ) -> Result<(Teacher<'a>, String)> {
        let key = self.new_id(&old.teacher_key, request);
        match self.class_with_key(&old.class, &key)? {
            Some(class) => Ok((Teacher { school: self, class }, key)),
            None => Ok((self.teacher(old)?, key)),
        }
    }

    pub(crate) fn replace_key(self, old: &Credentials, request: Option<&str>) -> Result<String> {
        let (Teacher { school, class }, key) = self.teacher_with_new_key(old, request)?;
        let key_hash = ids::fingerprint(&key);
        school.store.put_class(&StoredClass { key_hash, used_at: school.now, ..class })?;
        Ok(key)
    }
}

impl Teacher<'_> {
    pub(crate) fn is_use_noted(&self) -> bool {
        self.school.is_use_noted(&self.class)
    }

    pub(crate) fn describe(&mut self, share_url: Option<String>) -> Result<SchoolClass> {
        let StoredClass { id, name, .. } = &self.class;
        let (id, name) = (id.clone(), name.clone());
        let mut assignments = self.school.assignments(&id)?;
        assignments.reverse();
        Ok(SchoolClass { id, name, pupils: self.pupils()?, assignments, share_url })
    }

    pub(crate) fn rename(&mut self, name: &str) -> Result<()> {
        self.class.name = labels::class_name(name)?;
        Ok(self.school.store.put_class(&self.class)?)
    }

    /// With its pupils, its assignments and all their work.
    pub(crate) fn delete_class(&mut self) -> Result<()> {
        Ok(self.school.store.delete_class(&self.class.id)?)
    }
}

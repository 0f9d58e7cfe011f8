//! The little that the store needs of a database.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use super::{Result, StorageError};
use crate::text::message;

/// Statements number their parameters `?1`, `?2`, and keep to what SQLite and PostgreSQL share.
pub(super) trait Database: Send {
    /// Gives the number of rows changed.
    fn execute(&mut self, sql: &'static str, parameters: &[Value]) -> Result<usize>;
    fn query(&mut self, sql: &'static str, parameters: &[Value]) -> Result<Vec<Row>>;

    /// Inside a transaction, a failure may be reported by a later call or by the commit.
    fn execute_later(&mut self, sql: &'static str, parameters: &[Value]) -> Result<()> {
        self.execute(sql, parameters).map(drop)
    }

    fn query_each(&mut self, sql: &'static str, each: Vec<Vec<Value>>) -> Result<Vec<Vec<Row>>> {
        each.iter().map(|parameters| self.query(sql, parameters)).collect()
    }

    fn begin(&mut self) -> Result<()>;
    fn lock(&mut self, names: &[&str]) -> Result<()>;
    fn announce(&mut self, topic: &str) -> Result<()>;
    fn commit(&mut self) -> Result<()>;
    fn roll_back(&mut self);

    /// The number of migrations applied.
    fn schema_version(&mut self) -> Result<usize>;
    fn migrate(&mut self, script: &str, version: usize) -> Result<()>;
}

#[derive(Clone, Debug)]
pub(super) enum Value<'a> {
    Null,
    Integer(i64),
    Text(Cow<'a, str>),
}

impl Value<'_> {
    pub(super) fn to_static(&self) -> Value<'static> {
        match self {
            Self::Null => Value::Null,
            Self::Integer(number) => Value::Integer(*number),
            Self::Text(text) => text.to_string().into(),
        }
    }
}

impl From<i64> for Value<'_> {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, T::into)
    }
}

macro_rules! values {
    ($($value:expr),* $(,)?) => { &[$($crate::store::sql::database::Value::from($value)),*] };
}
pub(super) use values;

/// A result row, read from left to right.
pub(super) struct Row(pub(super) std::vec::IntoIter<Value<'static>>);

impl Row {
    pub(super) fn integer(&mut self) -> Result<i64> {
        match self.0.next() {
            Some(Value::Integer(number)) => Ok(number),
            _ => Err(StorageError::Unreadable(message!(store_lacks_number))),
        }
    }

    pub(super) fn text(&mut self) -> Result<String> {
        match self.0.next() {
            Some(Value::Text(text)) => Ok(text.into_owned()),
            _ => Err(StorageError::Unreadable(message!(store_lacks_text))),
        }
    }

    pub(super) fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        Ok(serde_json::from_str(&self.text()?)?)
    }

    /// A name such as a game's.
    pub(super) fn parsed<T: std::str::FromStr<Err: std::fmt::Display>>(&mut self) -> Result<T> {
        self.text()?.parse().map_err(StorageError::unreadable)
    }
}

impl super::SqlStore {
    pub(super) fn rows<T>(
        &mut self,
        sql: &'static str,
        parameters: &[Value],
        read: impl Fn(&mut Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let rows = self.db.query(sql, parameters);
        let Some(damage) = &mut self.damage else { return rows?.iter_mut().map(read).collect() };
        let table = sql.split_whitespace().skip_while(|&word| word != "FROM").nth(1).unwrap_or(sql);
        match rows {
            Err(StorageError::Damaged(_) | StorageError::Unreadable(_)) => {
                damage.push(table);
                Ok(Vec::new())
            }
            rows => Ok((rows?.iter_mut())
                .filter_map(|row| read(row).inspect_err(|_| damage.push(table)).ok())
                .collect()),
        }
    }

    pub(super) fn row<T>(
        &mut self,
        sql: &'static str,
        parameters: &[Value],
        read: impl Fn(&mut Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.rows(sql, parameters, read)?.pop())
    }

    pub(super) fn count(&mut self, sql: &'static str, parameters: &[Value]) -> Result<usize> {
        Ok(self.row(sql, parameters, Row::integer)?.unwrap_or(0) as usize)
    }

    pub(super) fn run(&mut self, sql: &'static str, parameters: &[Value]) -> Result<()> {
        self.db.execute_later(sql, parameters)
    }
}

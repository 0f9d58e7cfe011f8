//! PostgreSQL, behind the same blocking calls as SQLite.
//!
//! The client is the asynchronous one, on a runtime of its own, because only that one pipelines:
//! a transaction's writes all travel with its commit.

mod address;
mod connection;
mod listen;
mod options;
mod tls;

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use address::Address;
use connection::{Connection, Reply, Request};
use sha2::{Digest, Sha256};
use tokio::runtime::{self, Runtime};

use super::database::{Database, Row, Value, values};
use super::{Result, StorageError};
use crate::text::{Message, message};

const PATIENCE: Duration = Duration::from_secs(10);
const MOST_DEFERRED: usize = 1024;

pub(super) struct Postgres {
    address: Arc<Address>,
    connection: Option<(Connection, Driver)>,
    is_in_transaction: bool,
    /// Statements that go out with the next one whose answer is needed.
    deferred: Vec<Request>,
}

async fn in_time<T>(
    work: impl Future<Output = std::result::Result<T, tokio_postgres::Error>>,
) -> Result<T> {
    let late = |_| StorageError::Unreachable(message!(store_too_slow));
    Ok(tokio::time::timeout(PATIENCE, work).await.map_err(late)??)
}

fn request(sql: &'static str, parameters: &[Value]) -> Request {
    (sql, parameters.iter().map(Value::to_static).collect())
}

impl Postgres {
    pub(super) fn new(address: Arc<Address>) -> Self {
        Self { address, connection: None, is_in_transaction: false, deferred: Vec::new() }
    }

    /// Connects if need be. A failure ends the connection, and with it any transaction.
    fn on_link<T>(&mut self, work: impl AsyncFnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        let (mut connection, driver) = match self.connection.take() {
            Some(open) => open,
            None if self.is_in_transaction => {
                return Err(StorageError::Unreachable(message!(store_connection_lost)));
            }
            None => {
                let driver = Driver::new()?;
                (driver.wait_for(Connection::open(&self.address))?, driver)
            }
        };
        let value = driver.wait_for(work(&mut connection))?;
        self.connection = Some((connection, driver));
        Ok(value)
    }

    /// Sends what was deferred and then `requests`, and gives the replies to those.
    fn send(&mut self, requests: Vec<Request>) -> Result<Vec<Reply>> {
        let mut all = std::mem::take(&mut self.deferred);
        let first = all.len();
        all.extend(requests);
        Ok(self.on_link(async |connection| connection.run(&all).await)?.split_off(first))
    }

    /// For statements that change nothing. An idle connection shows that it has died only when it
    /// is used, so outside a transaction they get a second try.
    fn ask(&mut self, requests: Vec<Request>) -> Result<Vec<Reply>> {
        if self.connection.is_some()
            && !self.is_in_transaction
            && let Ok(replies) = self.send(requests.clone())
        {
            return Ok(replies);
        }
        self.send(requests)
    }
}

impl Database for Postgres {
    fn execute(&mut self, sql: &'static str, parameters: &[Value]) -> Result<usize> {
        Ok(self.send(vec![request(sql, parameters)])?.remove(0).changed)
    }

    fn execute_later(&mut self, sql: &'static str, parameters: &[Value]) -> Result<()> {
        self.deferred.push(request(sql, parameters));
        if !self.is_in_transaction || self.deferred.len() == MOST_DEFERRED {
            self.send(Vec::new())?;
        }
        Ok(())
    }

    fn query(&mut self, sql: &'static str, parameters: &[Value]) -> Result<Vec<Row>> {
        Ok(self.ask(vec![request(sql, parameters)])?.remove(0).rows)
    }

    fn query_each(&mut self, sql: &'static str, each: Vec<Vec<Value>>) -> Result<Vec<Vec<Row>>> {
        if each.is_empty() {
            return Ok(Vec::new());
        }
        let replies = self.ask(each.iter().map(|parameters| request(sql, parameters)).collect())?;
        Ok(replies.into_iter().map(|reply| reply.rows).collect())
    }

    fn begin(&mut self) -> Result<()> {
        self.ask(vec![request("BEGIN", &[])])?;
        self.is_in_transaction = true;
        Ok(())
    }

    fn lock(&mut self, names: &[&str]) -> Result<()> {
        let key = |name: &&str| {
            Sha256::digest(name)[..8].iter().fold(0, |key: i64, &byte| key << 8 | i64::from(byte))
        };
        let mut keys: Vec<i64> = names.iter().map(key).collect();
        // Everyone takes them in one order, so nobody can wait in a circle.
        keys.sort_unstable();
        let keys: Vec<String> = keys.iter().map(i64::to_string).collect();
        self.execute_later(
            "SELECT COUNT(pg_advisory_xact_lock(key))
             FROM unnest(string_to_array(?1, ' ')::BIGINT[]) AS key",
            values![keys.join(" ")],
        )
    }

    fn announce(&mut self, topic: &str) -> Result<()> {
        let payload = format!("{} {topic}", self.address.signature);
        self.execute_later("SELECT pg_notify('wordtwirl', ?1)", values![payload])
    }

    fn commit(&mut self) -> Result<()> {
        self.send(vec![request("COMMIT", &[])])?;
        self.is_in_transaction = false;
        Ok(())
    }

    fn roll_back(&mut self) {
        self.deferred.clear();
        let _ = self.send(vec![request("ROLLBACK", &[])]);
        self.is_in_transaction = false;
    }

    fn schema_version(&mut self) -> Result<usize> {
        // Unlike a cached lookup by name, this sees a table that another server has just made.
        let sql = "SELECT 1 FROM pg_tables
                   WHERE tablename = 'wordtwirl_schema' AND schemaname = current_schema()";
        if self.query(sql, &[])?.is_empty() {
            return Ok(0);
        }
        Ok(self.query("SELECT MAX(version) FROM wordtwirl_schema", &[])?[0].integer()? as usize)
    }

    fn migrate(&mut self, script: &str, version: usize) -> Result<()> {
        // Text sorts by its bytes, as in SQLite, whatever the database's locale.
        let script = format!(
            "{} CREATE TABLE IF NOT EXISTS wordtwirl_schema (version BIGINT NOT NULL);
             INSERT INTO wordtwirl_schema VALUES ({version})",
            script.replace(" TEXT", " TEXT COLLATE \"C\"")
        );
        self.send(Vec::new())?;
        self.on_link(async |connection| Ok(connection.client.batch_execute(&script).await?))
    }
}

/// Runs one connection's socket, and closes it when dropped.
struct Driver(Option<Runtime>);

impl Driver {
    fn new() -> Result<Self> {
        Ok(Self(Some(runtime::Builder::new_current_thread().enable_all().build()?)))
    }

    fn wait_for<T>(&self, work: impl Future<Output = T>) -> T {
        self.0.as_ref().expect("only a drop takes it").block_on(work)
    }
}

/// A runtime that is simply dropped blocks, which is not allowed on the server's threads.
impl Drop for Driver {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

impl From<tokio_postgres::Error> for StorageError {
    fn from(error: tokio_postgres::Error) -> Self {
        if let Some(fault) = tls::fault(&error) {
            return Self::Insecure(fault);
        }
        Self::Unreachable(Message::Verbatim(match (error.as_db_error(), error.source()) {
            (Some(refusal), _) => refusal.message().into(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        }))
    }
}

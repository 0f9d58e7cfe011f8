//! One connection, on which statements are sent without waiting for those before them.

use std::collections::HashMap;
use std::error::Error;
use std::pin::pin;

use futures_util::future::maybe_done;
use futures_util::{FutureExt, TryStreamExt};
use tokio_postgres::types::private::BytesMut;
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};
use tokio_postgres::{Client, Statement};

use super::{Address, in_time};
use crate::store::sql::database::{Row, Value};
use crate::store::sql::{Result, StorageError};
use crate::text::message;

/// A server that freezes in mid-transaction must not hold its locks against the others for long.
const SESSION: &str = "SET idle_in_transaction_session_timeout = '8s'; SET jit = off;
    SET default_transaction_isolation = 'read committed'; SET client_min_messages = error";

pub(super) type Request = (&'static str, Vec<Value<'static>>);

pub(super) struct Reply {
    pub(super) rows: Vec<Row>,
    pub(super) changed: usize,
}

pub(super) struct Connection {
    pub(super) client: Client,
    statements: HashMap<&'static str, Statement>,
}

impl Connection {
    pub(super) async fn open(address: &Address) -> Result<Self> {
        let (client, connection) = address.connect().await?;
        if connection.parameter("server_encoding") != Some("UTF8") {
            return Err(StorageError::Unreachable(message!(store_not_utf8)));
        }
        tokio::spawn(connection);
        in_time(client.batch_execute(SESSION)).await?;
        Ok(Self { client, statements: HashMap::new() })
    }

    /// Runs the statements in order, in one round trip.
    pub(super) async fn run(&mut self, requests: &[Request]) -> Result<Vec<Reply>> {
        for &(sql, _) in requests {
            if !self.statements.contains_key(sql) {
                let statement = in_time(self.client.prepare(&sql.replace('?', "$"))).await?;
                self.statements.insert(sql, statement);
            }
        }
        let mut waiting: Vec<_> =
            requests.iter().map(|request| Box::pin(maybe_done(self.ask(request)))).collect();
        // A statement is sent when it is first polled.
        waiting.iter_mut().for_each(|reply| _ = reply.now_or_never());
        in_time(async {
            let mut replies = Vec::with_capacity(waiting.len());
            for mut reply in waiting {
                reply.as_mut().await;
                replies.extend(reply.as_mut().take_output().transpose()?);
            }
            Ok(replies)
        })
        .await
    }

    async fn ask(
        &self,
        (sql, parameters): &Request,
    ) -> std::result::Result<Reply, tokio_postgres::Error> {
        let mut stream = pin!(self.client.query_raw(&self.statements[sql], parameters).await?);
        let mut rows = Vec::new();
        while let Some(row) = stream.try_next().await? {
            let values =
                row.columns().iter().enumerate().map(|(i, column)| match *column.type_() {
                    Type::INT8 => row.try_get::<_, Option<i64>>(i).map(Value::from),
                    Type::TEXT => row.try_get::<_, Option<String>>(i).map(Value::from),
                    _ => Ok(Value::Null),
                });
            rows.push(Row(values.collect::<std::result::Result<Vec<_>, _>>()?.into_iter()));
        }
        Ok(Reply { rows, changed: stream.rows_affected().unwrap_or(0) as usize })
    }
}

impl ToSql for Value<'_> {
    fn to_sql(
        &self,
        kind: &Type,
        out: &mut BytesMut,
    ) -> std::result::Result<IsNull, Box<dyn Error + Sync + Send>> {
        match self {
            Value::Null => Ok(IsNull::Yes),
            Value::Integer(number) if *kind == Type::INT4 => {
                i32::try_from(*number)?.to_sql(kind, out)
            }
            Value::Integer(number) => number.to_sql_checked(kind, out),
            // PostgreSQL refuses a NUL, and one request's text must not fail its whole batch.
            Value::Text(text) if text.contains('\0') => {
                text.replace('\0', "\u{fffd}").to_sql_checked(kind, out)
            }
            Value::Text(text) => text.to_sql_checked(kind, out),
        }
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}

//! Hears what other servers announce.

use std::future::poll_fn;
use std::time::Duration;

use tokio_postgres::AsyncMessage;

use super::Address;
use crate::store::sql::Result;

const RETRY: Duration = Duration::from_millis(500);

impl Address {
    /// Calls `wake` with each topic for ever. It gets None on each new connection, since whatever
    /// was announced in the meantime is lost.
    pub(crate) async fn listen(&self, wake: impl Fn(Option<&str>)) {
        loop {
            // The writer reports a database that is down.
            let _ = self.listen_until_closed(&wake).await;
            tokio::time::sleep(RETRY).await;
        }
    }

    async fn listen_until_closed(&self, wake: &impl Fn(Option<&str>)) -> Result<()> {
        let (client, mut connection) = self.connect().await?;
        let subscribe = async {
            client.batch_execute("LISTEN wordtwirl").await?;
            wake(None);
            std::future::pending().await
        };
        let hear = async {
            while let Some(message) = poll_fn(|context| connection.poll_message(context)).await {
                if let AsyncMessage::Notification(heard) = message?
                    && let Some((signature, topic)) = heard.payload().split_once(' ')
                    && signature != self.signature
                {
                    wake(Some(topic));
                }
            }
            Ok(())
        };
        tokio::select! {
            outcome = subscribe => outcome,
            outcome = hear => outcome,
        }
    }
}

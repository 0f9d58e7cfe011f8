//! A `postgres://` URL. Nothing here ever prints its password.

use std::fmt;
use std::time::Duration;

use tokio_postgres::config::Host;
use tokio_postgres::{Client, Config, Connection, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::tls;
use crate::store::sql::Result;
use crate::text::{Message, message};

type TlsStream = <MakeRustlsConnect as tokio_postgres::tls::MakeTlsConnect<Socket>>::Stream;

pub(crate) struct Address {
    config: Config,
    tls: MakeRustlsConnect,
    /// Marks this program's notifications, which it need not hear.
    pub(super) signature: String,
}

impl Address {
    ///  `PGPASSWORD` stands in for a password that the URL lacks.
    pub(crate) fn parse(url: &str) -> std::result::Result<Self, Message> {
        // The driver's own errors can quote a part of the password.
        let unreadable = || message!(postgres_url_unreadable);
        let (url, checks) = tls::take_options(url);
        // The driver ends the password at the first @, and would take the rest of it for a host.
        let is_split = url
            .split_once('@')
            .is_some_and(|(user, rest)| user.contains("password=") || rest.contains('@'));
        let config = url.parse().ok().filter(|_| !is_split);
        let mut config: Config = config.ok_or_else(unreadable)?;
        if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
            return Err(unreadable());
        }
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_application_name().is_none() {
            config.application_name("wordtwirl");
        }
        config.keepalives_idle(Duration::from_secs(30));
        let signature = getrandom::u64().map_err(Message::verbatim)?.to_string();
        Ok(Self { config, tls: checks.connector()?, signature })
    }

    pub(super) async fn connect(&self) -> Result<(Client, Connection<Socket, TlsStream>)> {
        super::in_time(self.config.connect(self.tls.clone())).await
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.config.get_hosts().first() {
            Some(Host::Tcp(host)) => message!(the_postgres_database_on, host).fmt(f),
            _ => message!(the_postgres_database).fmt(f),
        }
    }
}

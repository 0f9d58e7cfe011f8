//! A `postgres://` URL. Nothing here ever prints its password.

use std::fmt;
use std::time::Duration;

use tokio_postgres::config::{Host, SslMode};
use tokio_postgres::{Client, Config, Connection, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::options::Options;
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
    /// `PGPASSWORD` stands in for a password that the URL lacks.
    pub(crate) fn parse(url: &str) -> std::result::Result<Self, Message> {
        // The driver's own errors can quote a part of the password.
        let unreadable = || message!(postgres_url_unreadable);
        // The driver ends the password at the first @, and would take the rest of it for a host.
        let is_split = url
            .split_once('@')
            .is_some_and(|(user, rest)| user.contains("password=") || rest.contains('@'));
        if is_split {
            return Err(unreadable());
        }
        let options = Options::of(url)?;
        let mut config: Config = options.url.parse().map_err(|_| unreadable())?;
        if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
            return Err(unreadable());
        }
        if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
            config.password(password);
        }
        if config.get_application_name().is_none() {
            config.application_name("wordtwirl");
        }
        let (mode, checks) = options.tls()?;
        let has_network = config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_)))
            || !config.get_hostaddrs().is_empty();
        // As in libpq: a Unix socket never has TLS, and needs none.
        config.ssl_mode(if has_network { mode } else { SslMode::Disable });
        config.keepalives_idle(Duration::from_secs(30));
        let signature = getrandom::u64().map_err(Message::verbatim)?.to_string();
        Ok(Self { config, tls: tls::connector(checks)?, signature })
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

use std::io::{self, ErrorKind, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::thread;
use std::time::Duration;

use super::report;
use super::store_location::{self, StoreLocation};
use crate::local::Home;
use crate::server::{self, Config, PublicUrl, TrustedProxy};
use crate::store::Location;
use crate::text::{Message, message, say, system_fault};

const DEFAULT_PORT: u16 = 8080;
const IDLE_SECONDS: u64 = 75;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The address and port; port 0 picks a free one [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Let other devices on the network play, and print their URL and its QR code
    #[arg(long)]
    lan: bool,
    /// The address that players use, such as a TLS proxy's
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Read players' addresses from this proxy's X-Forwarded-For; a range such as 10.0.0.0/8 will do
    #[arg(long, value_name = "ADDR", value_delimiter = ',')]
    trusted_proxy: Vec<TrustedProxy>,
    /// Close a connection that is idle or stalls for this long
    #[arg(long, value_name = "SECONDS", default_value_t = IDLE_SECONDS)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    idle_timeout: u64,
    #[command(flatten)]
    store: StoreLocation,
    /// Leave out the solver page and its routes
    #[arg(long)]
    no_solver: bool,
    /// Limit how fast requests may come
    #[arg(long, value_name = "on|off", default_value = "on", hide_possible_values = true)]
    rate_limit: Switch,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let host = if arguments.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = bind(&arguments.listen.unwrap_or_else(|| format!("{host}:{DEFAULT_PORT}")))?;
    let address = listener.local_addr()?;
    let location = arguments.store.location()?;
    let store = store_location::open(&location)?;
    let public_url = arguments.public_url;
    let shared = public_url.as_ref().map(|url| url.as_str().into());
    let shared = shared.or_else(|| server::network_url(address));
    let config = Config {
        home: Home::find(),
        share_url: shared.clone(),
        location,
        has_solver: !arguments.no_solver,
        public_url,
        proxies: arguments.trusted_proxy,
        patience: Duration::from_secs(arguments.idle_timeout),
        limits_rate: arguments.rate_limit == Switch::On,
        owns_process: true,
    };
    Ok(server::run(config, store, listener, || announce(address, shared, arguments.lan))?)
}

/// Serves the home network from this process until it ends, as `serve --lan` would. Gives the URL
/// for this machine.
pub(super) fn in_background() -> Result<String, Message> {
    let listener = match std::env::var("WORDTWIRL_LISTEN") {
        Ok(address) if !address.is_empty() => bind(&address)?,
        // Windows and macOS would bind all addresses though another program has the loopback's.
        _ => bind(&format!("127.0.0.1:{DEFAULT_PORT}"))
            .map(drop)
            .and_then(|()| bind(&format!("0.0.0.0:{DEFAULT_PORT}")))
            .or_else(|_| bind("0.0.0.0:0"))?,
    };
    let address = listener.local_addr().map_err(Message::verbatim)?;
    let home = Home::find();
    let location = Location::Sqlite(home.database());
    let store = store_location::open(&location)?;
    let config = Config {
        home,
        share_url: server::network_url(address),
        location,
        has_solver: true,
        public_url: None,
        proxies: Vec::new(),
        patience: Duration::from_secs(IDLE_SECONDS),
        limits_rate: true,
        owns_process: false,
    };
    // If it fails, its port closes, and the room's client says so.
    thread::spawn(move || server::run(config, store, listener, || Ok(())));
    Ok(own_url(address))
}

fn own_url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}")
}

fn bind(address: &str) -> Result<TcpListener, Message> {
    TcpListener::bind(address).map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => message!(serve_port_in_use, address),
        _ => message!(serve_cannot_listen, address, cause = system_fault(cause.kind(), cause)),
    })
}

fn announce(address: SocketAddr, shared: Option<String>, lan: bool) -> io::Result<()> {
    let local = own_url(address);
    // A program that reads these lines gets the addresses alone.
    let line = |url: &str, sentence: fn(&str) -> String| {
        if io::stdout().is_terminal() { sentence(url) } else { url.into() }
    };
    let mut lines = vec![line(&local, |url| say!(serve_own_url, url))];
    lines.extend(shared.iter().map(|url| line(url, |url| say!(serve_shared_url, url))));
    if lan {
        lines.extend(server::qr_code(shared.as_ref().unwrap_or(&local)));
        if shared.is_none() {
            report::note(message!(serve_not_shared));
        }
    }
    report::lines(lines)
}

//! The browser game: pages, a JSON API, and the thread that writes to the store.

mod address;
mod code_tries;
mod connections;
mod error;
mod extract;
mod guard;
mod language;
mod limits;
mod locale;
mod metrics;
mod open_games;
mod pages;
mod proxies;
mod readers;
mod rooms;
mod routes;
mod school;
mod shared_reads;
mod upkeep;
mod usage;
mod visitor;
mod writer;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

pub(crate) use address::{PublicUrl, network_url, qr_code};
use connections::Connections;
use futures_util::future::OptionFuture;
use limits::Limits;
use metrics::Metrics;
pub(crate) use pages::{NOT_FOUND, static_site};
use proxies::Proxies;
pub(crate) use proxies::TrustedProxy;
use readers::Readers;
use rooms::Hub;
use shared_reads::SharedReads;
use writer::Writer;

use crate::local::Home;
use crate::store::{Location, SqlStore};
use crate::text::Locale;

/// How long a shutdown waits for requests that are under way.
const GRACE: Duration = Duration::from_secs(5);

pub(crate) struct Config {
    pub(crate) home: Home,
    /// Where other devices reach the server, if they can.
    pub(crate) share_url: Option<String>,
    pub(crate) location: Location,
    pub(crate) public_url: Option<PublicUrl>,
    pub(crate) proxies: Vec<TrustedProxy>,
    /// How long a connection may be idle or stall.
    pub(crate) patience: Duration,
    pub(crate) limits_rate: bool,
    pub(crate) has_solver: bool,
    /// False beside a game in the terminal, which the screen and the signals belong to.
    pub(crate) owns_process: bool,
}

/// What every request can reach.
struct Shared {
    home: Home,
    share_url: Option<String>,
    public_url: Option<PublicUrl>,
    has_solver: bool,
    writer: Writer,
    readers: Readers,
    boards: SharedReads<Arc<routes::ReadBoard>>,
    hub: Arc<Hub>,
    noted: usage::Noted,
    limits: Option<Limits>,
    metrics: Arc<Metrics>,
}

type App = Arc<Shared>;

/// Serves until Ctrl+C or SIGTERM. `announce` is called once those signals are handled.
pub(crate) fn run(
    config: Config,
    store: SqlStore,
    listener: TcpListener,
    announce: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    let level = std::env::var("WORDTWIRL_LOG").ok().and_then(|level| level.parse().ok());
    let logs = tracing_subscriber::fmt().json().flatten_event(true).with_writer(io::stderr);
    if config.owns_process {
        logs.with_max_level(level.unwrap_or(tracing::Level::INFO)).init();
    }

    let metrics = Arc::new(Metrics::new());
    let hub = Arc::new(Hub::default());
    let (writer, writer_thread) =
        Writer::spawn(store, config.home.clone(), Arc::clone(&hub), Arc::clone(&metrics));
    let app = Arc::new(Shared {
        readers: Readers::new(config.location.clone(), config.home.clone()),
        boards: SharedReads::new(),
        home: config.home,
        share_url: config.share_url,
        public_url: config.public_url,
        has_solver: config.has_solver,
        writer,
        hub,
        noted: usage::Noted::default(),
        limits: config.limits_rate.then(Limits::new),
        metrics,
    });
    let runtime = tokio::runtime::Runtime::new()?;
    runtime.spawn(limits::forget_idle(Arc::clone(&app)));
    runtime.spawn(upkeep::keep_register(Arc::clone(&app)));
    runtime.spawn(upkeep::forget(Arc::clone(&app)));
    runtime.spawn(upkeep::expire(Arc::clone(&app)));
    runtime.spawn(upkeep::expire_classes(Arc::clone(&app)));
    if let Location::Postgres(database) = config.location {
        runtime.spawn(upkeep::hear_other_servers(Arc::clone(&app), database));
    }
    // Its description is the same for everyone, whatever its operator speaks.
    let router = Locale::ENGLISH.speak(|| routes::router(app));
    let connections = Connections::new(router, Proxies(config.proxies), config.patience);
    runtime.block_on(serve(connections, listener, config.owns_process, announce))?;
    drop(runtime);
    // The runtime is gone and with it the last sender, so the writer closes the store and ends.
    let _ = writer_thread.join();
    tracing::info!("stopped");
    Ok(())
}

async fn serve(
    mut connections: Connections,
    listener: TcpListener,
    takes_signals: bool,
    announce: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let address = listener.local_addr()?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let stop_signal = takes_signals.then(stop_signal).transpose()?;
    announce()?;
    tracing::info!(%address, most_connections = connections.capacity, "listening");
    tokio::select! {
        () = connections.accept(listener) => {}
        Some(()) = OptionFuture::from(stop_signal) => {}
    }
    let _ = tokio::time::timeout(GRACE, connections.close()).await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

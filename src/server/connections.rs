//! Accepts connections, as many as the limit on open files allows, and ends those that stall.

use std::io::{self, ErrorKind};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::sleep;
use tokio_io_timeout::TimeoutWriter;

use super::proxies::Proxies;

/// As high as Linux goes by default.
const WANTED_FILES: u64 = 1 << 20;
/// Kept for the database and the packs, which would otherwise fail when a crowd connects.
const OWN_FILES: u64 = 64;
/// Lets the newest connections send their first request, or they would be taken for idle.
const BEFORE_MAKING_ROOM: Duration = Duration::from_millis(250);
const WARN_EVERY: Duration = Duration::from_secs(60);

/// The other end of a request, which has it as an extension. The connection counts as open while
/// any copy lives, so a WebSocket keeps one.
#[derive(Clone)]
pub(super) struct Peer {
    /// The player's own, if a trusted proxy told it.
    pub(super) address: IpAddr,
    /// How long it may keep the server waiting.
    pub(super) patience: Duration,
    _place: Arc<OwnedSemaphorePermit>,
}

pub(super) struct Connections {
    router: Router,
    proxies: Arc<Proxies>,
    patience: Duration,
    pub(super) capacity: usize,
    places: Arc<Semaphore>,
    /// Asks each connection to close once it has answered any request under way.
    closing: watch::Sender<()>,
    warned_at: Option<Instant>,
}

impl Connections {
    /// Raises the limit on open files as far as the system allows.
    pub(super) fn new(router: Router, proxies: Proxies, patience: Duration) -> Self {
        let files = rlimit::increase_nofile_limit(WANTED_FILES).unwrap_or_else(|error| {
            tracing::warn!(%error, "the limit on open files could not be raised");
            WANTED_FILES
        });
        let capacity = files.min(WANTED_FILES).saturating_sub(OWN_FILES).max(1) as usize;
        let (places, closing) = (Arc::new(Semaphore::new(capacity)), watch::Sender::new(()));
        let proxies = Arc::new(proxies);
        Self { router, proxies, patience, capacity, places, closing, warned_at: None }
    }

    /// Never returns.
    pub(super) async fn accept(&mut self, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((stream, from)) => {
                    let place = Arc::new(self.place().await);
                    let peer = Peer { address: from.ip(), patience: self.patience, _place: place };
                    tokio::spawn(self.serve(stream, peer));
                }
                Err(error) if has_hung_up(&error) => {}
                Err(error) => {
                    tracing::error!(%error, "a connection could not be accepted");
                    sleep(Duration::from_secs(1)).await;
                }
            }
        }
    }

    /// Waits for the requests that are under way.
    pub(super) async fn close(self) {
        self.closing.send_replace(());
        self.closing.closed().await;
    }

    async fn place(&mut self) -> OwnedSemaphorePermit {
        if self.places.available_permits() == 0 {
            if self.warned_at.is_none_or(|at| at.elapsed() > WARN_EVERY) {
                self.warned_at = Some(Instant::now());
                tracing::warn!(
                    connections = self.capacity,
                    "the limit on open files is reached, so new connections wait: raise `ulimit -Hn`"
                );
            }
            sleep(BEFORE_MAKING_ROOM).await;
            self.closing.send_replace(());
        }
        Arc::clone(&self.places).acquire_owned().await.expect("it is never closed")
    }

    fn serve(&self, stream: TcpStream, peer: Peer) -> impl Future<Output = ()> + use<> {
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(self.patience));
        let (from, proxies) = (peer.address, Arc::clone(&self.proxies));
        let router = TowerToHyperService::new(self.router.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            let address = proxies.sender(from, request.headers());
            request.extensions_mut().insert(Peer { address, ..peer.clone() });
            router.call(request)
        });
        let mut connection = http1::Builder::new()
            .timer(TokioTimer::new())
            // It runs from the last answer, so it also ends a connection that is idle.
            .header_read_timeout(self.patience)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades();
        let mut closing = self.closing.subscribe();
        async move {
            let outcome = loop {
                tokio::select! {
                    outcome = &mut connection => break outcome,
                    Ok(()) = closing.changed() => std::pin::Pin::new(&mut connection).graceful_shutdown(),
                }
            };
            if let Err(error) = outcome {
                let is_idle = connection.into_parts().is_none_or(|it| it.read_buf.is_empty());
                log_end(&error, is_idle, from);
            }
        }
    }
}

fn has_hung_up(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset)
}

fn log_end(error: &hyper::Error, is_idle: bool, address: IpAddr) {
    let cause = std::error::Error::source(error).and_then(|it| it.downcast_ref::<io::Error>());
    if error.is_timeout() && is_idle {
        tracing::debug!(%address, "closed an idle connection");
    } else if error.is_timeout() {
        tracing::warn!(%address, "a request's head came too slowly");
    } else if cause.is_some_and(|cause| cause.kind() == ErrorKind::TimedOut) {
        tracing::warn!(%address, "an answer was not read in time");
    } else {
        tracing::debug!(%address, %error, "a connection broke");
    }
}

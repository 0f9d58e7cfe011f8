use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
struct RequestLabels {
    route: String,
    status: u16,
}

pub(super) struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    request_seconds: Histogram,
    pub(super) batch_size: Histogram,
    pub(super) failed_commits: Counter,
    pub(super) connections: Gauge,
}

impl Metrics {
    pub(super) fn new() -> Self {
        let requests = Family::default();
        let request_seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        let batch_size = Histogram::new(exponential_buckets(1.0, 2.0, 10));
        let failed_commits = Counter::default();
        let mut registry = Registry::with_prefix("wordtwirl");
        registry.register("http_requests", "Requests answered", requests.clone());
        registry.register("http_request_seconds", "Time to answer", request_seconds.clone());
        registry.register("store_batch_size", "Requests in one commit", batch_size.clone());
        registry.register("store_failed_commits", "Commits that failed", failed_commits.clone());
        let connections = Gauge::default();
        registry.register("room_connections", "Open WebSockets", connections.clone());
        Self { registry, requests, request_seconds, batch_size, failed_commits, connections }
    }

    pub(super) fn count_request(&self, route: &str, status: u16, seconds: f64) {
        self.requests.get_or_create(&RequestLabels { route: route.into(), status }).inc();
        self.request_seconds.observe(seconds);
    }

    pub(super) fn to_text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}

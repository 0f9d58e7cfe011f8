use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::Semaphore;

use super::error::Result;
use crate::service;
use crate::store::{Location, Store, StoreError};

const CONNECTIONS: usize = 4;

/// Connections for requests that only read, so that they never wait for a commit.
pub(super) struct Readers {
    location: Location,
    idle: Arc<Mutex<Vec<Store>>>,
    turns: Arc<Semaphore>,
}

impl Readers {
    pub(super) fn new(location: Location) -> Self {
        Self { location, idle: Arc::default(), turns: Arc::new(Semaphore::new(CONNECTIONS)) }
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Store) -> service::Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = Arc::clone(&self.turns).acquire_owned().await;
        let (idle, location) = (Arc::clone(&self.idle), self.location.clone());
        off_thread(move || {
            let _turn = turn;
            let pool = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let open = pool().pop();
            let mut store = open.map_or_else(|| Store::reopen(&location), Ok)?;
            let outcome = work(&mut store);
            pool().push(store);
            outcome
        })
        .await
    }
}

/// Runs work that blocks or takes long, away from the threads that serve requests.
pub(super) async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> service::Result<T> + Send + 'static,
) -> Result<T> {
    let outcome = tokio::task::spawn_blocking(work).await;
    Ok(outcome.map_err(|_| StoreError::Unavailable("a request failed".into()))??)
}

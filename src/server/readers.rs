use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::Semaphore;

use super::error::Result;
use crate::local::Home;
use crate::local::system::wall_clock;
use crate::player::{self, Player, StorageError};
use crate::store::{Location, SqlStore};
use crate::text::{Locale, message};

const CONNECTIONS: usize = 4;
/// Stands for the player where all players see the same: boards and lists.
pub(super) const ANYONE: &str = "";

/// Connections for requests that only read, so that they never wait for a commit.
pub(super) struct Readers {
    pool: Arc<Pool>,
    turns: Arc<Semaphore>,
}

struct Pool {
    location: Location,
    home: Home,
    idle: Mutex<Vec<SqlStore>>,
}

impl Readers {
    pub(super) fn new(location: Location, home: Home) -> Self {
        let pool = Arc::new(Pool { location, home, idle: Mutex::default() });
        Self { pool, turns: Arc::new(Semaphore::new(CONNECTIONS)) }
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        player: &str,
        work: impl FnOnce(&mut Player) -> player::Result<T> + Send + 'static,
    ) -> Result<T> {
        let id = player.to_owned();
        self.with_store(move |store, home| work(&mut Player::new(&id, store, home, wall_clock())))
            .await
    }

    pub(super) async fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut SqlStore, &Home) -> player::Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = Arc::clone(&self.turns).acquire_owned().await;
        let pool = Arc::clone(&self.pool);
        off_thread(move || {
            let _turn = turn;
            let idle = || pool.idle.lock().unwrap_or_else(PoisonError::into_inner);
            let open = idle().pop();
            let mut store = open.map_or_else(|| SqlStore::reopen(&pool.location), Ok)?;
            let outcome = work(&mut store, &pool.home);
            idle().push(store);
            outcome
        })
        .await
    }
}

/// Runs work that blocks or takes long, away from the threads that serve requests.
pub(super) async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> player::Result<T> + Send + 'static,
) -> Result<T> {
    let locale = Locale::current();
    let outcome = tokio::task::spawn_blocking(move || locale.speak(work)).await;
    Ok(outcome.map_err(|_| StorageError::Unavailable(message!(store_request_failed)))??)
}

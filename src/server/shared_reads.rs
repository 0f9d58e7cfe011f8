//! Reads of the leaderboards, which many ask for at once.
//!
//! Nothing is cached. Requests share a read only if it begins after they all came, so each sees every
//! score that was saved before it, by any server or by the command line.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OnceCell;

use super::error::Result;

pub(super) struct SharedReads<T> {
    /// By board, the read that has yet to begin.
    next: Mutex<HashMap<String, Arc<OnceCell<T>>>>,
    /// Requests gather for the next read while one is under way.
    turn: tokio::sync::Mutex<()>,
}

impl<T: Clone> SharedReads<T> {
    pub(super) fn new() -> Self {
        Self { next: Mutex::default(), turn: tokio::sync::Mutex::default() }
    }

    /// What `read` gives, or another request's for the same board.
    pub(super) async fn get(
        &self,
        board: &str,
        read: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let shared = Arc::clone(self.next().entry(board.into()).or_default());
        let in_turn = async {
            let _turn = self.turn.lock().await;
            // Those whose clients have all gone are dropped too.
            self.next().retain(|name, it| name != board && Arc::strong_count(it) > 1);
            read.await
        };
        shared.get_or_try_init(|| in_turn).await.cloned()
    }

    fn next(&self) -> MutexGuard<'_, HashMap<String, Arc<OnceCell<T>>>> {
        self.next.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[tokio::test]
async fn a_read_is_shared_only_by_those_who_came_before_it_began() {
    let (reads, count) = (SharedReads::new(), std::cell::Cell::new(0));
    let read = async || {
        let number = count.get() + 1;
        count.set(number);
        tokio::task::yield_now().await;
        Ok(number)
    };
    let asks = ["a", "a", "b", "a", "b"].map(|board| reads.get(board, read()));
    assert_eq!(futures_util::future::try_join_all(asks).await.unwrap(), [1, 2, 3, 2, 3]);
    assert_eq!(reads.get("a", read()).await.unwrap(), 4);
    assert!(reads.next().is_empty());
}

//! The one thread that changes games. It commits all the requests that are waiting at once, so the
//! cost of a sync to disk is shared, and answers them only afterwards.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use tokio::sync::oneshot;

use super::error::Result;
use super::metrics::Metrics;
use crate::service::{self, OpenGames, ServiceError};
use crate::store::{self, Store, StoreError};

const MAX_BATCH: usize = 512;

trait Job: Send {
    /// Fails only if the store does: a refusal is an answer, and leaves the batch sound.
    fn run(&mut self, store: &mut Store, games: &mut OpenGames) -> store::Result<()>;
    fn answer(self: Box<Self>, commit: store::Result<()>);
}

struct Request<F, T> {
    work: Option<F>,
    outcome: Option<service::Result<T>>,
    reply: oneshot::Sender<service::Result<T>>,
}

impl<F, T> Job for Request<F, T>
where
    F: FnOnce(&mut Store, &mut OpenGames) -> service::Result<T> + Send,
    T: Send,
{
    fn run(&mut self, store: &mut Store, games: &mut OpenGames) -> store::Result<()> {
        self.outcome = self.work.take().map(|work| work(store, games));
        match &self.outcome {
            Some(Err(ServiceError::Store(error))) => Err(error.clone()),
            _ => Ok(()),
        }
    }

    fn answer(self: Box<Self>, commit: store::Result<()>) {
        let failure = commit.err().map(|error| Err(error.into()));
        if let Some(outcome) = failure.or(self.outcome) {
            // The client may have gone; what it asked for is stored all the same.
            let _ = self.reply.send(outcome);
        }
    }
}

pub(super) struct Writer(Sender<Box<dyn Job>>);

impl Writer {
    pub(super) fn spawn(
        store: Store,
        games: OpenGames,
        metrics: Arc<Metrics>,
    ) -> (Self, JoinHandle<()>) {
        let (sender, jobs) = mpsc::channel();
        (Self(sender), thread::spawn(move || commit_batches(store, games, &jobs, &metrics)))
    }

    /// `work` must check before it writes: only a failure of the store is rolled back.
    pub(super) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Store, &mut OpenGames) -> service::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Box::new(Request { work: Some(work), outcome: None, reply }));
        Ok(answer.await.map_err(|_| StoreError::Unavailable("the server is stopping".into()))??)
    }
}

fn commit_batches(
    mut store: Store,
    mut games: OpenGames,
    jobs: &Receiver<Box<dyn Job>>,
    metrics: &Metrics,
) {
    while let Ok(first) = jobs.recv() {
        let mut batch: Vec<_> =
            [first].into_iter().chain(jobs.try_iter()).take(MAX_BATCH).collect();
        let commit = store.transaction(|store| {
            let run_all = || batch.iter_mut().try_for_each(|job| job.run(store, &mut games));
            catch_unwind(AssertUnwindSafe(run_all))
                .unwrap_or_else(|_| Err(StoreError::Unavailable("a request failed".into())))
        });
        metrics.batch_size.observe(batch.len() as f64);
        if let Err(error) = &commit {
            games.forget();
            metrics.failed_commits.inc();
            tracing::error!(requests = batch.len(), "the database {error}");
        }
        batch.into_iter().for_each(|job| job.answer(commit.clone()));
    }
}

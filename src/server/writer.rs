//! The one thread that changes games and rooms. It commits all the requests that are waiting at
//! once, so the cost of a sync to disk is shared, and answers them only afterwards.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use tokio::sync::oneshot;

use super::error::Result;
use super::metrics::Metrics;
use super::rooms::Hub;
use crate::service::room::{Code, OpenRooms};
use crate::service::{self, OpenGames, ServiceError, wall_clock};
use crate::store::{self, GameKey, Store, StoreError};

/// Each request takes a lock, and PostgreSQL has room for some thousands.
const MAX_BATCH: usize = 256;

/// What a request may change. It is locked against other servers, and read afresh if they have
/// changed it, before the request runs.
pub(super) enum Subject {
    Player(String),
    Game {
        player: String,
        id: String,
    },
    Room(Code),
    /// A list never changes, and storing it twice does no harm.
    List,
    Expiry,
}

pub(super) struct Cache {
    pub(super) games: OpenGames,
    pub(super) rooms: OpenRooms,
}

trait Job: Send {
    /// Fails only if the store does: a refusal is an answer, and leaves the batch sound.
    fn run(&mut self, store: &mut Store, cache: &mut Cache) -> store::Result<()>;
    fn answer(self: Box<Self>, commit: store::Result<()>);
}

struct Request<F, T> {
    work: Option<F>,
    outcome: Option<service::Result<T>>,
    reply: oneshot::Sender<service::Result<T>>,
}

impl<F, T> Job for Request<F, T>
where
    F: FnOnce(&mut Store, &mut Cache) -> service::Result<T> + Send,
    T: Send,
{
    fn run(&mut self, store: &mut Store, cache: &mut Cache) -> store::Result<()> {
        self.outcome = self.work.take().map(|work| work(store, cache));
        match &self.outcome {
            Some(Err(ServiceError::Store(error))) if error.spoils_transaction() => {
                Err(error.clone())
            }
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

enum Task {
    Write(Subject, Box<dyn Job>),
    Tidy(Box<dyn FnOnce(&mut Cache) + Send>),
}

/// A request is queued when its method is called, whether or not its answer is awaited.
pub(super) struct Writer(Sender<Task>);

impl Writer {
    pub(super) fn spawn(
        store: Store,
        games: OpenGames,
        hub: Arc<Hub>,
        metrics: Arc<Metrics>,
    ) -> (Self, JoinHandle<()>) {
        let (sender, tasks) = mpsc::channel();
        let cache = Cache { games, rooms: OpenRooms::default() };
        (Self(sender), thread::spawn(move || Committer { store, cache, hub, metrics }.run(&tasks)))
    }

    /// `work` must check before it writes: only a failure of the store is rolled back.
    pub(super) fn write<T: Send + 'static>(
        &self,
        subject: Subject,
        work: impl FnOnce(&mut Store, &mut OpenGames) -> service::Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        self.queue(subject, |store, cache| work(store, &mut cache.games))
    }

    /// The room's connections are sent its news before this is answered.
    pub(super) fn in_room<T: Send + 'static>(
        &self,
        code: Code,
        work: impl FnOnce(&mut Store, &mut OpenRooms) -> service::Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        self.queue(Subject::Room(code), |store, cache| work(store, &mut cache.rooms))
    }

    pub(super) fn settle(&self, code: Code) -> impl Future<Output = Result<()>> {
        self.in_room(code, move |store, rooms| rooms.settled(store, code, wall_clock()).map(drop))
    }

    pub(super) fn with_cache(&self, tidy: impl FnOnce(&mut Cache) + Send + 'static) {
        let _ = self.0.send(Task::Tidy(Box::new(tidy)));
    }

    fn queue<T: Send + 'static>(
        &self,
        subject: Subject,
        work: impl FnOnce(&mut Store, &mut Cache) -> service::Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(Request { work: Some(work), outcome: None, reply });
        let _ = self.0.send(Task::Write(subject, job));
        async {
            Ok(answer
                .await
                .map_err(|_| StoreError::Unavailable("the server is stopping".into()))??)
        }
    }
}

struct Committer {
    store: Store,
    cache: Cache,
    hub: Arc<Hub>,
    metrics: Arc<Metrics>,
}

impl Committer {
    fn run(mut self, tasks: &Receiver<Task>) {
        while let Ok(first) = tasks.recv() {
            let (mut subjects, mut jobs) = (Vec::new(), Vec::new());
            for task in [first].into_iter().chain(tasks.try_iter()).take(MAX_BATCH) {
                match task {
                    Task::Write(subject, job) => {
                        subjects.push(subject);
                        jobs.push(job);
                    }
                    Task::Tidy(tidy) => tidy(&mut self.cache),
                }
            }
            if !jobs.is_empty() {
                let commit = unless_it_panics(|| self.commit(&subjects, &mut jobs));
                if let Err(error) = &commit {
                    self.cache.games.forget();
                    self.cache.rooms.retain(|_| false);
                    self.metrics.failed_commits.inc();
                    tracing::error!(requests = jobs.len(), "the database {error}");
                }
                jobs.into_iter().for_each(|job| job.answer(commit.clone()));
            }
        }
    }

    fn commit(&mut self, subjects: &[Subject], jobs: &mut [Box<dyn Job>]) -> store::Result<()> {
        let (mut locks, mut games, mut rooms) = (Vec::new(), Vec::new(), Vec::new());
        for subject in subjects {
            match subject {
                Subject::Player(player) => locks.push(player.as_str()),
                Subject::Game { player, id } => {
                    locks.push(player);
                    games.push(GameKey { player, id });
                }
                Subject::Room(code) if !rooms.contains(code) => {
                    locks.push(code.as_str());
                    rooms.push(*code);
                }
                Subject::Expiry => locks.push("expiry"),
                Subject::Room(_) | Subject::List => {}
            }
        }
        let Self { store, cache, hub, metrics } = self;
        metrics.batch_size.observe(jobs.len() as f64);
        store.transaction(|store| {
            // Caught in here too, so that the transaction is rolled back.
            unless_it_panics(|| {
                store.lock(&locks)?;
                cache.games.refresh(store, &games)?;
                cache.rooms.refresh(store, &rooms)?;
                jobs.iter_mut().try_for_each(|job| job.run(store, cache))
            })
        })?;
        for code in rooms {
            cache
                .rooms
                .get(code)
                .into_iter()
                .for_each(|room| hub.publish(code, room, wall_clock()));
        }
        Ok(())
    }
}

fn unless_it_panics(work: impl FnOnce() -> store::Result<()>) -> store::Result<()> {
    let failed = |_| Err(StoreError::Unavailable("a request failed".into()));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(failed)
}

//! The writer's thread: which requests go into a batch, and its transaction.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvError, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Cache;
use super::task::{Job, Target, Task};
use crate::lexicon::Language;
use crate::local::system::wall_clock;
use crate::player::StorageError;
use crate::player::storage::{self, Atomic, GameKey};
use crate::server::metrics::Metrics;
use crate::server::rooms::Hub;
use crate::store::SqlStore;
use crate::text::message;

/// Each request takes a lock, and PostgreSQL has room for some thousands.
const MAX_BATCH: usize = 256;
/// A deal from a long list costs as much as ten moves, so a batch takes only this many requests
/// that may make one. The others wait for later batches, and hold up no other game.
const LONG_LISTS_IN_BATCH: usize = 4;
/// How often to look whether a language that requests wait for has been indexed.
const LANGUAGE_POLL: Duration = Duration::from_millis(10);

pub(super) struct Committer {
    store: SqlStore,
    cache: Cache,
    hub: Arc<Hub>,
    metrics: Arc<Metrics>,
    /// Requests whose language another thread is indexing, so that they hold up nobody else's.
    waiting: Vec<(&'static Language, Target, Box<dyn Job>)>,
}

impl Committer {
    pub(super) fn new(store: SqlStore, cache: Cache, hub: Arc<Hub>, metrics: Arc<Metrics>) -> Self {
        Self { store, cache, hub, metrics, waiting: Vec::new() }
    }

    pub(super) fn run(mut self, tasks: &Receiver<Task>) {
        let mut on_long_lists = VecDeque::new();
        while let Ok(first) = self.next_task(tasks, on_long_lists.is_empty()) {
            // Asked once for each language, so that the requests of one keep their order.
            let ready = Vec::from_iter(Language::all().iter().filter(|it| it.is_ready()));
            let can_go_on = self.waiting.extract_if(.., |it| ready.contains(&it.0));
            let mut batch = Vec::from_iter(can_go_on.map(|(_, target, job)| (target, job)));
            for task in first.into_iter().chain(tasks.try_iter()).take(MAX_BATCH) {
                match task {
                    Task::Write(target, job) if self.is_on_long_list(&target) => {
                        on_long_lists.push_back((target, job));
                    }
                    Task::Write(target, job) => batch.push((target, job)),
                    Task::Tidy(tidy) => tidy(&mut self.cache),
                }
            }
            batch.extend(on_long_lists.drain(..on_long_lists.len().min(LONG_LISTS_IN_BATCH)));
            let (mut targets, mut jobs): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
            if !jobs.is_empty() {
                let commit = unless_it_panics(|| self.commit(&mut targets, &mut jobs, &ready));
                if let Err(error) = &commit {
                    self.cache.games.forget();
                    self.cache.rooms.retain(|_| false);
                    self.metrics.failed_commits.inc();
                    tracing::error!(
                        requests = jobs.len(),
                        "{}",
                        error.clone().about("the database")
                    );
                }
                jobs.into_iter().for_each(|job| job.answer(commit.clone()));
            }
        }
    }

    /// Fails once there will be no more.
    fn next_task(&self, tasks: &Receiver<Task>, is_idle: bool) -> Result<Option<Task>, RecvError> {
        match (is_idle, self.waiting.is_empty()) {
            (false, _) => Ok(None),
            (true, true) => tasks.recv().map(Some),
            (true, false) => match tasks.recv_timeout(LANGUAGE_POLL) {
                Err(RecvTimeoutError::Disconnected) => Err(RecvError),
                task => Ok(task.ok()),
            },
        }
    }

    fn is_on_long_list(&self, target: &Target) -> bool {
        match target {
            Target::Game { player, id } => self.cache.games.is_on_long_list(player, id),
            other => matches!(other, Target::LongStart(_)),
        }
    }

    fn commit(
        &mut self,
        targets: &mut Vec<Target>,
        jobs: &mut Vec<Box<dyn Job>>,
        ready: &[&Language],
    ) -> storage::Result<()> {
        let (mut locks, mut games, mut rooms) = (Vec::new(), Vec::new(), Vec::new());
        for target in &*targets {
            match target {
                Target::Player(player) | Target::LongStart(player) => locks.push(player.as_str()),
                Target::Game { player, id } => {
                    locks.push(player);
                    games.push(GameKey { player, id });
                }
                Target::Room(code) if !rooms.contains(code) => {
                    locks.push(code.as_str());
                    rooms.push(*code);
                }
                Target::Expiry => locks.push("expiry"),
                Target::Ids(ids) => locks.extend(ids.iter().map(String::as_str)),
                Target::Room(_) => {}
            }
        }
        let Self { store, cache, hub, metrics, waiting } = self;
        let mut lacking = Vec::new();
        metrics.batch_size.observe(jobs.len() as f64);
        store.transaction(|store| {
            // Caught in here too, so that the transaction is rolled back.
            unless_it_panics(|| {
                store.lock(&locks)?;
                cache.games.refresh(store, &games)?;
                cache.rooms.refresh(store, &rooms)?;
                for (target, job) in targets.iter().zip(jobs.iter_mut()) {
                    let language = cache.lacks(store, target, ready)?;
                    lacking.push(language);
                    language.map_or_else(|| job.run(store, cache), |_| Ok(()))?;
                }
                Ok(())
            })
        })?;
        for ((target, job), language) in targets.drain(..).zip(std::mem::take(jobs)).zip(lacking) {
            let Some(language) = language else {
                jobs.push(job);
                continue;
            };
            if waiting.iter().all(|it| it.0 != language) {
                thread::spawn(|| language.prepare());
            }
            waiting.push((language, target, job));
        }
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

impl Cache {
    /// A language that a game or a room is in, and that is not among those that are ready. A request
    /// that starts one has seen to that, but the server may be another, or have been restarted.
    fn lacks(
        &mut self,
        store: &mut SqlStore,
        target: &Target,
        ready: &[&Language],
    ) -> storage::Result<Option<&'static Language>> {
        let needed = match target {
            _ if ready.len() == Language::all().len() => None,
            Target::Game { player, id } => self.games.language(store, GameKey { player, id })?,
            Target::Room(code) => self.rooms.language(store, *code)?,
            _ => None,
        };
        Ok(needed.filter(|it| !ready.contains(it)))
    }
}

fn unless_it_panics(work: impl FnOnce() -> storage::Result<()>) -> storage::Result<()> {
    let failed = |_| Err(StorageError::Unavailable(message!(store_request_failed)));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(failed)
}

//! The one thread that changes games and rooms. It commits all the requests that are waiting at
//! once, so the cost of a sync to disk is shared, and answers them only afterwards.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvError, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tokio::sync::oneshot;

use super::error::Result;
use super::metrics::Metrics;
use super::open_games::OpenGames;
use super::rooms::Hub;
use crate::lexicon::Language;
use crate::local::Home;
use crate::local::system::wall_clock;
use crate::player::storage::{self, Atomic, GameKey};
use crate::player::sync::Role;
use crate::player::{self, Error, GameView, Plan, Player, StorageError};
use crate::rooms::{Code, OpenRooms, Rooms, Topic};
use crate::store::SqlStore;
use crate::text::{Locale, message};

/// Each request takes a lock, and PostgreSQL has room for some thousands.
const MAX_BATCH: usize = 256;
/// A deal from a long list costs as much as ten moves, so a batch takes only this many requests
/// that may make one. The others wait for later batches, and hold up no other game.
const LONG_LISTS_IN_BATCH: usize = 4;
/// How often to look whether a language that requests wait for has been indexed.
const LANGUAGE_POLL: Duration = Duration::from_millis(10);

/// What a request may change. It is locked against other servers, and read afresh if they have
/// changed it, before the request runs.
enum Target {
    Player(String),
    /// The player, for a new game on a long list.
    LongStart(String),
    Game {
        player: String,
        id: String,
    },
    Room(Code),
    /// Players, lists and classes of which nothing cached changes.
    Ids(Vec<String>),
    Expiry,
}

pub(super) struct Cache {
    pub(super) games: OpenGames,
    pub(super) rooms: OpenRooms,
    home: Home,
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

trait Job: Send {
    /// Fails only if the store does: a refusal is an answer, and leaves the batch sound.
    fn run(&mut self, store: &mut SqlStore, cache: &mut Cache) -> storage::Result<()>;
    fn answer(self: Box<Self>, commit: storage::Result<()>);
}

struct Request<F, T> {
    work: Option<F>,
    locale: Locale,
    outcome: Option<player::Result<T>>,
    reply: oneshot::Sender<player::Result<T>>,
}

impl<F, T> Job for Request<F, T>
where
    F: FnOnce(&mut SqlStore, &mut Cache) -> player::Result<T> + Send,
    T: Send,
{
    fn run(&mut self, store: &mut SqlStore, cache: &mut Cache) -> storage::Result<()> {
        self.outcome = self.work.take().map(|work| self.locale.speak(|| work(store, cache)));
        match &self.outcome {
            Some(Err(Error::Storage(error))) if error.spoils_transaction() => Err(error.clone()),
            _ => Ok(()),
        }
    }

    fn answer(self: Box<Self>, commit: storage::Result<()>) {
        let failure = commit.err().map(|error| Err(error.into()));
        if let Some(outcome) = failure.or(self.outcome) {
            // The client may have gone; what it asked for is stored all the same.
            let _ = self.reply.send(outcome);
        }
    }
}

enum Task {
    Write(Target, Box<dyn Job>),
    Tidy(Box<dyn FnOnce(&mut Cache) + Send>),
}

/// A request is queued when its method is called, whether or not its answer is awaited.
pub(super) struct Writer(Sender<Task>);

impl Writer {
    pub(super) fn spawn(
        store: SqlStore,
        home: Home,
        hub: Arc<Hub>,
        metrics: Arc<Metrics>,
    ) -> (Self, JoinHandle<()>) {
        let (sender, tasks) = mpsc::channel();
        let cache = Cache { games: OpenGames::default(), rooms: OpenRooms::default(), home };
        (
            Self(sender),
            thread::spawn(move || {
                Committer { store, cache, hub, metrics, waiting: Vec::new() }.run(&tasks)
            }),
        )
    }

    /// `work` must check before it writes, here and below: only a failure of the store is rolled back.
    pub(super) fn for_player<T: Send + 'static>(
        &self,
        player: &str,
        work: impl FnOnce(&mut Player, &mut OpenGames) -> player::Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        self.queue(Target::Player(player.into()), as_player(player.into(), work))
    }

    pub(super) fn start(&self, player: &str, plan: Plan) -> impl Future<Output = Result<GameView>> {
        let target = if plan.lists.are_long() { Target::LongStart } else { Target::Player };
        self.queue(
            target(player.into()),
            as_player(player.into(), |it, games| games.start(it, plan)),
        )
    }

    /// The time is that of this call, so that a wait for the disk costs the player none.
    pub(super) fn in_game<T: Send + 'static>(
        &self,
        player: &str,
        id: String,
        work: impl FnOnce(&mut Player, &mut OpenGames, &str) -> player::Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        let (target, now) = (Target::Game { player: player.into(), id: id.clone() }, wall_clock());
        self.queue(
            target,
            as_player(player.into(), move |it, games| work(&mut it.at(now), games, &id)),
        )
    }

    /// For work that changes the player's corrections, which their games on every server then reread.
    pub(super) fn correcting<T: Send + 'static>(
        &self,
        player: &str,
        work: impl FnOnce(&mut Player) -> player::Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        let id = player.to_owned();
        self.queue(Target::Player(id.clone()), move |store, cache| {
            let done = as_player(id.clone(), |player, _| work(player))(store, cache)?;
            cache.games.forget_player(&id);
            Topic::Corrections(id).announce(store)?;
            Ok(done)
        })
    }

    pub(super) fn locking<T, F>(
        &self,
        ids: &[&str],
        work: F,
    ) -> impl Future<Output = Result<T>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut SqlStore, &Home) -> player::Result<T> + Send + 'static,
    {
        let target = Target::Ids(ids.iter().map(|&id| id.into()).collect());
        self.queue(target, |store, cache| work(store, &cache.home))
    }

    /// The room's connections are sent its news before this is answered.
    pub(super) fn in_room<T: Send + 'static>(
        &self,
        code: Code,
        work: impl FnOnce(&mut Rooms) -> player::Result<T> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        self.queue(Target::Room(code), |store, Cache { rooms, home, .. }| {
            work(&mut rooms.at(store, home, wall_clock()))
        })
    }

    pub(super) fn settle(&self, code: Code) -> impl Future<Output = Result<()>> {
        self.in_room(code, move |rooms| rooms.settled(code).map(drop))
    }

    /// Deletes a few closed rooms and abandoned games, and gives their number.
    pub(super) fn expire(&self) -> impl Future<Output = Result<usize>> {
        self.queue(Target::Expiry, |store, _| {
            let now = wall_clock();
            Ok(OpenRooms::delete_closed(store, now)? + OpenGames::delete_abandoned(store, now)?)
        })
    }

    pub(super) fn with_cache(&self, tidy: impl FnOnce(&mut Cache) + Send + 'static) {
        let _ = self.0.send(Task::Tidy(Box::new(tidy)));
    }

    fn queue<T, F>(&self, target: Target, work: F) -> impl Future<Output = Result<T>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&mut SqlStore, &mut Cache) -> player::Result<T> + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let locale = Locale::current();
        let job = Box::new(Request { work: Some(work), locale, outcome: None, reply });
        let _ = self.0.send(Task::Write(target, job));
        async {
            Ok(answer
                .await
                .map_err(|_| StorageError::Unavailable(message!(store_server_stopping)))??)
        }
    }
}

fn as_player<T>(
    id: String,
    work: impl FnOnce(&mut Player, &mut OpenGames) -> player::Result<T>,
) -> impl FnOnce(&mut SqlStore, &mut Cache) -> player::Result<T> {
    move |store, cache| {
        work(
            &mut Player::new(&id, store, &cache.home, wall_clock()).syncing_as(Role::Server),
            &mut cache.games,
        )
    }
}

struct Committer {
    store: SqlStore,
    cache: Cache,
    hub: Arc<Hub>,
    metrics: Arc<Metrics>,
    /// Requests whose language another thread is indexing, so that they hold up nobody else's.
    waiting: Vec<(&'static Language, Target, Box<dyn Job>)>,
}

impl Committer {
    fn run(mut self, tasks: &Receiver<Task>) {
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
    fn next_task(
        &self,
        tasks: &Receiver<Task>,
        is_idle: bool,
    ) -> std::result::Result<Option<Task>, RecvError> {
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

fn unless_it_panics(work: impl FnOnce() -> storage::Result<()>) -> storage::Result<()> {
    let failed = |_| Err(StorageError::Unavailable(message!(store_request_failed)));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(failed)
}

//! The one thread that changes games and rooms. It commits all the requests that are waiting at
//! once, so the cost of a sync to disk is shared, and answers them only afterwards.

mod committer;
mod task;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use self::committer::Committer;
use self::task::{Target, Task};
use super::error::Result;
use super::metrics::Metrics;
use super::open_games::OpenGames;
use super::rooms::Hub;
use crate::local::Home;
use crate::local::system::wall_clock;
use crate::player::sync::Role;
use crate::player::{self, GameView, Plan, Player, StorageError};
use crate::rooms::{Code, OpenRooms, Rooms, Topic};
use crate::store::SqlStore;
use crate::text::message;

pub(super) struct Cache {
    pub(super) games: OpenGames,
    pub(super) rooms: OpenRooms,
    home: Home,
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
        let committer = Committer::new(store, cache, hub, metrics);
        (Self(sender), thread::spawn(move || committer.run(&tasks)))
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
        let (task, answer) = Task::write(target, work);
        let _ = self.0.send(task);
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

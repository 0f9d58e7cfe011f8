//! A request to the writer, from its queueing to its answer.

use tokio::sync::oneshot;

use super::Cache;
use crate::player::{self, Error, storage};
use crate::rooms::Code;
use crate::store::SqlStore;
use crate::text::Locale;

/// What a request may change. It is locked against other servers, and read afresh if they have
/// changed it, before the request runs.
pub(super) enum Target {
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

pub(super) trait Job: Send {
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

pub(super) enum Task {
    Write(Target, Box<dyn Job>),
    Tidy(Box<dyn FnOnce(&mut Cache) + Send>),
}

impl Task {
    /// Its outcome comes once it has been committed, worded in the caller's locale.
    pub(super) fn write<T, F>(
        target: Target,
        work: F,
    ) -> (Self, oneshot::Receiver<player::Result<T>>)
    where
        T: Send + 'static,
        F: FnOnce(&mut SqlStore, &mut Cache) -> player::Result<T> + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let request = Request { work: Some(work), locale: Locale::current(), outcome: None, reply };
        (Self::Write(target, Box::new(request)), answer)
    }
}

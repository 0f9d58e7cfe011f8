//! The player at this machine's terminal.

use std::time::Instant;

use serde_json::Value;

use super::corrections::{self, Verdict};
use super::daily::{self, Calendar};
use super::home::Home;
use super::lists::List;
use super::settings::{self, Key};
use super::statistics::{self, Statistics};
use super::{
    Lists, Plan, Result, ServiceError, Session, Settings, boards, files, ids, packs, practice,
    wall_clock,
};
use crate::game::{Corrections, GameKind, Move, Options, View};
use crate::lexicon::Alphabet;
use crate::store::{GameKey, Location, Score, Store, StoreError, Unfinished, UnixMs};

/// No cookie hashes to this.
pub(crate) const LOCAL_PLAYER: &str = "local";

/// Plays through the same sessions and store as the server, but never lets a failure to save stop
/// a game: what is unsaved is written with the next move that can be.
pub(crate) struct LocalPlayer {
    home: Home,
    store: Store,
    settings: Settings,
    /// Time runs from here, so that setting the system's clock changes no game.
    opened: (UnixMs, Instant),
    warning: Option<String>,
    has_warned: bool,
}

impl LocalPlayer {
    pub(crate) fn open(home: Home) -> Result<Self> {
        let settings = settings::file::load(&home.settings_file())?;
        let location = Location::Sqlite(home.database());
        let (store, failure) = match Store::open(&location) {
            Ok(store) => (store, None),
            Err(error @ StoreError::Unavailable(_)) => (Store::in_memory()?, Some(error)),
            Err(error) => return Err(ServiceError::Invalid(format!("{location} {error}"))),
        };
        let opened = (wall_clock(), Instant::now());
        let mut player = Self { home, store, settings, opened, warning: None, has_warned: false };
        if let Some(error) = failure {
            player.warn(&error.into());
        }
        Ok(player)
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The change holds for this run even if the file cannot be written.
    pub(crate) fn change_setting(&mut self, key: &Key, value: Value) -> Result<()> {
        key.set(&mut self.settings, &value).map_err(ServiceError::Invalid)?;
        if let Err(error) = settings::file::save(&self.home.settings_file(), &[(key, value)]) {
            self.warn(&error);
        }
        Ok(())
    }

    /// Says that saving has failed, once in a run.
    pub(crate) fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// The settings' options for a game, less those that a player's own lists rule out.
    pub(crate) fn options(&self, game: GameKind, lists: &Lists) -> Options {
        let options = self.settings.options(game);
        Options { category: options.category.filter(|_| lists.is_empty()), ..options }
    }

    /// The game is stored by the first call that follows, so that its first view need not wait.
    pub(crate) fn start(&mut self, options: Options, lists: &Lists) -> Result<Session> {
        self.start_plan(Plan::ordinary(options, lists))
    }

    pub(crate) fn start_plan(&mut self, plan: Plan) -> Result<Session> {
        if let Some(id) = plan.lasting_id()
            && self.store.has_commit_at(GameKey { player: LOCAL_PLAYER, id: &id }, 0)?
        {
            return self.resume(&id);
        }
        let now = self.now();
        Session::start(&mut self.store, LOCAL_PLAYER, &self.settings, plan, now)
    }

    pub(crate) fn practise(&mut self) -> Result<Session> {
        let now = self.now();
        let plan = Plan::practice(&mut self.store, LOCAL_PLAYER, now)?;
        self.start_plan(plan)
    }

    pub(crate) fn cards_due(&mut self) -> Result<usize> {
        let now = self.now();
        Ok(practice::queue(&mut self.store, LOCAL_PLAYER, now)?.len())
    }

    pub(crate) fn calendar(&mut self) -> Result<Calendar> {
        daily::calendar(&mut self.store, LOCAL_PLAYER, daily::today())
    }

    pub(crate) fn unfinished(&mut self) -> Result<Vec<Unfinished>> {
        Ok(self.store.unfinished_games(LOCAL_PLAYER)?)
    }

    pub(crate) fn resume(&mut self, id: &str) -> Result<Session> {
        let mut session = self.load(id)?;
        session.take_up(self.now());
        self.view(&mut session);
        Ok(session)
    }

    /// Ends a saved game, even one whose word list has gone.
    pub(crate) fn abandon(&mut self, id: &str) -> Result<Session> {
        let key = GameKey { player: LOCAL_PLAYER, id };
        let mut session = self
            .load(id)
            .or_else(|_| Session::load(&mut self.store, key, |_, _| Ok(Lists::default())))?;
        session.take_up(self.now());
        self.play(&mut session, &Move::Quit);
        Ok(session)
    }

    pub(crate) fn play(&mut self, session: &mut Session, played: &Move) -> View {
        let now = self.now();
        self.update(session, |session| session.play(now, played))
    }

    pub(crate) fn view(&mut self, session: &mut Session) -> View {
        let now = self.now();
        self.update(session, |session| session.view_at(now))
    }

    /// Leaves a game to go on with later, paused if it can pause.
    pub(crate) fn put_aside(&mut self, session: &mut Session) -> View {
        let now = self.now();
        self.update(session, |session| {
            session.view_at(now);
            session.suspend();
            session.game().view()
        })
    }

    /// Enters a qualifying score at once under the last name used, so that a closed window cannot
    /// lose it. Gives its rank and that name; [`LocalPlayer::sign`] changes the name.
    pub(crate) fn enter_score(&mut self, session: &Session) -> Option<(usize, String)> {
        let board = session.board()?;
        let entered = self.store.transaction(|store| {
            let board = boards::top_with_imported(store, LOCAL_PLAYER, board)?;
            let Some(rank) = boards::rank_among(&board, session.game().score()) else {
                return Ok(None);
            };
            boards::enter(store, session, "")?;
            Ok(Some((rank, store.last_name(LOCAL_PLAYER)?.unwrap_or(boards::ANONYMOUS.into()))))
        });
        if let Err(error @ ServiceError::Store(_)) = &entered {
            self.warn(error);
        }
        entered.ok().flatten()
    }

    pub(crate) fn sign(&mut self, session: &Session, name: &str) -> Result<()> {
        self.store.transaction(|store| boards::rename(store, session, name))
    }

    pub(crate) fn last_name(&mut self) -> Result<Option<String>> {
        Ok(self.store.last_name(LOCAL_PLAYER)?)
    }

    /// A name that cannot be saved is only asked for again.
    pub(crate) fn remember_name(&mut self, name: &str) {
        let _ = self.store.set_last_name(LOCAL_PLAYER, name.trim());
    }

    /// What stands for a cookie in a room. Each host gets its own, and each name its own seat.
    pub(crate) fn room_secret(&self, host: &str, name: &str) -> String {
        let path = self.home.room_key();
        let key = files::read_text(&path).unwrap_or_else(|_| {
            let key = ids::secret();
            // Unsaved, it still holds the seat for this run.
            let _ = files::write(&path, key.as_bytes());
            key
        });
        ids::fingerprint(format!("{key} {host} {}", name.to_lowercase()))
    }

    pub(crate) fn board(&mut self, board: &str) -> Result<Vec<Score>> {
        boards::top_with_imported(&mut self.store, LOCAL_PLAYER, board)
    }

    pub(crate) fn packs(&self) -> Vec<String> {
        packs::names(&self.home)
    }

    pub(crate) fn with_extra_packs(&self, game: GameKind, lists: Lists) -> Result<Lists> {
        lists.with_extra_packs(&self.home, game, &self.settings.hunt.packs)
    }

    /// The lists for a game from the menu.
    pub(crate) fn menu_lists(&self, game: GameKind, pack: Option<&str>) -> Result<Lists> {
        let pack = pack.map(|name| List::pack(&self.home, name, None)).transpose()?;
        self.with_extra_packs(game, pack.map(Lists::of_pack).unwrap_or_default())
    }

    pub(crate) fn corrections(&mut self) -> Result<Corrections> {
        Ok(self.store.corrections(LOCAL_PLAYER)?)
    }

    /// Records a correction, which holds at once in the game being played, and says so.
    pub(crate) fn correct(
        &mut self,
        session: Option<&mut Session>,
        word: &str,
        verdict: Verdict,
    ) -> Result<String> {
        let alphabet = session.as_ref().map_or(Alphabet::english(), |it| it.lists().alphabet());
        let done = corrections::set(&mut self.store, LOCAL_PLAYER, word, verdict, alphabet)?;
        session.map(|session| session.take_corrections(&mut self.store)).transpose()?;
        Ok(done)
    }

    pub(crate) fn undo_correction(&mut self, word: &str) -> Result<String> {
        corrections::undo(&mut self.store, LOCAL_PLAYER, word)
    }

    pub(crate) fn statistics(&mut self) -> Result<Statistics> {
        Statistics::load(&mut self.store, LOCAL_PLAYER)
    }

    pub(crate) fn reset_statistics(&mut self, games: &[GameKind]) -> Result<()> {
        statistics::reset(&mut self.store, LOCAL_PLAYER, games)
    }

    fn now(&self) -> UnixMs {
        self.opened.0 + self.opened.1.elapsed().as_millis() as i64
    }

    fn load(&mut self, id: &str) -> Result<Session> {
        let open_lists = |store: &mut Store, sources: &_| Lists::open(sources, store, &self.home);
        Session::load(&mut self.store, GameKey { player: LOCAL_PLAYER, id }, open_lists)
    }

    fn update(&mut self, session: &mut Session, change: impl Fn(&mut Session) -> View) -> View {
        loop {
            let events = session.game().record().events.len();
            let view = change(session);
            // After a failure, an idle screen does not keep waiting on the database.
            let is_idle = self.has_warned && session.game().record().events.len() == events;
            if session.is_saved() || is_idle {
                return view;
            }
            let write = |store: &mut Store| {
                let (game, number) = session.next_event();
                let is_free = !store.has_commit_at(game, number)?;
                is_free.then(|| session.write(store)).transpose().map(|_| is_free)
            };
            let failure = match self.store.transaction(write) {
                Ok(true) => {
                    session.committed();
                    return view;
                }
                // Another copy of the program moved first: take its moves, then make this one.
                Ok(false) => self.load(session.id()).map(|fresh| session.catch_up(fresh)).err(),
                Err(error) => Some(error),
            };
            if let Some(error) = failure {
                self.warn(&error);
                return view;
            }
        }
    }

    fn warn(&mut self, error: &ServiceError) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.warning = Some(format!("You can play, but Wordtwirl cannot save. {error}"));
        }
    }
}

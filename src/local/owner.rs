//! The player at this machine's terminal.

use std::time::Instant;

use serde_json::Value;

use super::system::wall_clock;
use super::{Home, settings_file};
use crate::game::{GameKind, Move, Options, View};
use crate::lexicon::Language;
use crate::player::corrections::Correction;
use crate::player::settings::{Key, LANGUAGE};
use crate::player::storage::{Storage, Unfinished};
use crate::player::{
    ChosenLists, Error, Plan, Platform, Player, Result, Session, Settings, StorageError, UnixMs,
    boards,
};
use crate::store::{Location, MemoryStore, SqlStore};
use crate::text::{Message, message};

/// No cookie hashes to this.
pub(crate) const LOCAL_PLAYER: &str = "local";

/// Holds what the terminal's [`Player`] is made from, and never lets a failure to save stop a game:
/// what is unsaved is written with the next move that can be.
pub(crate) struct Local {
    pub(super) home: Home,
    store: Box<dyn Storage>,
    settings: Settings,
    /// Holds in place of the language setting, until that is changed.
    named_language: Option<&'static Language>,
    /// Why the database could not be opened, if the store only stands in for it.
    failure: Option<Error>,
    /// A game's time runs from when it was opened, so that setting the system's clock changes no
    /// game. It stands still while the machine sleeps, so nothing else goes by it.
    opened: (UnixMs, Instant),
    warning: Option<Message>,
    has_warned: bool,
}

/// When to try saving again after a failure.
#[derive(PartialEq)]
enum Retry {
    Now,
    /// So that an idle screen does not keep waiting on the database.
    OnChange,
}

impl Local {
    pub(crate) fn open(home: Home) -> Result<Self> {
        let settings = settings_file::load(&home.settings_file())?;
        let location = Location::Sqlite(home.database());
        let (store, failure): (Box<dyn Storage>, _) = match SqlStore::open(&location) {
            Ok(store) => (Box::new(store), None),
            Err(error @ StorageError::Unavailable(_)) => {
                (Box::<MemoryStore>::default(), Some(Error::from(error)))
            }
            Err(error) => return Err(Error::Invalid(error.about(location.to_string()))),
        };
        let opened = (wall_clock(), Instant::now());
        let mut local = Self {
            home,
            store,
            settings,
            named_language: None,
            failure,
            opened,
            warning: None,
            has_warned: false,
        };
        if let Some(error) = local.failure.clone() {
            local.warn(&error);
        }
        Ok(local)
    }

    pub(crate) fn naming(self, language: Option<&'static Language>) -> Self {
        Self { named_language: language, ..self }
    }

    /// The language of this run's words.
    pub(crate) fn language(&self) -> &'static Language {
        self.named_language.unwrap_or_else(|| self.settings.language())
    }

    /// On a first visit, makes the words' language that of the screens.
    pub(crate) fn follow_locale(&mut self, code: &str) {
        if let Some(mark) = Language::of_code(code).and_then(Language::mark)
            && self.settings.language.is_none()
            && self.failure.is_none()
            && self.player().has_played().is_ok_and(|has| !has)
            && let Ok(key) = Key::named(LANGUAGE)
        {
            let _ = self.change_setting(key, mark.into());
        }
    }

    pub(crate) fn player(&mut self) -> Player<'_> {
        Player::new(LOCAL_PLAYER, &mut *self.store, &self.home, wall_clock())
            .with_languages(self.settings.language(), self.named_language)
    }

    /// For an answer that is wrong without what was stored before this run.
    pub(crate) fn with_history(&mut self) -> Result<Player<'_>> {
        self.failure.clone().map_or(Ok(()), Err)?;
        self.read(|player| player.settle_games());
        Ok(self.player())
    }

    /// For a detail that a screen can do without. A failure becomes the warning.
    pub(crate) fn read<T: Default>(&mut self, read: impl FnOnce(&mut Player) -> Result<T>) -> T {
        read(&mut self.player()).unwrap_or_else(|error| {
            self.warning.get_or_insert(error.message());
            T::default()
        })
    }

    /// The games that can still be gone on with, newest first.
    pub(crate) fn unfinished(&mut self) -> Vec<Unfinished> {
        self.read(|player| player.settle_games());
        self.read(|player| player.unfinished())
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The change holds for this run even if the file cannot be written.
    pub(crate) fn change_setting(&mut self, key: &Key, value: Value) -> Result<()> {
        key.set(&mut self.settings, &value).map_err(Error::Invalid)?;
        self.named_language.take_if(|_| key.name == LANGUAGE);
        if let Err(error) = settings_file::save(&self.home.settings_file(), &[(key, value)])
            && self.failure.is_none()
        {
            self.warning = Some(error.message());
        }
        Ok(())
    }

    /// A failure to tell the player of. That games cannot be saved is told once in a run.
    pub(crate) fn take_warning(&mut self) -> Option<Message> {
        self.warning.take()
    }

    /// The settings' options for a game, less those that a player's own lists rule out.
    pub(crate) fn options(&self, game: GameKind, lists: &ChosenLists) -> Options {
        let options = self.settings.options(game);
        Options { category: options.category.filter(|_| lists.is_empty()), ..options }
    }

    pub(crate) fn packs(&self) -> Vec<String> {
        self.home.packs()
    }

    pub(crate) fn with_extra_packs(
        &mut self,
        game: GameKind,
        lists: ChosenLists,
    ) -> Result<ChosenLists> {
        let names = self.settings.packs(game).to_vec();
        self.player().add_packs(lists, game, &names)
    }

    /// The lists for a game from the menu.
    pub(crate) fn menu_lists(&mut self, game: GameKind, pack: Option<&str>) -> Result<ChosenLists> {
        let pack = pack.map(|name| self.home.pack(name, None)).transpose()?;
        self.with_extra_packs(game, pack.map(ChosenLists::of_pack).unwrap_or_default())
    }

    /// A new game is stored by the first call that follows, so that its first view need not wait.
    pub(crate) fn start(&mut self, plan: Plan) -> Result<Session> {
        let settings = self.settings.clone();
        self.opened = (wall_clock(), Instant::now());
        let now = self.now();
        let session = self.player().at(now).start(plan, &settings)?;
        Ok(if session.is_new() { session } else { self.take_up(session) })
    }

    pub(crate) fn practise(&mut self) -> Result<Session> {
        let plan = self.with_history()?.practice_plan()?;
        self.start(plan)
    }

    /// An open level of the journey, or else the next.
    pub(crate) fn start_level(&mut self, level: Option<u32>) -> Result<Session> {
        let plan = self.player().level_plan(level);
        // Without the database, a level that was reached looks locked.
        let plan = plan.map_err(|error| self.failure.clone().unwrap_or(error))?;
        self.start(plan)
    }

    pub(crate) fn resume(&mut self, id: &str) -> Result<Session> {
        let session = self.player().load(id)?;
        Ok(self.take_up(session))
    }

    /// Ends a saved game, even one whose word list has gone.
    pub(crate) fn abandon(&mut self, id: &str) -> Result<Session> {
        let player = &mut self.player();
        let mut session = player.load(id).or_else(|_| player.load_without_lists(id))?;
        session = self.take_up(session);
        self.play(&mut session, &Move::Quit);
        Ok(session)
    }

    pub(crate) fn play(&mut self, session: &mut Session, played: &Move) -> View {
        self.update(session, Retry::OnChange, |session, now| session.play(now, played))
    }

    pub(crate) fn view(&mut self, session: &mut Session) -> View {
        self.update(session, Retry::OnChange, Session::view_at)
    }

    /// Leaves a game to go on with later, paused if it can pause.
    pub(crate) fn put_aside(&mut self, session: &mut Session) -> View {
        self.update(session, Retry::Now, |session, now| {
            session.view_at(now);
            session.suspend();
            session.game().view()
        })
    }

    /// Enters a qualifying score at once under the last name used, so that a closed window cannot
    /// lose it. Gives its rank and that name; [`Player::rename_score`] changes the name.
    pub(crate) fn enter_score(&mut self, session: &Session) -> Option<(usize, String)> {
        let board = session.board()?;
        let entered = self.player().atomically(|player| {
            let rank = boards::rank_among(&player.own_board(board)?, session.game().score());
            let Some(rank) = rank else { return Ok(None) };
            player.enter_score(session, "")?;
            Ok(Some((rank, player.sign(String::new())?)))
        });
        if let Err(error @ Error::Storage(_)) = &entered {
            self.warn(error);
        }
        entered.ok().flatten()
    }

    /// Records a correction, which holds at once in the game being played, and says so.
    pub(crate) fn correct(
        &mut self,
        session: Option<&mut Session>,
        word: &str,
        correction: Correction,
    ) -> Result<Message> {
        let alphabet =
            session.as_ref().map_or(self.language().alphabet(), |it| it.lists().alphabet());
        let done = self.player().correct(word, correction, alphabet)?;
        session.map(|session| self.player().apply_corrections(session)).transpose()?;
        Ok(done)
    }

    fn now(&self) -> UnixMs {
        self.opened.0 + self.opened.1.elapsed().as_millis() as i64
    }

    fn take_up(&mut self, mut session: Session) -> Session {
        self.opened = (wall_clock(), Instant::now());
        session.take_up(self.now());
        self.view(&mut session);
        session
    }

    fn update(
        &mut self,
        session: &mut Session,
        retry: Retry,
        change: impl Fn(&mut Session, UnixMs) -> View,
    ) -> View {
        let (now, events) = (self.now(), session.game().record().events.len());
        let mut view = change(session, now);
        let is_unchanged = session.game().record().events.len() == events;
        let is_put_off = self.has_warned && retry == Retry::OnChange && is_unchanged;
        if !is_put_off && let Err(error) = self.player().save(session, |it| view = change(it, now))
        {
            self.warn(&error);
        }
        view
    }

    fn warn(&mut self, error: &Error) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.warning = Some(message!(cannot_save, cause = error.message()));
        }
    }
}

#[test]
fn a_terminal_that_has_slept_for_days_opens_the_daily_of_today() {
    use super::system;

    let folder = tempfile::tempdir().unwrap();
    let mut local = Local::open(Home::at(folder.path().into())).unwrap();
    // As after a sleep, in which only the wall clock moved.
    local.opened.0 -= 3 * 24 * 3_600_000;
    let mut session = local.start(Plan::daily(local.language(), system::today()).unwrap()).unwrap();
    local.view(&mut session);
    assert!(session.game().now() < 3_600_000 && session.is_saved());
}

#[test]
fn moves_that_could_not_be_saved_are_saved_on_leaving() {
    let folder = tempfile::tempdir().unwrap();
    let mut local = Local::open(Home::at(folder.path().into())).unwrap();
    let options = Options { deal: vec!["bobcat".into()], ..Options::new(GameKind::Warp) };
    let mut session = local.start(Plan::ordinary(options, &ChosenLists::default())).unwrap();
    // As after a move whose saving failed.
    session.play(local.now(), &Move::guess("boat"));
    local.has_warned = true;
    local.view(&mut session);
    assert!(!session.is_saved());
    local.put_aside(&mut session);
    assert!(session.is_saved());
}

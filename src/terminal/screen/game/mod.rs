//! A game on the screen: its state, and how a view changes that. Its neighbours take keys and draw.

mod crossword;
mod dialogs;
mod ending;
mod entry;
pub(crate) mod finds;
mod grid_games;
mod helps;
pub(crate) mod keys;
mod levels;
mod name_dialog;
mod on_screen;
mod overlays;
mod pressing;
mod prompt;
mod racing;
mod rack_games;
mod round_games;
mod stage;
pub(super) mod tiles;
pub(crate) mod word_grid;

use std::time::Instant;

use dialogs::Dialog;
use entry::Entry;
use name_dialog::NameDialog;
pub(crate) use on_screen::OnScreen;
use racing::Racing;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;
use ratatui::text::Line;

use super::app::{Go, Screen, USUAL_SIZE};
use super::canvas::{Button, Canvas};
use super::input::Key;
use super::spill::Spill;
use super::{help, look};
use crate::game::{Level, Move, Outcome, Phase, View};
use crate::lexicon::Alphabet;
use crate::local::Local;
use crate::player::boards::Score;
use crate::player::statistics::Totals;
use crate::player::{ModeView, Result, Session};
use crate::terminal::games::{self, TerminalGame};
use crate::terminal::sharing::Sharing;
use crate::terminal::text;
use crate::text::{Message, message};

const TICKING_SECONDS: u64 = 10;

pub(super) struct GameScreen {
    /// None in a race.
    session: Option<Session>,
    racing: Racing,
    alphabet: &'static Alphabet,
    view: View,
    mode_view: ModeView,
    sharing: Sharing,
    entry: Entry,
    /// The level of the next round, in a game that has levels.
    level: Option<Level>,
    /// The first row of the word list; None follows the latest find.
    scroll: Option<usize>,
    is_on_second_tab: bool,
    totals: Totals,
    board: Vec<Score>,
    dialog: Option<Dialog>,
    /// What was special about the last find.
    cheer: Option<Message>,
    /// Once a grid is over, its words with their meanings.
    glossary: Vec<(String, String)>,
    spill: Spill,
    bell: bool,
}

impl GameScreen {
    pub(super) fn new(session: Session) -> Self {
        Self::showing(session.game().view(), Some(session))
    }

    fn showing(view: View, session: Option<Session>) -> Self {
        Self {
            alphabet: Alphabet::of_stored_code(&view.language),
            mode_view: session.as_ref().map(Session::mode_view).unwrap_or_default(),
            sharing: Sharing::default(),
            session,
            racing: Racing::default(),
            level: view.level,
            view,
            entry: Entry::default(),
            scroll: None,
            is_on_second_tab: false,
            totals: Totals::default(),
            board: Vec::new(),
            dialog: None,
            cheer: None,
            glossary: Vec::new(),
            spill: Spill::default(),
            bell: false,
        }
    }

    fn game(&self) -> &'static dyn TerminalGame {
        games::of(self.view.game)
    }

    fn make(&mut self, played: &Move, local: &mut Local) -> Result<()> {
        let Some(session) = &mut self.session else {
            self.racing.moves.push(played.clone());
            return Ok(());
        };
        let view = local.play(session, played);
        self.mode_view = session.mode_view();
        if matches!(view.outcome, Outcome::Correct | Outcome::Bonus)
            || view.clues != self.view.clues
        {
            self.scroll = None;
        }
        self.show(view, local)
    }

    fn show(&mut self, view: View, local: &mut Local) -> Result<()> {
        let before = std::mem::replace(&mut self.view, view);
        let (view, settings) = (&self.view, local.settings());
        let seconds = |view: &View| view.remaining_ms.map_or(u64::MAX, |ms| ms.div_ceil(1000));
        let has_ticked = seconds(view) < seconds(&before) && seconds(view) <= TICKING_SECONDS;
        let has_ended = view.phase == Phase::Over && before.phase != Phase::Over;
        self.bell |= (has_ticked && settings.tick_sound) || (has_ended && settings.end_sound);
        if has_ended || (has_ticked && seconds(view) == 0) {
            self.spill = Spill::begin(Instant::now(), !self.entry.text().is_empty());
        }
        if view.round != before.round || view.result.is_some() {
            self.entry.take();
        }
        if view.round != before.round {
            self.level = view.level;
        }
        if view.message != before.message {
            self.cheer = cheer(&before, view);
        }
        // In a race the missed words come only once everyone is done.
        if view.phase == Phase::Over && view.entries != before.entries {
            self.glossary = self.glossary();
        }
        if has_ended { self.refresh(local) } else { Ok(()) }
    }

    /// Practice and challenges set their own levels.
    fn chooses_level(&self) -> bool {
        self.level.is_some() && self.is_ordinary()
    }

    fn is_ordinary(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_ordinary)
    }

    fn can_retry_miss(&self) -> bool {
        self.session.as_ref().is_some_and(Session::can_retry_miss)
    }

    fn board_name(&self) -> Option<&str> {
        self.session.as_ref()?.board()
    }

    fn dealt_word(&self) -> &str {
        self.view.original.as_deref().unwrap_or_default()
    }

    fn load_panels(&mut self, local: &mut Local) -> Result<()> {
        if self.is_on_second_tab {
            self.totals = local.player().statistics()?.of(self.view.game).clone();
        }
        if let Some(board) = self.board_name() {
            self.board = local.player().own_board(board)?;
        }
        Ok(())
    }
}

fn cheer(before: &View, view: &View) -> Option<Message> {
    let longest = text::found_longest(before, view).then(|| message!(screen_longest_word));
    let rank = view.rank.iter().filter(|_| view.rank != before.rank);
    let rank = rank.map(|rank| message!(screen_new_rank, rank));
    let news: Vec<Message> = longest.into_iter().chain(rank).collect();
    (!news.is_empty()).then(|| text::sentences(news))
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, local: &Local) {
        if self.has_grid() {
            self.draw_grid_game(canvas, area);
        } else if self.view.game.is_one_rack() {
            self.draw_rack_game(canvas, area, local.settings().statistics);
        } else {
            self.draw_round_game(canvas, area);
        }
        if let Some(dialog) = &self.dialog {
            self.draw_dialog(dialog, canvas, area);
        }
    }

    fn buttons(&self) -> Vec<Button> {
        match &self.dialog {
            Some(dialog) => self.dialog_buttons(dialog),
            None if let (Phase::Over, Some(level)) = (self.view.phase, &self.mode_view.journey) => {
                self.buttons_after(level)
            }
            None if self.view.phase == Phase::Over => {
                vec![
                    Button::new(Key::Enter, message!(button_new_game)).only_if(self.is_ordinary()),
                    Button::new(Key::Char('='), message!(button_meanings)),
                    Button::new(Key::Char('@'), message!(button_share))
                        .only_if(!self.sharing().is_empty()),
                    Button::new(Key::Char('-'), message!(button_never_ask)),
                    Button::new(Key::Escape, message!(button_menu)),
                ]
            }
            None => keys::buttons(&self.view, self.mode_view.practice, self.chooses_level()),
        }
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        self.press_key(key, local)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        let is_offered = self.dialog.is_none() && !self.is_typed_along(Key::Char('?'));
        is_offered.then(|| help::for_game(self.view.game, self.view.strict))
    }

    fn size(&self, window: Size) -> Size {
        if self.has_grid() { self.size_with_grid(window) } else { USUAL_SIZE }
    }

    fn colour(&self) -> Color {
        look::colour_of(self.view.game)
    }

    fn click_word(&mut self, word: &str) {
        let word = self.alphabet.fold(word);
        if self.dialog.is_none() {
            self.dialog =
                self.known_words().iter().position(|known| *known == word).map(Dialog::Meanings);
        }
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        self.sharing = Sharing::of(local);
        if self.view.phase == Phase::Over {
            (self.is_on_second_tab, self.scroll) = (!self.is_race(), Some(0));
            self.glossary = self.glossary();
            if let Some(session) = &self.session {
                self.mode_view = session.mode_view();
                self.dialog = local.enter_score(session).map(NameDialog::new).map(Dialog::Name);
            }
        }
        self.load_panels(local)
    }

    fn tick(&mut self, local: &mut Local) -> Result<()> {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Name(name) if name.has_run_out()));
        let view = self.session.as_mut().map(|session| local.view(session));
        view.map_or(Ok(()), |view| self.show(view, local))
    }

    fn put_aside(&mut self, local: &mut Local) {
        if let Some(view) = self.session.as_mut().map(|session| local.put_aside(session)) {
            let _ = self.show(view, local);
        }
    }

    fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }
}

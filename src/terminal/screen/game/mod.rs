//! A game on the screen: this file turns keys into moves, and its neighbours draw views.

mod dialogs;
mod ending;
mod entry;
mod keys;
mod name_dialog;
mod overlays;
mod rack_games;
mod round_games;
mod stage;
pub(super) mod tiles;
pub(super) mod word_grid;

use std::time::{Duration, Instant};

use dialogs::Dialog;
use entry::Entry;
use name_dialog::NameDialog;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas};
use super::dialog::Field;
use super::help;
use super::input::Key;
use crate::game::{GameKind, Level, Move, MoveKind, Options, Outcome, Phase, View};
use crate::lexicon::Alphabet;
use crate::service::corrections::Verdict;
use crate::service::{LocalPlayer, Result, Session, Sidelines};
use crate::store::{Score, Totals};

/// When time runs out the player is still typing, and those keys are not meant for what comes next.
const DEAF_AFTER_TIMEOUT: Duration = Duration::from_millis(700);
const TICKING_SECONDS: u64 = 10;

pub(super) struct GameScreen {
    session: Session,
    alphabet: &'static Alphabet,
    view: View,
    sidelines: Sidelines,
    entry: Entry,
    /// Unscramble's level for the next round.
    level: Option<Level>,
    /// The first row of the word list; None follows the latest find.
    scroll: Option<usize>,
    shows_cumulative: bool,
    totals: Totals,
    board: Vec<Score>,
    dialog: Option<Dialog>,
    deaf_until: Instant,
    bell: bool,
}

impl GameScreen {
    pub(super) fn new(session: Session) -> Self {
        let view = session.game().view();
        Self {
            alphabet: session.lists().alphabet(),
            sidelines: session.sidelines(),
            session,
            level: view.level,
            view,
            entry: Entry::default(),
            scroll: None,
            shows_cumulative: false,
            totals: Totals::default(),
            board: Vec::new(),
            dialog: None,
            deaf_until: Instant::now(),
            bell: false,
        }
    }

    fn make(&mut self, played: &Move, player: &mut LocalPlayer) -> Result<()> {
        let view = player.play(&mut self.session, played);
        self.sidelines = self.session.sidelines();
        if matches!(view.outcome, Outcome::Correct | Outcome::Bonus) {
            self.scroll = None;
        }
        self.show(view, player)
    }

    fn show(&mut self, view: View, player: &mut LocalPlayer) -> Result<()> {
        let before = std::mem::replace(&mut self.view, view);
        let (view, settings) = (&self.view, player.settings());
        let seconds = |view: &View| view.remaining_ms.map_or(u64::MAX, |ms| ms.div_ceil(1000));
        let has_ticked = seconds(view) < seconds(&before) && seconds(view) <= TICKING_SECONDS;
        let has_ended = view.phase == Phase::Over && before.phase != Phase::Over;
        self.bell |= (has_ticked && settings.tick_sound) || (has_ended && settings.end_sound);
        if has_ticked && seconds(view) == 0 {
            self.deaf_until = Instant::now() + DEAF_AFTER_TIMEOUT;
        }
        if view.round != before.round || view.result.is_some() {
            self.entry.take();
        }
        if view.round != before.round {
            self.level = view.level;
        }
        if has_ended { self.refresh(player) } else { Ok(()) }
    }

    fn press_in_play(&mut self, key: Key, player: &mut LocalPlayer) -> Result<()> {
        match (keys::allowed_move(&self.view, self.sidelines.practice, key), key) {
            (Some(MoveKind::Guess), _) => self.submit(player),
            (Some(MoveKind::Next), _) => self.make(&Move::Next { level: self.level }, player),
            (Some(kind), _) => self.make(&kind.into(), player),
            (None, Key::Left | Key::Right)
                if self.chooses_level() && self.view.allows(MoveKind::Next) =>
            {
                let count = Level::ALL.len();
                let step = if key == Key::Right { 1 } else { count - 1 };
                self.level = self.level.map(|level| Level::ALL[(level as usize + step) % count]);
                Ok(())
            }
            (None, Key::Escape) => {
                self.dialog = Some(Dialog::Exit);
                Ok(())
            }
            (None, _) if self.view.allows(MoveKind::Guess) => self.edit(key, player),
            (None, _) => Ok(()),
        }
    }

    fn submit(&mut self, player: &mut LocalPlayer) -> Result<()> {
        match self.entry.take() {
            word if word.is_empty() => Ok(()),
            word if word == "ww" && self.view.game == GameKind::Warp => {
                self.make(&Move::Shuffle, player)
            }
            word => self.make(&Move::guess(word), player),
        }
    }

    fn edit(&mut self, key: Key, player: &mut LocalPlayer) -> Result<()> {
        let before = self.entry.text().to_owned();
        match key {
            Key::Char(letter) => {
                self.entry.push(letter, self.alphabet, self.view.letters.chars().count())
            }
            Key::Item(tile) => self.entry.click(tile, &self.view.letters),
            Key::Backspace => self.entry.pop(),
            Key::Control('u' | 'w') => drop(self.entry.take()),
            Key::Enter if self.view.game == GameKind::Unscramble => drop(self.entry.take()),
            _ => {}
        }
        if self.view.game == GameKind::Unscramble && self.entry.text() != before {
            return self.make(&Move::guess(self.entry.text()), player);
        }
        Ok(())
    }

    fn press_at_end(&mut self, key: Key, player: &mut LocalPlayer) -> Result<Go> {
        match key {
            Key::Enter if self.session.occasion().is_none() => {
                let options = self.session.game().record().options();
                let deal = options.deal.iter().skip(self.view.round as usize).cloned().collect();
                let seed = options.seed.map(|seed| seed.wrapping_add(1));
                let options = Options { deal, seed, level: self.level, ..options.clone() };
                *self = Self::new(player.start(options, self.session.lists())?);
                self.refresh(player)?;
            }
            Key::Enter | Key::Escape => return Ok(Go::Back),
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    /// Practice and challenges set their own levels.
    fn chooses_level(&self) -> bool {
        self.level.is_some() && self.session.occasion().is_none()
    }

    fn dealt_word(&self) -> &str {
        self.view.original.as_deref().unwrap_or_default()
    }

    /// Has the last miss accepted, and plays it again if it can still count.
    fn accept_miss(&mut self, player: &mut LocalPlayer) -> Result<()> {
        let Some(word) = self.view.unknown_word.clone() else { return Ok(()) };
        let done = player.correct(Some(&mut self.session), &word, Verdict::Accept)?;
        if self.session.takes_corrections()
            && self.view.game != GameKind::Sprint
            && self.view.allows(MoveKind::Guess)
        {
            return self.make(&Move::guess(word), player);
        }
        self.dialog = Some(Dialog::Done(done));
        Ok(())
    }

    fn load_panels(&mut self, player: &mut LocalPlayer) -> Result<()> {
        if self.shows_cumulative {
            self.totals = player.statistics()?.of(self.view.game).clone();
        }
        if let Some(board) = self.session.board() {
            self.board = player.board(board)?;
        }
        Ok(())
    }
}

impl Screen for GameScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, player: &LocalPlayer) {
        if self.view.game.is_one_rack() {
            self.draw_rack_game(canvas, area, player.settings().statistics);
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
            None if self.view.phase == Phase::Over => {
                vec![
                    Button::new(Key::Enter, "New game").only_if(self.session.occasion().is_none()),
                    Button::new(Key::Char('='), "Meanings"),
                    Button::new(Key::Char('@'), "Share").only_if(!self.sharing().is_empty()),
                    Button::new(Key::Char('-'), "Never ask"),
                    Button::new(Key::Escape, "Menu"),
                ]
            }
            None => keys::buttons(&self.view, self.sidelines.practice, self.chooses_level()),
        }
    }

    fn press(&mut self, key: Key, player: &mut LocalPlayer) -> Result<Go> {
        if Instant::now() < self.deaf_until {
            return Ok(Go::Nowhere);
        }
        if let Some(dialog) = self.dialog.take() {
            return self.press_in_dialog(dialog, key, player);
        }
        let has_tabs = self.view.game.is_one_rack();
        match key {
            Key::Char('=')
                if self.view.phase != Phase::Paused && !self.known_words().is_empty() =>
            {
                self.dialog = Some(Dialog::Meanings(0))
            }
            Key::Char('#') if !self.view.initials.is_empty() => self.dialog = Some(Dialog::Table),
            Key::Char('@') if !self.sharing().is_empty() => self.dialog = Some(Dialog::Share),
            Key::Char('!') if self.view.allows(MoveKind::Clue) => self.make(&Move::Clue, player)?,
            Key::Char('+') => self.accept_miss(player)?,
            Key::Char('-') if self.view.result.is_some() => {
                self.dialog = Some(Dialog::Never(Field::default()))
            }
            Key::Up | Key::Down => self.scroll = word_grid::scrolled(self.scroll, key),
            Key::Left | Key::Right if has_tabs => {
                self.shows_cumulative = !self.shows_cumulative;
                self.load_panels(player)?;
            }
            Key::Control('r') if has_tabs && self.shows_cumulative => {
                self.dialog = Some(Dialog::Reset)
            }
            _ if self.view.phase == Phase::Over => return self.press_at_end(key, player),
            _ => self.press_in_play(key, player)?,
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        self.dialog.is_none().then(|| help::for_game(self.view.game))
    }

    fn click_word(&mut self, word: &str) {
        let word = self.alphabet.fold(word);
        if self.dialog.is_none() {
            self.dialog =
                self.known_words().iter().position(|known| *known == word).map(Dialog::Meanings);
        }
    }

    fn refresh(&mut self, player: &mut LocalPlayer) -> Result<()> {
        if self.view.phase == Phase::Over {
            (self.shows_cumulative, self.scroll) = (true, Some(0));
            self.sidelines = self.session.sidelines();
            self.dialog = player.enter_score(&self.session).map(NameDialog::new).map(Dialog::Name);
        }
        self.load_panels(player)
    }

    fn tick(&mut self, player: &mut LocalPlayer) -> Result<()> {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Name(name) if name.has_run_out()));
        let view = player.view(&mut self.session);
        self.show(view, player)
    }

    fn put_aside(&mut self, player: &mut LocalPlayer) {
        let view = player.put_aside(&mut self.session);
        let _ = self.show(view, player);
    }

    fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.bell)
    }
}

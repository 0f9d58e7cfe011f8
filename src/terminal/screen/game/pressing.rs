//! What a key does in a game.

use std::time::Instant;

use super::dialogs::Dialog;
use super::{GameScreen, keys, word_grid};
use crate::game::{Level, Move, MoveKind, Options, Outcome, Phase};
use crate::local::Local;
use crate::player::corrections::Correction;
use crate::player::{Plan, Result};
use crate::terminal::screen::app::{Go, Screen};
use crate::terminal::screen::dialog::Field;
use crate::terminal::screen::input::Key;

impl GameScreen {
    pub(super) fn press_key(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        if self.spill.swallows(key, Instant::now()) {
            return Ok(Go::Nowhere);
        }
        if let Some(dialog) = self.dialog.take() {
            return self.press_in_dialog(dialog, key, local);
        }
        let has_tabs = self.view.game.is_one_rack() && !self.has_grid();
        match key {
            _ if self.is_typed_along(key) => {}
            Key::Char('=')
                if self.view.phase != Phase::Paused && !self.known_words().is_empty() =>
            {
                self.dialog = Some(Dialog::Meanings(0))
            }
            Key::Char('#') if !self.view.initials.is_empty() => {
                self.dialog = Some(Dialog::Initials)
            }
            Key::Char('@') if !self.sharing().is_empty() => self.dialog = Some(Dialog::Share),
            keys::CLUE if self.view.allows(MoveKind::Clue) => {
                self.ask_for_help(Move::Clue, local)?
            }
            Key::Cell(row, col) => self.point_at(Some((row, col))),
            Key::Char('+') if !self.is_race() => self.accept_miss(local)?,
            Key::Char('-') if self.view.result.is_some() && !self.is_race() => {
                self.dialog = Some(Dialog::Never(Field::default()))
            }
            Key::Up | Key::Down => self.scroll = word_grid::scrolled(self.scroll, key),
            Key::Left | Key::Right if has_tabs => {
                self.is_on_second_tab = !self.is_on_second_tab;
                self.load_panels(local)?;
            }
            Key::Control('r') if has_tabs && self.is_on_second_tab && !self.is_race() => {
                self.dialog = Some(Dialog::Reset)
            }
            _ if self.view.phase == Phase::Over => return self.press_at_end(key, local),
            _ => self.press_in_play(key, local)?,
        }
        Ok(Go::Nowhere)
    }

    fn press_in_play(&mut self, key: Key, local: &mut Local) -> Result<()> {
        match (keys::allowed_move(&self.view, self.mode_view.practice, key), key) {
            (Some(MoveKind::Guess), _) => self.submit(local),
            (Some(MoveKind::Next), _) => self.make(&Move::Next { level: self.level }, local),
            (Some(MoveKind::Solve), _) => {
                self.dialog = Some(Dialog::GiveUp);
                Ok(())
            }
            (Some(MoveKind::Reveal), _) => {
                self.point_at(None);
                Ok(())
            }
            (Some(kind), _) => self.make(&kind.into(), local),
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
            (None, _) if self.view.allows(MoveKind::Guess) => self.edit(key, local),
            (None, _) => Ok(()),
        }
    }

    /// Whether a key is a phrase's own space or punctuation, typed along with its letters.
    pub(super) fn is_typed_along(&self, key: Key) -> bool {
        let (Some(shape), Key::Char(mark)) = (&self.view.shape, key) else { return false };
        match self.view.phase {
            // People type a space for a hyphen, too.
            Phase::Playing => {
                !self.entry.text().is_empty()
                    && (shape.contains(mark) || (mark == ' ' && shape.contains('-')))
            }
            // "¿Qué tal?" was right before its question mark came.
            _ => self.view.outcome == Outcome::Correct && shape.ends_with(mark),
        }
    }

    fn submit(&mut self, local: &mut Local) -> Result<()> {
        match self.entry.take() {
            word if word.is_empty() => Ok(()),
            word => self.make(&self.game().shortcut(&word).unwrap_or(Move::guess(word)), local),
        }
    }

    pub(super) fn edit(&mut self, key: Key, local: &mut Local) -> Result<()> {
        let before = self.entry.text().to_owned();
        match key {
            Key::Char(letter) => self.entry.push(letter, self.alphabet, &self.view),
            Key::Item(tile) => self.entry.click(tile, &self.view),
            Key::Backspace => self.entry.pop(&self.view),
            Key::Control('u' | 'w') => drop(self.entry.take()),
            Key::Enter if self.game().guesses_at_each_key() => drop(self.entry.take()),
            _ => {}
        }
        if self.game().guesses_at_each_key() && self.entry.text() != before {
            return self.make(&Move::guess(self.entry.text()), local);
        }
        Ok(())
    }

    fn press_at_end(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        if let Some(level) = &self.mode_view.journey {
            return self.press_after(level, key, local);
        }
        match (key, &self.session) {
            (Key::Enter, Some(session)) if self.is_ordinary() => {
                let options = session.game().record().options();
                let deal = options.deal.iter().skip(self.view.round as usize).cloned().collect();
                let seed = options.seed.map(|seed| seed.wrapping_add(1));
                let options = Options { deal, seed, level: self.level, ..options.clone() };
                *self = Self::new(local.start(Plan::ordinary(options, session.lists()))?);
                self.refresh(local)?;
            }
            (Key::Enter | Key::Escape, _) => return Ok(Go::Back),
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    /// Has the last miss accepted, and plays it again if it can still count.
    fn accept_miss(&mut self, local: &mut Local) -> Result<()> {
        let Some(word) = self.view.unknown_word.clone() else { return Ok(()) };
        let done = local.correct(self.session.as_mut(), &word, Correction::Accept)?;
        if self.can_retry_miss() {
            return self.make(&Move::guess(word), local);
        }
        self.dialog = Some(Dialog::Done(done));
        Ok(())
    }
}

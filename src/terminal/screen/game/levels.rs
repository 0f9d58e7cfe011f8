//! What the game screen does differently in a level of the journey.

use super::GameScreen;
use crate::local::Local;
use crate::player::Result;
use crate::player::journey::LevelView;
use crate::terminal::journey;
use crate::terminal::screen::app::Go;
use crate::terminal::screen::canvas::Button;
use crate::terminal::screen::input::Key;
use crate::terminal::screen::map::MapScreen;
use crate::text::{Message, message};

/// Not a letter, which a player who is still typing would press.
const AGAIN: Key = Key::Control('r');

impl GameScreen {
    /// What to do now, in the level that teaches the game.
    pub(super) fn lesson(&self) -> Option<Message> {
        let word = self.alphabet.upper_case(self.mode_view.journey.as_ref()?.teaches.as_ref()?);
        let typed = self.entry.tiles(&self.view).len();
        Some(match self.view.progress().0 {
            _ if typed == self.view.length(&self.view.letters) => message!(screen_lesson_submit),
            0 => message!(screen_lesson_spell, word),
            _ => message!(screen_lesson_again),
        })
    }

    pub(super) fn buttons_after(&self, level: &LevelView) -> Vec<Button> {
        let is_won = self.view.stars.is_some();
        let onward = if is_won { message!(button_next_level) } else { message!(button_try_again) };
        vec![
            Button::new(Key::Enter, onward).only_if(journey::onward(level, &self.view).is_some()),
            Button::new(AGAIN, message!(button_replay)).only_if(is_won),
            Button::new(Key::Tab, message!(button_map)),
            Button::new(Key::Char('='), message!(button_meanings)),
            Button::new(Key::Escape, message!(button_menu)),
        ]
    }

    pub(super) fn press_after(&self, level: &LevelView, key: Key, local: &mut Local) -> Result<Go> {
        let this = level.place.number;
        let number = match (key, journey::onward(level, &self.view)) {
            (Key::Enter, Some(onward)) => onward,
            (AGAIN, _) => this,
            (Key::Enter | Key::Tab, _) => return Ok(Go::Replace(Box::new(MapScreen::at(this)))),
            (Key::Escape, _) => return Ok(Go::Back),
            _ => return Ok(Go::Nowhere),
        };
        Ok(Go::Replace(Box::new(Self::new(local.start_level(Some(number))?))))
    }
}

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::finds::WordPanel;
use super::keys::Binding;
use crate::game::View;
use crate::terminal::screen::canvas::Canvas;

/// What is a game's own on the full screen. The layout in its spec decides the rest.
pub(crate) trait OnScreen {
    /// Of the terminal's 256: a mid-tone that reads on light and on dark, and is not red.
    fn colour(&self) -> u8;

    /// The moves on offer, whether or not the engine allows them now.
    fn keys(&self, view: &View, is_practice: bool) -> Vec<Binding>;

    /// The help on its own keys.
    fn help(&self) -> Vec<Line<'static>>;

    /// Whether the word is tried as it is typed, so that Enter only clears it.
    fn guesses_at_each_key(&self) -> bool {
        false
    }

    /// In a game of one rack and no grid, draws the panel under the tiles.
    fn draw_words(&self, _: &mut Canvas, _: Rect, _: WordPanel) {}

    /// In a game of rounds, the row above the tiles.
    fn above_tiles(&self, _: &View) -> Option<Span<'static>> {
        None
    }

    /// In a game of rounds, whether the number of hints is shown even while one can be had.
    fn counts_hints(&self) -> bool {
        false
    }
}

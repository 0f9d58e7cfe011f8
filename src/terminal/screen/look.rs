//! Text keeps the terminal's own colour. The rest are mid-tones, readable on light and on dark.

use ratatui::style::{Color, Style};

use crate::game::GameKind;
use crate::terminal::games;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const QUIET: Style = Style::new().fg(Color::Indexed(244));
/// A screen that has a colour of its own shows that in place of this one.
pub(crate) const BRAND: Color = Color::Indexed(99);
pub(crate) const ACCENT: Style = Style::new().fg(BRAND);
pub(crate) const STRONG: Style = ACCENT.bold();
pub(crate) const CHOSEN: Style = STRONG.reversed();
pub(crate) const GOOD: Style = Style::new().fg(Color::Indexed(29)).bold();
pub(crate) const BAD: Style = Style::new().fg(Color::Indexed(167));
pub(crate) const FOUND: Style = ACCENT;
pub(crate) const STAR: Style = Style::new().fg(Color::Indexed(172)).bold();

pub(crate) fn colour_of(game: GameKind) -> Color {
    Color::Indexed(games::of(game).colour())
}

//! Text keeps the terminal's own colour. The rest are mid-tones, readable on light and on dark.

use ratatui::style::{Color, Style};

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const QUIET: Style = Style::new().fg(Color::Indexed(244));
pub(super) const ACCENT: Style = Style::new().fg(Color::Indexed(99));
pub(super) const STRONG: Style = ACCENT.bold();
pub(super) const CHOSEN: Style = STRONG.reversed();
pub(super) const GOOD: Style = Style::new().fg(Color::Indexed(29)).bold();
pub(super) const BAD: Style = Style::new().fg(Color::Indexed(167));
pub(super) const FOUND: Style = Style::new().fg(Color::Indexed(32));

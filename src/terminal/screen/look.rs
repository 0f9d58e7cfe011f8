//! Text keeps the terminal's own colour. The rest are mid-tones, readable on light and on dark.

use ratatui::style::{Color, Style};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const QUIET: Style = Style::new().fg(Color::Indexed(244));
pub(crate) const ACCENT: Style = Style::new().fg(Color::Indexed(99));
pub(crate) const STRONG: Style = ACCENT.bold();
pub(crate) const CHOSEN: Style = STRONG.reversed();
pub(crate) const GOOD: Style = Style::new().fg(Color::Indexed(29)).bold();
pub(crate) const BAD: Style = Style::new().fg(Color::Indexed(167));
pub(crate) const FOUND: Style = Style::new().fg(Color::Indexed(32));

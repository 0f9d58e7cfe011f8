use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, middle, row};
use super::input::Key;
use super::{help, look, panels};
use crate::game::GameKind;
use crate::service::settings::KEYS;
use crate::service::{LocalPlayer, Result};

/// The row after the settings resets the statistics.
const RESET_ROW: usize = KEYS.len();

#[derive(Default)]
pub(super) struct SettingsScreen {
    selected: usize,
    reset: Reset,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Reset {
    #[default]
    Offered,
    Asked,
    Done,
}

fn group(name: &str) -> &'static str {
    let game = name.split_once('.').and_then(|(game, _)| game.parse().ok());
    game.map_or("All games", GameKind::title)
}

impl SettingsScreen {
    fn change(&mut self, forwards: bool, player: &mut LocalPlayer) -> Result<()> {
        match KEYS.get(self.selected) {
            Some(setting) => {
                player.change_setting(setting, setting.step(player.settings(), forwards))?
            }
            None => self.reset = Reset::Asked,
        }
        Ok(())
    }
}

impl Screen for SettingsScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, player: &LocalPlayer) {
        canvas.pair(
            row(area, 0),
            Span::styled("Settings", look::STRONG),
            Span::styled("Changes are saved at once", look::QUIET),
        );
        let list = middle(below(area, 2), 60);
        let reset = match self.reset {
            Reset::Offered => "",
            Reset::Asked => "press y to confirm",
            Reset::Done => "done",
        };
        let values = KEYS.iter().map(|it| {
            (group(it.name), it.label, format!("‹ {} ›", panels::value(it, player.settings())))
        });
        let mut last_group = "";
        let mut lines = Vec::new();
        for (index, (group, label, value)) in
            values.chain([(group(""), "Reset all statistics", reset.into())]).enumerate()
        {
            let starts_group = std::mem::replace(&mut last_group, group) != group;
            if starts_group && index > 0 {
                lines.push((None, Line::default()));
            }
            let (mark, style) =
                if index == self.selected { ('▸', look::CHOSEN) } else { (' ', look::PLAIN) };
            let heading =
                Span::styled(format!("{:<12}", if starts_group { group } else { "" }), look::BOLD);
            let entry = Span::styled(format!("{mark} {label:<24}{value:>21} "), style);
            lines.push((Some(index), Line::from(vec![heading, entry])));
        }
        let selected_line =
            lines.iter().position(|line| line.0 == Some(self.selected)).unwrap_or(0);
        let hidden = (selected_line + 1).saturating_sub(list.height.into());
        for (place, (index, line)) in list.rows().zip(lines.into_iter().skip(hidden)) {
            canvas.line(place, line);
            index.into_iter().for_each(|index| canvas.target(place, Key::Item(index)));
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let change = if self.reset == Reset::Asked {
            Button::new(Key::Char('y'), "Reset")
        } else {
            Button::new(Key::Right, "Change")
        };
        vec![Button::new(Key::Down, "Choose"), change, Button::new(Key::Escape, "Back")]
    }

    fn press(&mut self, key: Key, player: &mut LocalPlayer) -> Result<Go> {
        let was_asked = std::mem::take(&mut self.reset) == Reset::Asked;
        match key {
            Key::Char('y') if was_asked => {
                player.reset_statistics(GameKind::ALL)?;
                self.reset = Reset::Done;
            }
            Key::Up => self.selected = self.selected.checked_sub(1).unwrap_or(RESET_ROW),
            Key::Down | Key::Tab => self.selected = (self.selected + 1) % (RESET_ROW + 1),
            Key::Left => self.change(false, player)?,
            Key::Right | Key::Enter | Key::Char(' ') => self.change(true, player)?,
            Key::Item(index) => {
                self.selected = index;
                self.change(true, player)?;
            }
            Key::Escape | Key::Char('q') => return Ok(Go::Back),
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        let mut lines = help::keys(&[("↑↓", "Choose a setting"), ("←→, Enter", "Change it")]);
        lines.extend(
            ["", "For other values: wordtwirl settings set hunt.timer 200"].map(Line::from),
        );
        Some(lines)
    }
}

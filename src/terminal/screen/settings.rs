use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, middle, row};
use super::input::Key;
use super::{help, look, panels};
use crate::game::GameKind;
use crate::service::settings::{EXTRA_PACKS, KEYS, Key as Setting};
use crate::service::{LocalPlayer, Result, Settings};

#[derive(Default)]
pub(super) struct SettingsScreen {
    rows: Vec<Row>,
    selected: usize,
    reset: Reset,
}

enum Row {
    Setting(&'static Setting),
    /// One of Hunt's extra word packs; none if there are no packs.
    Pack(Option<String>),
    Reset,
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
        match &self.rows[self.selected] {
            Row::Setting(setting) => {
                player.change_setting(setting, setting.step(player.settings(), forwards))?
            }
            Row::Pack(Some(name)) => {
                let mut packs = player.settings().hunt.packs.clone();
                if packs.extract_if(.., |other| other == name).count() == 0 {
                    packs.push(name.clone());
                }
                player.change_setting(&EXTRA_PACKS, packs.into())?;
            }
            Row::Pack(None) => {}
            Row::Reset => self.reset = Reset::Asked,
        }
        Ok(())
    }

    /// A row's group, label and value.
    fn describe(&self, row: &Row, settings: &Settings) -> (&'static str, String, String) {
        match row {
            Row::Setting(it) => {
                (group(it.name), it.label.into(), format!("‹ {} ›", panels::value(it, settings)))
            }
            Row::Pack(None) => {
                (group(EXTRA_PACKS.name), EXTRA_PACKS.label.into(), "none added".into())
            }
            Row::Pack(Some(name)) => {
                let state =
                    if settings.hunt.packs.contains(name) { "‹ on ›" } else { "‹ off ›" };
                (group(EXTRA_PACKS.name), format!("Extra pack {name:.13}"), state.into())
            }
            Row::Reset => {
                let state = match self.reset {
                    Reset::Offered => "",
                    Reset::Asked => "press y to confirm",
                    Reset::Done => "done",
                };
                (group(""), "Reset all statistics".into(), state.into())
            }
        }
    }
}

impl Screen for SettingsScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, player: &LocalPlayer) {
        canvas.pair(
            row(area, 0),
            Span::styled("Settings", look::STRONG),
            Span::styled("Changes are saved at once", look::QUIET),
        );
        let mut last_group = "";
        let mut lines = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let (group, label, value) = self.describe(row, player.settings());
            let starts_group = std::mem::replace(&mut last_group, group) != group;
            if starts_group && index > 0 {
                lines.push((None, Line::default()));
            }
            let heading =
                Span::styled(format!("{:<12}", if starts_group { group } else { "" }), look::BOLD);
            let entry = panels::choice(&format!("{label:<24}{value:>19} "), index == self.selected);
            lines.push((Some(index), Line::from(vec![heading, entry])));
        }
        panels::choices(canvas, middle(below(area, 2), 58), lines, self.selected);
    }

    fn refresh(&mut self, player: &mut LocalPlayer) -> Result<()> {
        let packs = player.packs();
        let rows = KEYS.iter().flat_map(|setting| match setting.name == EXTRA_PACKS.name {
            true if packs.is_empty() => vec![Row::Pack(None)],
            true => packs.iter().cloned().map(Some).map(Row::Pack).collect(),
            false => vec![Row::Setting(setting)],
        });
        self.rows = rows.chain([Row::Reset]).collect();
        Ok(())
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
            Key::Up => self.selected = self.selected.checked_sub(1).unwrap_or(self.rows.len() - 1),
            Key::Down | Key::Tab => self.selected = (self.selected + 1) % self.rows.len(),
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

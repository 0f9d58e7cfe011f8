use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde_json::Value;

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, middle, row};
use super::input::Key;
use super::{help, look, panels};
use crate::game::GameKind;
use crate::lexicon::Language;
use crate::local::Local;
use crate::player::settings::{Key as Setting, Scope};
use crate::player::{Result, Settings};
use crate::terminal::languages::{self, SCREENS, WORDS};
use crate::terminal::text;
use crate::text::{Message, message, say};

#[derive(Default)]
pub(super) struct SettingsScreen {
    rows: Vec<Row>,
    selected: usize,
    reset: Reset,
}

enum Row {
    Setting(&'static Setting),
    /// One of a game's extra word packs; none if there are no packs.
    Pack(&'static Setting, Option<String>),
    Reset,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Reset {
    #[default]
    Offered,
    Asked,
    Done,
}

fn is_language(setting: &Setting) -> bool {
    [SCREENS, WORDS].contains(&&*setting.name)
}

fn label(setting: &Setting) -> Message {
    match &*setting.name {
        SCREENS => message!(screen_language_of_screens),
        WORDS => message!(screen_language_of_words),
        _ => (setting.label)(),
    }
}

/// The next value. Words that are unset are in the first language, so that is one step and not two.
fn step(setting: &Setting, settings: &Settings, forwards: bool) -> Value {
    if setting.name != WORDS {
        return setting.step(settings, forwards);
    }
    let all = Language::all();
    let place = all.iter().position(|it| it.code() == settings.language().code()).unwrap_or(0);
    all[(place + if forwards { 1 } else { all.len() - 1 }) % all.len()].code().into()
}

fn group(setting: &Setting) -> Message {
    match setting.game {
        Some(game) => game.title(),
        None if is_language(setting) => message!(screen_languages),
        None if setting.scope == Scope::LineMode => message!(screen_line_mode),
        None => message!(screen_all_games),
    }
}

fn chosen_packs<'a>(setting: &Setting, settings: &'a Settings) -> &'a [String] {
    setting.game.map_or(&[], |game| settings.packs(game))
}

impl SettingsScreen {
    fn change(&mut self, forwards: bool, local: &mut Local) -> Result<()> {
        match &self.rows[self.selected] {
            Row::Setting(setting) => {
                let value = step(setting, local.settings(), forwards);
                languages::change_setting(local, setting, value)?
            }
            Row::Pack(it, Some(name)) => {
                let mut packs = chosen_packs(it, local.settings()).to_vec();
                if packs.extract_if(.., |other| other == name).count() == 0 {
                    packs.push(name.clone());
                }
                local.change_setting(it, packs.into())?;
            }
            Row::Pack(_, None) => {}
            Row::Reset => self.reset = Reset::Asked,
        }
        Ok(())
    }

    /// A row's group, label and value.
    fn describe(&self, row: &Row, settings: &Settings) -> (Message, Message, String) {
        match row {
            Row::Setting(it) => {
                (group(it), label(it), panels::between_arrows(panels::value(it, settings)))
            }
            Row::Pack(it, None) => (group(it), (it.label)(), say!(screen_no_packs)),
            Row::Pack(it, Some(name)) => {
                let is_on = chosen_packs(it, settings).contains(name);
                let state = if is_on { message!(value_on) } else { message!(value_off) };
                let label = message!(screen_extra_pack, name = format!("{name:.13}"));
                (group(it), label, panels::between_arrows(state))
            }
            Row::Reset => {
                let state = match self.reset {
                    Reset::Offered => Message::NONE,
                    Reset::Asked => message!(screen_reset_asked),
                    Reset::Done => message!(screen_reset_done),
                };
                (message!(title_statistics), message!(screen_reset_all), state.to_string())
            }
        }
    }
}

impl Screen for SettingsScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, local: &Local) {
        canvas.pair(
            row(area, 0),
            Span::styled(message!(title_settings), look::STRONG),
            Span::styled(message!(screen_settings_saved), look::QUIET),
        );
        let mut last_group = Message::NONE;
        let mut lines = Vec::new();
        let rows = Vec::from_iter(self.rows.iter().map(|row| self.describe(row, local.settings())));
        let groups = text::column(11, rows.iter().map(|row| &row.0)) + 1;
        let entries = rows.iter().map(|(_, label, value)| format!("{label} {value}"));
        let entries = text::column(43, entries);
        for (index, (group, label, value)) in rows.into_iter().enumerate() {
            let starts_group = std::mem::replace(&mut last_group, group.clone()) != group;
            if starts_group && index > 0 {
                lines.push((None, Line::default()));
            }
            let heading = if starts_group { group } else { Message::NONE };
            let heading = Span::styled(format!("{heading:<groups$}"), look::BOLD);
            let rest = entries - text::column(0, [&label]);
            let entry = panels::choice(&format!("{label}{value:>rest$} "), index == self.selected);
            lines.push((Some(index), Line::from(vec![heading, entry])));
        }
        // Where the rows are too many, the gaps give way, and then the one under the title.
        let is_too_long = |rows: usize| rows > below(area, 2).height.into();
        if is_too_long(lines.len()) {
            lines.retain(|(index, _)| index.is_some());
        }
        let top = if is_too_long(lines.len()) { 1 } else { 2 };
        let list = middle(below(area, top), groups + entries + 3);
        panels::choices(canvas, list, lines, self.selected);
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        let packs = local.packs();
        let mut shown =
            Vec::from_iter(Setting::all().iter().filter(|it| it.scope != Scope::Browser));
        // Somebody who cannot read the screen must not have to search it.
        shown.sort_by_key(|it| (it.name != SCREENS, it.name != WORDS));
        let rows = shown.into_iter().flat_map(|setting| match setting.is_packs() {
            true if packs.is_empty() => vec![Row::Pack(setting, None)],
            true => packs.iter().map(|name| Row::Pack(setting, Some(name.clone()))).collect(),
            false => vec![Row::Setting(setting)],
        });
        self.rows = rows.chain([Row::Reset]).collect();
        Ok(())
    }

    fn buttons(&self) -> Vec<Button> {
        let change = if self.reset == Reset::Asked {
            Button::new(Key::yes(), message!(button_reset))
        } else {
            Button::new(Key::Right, message!(button_change))
        };
        vec![
            Button::new(Key::Down, message!(button_choose)),
            change,
            Button::new(Key::Escape, message!(button_back)),
        ]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        let was_asked = std::mem::take(&mut self.reset) == Reset::Asked;
        match key {
            _ if was_asked && key.is_yes() => {
                local.player().reset_statistics(GameKind::ALL)?;
                self.reset = Reset::Done;
            }
            Key::Up => self.selected = self.selected.checked_sub(1).unwrap_or(self.rows.len() - 1),
            Key::Down | Key::Tab => self.selected = (self.selected + 1) % self.rows.len(),
            Key::Left => self.change(false, local)?,
            Key::Right | Key::Enter | Key::SPACE => self.change(true, local)?,
            Key::Item(index) => {
                self.selected = index;
                self.change(true, local)?;
            }
            Key::Escape | Key::Char('q') => return Ok(Go::Back),
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        Some(vec![
            help::line(&[Key::Down], message!(help_choose_setting)),
            help::line(&[Key::Right, Key::Enter], message!(help_change_setting)),
            Line::default(),
            message!(help_other_values).into(),
        ])
    }
}

//! Pieces that more than one screen draws.

use std::fmt::Display;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, row};
use super::input::Key;
use super::look;
use crate::local::locale;
use crate::player::Settings;
use crate::player::boards::{BOARD_SIZE, Score};
use crate::player::settings::Key as Setting;
use crate::rooms::Seat;
use crate::rooms::messages::Standing;
use crate::terminal::{journey, languages};
use crate::text::{Message, message};

pub(super) fn facts(canvas: &mut Canvas, area: Rect, facts: &[(Message, Message)]) {
    for (place, (label, value)) in area.rows().zip(facts) {
        canvas.pair(place, Span::styled(label.clone(), look::QUIET), value.clone());
    }
}

/// A top 10, with the entry of game `own_id` marked.
pub(super) fn board(canvas: &mut Canvas, area: Rect, scores: &[Score], own_id: &str) {
    for (rank, place) in (1..=BOARD_SIZE).zip(area.rows()) {
        let Some(entry) = scores.get(rank - 1) else {
            canvas.line(place, Span::styled(format!("{rank:>2}  ·"), look::QUIET));
            continue;
        };
        let (mark, style) =
            if entry.id == own_id { ('▸', look::STRONG) } else { (' ', look::PLAIN) };
        let name = Span::styled(format!("{rank:>2}{mark} {}", entry.name), style);
        canvas.pair(place, name, Span::styled(format!(" {}", entry.score), style));
    }
}

/// A row of a race's standings, with the player's own marked. The name gives way to the score.
pub(super) fn standing(standing: &Standing, own: Option<Seat>, width: u16) -> Line<'static> {
    let (mark, style) =
        if Some(standing.seat) == own { ('▸', look::STRONG) } else { (' ', look::PLAIN) };
    let (mut left, score) =
        (format!("{:>2}{mark} {}", standing.rank, standing.name), format!(" {}", standing.score));
    let room = usize::from(width).saturating_sub(score.len());
    while left.width() > room {
        left.pop();
    }
    Line::styled(format!("{left}{}{score}", " ".repeat(room - left.width())), style)
}

/// The columns that [`tabs`] takes.
pub(super) fn tabs_width(names: &[Message]) -> usize {
    names.iter().map(|name| name.to_string().width() + 2).sum()
}

/// Tabs in a row. A click on one that is not chosen gives `key` of its number.
pub(super) fn tabs(
    canvas: &mut Canvas,
    area: Rect,
    names: &[Message],
    chosen: usize,
    key: impl Fn(usize) -> Key,
) {
    let tab = |(i, name)| match i == chosen {
        true => (Span::styled(format!("[{name}]"), look::STRONG), None),
        false => (Span::styled(format!(" {name} "), look::QUIET), Some(key(i))),
    };
    canvas.strip(row(area, 0), names.iter().enumerate().map(tab));
}

/// Rows to choose from, scrolled so that the chosen one shows. Rows without a number are gaps.
pub(super) fn choices(
    canvas: &mut Canvas,
    area: Rect,
    rows: Vec<(Option<usize>, Line)>,
    chosen: usize,
) {
    let place = rows.iter().position(|row| row.0 == Some(chosen)).unwrap_or(0);
    let hidden = (place + 1).saturating_sub(area.height.into());
    for (place, (number, line)) in area.rows().zip(rows.into_iter().skip(hidden)) {
        canvas.line(place, line);
        number.into_iter().for_each(|number| canvas.target(place, Key::Item(number)));
    }
}

pub(super) fn choice(text: &str, is_chosen: bool) -> Span<'static> {
    let (mark, style) = if is_chosen { ('▸', look::CHOSEN) } else { (' ', look::PLAIN) };
    Span::styled(format!("{mark} {text}"), style)
}

/// "★★☆".
pub(super) fn stars(earned: u32) -> String {
    (0..journey::MOST_STARS).map(|star| if star < earned { '★' } else { '☆' }).collect()
}

/// Good news, between stars.
pub(super) fn cheer(news: impl Display) -> Span<'static> {
    Span::styled(format!("  ★  {news}  ★  "), look::GOOD.reversed())
}

/// A value that the arrow keys change.
pub(super) fn between_arrows(value: impl Display) -> String {
    format!("‹ {value} ›")
}

/// A setting's value, in words.
pub(super) fn value(setting: &Setting, settings: &Settings) -> Message {
    match (setting.field(), setting.text(settings).as_str()) {
        (languages::SCREENS, "auto") => {
            message!(value_auto_language, name = locale::of_system().name())
        }
        (languages::SCREENS, code) => Message::verbatim(languages::own_name(code)),
        (languages::WORDS, _) => Message::verbatim(languages::own_name(settings.language().code())),
        ("level", level) => message!(level_name, level),
        ("category", category) => message!(category_name, category),
        ("bonus_every", "0") => message!(value_never),
        ("timer", "level") => message!(value_by_level),
        ("timer", text) if let Ok(seconds) = text.parse::<u32>() => {
            message!(value_seconds, seconds)
        }
        (_, "true") => message!(value_on),
        (_, "false" | "off") => message!(value_off),
        (_, "auto") => message!(value_auto),
        (_, "random") => message!(value_random),
        (_, number) => Message::verbatim(number),
    }
}

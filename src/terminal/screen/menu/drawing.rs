//! The menu's look: the logo, the list, and a box on the chosen entry.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::Menu;
use super::item::{CHOOSER_KEYS, Item};
use crate::local::Local;
use crate::terminal::screen::canvas::{Canvas, below, row};
use crate::terminal::screen::game::tiles;
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{dialog, fitting, look, panels};
use crate::terminal::{games, languages, text};
use crate::text::{Message, message};

/// What a window of 80×24 has under the logo.
const ROWS: u16 = 19;
/// A shortcut and a mark before an entry's title, and a gap after it.
const BESIDE_TITLES: u16 = 7;

enum Row {
    Blank,
    /// With its place in the items.
    Item(usize),
    Pack,
}

impl Menu {
    pub(super) fn draw_page(&self, canvas: &mut Canvas, area: Rect, local: &Local) {
        let [logo, body] =
            area.layout(&Layout::vertical([Constraint::Length(4), Constraint::Max(ROWS)]));
        tiles::draw_word(canvas, logo, "wordtwirl");
        if let Some(words) = languages::of_words(local.language()) {
            canvas.centred(row(logo, 3), Span::styled(words, look::QUIET));
        }
        let width = text::column(20, self.items.iter().chain(&self.other_page).map(Item::title))
            as u16
            + BESIDE_TITLES;
        let [list, details] =
            body.layout(&Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]));
        self.draw_list(canvas, list);
        self.draw_details(canvas, details, local);
        if let Some(field) = &self.code {
            let texts = [message!(title_challenge), message!(menu_code_question), Message::NONE];
            field.draw(canvas, area, texts, "");
        }
        if self.asks_to_end {
            let question = message!(screen_give_up_question);
            dialog::draw_message(canvas, area, message!(button_give_up), &[question.into()]);
        }
    }

    /// The list's rows. Where they are too many, blank ones give way, from the top.
    fn rows(&self, room: u16) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            rows.extend((index == 0 || item.starts_group()).then_some(Row::Blank));
            rows.push(Row::Item(index));
        }
        if !self.packs.is_empty() {
            rows.extend([Row::Blank, Row::Pack]);
        }
        let excess = rows.len().saturating_sub(room.into());
        rows.extract_if(.., |row| matches!(row, Row::Blank)).take(excess).for_each(drop);
        rows
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows(area.height);
        // In the smallest windows the list scrolls, to one row past the chosen.
        let chosen =
            rows.iter().position(|row| matches!(row, Row::Item(it) if *it == self.selected));
        let end = chosen.map_or(0, |place| place + 2).min(rows.len());
        let shown = rows.into_iter().skip(end.saturating_sub(area.height.into()));
        for (place, row) in area.rows().zip(shown) {
            match row {
                Row::Blank => {}
                Row::Item(index) => self.draw_item(canvas, place, index),
                Row::Pack => self.draw_pack(canvas, place),
            }
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, place: Rect, index: usize) {
        let item = &self.items[index];
        let is_repeat =
            self.items[..index].last().is_some_and(|it| it.shortcut() == item.shortcut());
        let shortcut = if is_repeat { ' ' } else { item.shortcut() };
        let title = format!("{:<1$}", item.title(), usize::from(place.width - BESIDE_TITLES));
        let title = panels::choice(&title, index == self.selected);
        let style = item.game().map_or(look::BOLD, |game| look::BOLD.fg(look::colour_of(game)));
        canvas.line(place, vec![Span::styled(format!(" {shortcut} "), style), title]);
        canvas.target(place, Key::Item(index));
    }

    fn draw_pack(&self, canvas: &mut Canvas, place: Rect) {
        let pack = self.pack.as_ref().map_or(message!(menu_no_pack), Message::verbatim);
        let spans = [
            Span::styled(" w ", look::STRONG),
            format!("  {} ", message!(menu_pack)).into(),
            Span::styled(panels::between_arrows(pack), look::STRONG),
        ];
        canvas.strip(place, spans.map(|span| (span, Some(Key::Char('w')))));
    }

    fn draw_details(&self, canvas: &mut Canvas, area: Rect, local: &Local) {
        let item = &self.items[self.selected];
        let room = area.width.saturating_sub(4);
        let (title, board) = match item {
            Item::Game(game) => {
                let tagline = games::of(*game).tagline();
                let whole = message!(menu_game_title, game = game.title(), tagline);
                let fits = text::column(0, [&whole]) <= room.into();
                (if fits { whole } else { game.title() }, self.boards.get(game))
            }
            other => (other.title(), None),
        };
        let mut description = item.description();
        if matches!(item, Item::More) {
            description.extend(self.other_page.iter().map(|it| -> Line {
                let key = Span::styled(format!("{}  ", it.shortcut()), look::STRONG);
                vec![key, Span::raw(it.title())].into()
            }));
        }
        // The choosers stay in one place, unless the description needs their rows.
        let top = fitting::height(&description, room).max(4);
        let rest = if matches!(item, Item::More) { 2 } else { 5 };
        let height = if board.is_some() { area.height } else { area.height.min(top + rest) };
        let top = usize::from(top);
        let width = text::column(9, item.choosers().map(|it| (it.label)())) + 1;
        let inside = canvas.frame(Rect { height, ..area }, title, look::QUIET);
        canvas.wrapped(inside, description);
        for (number, (setting, key)) in item.choosers().zip(CHOOSER_KEYS).enumerate() {
            let place = row(inside, top + number);
            let value = panels::between_arrows(panels::value(setting, local.settings()));
            canvas.line(
                place,
                vec![
                    Span::raw(format!("{:<width$}", (setting.label)())),
                    Span::styled(value, look::STRONG),
                ],
            );
            canvas.target(place, key);
        }
        if let Some(scores) = board {
            panels::board(canvas, below(inside, top + 3), scores, "");
        }
    }
}

//! The games that fill a grid: it stands on the left, and all else on the right.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::crossword::Crossword;
use super::dialogs::Dialog;
use super::{GameScreen, finds, word_grid};
use crate::game::{Helps, Move, Phase};
use crate::terminal::screen::app::USUAL_SIZE;
use crate::terminal::screen::canvas::{Canvas, below, row};
use crate::terminal::screen::{look, panels};
use crate::terminal::{grid, text};
use crate::text::{Message, message};

/// The side holds seven tiles in the first, and holds them apart in the second.
const SIDE_WIDTHS: (u16, u16) = (39, 47);
const GAP: u16 = 2;
const HEADING_ROWS: u16 = 2;
/// The margins of a screen, and its line of keys.
const SURROUND: Size = Size::new(2, 1);
const RIVALS_SHOWN: usize = 3;

impl GameScreen {
    pub(super) fn has_grid(&self) -> bool {
        !self.view.grid.is_empty()
    }

    fn crossword(&self, area: Size) -> Crossword<'_> {
        let side = SIDE_WIDTHS.0.min(area.width / 2);
        let width = area.width.saturating_sub(side + GAP);
        Crossword::within(&self.view, Size::new(width, area.height.saturating_sub(HEADING_ROWS)))
    }

    /// As much of a window as the largest cells that fit in it need.
    pub(super) fn size_with_grid(&self, window: Size) -> Size {
        let area = Size::new(window.width - SURROUND.width, window.height - SURROUND.height);
        let grid = self.crossword(area).size();
        Size::new(
            USUAL_SIZE.width.max(grid.width + GAP + SIDE_WIDTHS.1 + SURROUND.width),
            USUAL_SIZE.height.max(grid.height + HEADING_ROWS + SURROUND.height),
        )
    }

    pub(super) fn draw_grid_game(&mut self, canvas: &mut Canvas, area: Rect) {
        let (found, possible) = self.view.progress();
        let chapter =
            self.mode_view.journey.iter().map(|it| Message::verbatim(&it.place.chapter_name));
        let chapter = chapter.filter(|_| area.width >= 70);
        let progress = message!(screen_progress, found, possible);
        self.draw_heading(canvas, area, text::joined(chapter.chain([progress]), " · "));
        let crossword = self.crossword(area.as_size());
        let spare = area.width.saturating_sub(crossword.size().width + GAP);
        let side = spare.min(SIDE_WIDTHS.1).min(SIDE_WIDTHS.0.max(area.width / 2 + 2));
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]);
        let [left, side] = below(area, HEADING_ROWS.into()).layout(&columns.spacing(GAP));
        let cursor = match &self.dialog {
            Some(Dialog::Cursor(cell)) => Some(*cell),
            &Some(Dialog::Pay(Move::Reveal { row: Some(row), col: Some(col) })) => {
                Some((row as usize, col as usize))
            }
            _ => None,
        };
        crossword.draw(canvas, left, cursor);
        if self.view.phase == Phase::Over {
            return self.draw_end_of_grid(canvas, side);
        }
        self.draw_tiles(canvas, side);
        self.draw_entry(canvas, row(side, 3));
        self.draw_cheer(canvas, row(side, 4));
        let news = Rect { height: 2, ..row(side, 5) };
        match self.news(cursor.is_some()) {
            Some(text) => canvas.wrapped(news, vec![Line::styled(text, look::BOLD).centered()]),
            None => self.draw_message(canvas, news),
        }
        self.draw_time_bar(canvas, row(side, 7));
        let mut rest = below(side, 7 + usize::from(self.view.remaining_ms.is_some()));
        if self.is_race() && rest.height > 10 {
            let rows = self.racers().min(RIVALS_SHOWN) + 2;
            let place = Rect { height: rows as u16, ..rest };
            let inside = canvas.frame(place, message!(title_standings), look::QUIET);
            self.draw_standings(canvas, inside);
            rest = below(rest, rows);
        }
        self.scroll = self.scroll.or(Some(0));
        self.draw_list(canvas, rest, message!(screen_current), Self::state_of_grid);
    }

    /// What stands in for the game's own message.
    fn news(&self, has_cursor: bool) -> Option<Message> {
        if has_cursor {
            return Some(message!(screen_choose_cell));
        }
        // The list has room for the whole clue.
        let is_told = |clue: &String| !clue.is_empty() && self.view.message.starts_with(clue);
        let clued =
            self.view.entries.iter().find(|it| it.clue.iter().chain(&it.picture).any(is_told));
        clued.map(|it| message!(screen_clue_given, entry = grid::name(it)))
    }

    fn state_of_grid(&self, width: u16) -> Vec<Line<'static>> {
        let view = &self.view;
        let mut lines = view.helps.map_or(Vec::new(), |helps| self.helps(helps, width));
        let mut section = |rows: Vec<Line<'static>>| {
            lines.extend(rows.first().map(|_| Line::default()).into_iter().chain(rows));
        };
        // The latest clue comes first, where it needs no scrolling.
        let clued = view.clues.iter().rev().flat_map(|clue| {
            let entry = view.entries.iter().find(|it| it.clue_text() == Some(clue.text()));
            let label = entry.map(|it| message!(screen_clue_label, entry = grid::name(it)));
            let label = Span::styled(label.unwrap_or(Message::NONE), look::STRONG);
            word_grid::paragraph(label, &text::clue(clue).to_string(), width)
        });
        section(clued.collect());
        section(finds::bonus_words(view, width));
        if let Some(lesson) = self.lesson() {
            let lesson = word_grid::paragraph(Span::default(), &lesson.to_string(), width);
            section(lesson.into_iter().map(|line| line.style(look::STRONG)).collect());
        } else if view.found.is_empty() && view.clues.is_empty() && view.taken.is_empty() {
            let rules = text::sentences(self.rules()).to_string();
            let rules = word_grid::paragraph(Span::default(), &rules, width);
            section(rules.into_iter().map(|line| line.style(look::QUIET)).collect());
        }
        lines
    }

    fn helps(&self, helps: Helps, width: u16) -> Vec<Line<'static>> {
        let fact = |label: Message, value: Span<'static>| {
            let label = Span::styled(label, look::QUIET);
            let gap = usize::from(width).saturating_sub(label.width() + value.width());
            Line::from(vec![label, " ".repeat(gap).into(), value])
        };
        let stars = Span::styled(panels::stars(helps.stars.into()), look::STAR);
        let stars = (!self.is_race()).then(|| fact(message!(screen_stars), stars));
        let style = if helps.free > 0 { look::GOOD } else { look::PLAIN };
        let free = fact(message!(screen_free_helps), Span::styled(helps.free.to_string(), style));
        let next = message!(screen_bonus_words_to_go, count = helps.bonus_words_to_next);
        let next = fact(message!(screen_next_help), Span::raw(next));
        stars.into_iter().chain([free, next]).collect()
    }

    fn draw_end_of_grid(&mut self, canvas: &mut Canvas, area: Rect) {
        self.draw_banner(canvas, area);
        let stars = self.view.stars.filter(|_| !self.is_race());
        let stars = stars.map(|it| Span::styled(panels::stars(it.into()) + "   ", look::STAR));
        let score = Span::styled(message!(screen_final_score, score = self.view.score), look::BOLD);
        canvas.centred(row(area, 2), Line::from_iter(stars.into_iter().chain([score])));
        let title = self.legend_of_grid();
        self.draw_list(canvas, below(area, 4), title, Self::words_with_meanings);
    }

    fn legend_of_grid(&self) -> Message {
        match (self.view.missed.len(), self.view.taken.len()) {
            (0, 0) => message!(title_meanings),
            (_, 0) => message!(screen_legend_missed),
            _ => message!(screen_legend_missed_taken),
        }
    }

    /// The missed words first, and the longest first among each kind.
    pub(super) fn glossary(&self) -> Vec<(String, String)> {
        let view = &self.view;
        let mut entries = Vec::from_iter(&view.entries);
        entries.sort_by_key(|it| (!grid::is_open(it), usize::MAX - view.length(&it.pattern)));
        let explained = |word: &String| {
            let listed = view.meanings.get(word).map(|it| text::printable(it));
            let meaning = listed.or_else(|| text::first_meaning(&view.language, word));
            let meaning = meaning.map(|it| format!("· {it}"));
            (word.clone(), meaning.unwrap_or_default())
        };
        entries.into_iter().filter_map(|it| it.word.as_ref()).map(explained).collect()
    }

    fn words_with_meanings(&self, width: u16) -> Vec<Line<'static>> {
        let view = &self.view;
        let entry = |(word, meaning): &(String, String)| {
            let (mark, style) = match view.missed.iter().any(|missed| missed.word == *word) {
                true => ('✗', look::BOLD),
                false if finds::is_taken(view, word) => ('×', look::QUIET),
                false => ('✓', look::STRONG),
            };
            let label = Span::styled(format!("{mark} {}", view.spell(word)), style);
            word_grid::paragraph(label, meaning, width)
        };
        self.glossary.iter().flat_map(entry).chain(finds::bonus_words(view, width)).collect()
    }
}

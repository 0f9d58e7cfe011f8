//! Warp and Hunt: many words from one rack.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{GameScreen, word_grid};
use crate::game::{Found, GameKind, MoveKind, Phase};
use crate::terminal::screen::canvas::{Button, Canvas, below, row};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{look, panels};
use crate::terminal::text;

const SIDE_WIDTH: u16 = 31;

impl GameScreen {
    pub(super) fn draw_rack_game(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        keeps_statistics: bool,
    ) {
        let (found, possible) = self.view.progress();
        self.draw_heading(canvas, area, &format!("{found} of {}", text::counted(possible, "word")));
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(SIDE_WIDTH)]);
        let [list, side] = below(area, 8).layout(&columns);
        self.draw_statistics(canvas, side, keeps_statistics);
        if self.view.phase == Phase::Over {
            return self.draw_end_of_rack(canvas, below(area, 2), list);
        }
        self.draw_tiles(canvas, below(area, 1));
        self.draw_entry(canvas, row(area, 4));
        // A clue can need two rows.
        let rows = if self.view.message.chars().count() > area.width.into() { 2 } else { 1 };
        self.draw_message(canvas, Rect { height: rows, ..row(area, 7 - usize::from(rows)) });
        let aids = [
            Button::new(Key::Char('!'), "Clue").only_if(self.view.allows(MoveKind::Clue)),
            Button::new(Key::Char('#'), "Table").only_if(!self.view.initials.is_empty()),
            Button::new(Key::Char('='), "Define").only_if(!self.view.found.is_empty()),
        ];
        canvas.buttons(
            row(side.inner(Margin::new(1, 0)), usize::from(side.height).saturating_sub(2)),
            &aids,
        );
        self.draw_time_bar(canvas, row(area, 7));
        match self.view.game {
            GameKind::Warp => self.draw_list(canvas, list, "Words", Self::slots),
            _ => self.draw_list(canvas, list, "Found", Self::narrowed_finds),
        }
        if self.view.found.is_empty() && self.view.taken.is_empty() {
            let rules = Line::styled(self.rules().join(" "), look::QUIET);
            let inside = list.inner(Margin::new(2, 1));
            canvas
                .wrapped(below(inside, usize::from(inside.height).saturating_sub(4)), vec![rules]);
        }
    }

    pub(super) fn is_taken(&self, word: &str) -> bool {
        self.view.taken.iter().any(|taken| taken.word == word)
    }

    /// A found word, marked if it is the latest or a rival's.
    fn find(&self, word: &str) -> Span<'static> {
        let spelling = self.view.spell(word);
        match self.view.found.last() {
            _ if self.is_taken(word) => Span::styled(format!("×{spelling}"), look::QUIET),
            Some(latest) if latest.word == word => {
                Span::styled(format!("▸{spelling}"), look::FOUND.bold())
            }
            _ => Span::styled(format!(" {spelling}"), look::FOUND),
        }
    }

    fn slots(&self, width: u16) -> Vec<Line<'static>> {
        let slot = |slot: &String| match slot.starts_with('-') {
            true => Line::from(Span::styled(format!(" {slot}"), look::QUIET)),
            false => self.find(slot).into(),
        };
        let mut lines = word_grid::rows(self.view.slots.iter().map(slot).collect(), width);
        lines.extend(self.bonus_words(width));
        lines
    }

    pub(super) fn bonus_words(&self, width: u16) -> Vec<Line<'static>> {
        let bonus = self.view.found.iter().filter(|found| found.bonus);
        let rows =
            word_grid::rows(bonus.map(|found| self.find(&found.word).into()).collect(), width);
        let heading = (!rows.is_empty()).then(|| Line::styled("Bonus words", look::BOLD));
        heading.into_iter().chain(rows).collect()
    }

    fn narrowed_finds(&self, width: u16) -> Vec<Line<'static>> {
        if self.view.phase == Phase::Paused {
            return Vec::new();
        }
        let cell = |found: &Found| {
            let points = format!(" {}{}", found.points, if found.bonus { "+" } else { "" });
            Line::from(vec![self.find(&found.word), Span::styled(points, look::QUIET)])
        };
        let matching =
            self.view.found.iter().filter(|found| found.word.starts_with(self.entry.text()));
        let taken =
            self.view.taken.iter().filter(|taken| taken.word.starts_with(self.entry.text()));
        let taken = taken.map(|taken| self.find(&taken.word).into());
        word_grid::rows(taken.chain(matching.map(cell)).collect(), width)
    }

    fn draw_statistics(&self, canvas: &mut Canvas, area: Rect, keeps_statistics: bool) {
        let inside = canvas.frame(area, "", look::QUIET);
        let top = Rect { y: area.y, ..row(inside, 0) };
        let names = if self.is_race() { ["Standings", "Words"] } else { ["Current", "Cumulative"] };
        panels::tabs(canvas, top, &names, self.is_on_second_tab.into(), |_| Key::Right);
        match (self.is_race(), self.is_on_second_tab) {
            // The last row holds the aids.
            (true, false) => {
                return self.draw_standings(
                    canvas,
                    Rect { height: inside.height.saturating_sub(1), ..inside },
                );
            }
            (false, true) => {}
            _ => return self.draw_current(canvas, inside),
        }
        let totals = text::totals(self.view.game, &self.totals);
        panels::facts(canvas, inside, &totals);
        let rest = below(inside, totals.len() + 1);
        let reset = Some(Key::Control('r'));
        canvas.strip(
            row(rest, 0),
            [(Span::styled("^R", look::STRONG), reset), (" Reset".into(), reset)],
        );
        if !keeps_statistics {
            canvas.line(row(rest, 1), Span::styled("Switched off in settings", look::QUIET));
        }
    }

    fn draw_current(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        let mut facts = vec![("Rank", view.rank.clone().unwrap_or_else(|| "none yet".into()))];
        let next = view.next_rank.iter().filter(|_| view.phase != Phase::Over);
        facts.extend(next.map(|next| ("Next", format!("{} in {}", next.name, next.needs))));
        facts.push((
            "Bonus words",
            view.found.iter().filter(|found| found.bonus).count().to_string(),
        ));
        // In a small window the counts of a long rack need all the room.
        let spare = usize::from(area.height).saturating_sub(view.counts.len().div_ceil(3) + 2);
        facts.truncate(spare);
        panels::facts(canvas, area, &facts);

        let mut area = below(area, facts.len() + 1);
        // The last row holds the aids.
        area.height = area.height.saturating_sub(1);
        let is_roomy = view.counts.len() <= area.height.into();
        let width = if is_roomy { 6 } else { 5 };
        let cells = view.counts.iter().map(|count| {
            let style = if count.found == count.possible { look::GOOD } else { look::PLAIN };
            let label = format!("{:>2}{}", count.length, if is_roomy { " letters" } else { ":" });
            let mut cell = vec![Span::styled(label, look::QUIET)];
            if is_roomy {
                let full = (count.found * 10).div_ceil(count.possible) as usize;
                cell.push(Span::styled(format!(" {}", "■".repeat(full)), look::FOUND));
                cell.push(Span::styled("·".repeat(10 - full), look::QUIET));
            }
            cell.push(Span::styled(
                format!("{:>width$}", format!("{}/{}", count.found, count.possible)),
                style,
            ));
            Line::from(cell)
        });
        canvas.lines(area, word_grid::rows(cells.collect(), area.width));
    }
}

//! The games of many words from one rack.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::finds::WordPanel;
use super::{GameScreen, keys, word_grid};
use crate::game::{MoveKind, Phase};
use crate::terminal::screen::canvas::{Button, Canvas, below, row};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{look, panels};
use crate::terminal::text;
use crate::text::{Message, message};

const SIDE_WIDTH: u16 = 31;

impl GameScreen {
    pub(super) fn draw_rack_game(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        keeps_statistics: bool,
    ) {
        let (found, possible) = self.view.progress();
        self.draw_heading(canvas, area, message!(screen_progress, found, possible));
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(SIDE_WIDTH)]);
        let [list, side] = below(area, 8).layout(&columns);
        self.draw_statistics(canvas, side, keeps_statistics);
        if self.view.phase == Phase::Over {
            return self.draw_end_of_rack(canvas, below(area, 2), list);
        }
        self.draw_tiles(canvas, below(area, 1));
        self.draw_entry(canvas, row(area, 4));
        self.draw_cheer(canvas, row(area, 5));
        // A clue can need two rows.
        let rows = if text::column(0, [self.message()]) > area.width.into() { 2 } else { 1 };
        self.draw_message(canvas, Rect { height: rows, ..row(area, 7 - usize::from(rows)) });
        let clue =
            if self.view.clue_is_letter { message!(button_letter) } else { message!(button_clue) };
        let aids = [
            Button::new(keys::CLUE, clue).only_if(self.view.allows(MoveKind::Clue)),
            Button::new(Key::Char('#'), message!(button_table))
                .only_if(!self.view.initials.is_empty()),
            Button::new(Key::Char('='), message!(button_define))
                .only_if(!self.view.found.is_empty()),
        ];
        canvas.buttons(
            row(side.inner(Margin::new(1, 0)), usize::from(side.height).saturating_sub(2)),
            &aids,
        );
        self.draw_time_bar(canvas, row(area, 7));
        let (game, rules) = (self.game(), self.rules());
        let (view, typed, scroll) = (&self.view, self.entry.text(), &mut self.scroll);
        game.draw_words(canvas, list, WordPanel { view, typed, rules, scroll });
    }

    fn draw_statistics(&self, canvas: &mut Canvas, area: Rect, keeps_statistics: bool) {
        let inside = canvas.frame(area, "", look::QUIET);
        let top = Rect { y: area.y, ..row(inside, 0) };
        let names = if self.is_race() {
            [message!(title_standings), message!(title_words)]
        } else {
            [message!(screen_current), message!(screen_cumulative)]
        };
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
        let reset = Key::Control('r');
        let label = Span::raw(format!(" {}", message!(button_reset)));
        let button = [Span::styled(reset.label(), look::STRONG), label];
        canvas.strip(row(rest, 0), button.map(|span| (span, Some(reset))));
        if !keeps_statistics {
            canvas.line(row(rest, 1), Span::styled(message!(screen_cumulative_off), look::QUIET));
        }
    }

    fn draw_current(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        let rank = view.rank.as_ref().map_or(message!(screen_no_rank), Message::verbatim);
        let mut facts = vec![(message!(screen_rank), rank)];
        if let Some(next) = view.next_rank.as_ref().filter(|_| view.phase != Phase::Over) {
            let next = message!(screen_next_rank, rank = &next.name, count = next.needs);
            facts.push((message!(screen_next), next));
        }
        let bonus_words = view.found.iter().filter(|found| found.bonus).count();
        facts.push((message!(screen_bonus_words), Message::verbatim(bonus_words)));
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
            let label = match count.length {
                length if is_roomy => format!("{:>10}", message!(screen_letters, length)),
                length => format!("{length:>2}:"),
            };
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

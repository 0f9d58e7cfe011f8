//! A bar chart of a player's days.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, row};
use super::look;
use crate::player::activity::ActiveDay;
use crate::terminal::activity::{self, WEEK};
use crate::text::{Message, message};

/// In either unit they fit the narrowest window.
const BARS: usize = 22;
/// The days that the longer period needs.
pub(super) const DAYS: u32 = (BARS * WEEK) as u32;
const SCALE_WIDTH: u16 = 7;
/// Its name in the messages, and its value on a day.
type Measure = (&'static str, fn(&ActiveDay) -> i64);
const MEASURES: [Measure; 3] =
    [("words", |day| day.words), ("games", |day| day.games), ("points", |day| day.score)];

#[derive(Default)]
pub(super) struct Chart {
    /// Oldest first.
    pub(super) days: Vec<ActiveDay>,
    pub(super) is_weekly: bool,
    measure: usize,
}

impl Chart {
    pub(super) fn step_measure(&mut self, forwards: bool) {
        let count = MEASURES.len();
        self.measure = (self.measure + if forwards { 1 } else { count - 1 }) % count;
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let ((measure, of), weekly) = (MEASURES[self.measure], self.is_weekly);
        let unit = if weekly { WEEK } else { 1 };
        let days = &self.days[self.days.len().saturating_sub(BARS * unit)..];
        let values: Vec<i64> = days.chunks(unit).map(|days| days.iter().map(of).sum()).collect();
        let inside = canvas.frame(area, message!(screen_chart_title, measure, weekly), look::QUIET);

        let rows = usize::from(inside.height.saturating_sub(2));
        let step = usize::from(inside.width.saturating_sub(SCALE_WIDTH)) / BARS;
        let (bar, gap) = (step.saturating_sub(1).max(1), " ".repeat(usize::from(step > 1)));
        let most = values.iter().copied().max().filter(|&most| most > 0);
        let scale = usize::from(SCALE_WIDTH) - 1;
        for (number, cells) in activity::bars(&values, rows).into_iter().enumerate() {
            let label = match most.filter(|_| number == 0) {
                Some(most) => format!("{most:>scale$}┤"),
                None => format!("{:scale$}│", ""),
            };
            let bars: String = cells.iter().map(|it| it.to_string().repeat(bar) + &gap).collect();
            let line = vec![Span::styled(label, look::QUIET), Span::styled(bars, look::ACCENT)];
            canvas.line(row(inside, number), line);
        }
        let axis = format!("{:>scale$}╰{}", 0, "─".repeat(step * BARS));
        canvas.line(row(inside, rows), Span::styled(axis, look::QUIET));
        let foot = Rect {
            x: inside.x + SCALE_WIDTH,
            width: (step * BARS) as u16,
            ..row(inside, rows + 1)
        };
        let quiet = |text: Message| Span::styled(text, look::QUIET);
        let first = message!(screen_chart_first, count = BARS - 1, weekly);
        canvas.pair(
            foot.intersection(inside),
            quiet(first),
            quiet(message!(screen_chart_last, weekly)),
        );
        let edge = Rect { y: inside.bottom(), ..row(inside, 0) };
        canvas.centred(edge, Span::styled(format!(" {} ", activity::sums(days)), look::BOLD));
    }
}

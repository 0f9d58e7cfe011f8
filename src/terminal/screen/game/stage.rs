//! What every game draws: the heading, the tiles, the typed word, the verdict and the clock.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::GameScreen;
use super::tiles::{self, Tile};
use crate::game::{Ending, Outcome, Phase};
use crate::terminal::screen::canvas::{Canvas, row};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::look;
use crate::terminal::text;
use crate::text::{Message, message};

const SHORT_OF_TIME_MS: u64 = 10_000;

impl GameScreen {
    pub(super) fn draw_heading(&self, canvas: &mut Canvas, area: Rect, subtitle: Message) {
        let view = &self.view;
        let title = vec![
            Span::styled(self.title(), look::STRONG),
            Span::styled(format!("  {subtitle}"), look::QUIET),
        ];
        let gain = match view.gain {
            0 => Span::default(),
            gain => {
                Span::styled(format!("{gain:+}  "), if gain > 0 { look::GOOD } else { look::BAD })
            }
        };
        let best = match (self.mode_view.score_to_beat, &self.session) {
            _ if self.mode_view.practice => return canvas.line(row(area, 0), title),
            (Some(score), _) => message!(screen_to_beat, score),
            (None, Some(session)) => {
                message!(screen_high_score, score = session.high_score().unwrap_or(0))
            }
            (None, None) => message!(screen_place, place = self.place().unwrap_or(Message::NONE)),
        };
        let score = Span::styled(message!(screen_score, score = view.score), look::BOLD);
        let best = Span::styled(format!("   {best}"), look::QUIET);
        canvas.pair(row(area, 0), title, vec![gain, score, best]);
    }

    /// Three rows. Between rounds the tiles spell the answer.
    pub(super) fn draw_tiles(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        if view.phase == Phase::Paused {
            let paused = format!("  {}  ", message!(screen_paused));
            return canvas.centred(row(area, 1), Span::styled(paused, look::CHOSEN));
        }
        let used = self.entry.tiles_used(&view.letters);
        let letters = view.original.as_ref().unwrap_or(&view.letters).chars().enumerate();
        let tile = |(number, letter)| {
            let tile = Tile::new(letter, self.alphabet);
            match view.result {
                Some(Ending::Right) => Tile { border: look::GOOD, ..tile },
                Some(_) => Tile { border: look::BAD, ..tile },
                None if used.contains(&Some(number)) => {
                    Tile { letter: look::QUIET.dim(), border: look::QUIET.dim(), ..tile }
                }
                None => tile,
            }
        };
        tiles::draw_rack(canvas, area, &letters.map(tile).collect::<Vec<_>>());
    }

    pub(super) fn draw_entry(&self, canvas: &mut Canvas, area: Rect) {
        if self.view.phase != Phase::Playing {
            return;
        }
        let typed = self.entry.text().chars().zip(self.entry.tiles_used(&self.view.letters));
        let letter = |(letter, tile): (char, Option<usize>)| {
            let style = if tile.is_some() { look::BOLD } else { look::BAD.underlined() };
            [Span::styled(Tile::new(letter, self.alphabet).face, style), Span::raw(" ")]
        };
        let mut line: Line = typed.flat_map(letter).collect();
        line.push_span(Span::styled("_", look::ACCENT));
        canvas.centred(area, line);
    }

    pub(super) fn draw_message(&self, canvas: &mut Canvas, area: Rect) {
        let mut line = Line::from(Span::styled(&self.view.message, self.message_style()));
        let was_miss = matches!(self.view.outcome, Outcome::Wrong | Outcome::NotAWord);
        if let Some(word) =
            self.view.unknown_word.as_ref().filter(|_| was_miss && self.can_retry_miss())
        {
            let accept = message!(screen_accept, word = self.alphabet.upper_case(word));
            line.extend([
                Span::styled("  +", look::STRONG),
                Span::styled(format!(" {accept}"), look::QUIET),
            ]);
            canvas.target(row(area, 0), Key::Char('+'));
        }
        canvas.wrapped(area, vec![line.centered()]);
    }

    fn message_style(&self) -> Style {
        match self.view.outcome {
            Outcome::Correct | Outcome::Bonus => look::GOOD,
            Outcome::Ok | Outcome::Ignored => look::PLAIN,
            _ => look::BAD,
        }
    }

    /// A bar with the time on it; nothing without a clock.
    pub(super) fn draw_time_bar(&self, canvas: &mut Canvas, area: Rect) {
        let (Some(remaining), Some(total)) = (self.view.remaining_ms, self.view.total_ms) else {
            return;
        };
        let width = u64::from(area.width);
        let full = (remaining * width).div_ceil(total.max(1)).min(width);
        let style = if remaining <= SHORT_OF_TIME_MS { look::BAD } else { look::ACCENT };
        let left = Span::styled("━".repeat(full as usize), style);
        canvas
            .line(area, vec![left, Span::styled("╌".repeat((width - full) as usize), look::QUIET)]);
        canvas.centred(
            area,
            Span::styled(format!(" {} ", text::minutes_and_seconds(remaining)), style.bold()),
        );
    }
}

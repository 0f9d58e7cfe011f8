//! What every game draws: the heading, the tiles, the typed word, the verdict and the clock.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::tiles::{self, Tile};
use super::{GameScreen, prompt};
use crate::game::{Clue, Ending, Outcome, Phase};
use crate::terminal::screen::canvas::{Canvas, row};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::{look, panels};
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
            _ if let Some(level) = &self.mode_view.journey => match level.best_before {
                0 => Message::NONE,
                best => message!(screen_best_stars, stars = panels::stars(best)),
            },
            (Some(score), _) => message!(screen_to_beat, score),
            (None, Some(session)) => {
                message!(screen_high_score, score = session.high_score().unwrap_or(0))
            }
            (None, None) => message!(screen_place, place = self.place().unwrap_or(Message::NONE)),
        };
        let score = Span::styled(message!(screen_score, score = view.score), look::BOLD);
        let best = Span::styled(format!("   {best}").trim_end().to_owned(), look::QUIET);
        canvas.pair(row(area, 0), title, vec![gain, score, best]);
    }

    /// Three rows. Between rounds the tiles spell the answer.
    pub(super) fn draw_tiles(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.view;
        if view.phase == Phase::Paused {
            let paused = format!("  {}  ", message!(screen_paused));
            return canvas.centred(row(area, 1), Span::styled(paused, look::CHOSEN));
        }
        let used = self.entry.tiles_used(view);
        let letters = view.cut(view.original.as_ref().unwrap_or(&view.letters));
        let tile = |(number, letter)| {
            let tile = Tile::new(letter, self.alphabet);
            match view.result {
                Some(Ending::Right) => Tile { border: look::GOOD, ..tile },
                // A word that was asked for in practice was not got wrong.
                Some(_) if self.mode_view.practice => tile,
                Some(_) => Tile { border: look::BAD, ..tile },
                None if used.contains(&Some(number)) => {
                    Tile { letter: look::QUIET.dim(), border: look::QUIET.dim(), ..tile }
                }
                None => tile,
            }
        };
        let tiles = Vec::from_iter(letters.into_iter().enumerate().map(tile));
        let marks = Vec::from_iter(text::fixed_marks(view).take(tiles.len() + 1));
        tiles::draw_rack(canvas, area, &tiles, &marks);
    }

    pub(super) fn draw_entry(&self, canvas: &mut Canvas, area: Rect) {
        if self.view.phase != Phase::Playing {
            return;
        }
        let view = &self.view;
        let typed = self.entry.tiles(view).into_iter().zip(self.entry.tiles_used(view));
        let letter = |(letter, tile): (&str, Option<usize>)| {
            let style = if tile.is_some() { look::BOLD } else { look::BAD.underlined() };
            Span::styled(Tile::new(letter, self.alphabet).face, style)
        };
        let mut cells: Vec<Span> = typed.map(letter).collect();
        cells.push(Span::styled("_", look::ACCENT));
        // A phrase shows all its places, so that its spaces and punctuation have theirs.
        if view.shape.is_some() {
            cells.resize(view.length(&view.letters), Span::styled("_", look::QUIET));
        }
        canvas.centred(area, self.spaced(cells, area.width));
    }

    /// A span for each tile of the answer, with its fixed marks. Spaces part them if there is room.
    pub(super) fn spaced(&self, cells: Vec<Span<'static>>, width: u16) -> Line<'static> {
        let mut spans = Vec::new();
        let cells = cells.into_iter().map(Some).chain([None]);
        for (mark, cell) in text::fixed_marks(&self.view).zip(cells) {
            spans.extend((!mark.is_empty()).then(|| Span::raw(mark.to_owned())));
            spans.extend(cell);
        }
        let is_roomy = spans.iter().map(|it| it.width() + 1).sum::<usize>() <= width.into();
        let gap = Span::raw(if is_roomy { " " } else { "" });
        let mut line = Line::from_iter(spans.into_iter().flat_map(|span| [span, gap.clone()]));
        line.spans.pop();
        line
    }

    pub(super) fn draw_message(&self, canvas: &mut Canvas, area: Rect) {
        // A list's clue may be too long for its place.
        let message = prompt::rows(&self.message(), area.width.into(), area.height.max(1).into());
        let mut line = Line::from(Span::styled(message.join(" "), self.message_style()));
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

    /// The sentence for a clue has its picture only if that is all there is.
    pub(super) fn message(&self) -> String {
        let told = &self.view.message;
        let is_told = |it: &&Clue| !it.meaning.is_empty() && told.starts_with(&it.meaning);
        let picture = self.view.clues.last().filter(is_told).and_then(|it| it.picture.as_ref());
        picture.map_or_else(|| told.clone(), |picture| format!("{picture} {told}"))
    }

    pub(super) fn draw_cheer(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(news) = &self.cheer {
            canvas.centred(area, panels::cheer(news));
        }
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

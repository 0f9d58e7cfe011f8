use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::app::{Go, Screen};
use super::canvas::{Button, Canvas, below, middle, row};
use super::input::Key;
use super::{help, look, panels};
use crate::local::Local;
use crate::player::Result;
use crate::player::corrections::{self, Correction};
use crate::terminal::text;

#[derive(Default)]
pub(super) struct CorrectionsScreen {
    corrections: Vec<(Correction, String)>,
    selected: usize,
}

impl Screen for CorrectionsScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Local) {
        let remark = Span::styled("Ranked games ignore them", look::QUIET);
        canvas.pair(row(area, 0), Span::styled("My corrections", look::STRONG), remark);
        if self.corrections.is_empty() {
            canvas.centred(row(area, 4), "None yet. Press + after a miss, or - when a game ends.");
        }
        let line = |(index, (verdict, word)): (usize, &(Correction, String))| {
            let text = format!("{word:<24}{:>16} ", text::correction(*verdict));
            (Some(index), panels::choice(&text, index == self.selected).into())
        };
        let rows = self.corrections.iter().enumerate().map(line).collect();
        panels::choices(canvas, middle(below(area, 2), 43), rows, self.selected);
    }

    fn buttons(&self) -> Vec<Button> {
        let undo = Button::new(Key::Char('u'), "Undo").only_if(!self.corrections.is_empty());
        vec![Button::new(Key::Down, "Choose"), undo, Button::new(Key::Escape, "Back")]
    }

    fn press(&mut self, key: Key, local: &mut Local) -> Result<Go> {
        match (key, self.corrections.get(self.selected)) {
            (Key::Up, _) => self.selected = self.selected.saturating_sub(1),
            (Key::Down, _) => self.selected += 1,
            (Key::Item(index), _) => self.selected = index,
            (Key::Char('u') | Key::Backspace, Some((_, word))) => {
                drop(local.player().undo_correction(word)?)
            }
            (Key::Escape | Key::Char('q'), _) => return Ok(Go::Back),
            _ => {}
        }
        self.refresh(local).map(|()| Go::Nowhere)
    }

    fn help(&self) -> Option<Vec<Line<'static>>> {
        Some(help::keys(&[("↑↓", "Choose a word"), ("u", "Let the dictionary decide on it again")]))
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        let all = local.player().corrections()?;
        self.corrections =
            corrections::listed(&all).map(|(verdict, word)| (verdict, word.clone())).collect();
        self.selected = self.selected.min(self.corrections.len().saturating_sub(1));
        Ok(())
    }
}

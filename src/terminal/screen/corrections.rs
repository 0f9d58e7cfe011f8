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
use crate::text::message;

#[derive(Default)]
pub(super) struct CorrectionsScreen {
    corrections: Vec<(Correction, String)>,
    selected: usize,
}

impl Screen for CorrectionsScreen {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Local) {
        let remark = Span::styled(message!(screen_corrections_remark), look::QUIET);
        canvas.pair(row(area, 0), Span::styled(message!(title_corrections), look::STRONG), remark);
        if self.corrections.is_empty() {
            canvas.centred(row(area, 4), message!(screen_no_corrections));
        }
        let line = |(index, (correction, word)): (usize, &(Correction, String))| {
            let text = format!("{word:<24}{:>16} ", text::correction(*correction));
            (Some(index), panels::choice(&text, index == self.selected).into())
        };
        let rows = self.corrections.iter().enumerate().map(line).collect();
        panels::choices(canvas, middle(below(area, 2), 43), rows, self.selected);
    }

    fn buttons(&self) -> Vec<Button> {
        let undo = Button::new(Key::Char('u'), message!(button_undo))
            .only_if(!self.corrections.is_empty());
        vec![
            Button::new(Key::Down, message!(button_choose)),
            undo,
            Button::new(Key::Escape, message!(button_back)),
        ]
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
        Some(vec![
            help::line(&[Key::Down], message!(help_choose_word)),
            help::line(&[Key::Char('u')], message!(help_undo)),
        ])
    }

    fn refresh(&mut self, local: &mut Local) -> Result<()> {
        let all = local.player().corrections()?;
        self.corrections = corrections::listed(&all)
            .map(|(correction, word)| (correction, word.clone()))
            .collect();
        self.selected = self.selected.min(self.corrections.len().saturating_sub(1));
        Ok(())
    }
}

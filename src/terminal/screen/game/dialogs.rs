//! The boxes that open over a game: what each shows, and what its keys do.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::name_dialog::NameDialog;
use super::{GameScreen, helps};
use crate::game::Move;
use crate::lexicon::raw::MAX_LETTERS;
use crate::local::Local;
use crate::player::Result;
use crate::player::corrections::Correction;
use crate::terminal::grid::Cell;
use crate::terminal::screen::app::{Go, Screen};
use crate::terminal::screen::canvas::{Button, Canvas};
use crate::terminal::screen::dialog::{self, Field};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::statistics;
use crate::text::{Message, message};

pub(super) enum Dialog {
    Exit,
    GiveUp,
    Reset,
    Name(NameDialog),
    /// Asks which word should never be asked again.
    Never(Field),
    Done(Message),
    /// With the number of the chosen word.
    Meanings(usize),
    /// The unfound words by first letter.
    Initials,
    Share,
    /// No box, but a cursor on the cell to reveal.
    Cursor(Cell),
    /// Asks before a help that is not free.
    Pay(Move),
}

impl GameScreen {
    pub(super) fn press_in_dialog(
        &mut self,
        dialog: Dialog,
        key: Key,
        local: &mut Local,
    ) -> Result<Go> {
        match (dialog, key) {
            (Dialog::Exit, Key::Enter) if self.is_kept() => return Ok(Go::Back),
            (Dialog::Exit, Key::Enter | Key::Char('g')) => self.make(&Move::Quit, local)?,
            (Dialog::Exit, Key::Char('s')) => {
                self.put_aside(local);
                return Ok(Go::Back);
            }
            (Dialog::GiveUp, _) if key.is_yes() => self.make(&Move::Solve, local)?,
            (Dialog::Cursor(cell), _) => self.press_at_cursor(cell, key, local)?,
            (Dialog::Pay(help), _) if key.is_yes() => self.make(&help, local)?,
            (Dialog::Reset, _) if key.is_yes() => {
                local.player().reset_statistics(&[self.view.game])?;
                self.load_panels(local)?;
            }
            (Dialog::Name(mut dialog), _) => {
                if self.session.as_ref().is_some_and(|it| !dialog.press(key, local, it)) {
                    self.dialog = Some(Dialog::Name(dialog));
                }
                self.load_panels(local)?;
            }
            (Dialog::Meanings(chosen), Key::Up) => {
                self.dialog = Some(Dialog::Meanings(chosen.saturating_sub(1)))
            }
            (Dialog::Meanings(chosen), Key::Down) => {
                self.dialog = Some(Dialog::Meanings(
                    (chosen + 1).min(self.known_words().len().saturating_sub(1)),
                ));
            }
            (Dialog::Meanings(_), Key::Item(chosen)) => {
                self.dialog = Some(Dialog::Meanings(chosen))
            }
            (Dialog::Never(mut field), Key::Enter) => {
                let word =
                    if field.text.is_empty() { self.dealt_word() } else { &field.text }.to_owned();
                self.dialog =
                    Some(match local.correct(self.session.as_mut(), &word, Correction::Never) {
                        Ok(done) => Dialog::Done(done),
                        Err(error) => {
                            field.fault = Some(error.message());
                            Dialog::Never(field)
                        }
                    });
            }
            (Dialog::Never(mut field), key) if key != Key::Escape => {
                field.edit(key, MAX_LETTERS);
                self.dialog = Some(Dialog::Never(field));
            }
            _ => {}
        }
        Ok(Go::Nowhere)
    }

    pub(super) fn draw_dialog(&self, dialog: &Dialog, canvas: &mut Canvas, area: Rect) {
        match dialog {
            Dialog::Exit => {
                let question = match self.is_kept() {
                    true => message!(screen_exit_kept_question),
                    false => message!(screen_exit_question),
                };
                dialog::draw_message(canvas, area, message!(title_exit), &[question.into()]);
            }
            Dialog::GiveUp => {
                let question = message!(screen_give_up_question);
                dialog::draw_message(canvas, area, message!(button_give_up), &[question.into()]);
            }
            Dialog::Meanings(chosen) => self.draw_meanings(canvas, area, *chosen),
            Dialog::Cursor(_) => {}
            Dialog::Pay(help) => self.draw_price(canvas, area, help),
            Dialog::Initials => self.draw_initials(canvas, area),
            Dialog::Share => {
                let lines: Vec<Line> = self.sharing().into_iter().map(Line::from).collect();
                dialog::draw_message(canvas, area, message!(title_share), &lines);
            }
            Dialog::Reset => statistics::draw_reset_question(canvas, area, self.view.game),
            Dialog::Name(dialog) => dialog.draw(canvas, area),
            Dialog::Never(field) => {
                let texts = [
                    message!(title_never),
                    message!(screen_never_question),
                    message!(screen_never_footnote),
                ];
                field.draw(canvas, area, texts, self.dealt_word());
            }
            Dialog::Done(done) => {
                dialog::draw_message(canvas, area, message!(title_noted), &[done.clone().into()])
            }
        }
    }

    /// Whether leaving keeps the game, unless the player asks to give up.
    fn is_kept(&self) -> bool {
        self.mode_view.daily.is_some() || self.mode_view.journey.is_some()
    }

    /// Between rounds there is nothing to give up on.
    fn label_for_ending(&self) -> Message {
        if self.view.result.is_some() { message!(button_end_it) } else { message!(button_give_up) }
    }

    pub(super) fn dialog_buttons(&self, dialog: &Dialog) -> Vec<Button> {
        match dialog {
            Dialog::Exit if self.is_kept() => vec![
                Button::new(Key::Enter, message!(button_save_for_later)),
                Button::new(Key::Char('g'), message!(button_give_up)),
                Button::new(Key::Escape, message!(button_keep_playing)),
            ],
            Dialog::Exit => vec![
                Button::new(Key::Enter, self.label_for_ending()),
                Button::new(Key::Char('s'), message!(button_save_for_later)),
                Button::new(Key::Escape, message!(button_keep_playing)),
            ],
            Dialog::GiveUp => vec![
                Button::new(Key::yes(), message!(button_give_up)),
                Button::new(Key::Escape, message!(button_keep_playing)),
            ],
            Dialog::Cursor(_) => vec![
                Button::new(Key::Right, message!(button_choose)),
                Button::new(Key::Enter, message!(button_reveal_it)),
                Button::new(helps::ANY_CELL, message!(button_choose_for_me)),
                Button::new(Key::Escape, message!(button_cancel)),
            ],
            Dialog::Pay(_) => vec![
                Button::new(Key::yes(), message!(button_use_help)),
                Button::new(Key::Escape, message!(button_cancel)),
            ],
            Dialog::Reset => statistics::reset_buttons(),
            Dialog::Name(_) => vec![Button::new(Key::Enter, message!(button_save))],
            Dialog::Never(_) => {
                vec![
                    Button::new(Key::Enter, message!(button_never_ask_it)),
                    Button::new(Key::Escape, message!(button_cancel)),
                ]
            }
            Dialog::Done(_) | Dialog::Initials | Dialog::Share => {
                vec![Button::new(Key::Enter, message!(button_close))]
            }
            Dialog::Meanings(_) => {
                vec![
                    Button::new(Key::Down, message!(button_choose)),
                    Button::new(Key::Enter, message!(button_close)),
                ]
            }
        }
    }
}

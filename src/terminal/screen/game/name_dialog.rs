use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::local::Local;
use crate::player::{Session, names};
use crate::terminal::screen::canvas::Canvas;
use crate::terminal::screen::dialog::Field;
use crate::terminal::screen::input::Key;
use crate::text::{Message, message};

const COUNTDOWN: Duration = Duration::from_secs(10);

/// Asks for a name. The score is on the board already, under `last_name`.
pub(super) struct NameDialog {
    rank: usize,
    last_name: String,
    field: Field,
    /// None once the player has typed.
    closes_at: Option<Instant>,
}

impl NameDialog {
    pub(super) fn new((rank, last_name): (usize, String)) -> Self {
        Self {
            rank,
            last_name,
            field: Field::default(),
            closes_at: Some(Instant::now() + COUNTDOWN),
        }
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.closes_at.is_some_and(|at| at <= Instant::now())
    }

    /// True when the dialog is done.
    pub(super) fn press(&mut self, key: Key, local: &mut Local, session: &Session) -> bool {
        self.closes_at = None;
        if key == Key::Enter {
            self.field.fault =
                local.player().rename_score(session, &self.field.text).err().map(|it| it.message());
            return self.field.fault.is_none();
        }
        self.field.edit(key, names::MAX_NAME);
        key == Key::Escape
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let question = message!(screen_name_question, rank = self.rank);
        let countdown = self.closes_at.map_or(Message::NONE, |at| {
            let seconds = at.saturating_duration_since(Instant::now()).as_millis().div_ceil(1000);
            message!(screen_name_countdown, name = &self.last_name, seconds = seconds as u64)
        });
        self.field.draw(canvas, area, [message!(title_name), question, countdown], &self.last_name);
    }
}

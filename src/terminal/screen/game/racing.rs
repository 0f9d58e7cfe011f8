//! What the game screen does differently in a race, where the game runs on a server.

use ratatui::layout::Rect;

use super::GameScreen;
use crate::game::{Move, Phase, View};
use crate::local::Local;
use crate::player::Result;
use crate::rooms::messages::{RoomView, Standing};
use crate::rooms::{Seat, Setup};
use crate::terminal::screen::canvas::Canvas;
use crate::terminal::screen::panels;
use crate::terminal::text;
use crate::text::{Message, message};

#[derive(Default)]
pub(super) struct Racing {
    /// Made, and not yet handed to the room.
    pub(super) moves: Vec<Move>,
    setup: Option<Setup>,
    standings: Vec<Standing>,
    seat: Option<Seat>,
}

impl GameScreen {
    pub(in crate::terminal::screen) fn in_race(view: View) -> Self {
        Self::showing(view, None)
    }

    pub(in crate::terminal::screen) fn follow_race(
        &mut self,
        view: View,
        room: &RoomView,
        seat: Option<Seat>,
        local: &mut Local,
    ) -> Result<()> {
        self.racing.standings.clone_from(&room.standings);
        self.racing.setup.get_or_insert_with(|| room.setup.clone());
        self.racing.seat = seat;
        if view.found.len() > self.view.found.len() {
            self.scroll = None;
        }
        if view.phase != self.view.phase {
            self.dialog = None;
        }
        self.show(view, local)
    }

    pub(in crate::terminal::screen) fn take_moves(&mut self) -> Vec<Move> {
        std::mem::take(&mut self.racing.moves)
    }

    pub(in crate::terminal::screen) fn phase(&self) -> Phase {
        self.view.phase
    }

    pub(in crate::terminal::screen) fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub(super) fn is_race(&self) -> bool {
        self.session.is_none()
    }

    pub(super) fn rules(&self) -> [Message; 2] {
        let usual = || text::rules(self.view.game, self.view.strict);
        self.racing.setup.as_ref().map_or_else(usual, text::race_rules)
    }

    pub(super) fn racers(&self) -> usize {
        self.racing.standings.len()
    }

    /// "2 of 12".
    pub(super) fn place(&self) -> Option<Message> {
        let Racing { standings, seat, .. } = &self.racing;
        let own = standings.iter().find(|standing| Some(standing.seat) == *seat)?;
        Some(message!(amount_of, part = own.rank, whole = standings.len()))
    }

    /// The leaders, and the player's own row last if it is not among them.
    pub(super) fn draw_standings(&self, canvas: &mut Canvas, area: Rect) {
        let Racing { standings, seat, .. } = &self.racing;
        let rows = usize::from(area.height);
        let own = standings.iter().skip(rows).find(|standing| Some(standing.seat) == *seat);
        let shown = standings.iter().take(rows.saturating_sub(own.iter().len())).chain(own);
        canvas.lines(area, shown.map(|standing| panels::standing(standing, *seat, area.width)));
    }
}

//! Goes through a record's events again.

use super::error::RecordError;
use super::games;
use super::machine::Machine;
use super::record::{Record, VERSION};
use super::view::View;

impl Record {
    /// The views that the player saw: the opening one, one after each move, and a last one if the
    /// clock changed the game after the last move.
    pub fn replay(&self) -> Result<Vec<View>, RecordError> {
        let mut views = Vec::new();
        self.rebuild(|machine| views.push(machine.view()))?;
        Ok(views)
    }

    /// Applies every event, and calls `shown` at each point where the player got a view.
    pub(super) fn rebuild(&self, mut shown: impl FnMut(&Machine)) -> Result<Machine, RecordError> {
        if self.header.version > VERSION {
            return Err(RecordError::Newer(self.header.version));
        }
        games::check(&self.header.options).map_err(|_| RecordError::Damaged(0))?;
        let mut machine = Machine::new(&self.header);
        let mut view_owed = true;
        for (number, event) in self.events.iter().enumerate() {
            if !machine.admits(event) {
                return Err(RecordError::Damaged(number));
            }
            let moves = machine.moves;
            machine.apply(event);
            view_owed |= machine.moves > moves || number + 1 == self.events.len();
            if view_owed && !machine.awaits_deal() {
                shown(&machine);
                view_owed = false;
            }
        }
        if view_owed { Err(RecordError::Damaged(self.events.len())) } else { Ok(machine) }
    }
}

use std::fmt::Debug;

use super::finds::CLUE_COST;
use super::moves::{Move, MoveKind};
use super::options::Timer;
use super::pool::Pool;
use super::state::State;
use super::view::{Ending, View};
use crate::text::{Message, message};

/// What one game adds to the shared state. The machine calls these only for moves that are allowed.
pub(super) trait Rules: Debug + Send + Sync {
    /// The words to draw the next deal from.
    fn pool(&self, state: &State) -> Pool;

    /// The words that this move would have the next deal drawn from, if it changes them.
    fn pool_after(&self, _: &Move) -> Option<Pool> {
        None
    }

    /// The moves allowed now, besides `guess`, `clue`, `resume`, `quit` and `tick`.
    fn moves(&self, state: &State) -> &'static [MoveKind];

    /// Why a move that the game does have is refused during play.
    fn refusal(&self, _: MoveKind) -> Option<Message> {
        None
    }

    /// Why a move of a kind that is allowed cannot be made as it is.
    fn obstacle(&self, _: &State, _: &Move) -> Option<Message> {
        None
    }

    /// In a game that waits between rounds, the player has chosen another clock.
    fn set_timer(&mut self, _: Option<Timer>) {}

    /// A word has just been dealt.
    fn dealt(&mut self, state: &mut State);

    /// Judges a folded guess that is neither empty nor blocked.
    fn guess(&mut self, state: &mut State, word: &str, is_word: bool);

    /// Any move from [`Rules::moves`]. The machine has already paused the clock or shuffled.
    fn play(&mut self, state: &mut State, played: &Move);

    /// The player has been given a clue.
    fn pay_for_help(&mut self, state: &mut State) {
        state.add(-CLUE_COST);
    }

    /// Fewer words are sought than before, as when a rival has claimed one.
    fn words_struck_off(&mut self, state: &mut State) {
        state.end_if_all_found();
    }

    /// The clock has reached zero.
    fn expire(&mut self, state: &mut State) {
        state.message = message!(time_is_up);
        state.end_game(Ending::Timeout);
    }

    /// The wrong attempts that would make this word a miss, in homework.
    #[cfg(feature = "server")]
    fn tries_left(&self) -> usize {
        0
    }

    /// Fills in the game's own fields.
    fn describe(&self, state: &State, view: &mut View);
}

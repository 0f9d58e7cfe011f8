use std::fmt::Debug;

use super::deal::Pool;
use super::hunt::Hunt;
use super::record::Header;
use super::sprint::Sprint;
use super::table::Table;
use super::unscramble::Unscramble;
use super::warp::Warp;
use super::{Ending, GameKind, Move, MoveKind, View};

/// What one game adds to the shared table. The state calls these only for moves that are allowed.
pub(super) trait Rules: Debug + Send + Sync {
    /// The words to draw the next deal from.
    fn pool(&self, table: &Table) -> Pool;

    /// The moves allowed now, besides `guess`, `clue`, `resume`, `quit` and `tick`.
    fn moves(&self, table: &Table) -> &'static [MoveKind];

    /// A word has just been put on the table.
    fn dealt(&mut self, table: &mut Table);

    /// Judges a folded guess that is neither empty nor blocked.
    fn guess(&mut self, table: &mut Table, word: &str, is_word: bool);

    /// Any move from [`Rules::moves`]. The state has already paused the clock or shuffled.
    fn play(&mut self, table: &mut Table, played: &Move);

    /// The clock has reached zero.
    fn expire(&mut self, table: &mut Table) {
        table.message = "Time is up.".into();
        table.end_game(Ending::Timeout);
    }

    /// Fills in the game's own fields.
    fn describe(&self, table: &Table, view: &mut View);
}

pub(super) fn for_game(header: &Header) -> Box<dyn Rules> {
    let options = &header.options;
    match options.game {
        GameKind::Unscramble => Box::new(Unscramble::new(options, header.twist)),
        GameKind::Warp => Box::new(Warp::default()),
        GameKind::Sprint => Box::new(Sprint::new(options, header.own_list)),
        GameKind::Hunt => Box::new(Hunt::new(options)),
    }
}

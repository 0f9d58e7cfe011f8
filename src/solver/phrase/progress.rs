//! How far a search has got, for another thread to show.

use std::sync::{Mutex, PoisonError};

/// Efforts are in about nanoseconds. Only their ratios matter.
pub(super) const JOB_EFFORT: u64 = 300;
pub(super) const LINE_EFFORT: u64 = 20;
pub(super) const PIECE_EFFORT: u64 = 4;

/// The numbers of a phrase's first words, which rise as a listing goes on.
pub(super) type Path = [u32; 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Listing,
    /// Filling the table that counting reads.
    Preparing,
    Counting,
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only a forecast reads it"))]
pub(super) struct Report {
    pub(super) stage: Stage,
    /// The effort spent on listing, or else the share of the stage.
    pub(super) done: f64,
    pub(super) path: Path,
    pub(super) found: u64,
}

#[derive(Debug, Default)]
pub(super) struct Progress(Mutex<Report>);

impl Progress {
    pub(super) fn start(&self, stage: Stage) {
        self.update(|report| *report = Report { stage, ..Report::default() });
    }

    pub(super) fn update<T>(&self, change: impl FnOnce(&mut Report) -> T) -> T {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub(super) fn path_of(words: &[u32]) -> Path {
    std::array::from_fn(|depth| words.get(depth).copied().unwrap_or(0))
}

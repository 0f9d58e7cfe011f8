//! A language's levels. Each line of their file is a word to deal, a space, and the rows of its
//! grid joined by `/`. Lines are only ever added at the end.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// A device knows how many levels there are, and downloads them when one is first needed.
#[derive(Default)]
pub(crate) struct Journey {
    pub(super) text: OnceLock<&'static str>,
    pub(crate) levels: u32,
    /// Set by a look-up before they have arrived, whose answer is then wrong.
    pub(crate) was_missed: AtomicBool,
}

/// One line of the file.
#[derive(Clone, Copy)]
pub(crate) struct Puzzle(&'static str);

impl Journey {
    /// From level 1 on.
    pub(crate) fn puzzles(&self) -> impl Iterator<Item = Puzzle> + use<> {
        let text = self.text.get().copied().unwrap_or_else(|| {
            self.was_missed.store(true, Ordering::Relaxed);
            ""
        });
        text.lines().map(Puzzle)
    }

    pub(crate) fn puzzle(&self, level: u32) -> Option<Puzzle> {
        self.puzzles().nth(level.checked_sub(1)? as usize)
    }
}

impl Puzzle {
    pub(crate) fn word(self) -> &'static str {
        self.parts().0
    }

    pub(crate) fn rows(self) -> Vec<String> {
        self.parts().1.split('/').map(Into::into).collect()
    }

    fn parts(self) -> (&'static str, &'static str) {
        self.0.split_once(' ').unwrap_or_default()
    }
}

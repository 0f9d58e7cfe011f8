use crate::lexicon::{Alphabet, is_letter};

/// The word being typed.
#[derive(Default)]
pub(super) struct Entry {
    /// Folded.
    text: String,
    /// The tiles that were clicked, so that of two alike it is the clicked one that dims.
    clicked: Vec<usize>,
}

impl Entry {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn take(&mut self) -> String {
        std::mem::take(self).text
    }

    /// An accent that follows its letter joins it, and so still fits a full entry.
    pub(super) fn push(&mut self, letter: char, alphabet: &Alphabet, longest: usize) {
        let text = alphabet.fold(&format!("{}{letter}", self.text)).into_owned();
        if is_letter(letter) && text.chars().count() <= longest {
            self.text = text;
        }
    }

    pub(super) fn pop(&mut self) {
        self.text.pop();
        self.clicked.truncate(self.text.chars().count());
    }

    pub(super) fn click(&mut self, tile: usize, letters: &str) {
        let is_used = self.tiles_used(letters).contains(&Some(tile));
        if let Some(letter) = letters.chars().nth(tile).filter(|_| !is_used) {
            self.text.push(letter);
            self.clicked.push(tile);
        }
    }

    /// For each typed letter the tile that it uses, if one is left for it.
    pub(super) fn tiles_used(&self, letters: &str) -> Vec<Option<usize>> {
        let mut free: Vec<Option<char>> = letters.chars().map(Some).collect();
        let claim = |letter| {
            let mut tiles = self.clicked.iter().copied().chain(0..free.len());
            let tile = tiles.find(|&tile| free.get(tile) == Some(&Some(letter)))?;
            free[tile] = None;
            Some(tile)
        };
        self.text.chars().map(claim).collect()
    }
}

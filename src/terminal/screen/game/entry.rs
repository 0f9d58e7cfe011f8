use crate::game::View;
use crate::lexicon::raw::MAX_LETTERS;
use crate::lexicon::{Alphabet, Tiling, is_letter};

/// Marks add no tile, so something else must stop a key that is held down.
const MOST_BYTES: usize = 8 * MAX_LETTERS;

/// The word being typed.
#[derive(Default)]
pub(super) struct Entry {
    /// Folded.
    text: String,
    /// The tiles that were clicked, so that of two alike it is the clicked one that dims.
    clicked: Vec<usize>,
}

/// A game that an earlier release began has a tile for each mark.
fn tiling(view: &View) -> Tiling {
    if view.cuts.contains_key(&view.letters) { Tiling::Letters } else { Tiling::Characters }
}

impl Entry {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn tiles(&self, view: &View) -> Vec<&str> {
        tiling(view).cut(&self.text)
    }

    pub(super) fn take(&mut self) -> String {
        std::mem::take(self).text
    }

    /// An accent that follows its letter joins it, and so still fits a full entry.
    pub(super) fn push(&mut self, letter: char, alphabet: &Alphabet, view: &View) {
        let text = alphabet.fold_keeping(&format!("{}{letter}", self.text), view.strict);
        let fits = tiling(view).count(&text) <= view.length(&view.letters);
        if is_letter(letter) && fits && text.len() <= MOST_BYTES {
            self.text = text;
        }
    }

    /// Takes back a key, or a tile that was clicked.
    pub(super) fn pop(&mut self, view: &View) {
        match self.tiles(view)[..] {
            [ref others @ .., _] if others.len() < self.clicked.len() => {
                self.text = others.concat()
            }
            _ => drop(self.text.pop()),
        }
        self.clicked.truncate(tiling(view).count(&self.text));
    }

    pub(super) fn click(&mut self, tile: usize, view: &View) {
        let is_used = self.tiles_used(view).contains(&Some(tile));
        if let Some(letter) = view.cut(&view.letters).get(tile).filter(|_| !is_used) {
            self.text.push_str(letter);
            self.clicked.push(tile);
        }
    }

    /// For each typed letter the tile that it uses, if one is left for it. The last letter may
    /// still lack its marks.
    pub(super) fn tiles_used(&self, view: &View) -> Vec<Option<usize>> {
        let mut free: Vec<Option<&str>> = view.cut(&view.letters).into_iter().map(Some).collect();
        let typed = self.tiles(view);
        let claim = |(place, letter): (usize, &&str)| {
            let find = |fits: &dyn Fn(&str) -> bool| {
                let mut tiles = self.clicked.iter().copied().chain(0..free.len());
                tiles.find(|&tile| free.get(tile).copied().flatten().is_some_and(fits))
            };
            let is_begun = |tile: &str| place + 1 == typed.len() && tile.starts_with(letter);
            let tile = find(&|tile| tile == *letter).or_else(|| find(&is_begun))?;
            free[tile] = None;
            Some(tile)
        };
        typed.iter().enumerate().map(claim).collect()
    }
}
